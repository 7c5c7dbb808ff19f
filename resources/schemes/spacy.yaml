# The ClearNLP labels of spaCy's English pipelines. conll2008.yaml explains the layout.
relations:
  ROOT: root
  nsubj: subject
  nsubjpass: subject
  csubj: subject
  csubjpass: subject
  dobj: object
  dative: indirect
  agent: agent
  attr: predicative
  acomp: predicative
  oprd: open complement
  xcomp: open complement
  ccomp: complement
  prep: {verb: adverbial, else: oblique}
  pobj: oblique
  npadvmod: oblique
  advcl: adverbial
  advmod: adverbial
  neg: adverbial
  acl: relative
  relcl: relative
  amod: {verb: relative, else: modifier}
  nummod: modifier
  quantmod: modifier
  nmod: {noun: compound, name: compound, else: modifier}
  compound: {number: modifier, else: compound}
  poss: possessor
  appos: apposition
  det: determiner
  predet: determiner
  case: marker
  mark: marker
  aux: {preposition: marker, else: auxiliary}
  auxpass: auxiliary
  prt: particle
  cc: coordinator
  preconj: coordinator
  conj: conjunct
  parataxis: parenthetical
  punct: punctuation
function_heads:
  pobj: marker
  pcomp: marker
