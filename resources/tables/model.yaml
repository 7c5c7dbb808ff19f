# Written by `make tables`. Weights are in log odds; docs/tables.md has the method.
candidate:
  attached: 0.853
  doubt about the name: -1.898
  explicit: 1.705
  explicit money: 0.751
  explicit party: -0.293
  explicit thing: -0.253
  'explicit: of a noun': -0.601
  'explicit: with a preposition': -0.076
  'explicit: with a preposition of place': -1.423
  'firm: another we': 1.228
  'firm: as a thing': -0.015
  'firm: described': 0.501
  'firm: implicit': -0.016
  'firm: main': -1.919
  'firm: share': 1.35
  implicit: 0.161
  implicit money: 0.084
  implicit party: -0.262
  implicit thing: 0.338
  'implicit: log odds': 1.015
  'implicit: same sentence': 0.261
  many words: -0.051
  'money: description': -0.811
  'money: number': 0.606
  'money: sum': 1.041
  name that is a word: -0.946
  one bare noun: -0.104
  one word: -0.408
  'party: description': 0.29
  'party: firm': -1.41
  'party: name': 1.222
  'party: selectional preference': -0.006
  'party: speaker': -0.953
  post: 0.85
  'post: implicit': 0.0
  refers back: -0.578
  renamed: 0.259
  sum after: -0.074
  'sum after: adjacent': 0.603
  'sum after: for': 1.19
  'sum after: preposition': 0.626
  'sum after: value word': 1.103
  'sum after: words away': -0.2
  sum before: -0.586
  'sum before: adjacent': 2.386
  'sum before: value word': 0.649
  'sum before: words away': -0.071
  sum later: -1.902
  'sum later: value word': 1.294
  'sum: in an argument': 0.648
  'sum: of another event': 0.254
  'sum: of another row': -0.708
  'sum: role holds something else': 0.723
  'sum: same instance': 0.532
  'sum: sentences away': -0.638
  'sum: shared participant': 1.406
  'thing: clause': -0.656
  'thing: description': 0.657
  'thing: firm': -0.79
  'thing: name': 0.717
  'thing: number': 0.157
  'thing: selectional preference': 0.185
cell:
  amount of a thing: -1.434
  best other cell: 0.103
  cell: -0.733
  doubt about the name: -0.244
  doubt about the status: -1.409
  further support: -0.158
  kind of thing: -0.63
  lacks a theme: -0.133
  log odds: 0.7
  mentions: -0.291
  'money: description': 0.132
  'money: number': 0.222
  'money: sum': -0.019
  no explicit cell: 0.005
  no name: -0.126
  one bare noun: 0.156
  only events that need a column: -0.587
  only nouns: 0.109
  only plural nouns: -1.111
  origin explicit: -0.164
  origin firm: -0.262
  origin implicit: -0.198
  origin nearby: 0.48
  origin post: -0.2
  other cells: 0.713
  'party: description': 0.187
  'party: firm': -0.08
  'party: name': -0.043
  'party: speaker': -0.42
  refers back: 0.17
  renamed: 0.107
  rival: -0.644
  status happened: 0.07
  status negated: -0.002
  status planned: -0.287
  status possible: -0.279
  status requested: -0.019
  'thing: clause': -0.483
  'thing: description': 0.19
  'thing: firm': -0.224
  'thing: name': 0.043
  'thing: number': -0.023
fitted_on:
- default
- workplace
- wsj
min_confidence: 0.36
row:
  cells: 0.31
  doubt about the status: -1.005
  happened: 0.226
  log odds of all cells: 0.975
  row: -0.635
  statuses differ: -0.818
