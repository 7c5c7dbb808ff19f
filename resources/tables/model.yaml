# Written by `make tables`. Weights are in log odds; docs/tables.md has the method.
candidate:
  doubt about the name: -1.629
  explicit: 1.63
  explicit money: 0.856
  explicit party: -0.64
  explicit thing: -0.086
  'explicit: of a noun': -0.784
  'explicit: with a preposition': 0.001
  'explicit: with a preposition of place': -1.429
  'firm: another we': 0.81
  'firm: as a thing': 0.187
  'firm: described': 0.978
  'firm: implicit': -0.024
  'firm: main': -2.12
  'firm: share': 0.527
  implicit: 0.207
  implicit money: 0.252
  implicit party: -0.394
  implicit thing: 0.35
  'implicit: log odds': 0.905
  'implicit: same sentence': -0.08
  many words: 0.055
  'money: description': -0.797
  'money: number': 0.867
  'money: sum': 1.038
  name that is a word: -1.013
  one bare noun: -0.085
  one word: -0.294
  'party: description': 0.616
  'party: firm': -1.244
  'party: name': 1.66
  'party: selectional preference': -0.187
  'party: speaker': -2.823
  post: 0.743
  'post: implicit': 0.0
  refers back: -0.543
  renamed: 0.51
  sum after: -0.086
  'sum after: adjacent': 0.61
  'sum after: for': 1.197
  'sum after: preposition': 0.647
  'sum after: value word': 1.054
  'sum after: words away': -0.221
  sum before: -0.583
  'sum before: adjacent': 2.378
  'sum before: value word': 0.738
  'sum before: words away': -0.084
  sum later: -1.811
  'sum later: value word': 1.296
  'sum: in an argument': 0.65
  'sum: of another event': 0.324
  'sum: of another row': -0.732
  'sum: role holds something else': 0.777
  'sum: same instance': 0.524
  'sum: sentences away': -0.723
  'sum: shared participant': 1.33
  'thing: clause': -0.679
  'thing: description': 0.662
  'thing: firm': -0.582
  'thing: name': 0.773
  'thing: number': 0.089
  'thing: selectional preference': 0.15
cell:
  amount of a thing: -1.635
  best other cell: -0.142
  cell: -0.816
  doubt about the name: 0.049
  doubt about the status: -1.651
  further support: -0.152
  kind of thing: -0.797
  lacks a theme: -0.372
  log odds: 0.775
  mentions: -0.24
  'money: description': 0.014
  'money: number': 0.38
  'money: sum': -0.015
  no explicit cell: -0.125
  no name: 0.065
  one bare noun: 0.134
  only events that need a column: -0.757
  only nouns: 0.128
  only plural nouns: -1.265
  origin explicit: -0.039
  origin firm: -0.538
  origin implicit: -0.23
  origin nearby: 0.521
  origin post: -0.208
  other cells: 0.612
  'party: description': 0.25
  'party: firm': 0.597
  'party: name': 0.036
  'party: speaker': -0.814
  refers back: 0.165
  renamed: -0.078
  rival: -0.795
  status happened: 0.104
  status negated: 0.034
  status planned: -0.227
  status possible: -0.348
  status requested: -0.04
  'thing: clause': -0.572
  'thing: description': 0.056
  'thing: firm': -0.383
  'thing: name': 0.051
  'thing: number': -0.074
fitted_on:
- default
- workplace
- wsj
min_confidence: 0.4
row:
  cells: 0.342
  doubt about the status: -0.925
  happened: 0.31
  log odds of all cells: 0.795
  row: -0.851
  statuses differ: -1.045
