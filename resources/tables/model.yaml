# Written by `make tables`. Weights are in log odds; docs/tables.md has the method.
candidate:
  attached: 0.768
  doubt about the name: -1.63
  explicit: 1.614
  explicit money: 0.863
  explicit party: -0.67
  explicit thing: -0.079
  'explicit: of a noun': -0.784
  'explicit: with a preposition': -0.002
  'explicit: with a preposition of place': -1.43
  'firm: another we': 0.81
  'firm: as a thing': 0.186
  'firm: described': 0.984
  'firm: implicit': -0.018
  'firm: main': -2.088
  'firm: share': 0.453
  implicit: 0.192
  implicit money: 0.259
  implicit party: -0.422
  implicit thing: 0.355
  'implicit: log odds': 0.907
  'implicit: same sentence': -0.082
  many words: 0.155
  'money: description': -0.79
  'money: number': 0.869
  'money: sum': 1.044
  name that is a word: -1.015
  one bare noun: -0.094
  one word: -0.287
  'party: description': 0.677
  'party: firm': -1.203
  'party: name': 1.713
  'party: selectional preference': -0.202
  'party: speaker': -2.786
  post: 0.725
  'post: implicit': 0.0
  refers back: -0.552
  renamed: 0.509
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
  'thing: clause': -0.682
  'thing: description': 0.669
  'thing: firm': -0.582
  'thing: name': 0.779
  'thing: number': 0.092
  'thing: selectional preference': 0.153
cell:
  amount of a thing: -1.642
  best other cell: -0.126
  cell: -0.834
  doubt about the name: 0.05
  doubt about the status: -1.667
  further support: -0.185
  kind of thing: -0.761
  lacks a theme: -0.343
  log odds: 0.78
  mentions: -0.241
  'money: description': 0.009
  'money: number': 0.378
  'money: sum': -0.023
  no explicit cell: -0.092
  no name: 0.09
  one bare noun: 0.136
  only events that need a column: -0.751
  only nouns: 0.115
  only plural nouns: -1.242
  origin explicit: -0.044
  origin firm: -0.517
  origin implicit: -0.256
  origin nearby: 0.525
  origin post: -0.213
  other cells: 0.62
  'party: description': 0.21
  'party: firm': 0.599
  'party: name': 0.031
  'party: speaker': -0.794
  refers back: 0.159
  renamed: -0.054
  rival: -0.791
  status happened: 0.093
  status negated: 0.03
  status planned: -0.232
  status possible: -0.347
  status requested: -0.041
  'thing: clause': -0.565
  'thing: description': 0.048
  'thing: firm': -0.375
  'thing: name': 0.062
  'thing: number': -0.079
fitted_on:
- default
- workplace
- wsj
min_confidence: 0.4
row:
  cells: 0.326
  doubt about the status: -0.95
  happened: 0.328
  log odds of all cells: 0.785
  row: -0.838
  statuses differ: -1.011
