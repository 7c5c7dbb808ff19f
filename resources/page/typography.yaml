# How tokens are joined and spelt on the page when the input has no character offsets.
# Tags are the Penn Treebank's, which tell an opening quote from a closing one. Forms are in lower case.
no space before:
  tags: "'' POS HYPH"
  forms: >-
    . , ; : ? ! ?! !! !!! ?? ??? % ) ] } -rrb- -rsb- -rcb- '' ” /
    n't 's 're 've 'll 'd 'm n’t ’s ’re ’ve ’ll ’d ’m
no space after:
  tags: "`` HYPH $"
  forms: "( [ { -lrb- -lsb- -lcb- `` ` “ $ £ € # /"
no space between:
  forms: gon+na wan+na got+ta
spellings:
  "``": “
  "''": ”
  "`": "'"
  "--": —
  -LRB-: (
  -RRB-: )
  -LSB-: "["
  -RSB-: "]"
  -LCB-: "{"
  -RCB-: "}"
