# What spaCy is shown in place of a spelling that it did not meet in training. The output keeps the
# user's own spelling.
treebank:
  -LRB-: (
  -RRB-: )
  -LSB-: "["
  -RSB-: "]"
  -LCB-: "{"
  -RCB-: "}"
  "``": '"'
  "''": '"'
  "`": "'"
  '\/': /
  '\*': "*"
typography:
  “: '"'
  ”: '"'
  ‘: "'"
  ’: "'"
  —: --
  "\u2010": "-" # hyphen
  "\u00ad": "" # soft hyphen
currencies:
  Rs.: $
  Rp.: $
  Ksh.: $
  Tk.: $
