# Universal Dependencies, versions 1 and 2. conll2008.yaml explains the layout.
relations:
  root: root
  nsubj: subject
  nsubjpass: subject
  csubj: subject
  csubjpass: subject
  expl: other
  obj: object
  dobj: object
  iobj: indirect
  obl: oblique
  obl:agent: agent
  nmod: oblique
  nmod:poss: possessor
  nmod:desc: name
  ccomp: complement
  xcomp: open complement
  advcl: adverbial
  advmod: adverbial
  neg: adverbial
  acl: relative
  amod: {verb: relative, else: modifier}
  nummod: modifier
  compound: {number: modifier, else: compound}
  compound:prt: particle
  flat: name
  name: name
  appos: apposition
  det: determiner
  case: marker
  mark: marker
  aux: auxiliary
  auxpass: auxiliary
  cop: auxiliary
  cc: coordinator
  conj: conjunct
  parataxis: parenthetical
  punct: punctuation
copula: cop
