# Written by `make tables`. Weights are in log odds; docs/tables.md has the method.
candidate:
  attached: 1.041
  doubt about the name: -2.412
  explicit: 1.919
  explicit money: 0.534
  explicit party: -0.27
  explicit thing: 0.156
  'explicit: of a noun': -0.885
  'explicit: with a preposition': 0.477
  'explicit: with a preposition of place': -0.372
  'firm: another we': 1.04
  'firm: as a thing': -0.31
  'firm: described': 0.339
  'firm: implicit': 0.068
  'firm: main': -2.169
  'firm: share': 0.35
  implicit: 0.342
  implicit money: 0.247
  implicit party: -0.045
  implicit thing: 0.14
  'implicit: log odds': 0.864
  'implicit: same sentence': 0.02
  many words: -0.272
  'money: description': -1.625
  'money: number': 1.199
  'money: sum': 1.206
  name that is a word: -0.764
  one bare noun: -0.568
  one word: -0.546
  'party: description': 0.639
  'party: firm': -0.762
  'party: name': 1.422
  'party: selectional preference': -0.577
  'party: speaker': -2.391
  post: 0.182
  'post: implicit': -0.405
  refers back: -0.479
  renamed: 0.108
  sum after: 0.504
  'sum after: adjacent': 0.128
  'sum after: for': 1.486
  'sum after: preposition': 0.836
  'sum after: value word': 0.691
  'sum after: words away': -0.604
  sum before: -0.542
  'sum before: adjacent': 1.213
  'sum before: value word': 0.615
  'sum before: words away': -0.118
  sum later: -1.775
  'sum later: value word': 0.395
  'sum: in an argument': 1.388
  'sum: no other participant': 1.362
  'sum: of another event': 0.17
  'sum: of another row': 0.152
  'sum: role holds something else': 1.313
  'sum: same instance': 1.948
  'sum: sentences away': -0.741
  'sum: shared participant': 0.275
  'thing: clause': -0.689
  'thing: description': 0.555
  'thing: firm': -0.587
  'thing: name': 0.72
  'thing: number': 0.295
  'thing: selectional preference': 0.111
cell:
  amount of a thing: -1.981
  best other cell: -0.106
  cell: -1.04
  doubt about the name: -0.428
  doubt about the status: -1.265
  further support: 0.28
  kind of thing: -0.37
  lacks a theme: 0.271
  log odds: 0.729
  mentions: -0.522
  'money: description': 0.226
  'money: number': 0.444
  'money: sum': 0.056
  no explicit cell: -0.073
  no name: 0.072
  one bare noun: 0.146
  only events that need a column: -0.766
  only nouns: -0.366
  only plural nouns: -1.803
  origin explicit: 0.095
  origin firm: -0.461
  origin implicit: -0.348
  origin nearby: 0.238
  origin post: -0.401
  other cells: 1.208
  'party: description': -0.01
  'party: firm': -0.121
  'party: name': 0.019
  'party: speaker': -0.992
  refers back: 0.149
  renamed: 0.021
  rival: -0.387
  status happened: -0.05
  status negated: -0.242
  status planned: -0.152
  status possible: -0.188
  status requested: -0.083
  'thing: clause': -0.675
  'thing: description': -0.024
  'thing: firm': -0.277
  'thing: name': 0.275
  'thing: number': 0.364
fitted_on:
- transformer
- workplace
- wsj
min_confidence: 0.42
row:
  cells: 0.147
  doubt about the status: -1.156
  happened: 0.227
  log odds of all cells: 0.744
  row: -0.154
  statuses differ: -0.712
