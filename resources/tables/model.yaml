# Written by `make tables`. Weights are in log odds; docs/tables.md has the method.
candidate:
  doubt about the name: -1.787
  explicit: 1.842
  explicit money: 0.983
  explicit party: -0.756
  explicit thing: 0.115
  'explicit: of a noun': -0.569
  'explicit: with a preposition': -0.301
  'explicit: with a preposition of place': -1.202
  'firm: another we': 0.863
  'firm: implicit': -0.577
  'firm: main': -2.175
  'firm: share': 0.23
  implicit: 0.333
  implicit money: 0.653
  implicit party: -0.262
  implicit thing: -0.058
  'implicit: log odds': 0.939
  'implicit: same sentence': -0.123
  many words: 0.006
  'money: description': -0.652
  'money: number': 0.839
  'money: sum': 1.448
  name that is a word: -0.929
  one bare noun: 0.395
  one word: -0.739
  'party: description': 0.755
  'party: firm': -0.886
  'party: name': 1.499
  'party: selectional preference': -0.1
  'party: speaker': -2.385
  post: 1.5
  refers back: -0.417
  renamed: 0.37
  sum after: -0.043
  'sum after: adjacent': 0.432
  'sum after: for': 1.027
  'sum after: preposition': 0.149
  'sum after: value word': 1.236
  'sum after: words away': 0.099
  sum before: -0.982
  'sum before: adjacent': 2.318
  'sum before: value word': 0.841
  'sum before: words away': 0.455
  sum later: -1.285
  'sum later: value word': 1.408
  'sum: in an argument': 0.77
  'sum: of another event': 0.557
  'sum: of another row': -1.277
  'sum: role holds something else': 0.646
  'sum: same instance': 1.06
  'sum: sentences away': -1.079
  'sum: shared participant': 1.306
  'thing: clause': -0.993
  'thing: description': 0.908
  'thing: firm': -0.364
  'thing: name': 0.27
  'thing: number': 0.236
  'thing: selectional preference': 0.27
cell:
  best other cell: 0.256
  cell: -0.894
  doubt about the name: -0.149
  doubt about the status: -0.892
  further support: 0.342
  lacks a theme: -0.138
  log odds: 0.863
  mentions: -0.295
  'money: description': -0.063
  'money: number': 0.361
  'money: sum': -0.106
  no explicit cell: 0.083
  one bare noun: -0.361
  only events that need a column: -0.813
  only nouns: -0.053
  origin explicit: -0.233
  origin firm: -0.778
  origin implicit: -0.115
  origin nearby: 0.637
  other cells: 0.291
  'party: description': 0.255
  'party: firm': 0.413
  'party: name': -0.003
  'party: speaker': -0.538
  refers back: 0.201
  renamed: -0.169
  rival: -0.803
  status happened: -0.072
  status negated: 0.003
  status planned: -0.139
  status possible: -0.092
  status requested: -0.225
  'thing: clause': -0.534
  'thing: description': -0.082
  'thing: firm': -0.318
  'thing: name': -0.044
  'thing: number': 0.134
fitted_on: []
min_confidence: 0.44
row:
  cells: 0.354
  doubt about the status: -1.214
  happened: 0.325
  log odds of all cells: 0.606
  row: -0.78
  statuses differ: -0.438
