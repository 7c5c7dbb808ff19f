# What the stated roles mean that no frame file describes.
roles:
  AA: causer
  AM-ADJ: description
  AM-ADV: circumstance
  AM-CAU: cause
  AM-COM: companion
  AM-CXN: construction
  AM-DIR: direction
  AM-DIS: discourse link
  AM-EXT: extent
  AM-GOL: goal
  AM-LOC: place
  AM-LVB: light verb
  AM-MNR: manner
  AM-MOD: modal
  AM-NEG: negation
  AM-PNC: purpose
  AM-PRD: secondary predicate
  AM-PRP: purpose
  AM-PRR: true predicate
  AM-REC: reciprocal
  AM-TMP: time
  SU: support word
prefixes:
  C-: continued
  R-: referred to
