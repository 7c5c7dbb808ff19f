# Written by `make tables`. Weights are in log odds; docs/tables.md has the method.
candidate:
  attached: 0.814
  doubt about the name: -2.125
  explicit: 1.609
  explicit money: 0.322
  explicit party: -0.186
  explicit thing: -0.027
  'explicit: of a noun': -0.426
  'explicit: with a preposition': -0.308
  'explicit: with a preposition of place': -1.025
  'firm: another we': 0.406
  'firm: as a thing': 0.005
  'firm: described': -0.43
  'firm: implicit': -0.862
  'firm: main': -1.937
  'firm: share': 1.346
  implicit: 0.341
  implicit money: 0.158
  implicit party: -0.327
  implicit thing: 0.51
  'implicit: log odds': 0.783
  'implicit: same sentence': -0.001
  many words: 0.038
  'money: description': -1.007
  'money: number': 0.37
  'money: sum': 1.116
  name that is a word: -1.073
  one bare noun: -0.222
  one word: -0.286
  'party: description': 0.606
  'party: firm': -1.252
  'party: name': 1.19
  'party: selectional preference': -0.018
  'party: speaker': -1.419
  post: 0.825
  'post: implicit': 0.056
  refers back: -0.655
  renamed: 0.363
  sum after: -0.267
  'sum after: adjacent': 0.112
  'sum after: for': 1.005
  'sum after: preposition': 0.742
  'sum after: value word': 1.002
  'sum after: words away': -0.284
  sum before: -0.859
  'sum before: adjacent': 1.903
  'sum before: value word': 0.798
  'sum before: words away': -0.108
  sum later: -2.277
  'sum later: value word': 0.948
  'sum: in an argument': 0.833
  'sum: of another event': 0.661
  'sum: of another row': -0.3
  'sum: role holds something else': 0.504
  'sum: same instance': 1.823
  'sum: sentences away': -0.553
  'sum: shared participant': 0.99
  'thing: clause': -0.634
  'thing: description': 0.403
  'thing: firm': -0.602
  'thing: name': 0.959
  'thing: number': 0.357
  'thing: selectional preference': 0.301
cell:
  amount of a thing: -1.701
  best other cell: -0.089
  cell: -1.036
  doubt about the name: -0.38
  doubt about the status: -1.177
  further support: 0.065
  kind of thing: -0.613
  lacks a theme: 0.109
  log odds: 0.618
  mentions: -0.527
  'money: description': 0.063
  'money: number': 0.436
  'money: sum': -0.004
  no explicit cell: 0.074
  no name: 0.138
  one bare noun: -0.032
  only events that need a column: -0.582
  only nouns: -0.011
  only plural nouns: -1.836
  origin explicit: -0.002
  origin firm: -0.511
  origin implicit: -0.272
  origin nearby: 0.089
  origin post: -0.265
  other cells: 1.383
  'party: description': -0.093
  'party: firm': 0.013
  'party: name': -0.032
  'party: speaker': -0.749
  refers back: 0.084
  renamed: -0.01
  rival: -0.563
  status happened: 0.207
  status negated: -0.218
  status planned: -0.388
  status possible: -0.184
  status requested: -0.213
  'thing: clause': -0.928
  'thing: description': 0.125
  'thing: firm': -0.255
  'thing: name': 0.31
  'thing: number': 0.316
fitted_on:
- transformer
- workplace
- wsj
min_confidence: 0.42
row:
  cells: 0.345
  doubt about the status: -1.173
  happened: 0.141
  log odds of all cells: 0.97
  row: -0.538
  statuses differ: -0.812
