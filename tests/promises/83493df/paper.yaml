# ImpAr as Laparra & Rigau (2013) describe it. docs/algorithm.md explains each step.
# To change a setting, copy this file and pass the copy to --profile. What it omits keeps the value here.
version: 1
algorithm: paper

window: 2 # sentences that offer candidates, the predicate's own included
alpha: 0.5 # a guessed default keeps alpha^distance of its recency points
weights: # Lappin & Leass (1994)
  recency: 100
  subject: 80
  direct_object: 50
  indirect_object: 40
  head: 80
  non_adverbial: 50

# What the paper leaves open.
recency_decay: 0 # a candidate keeps recency_decay^distance of its recency points
category_share: 0.3 # a role admits its commonest category, and any other with this share

# Switches for ablations.
use_defaults: true
use_salience: true
defaults_from: all # or "verbs"
default_reach: null # the most sentences that a default lasts; null for no limit
