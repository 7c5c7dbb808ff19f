# The labels of CoNLL-2008 and 2009 (the LTH conversion of the Penn Treebank).
#
# relations       label -> relation (impar/syntax/scheme.py lists them), or a relation for each word
#                 class (word-classes.yaml) with "else" for the rest. A label that is not listed is
#                 looked up by its parts (LOC-PRD, nmod:poss).
# function_heads  labels whose governor is a function word -> the relation that the function word
#                 gets when its dependent takes its place.
# copula          the label of a copula that hangs from its complement, if the scheme has one.
relations:
  ROOT: root
  SBJ: subject
  OBJ: {verb: complement, preposition: complement, else: object}
  DTV: indirect
  LGS: agent
  PRD: predicative
  OPRD: {preposition: oblique, else: open complement}
  EXTR: complement
  NMOD:
    noun: compound
    name: compound
    possessive: possessor
    preposition: oblique
    verb: relative
    determiner: determiner
    else: modifier
  AMOD: {preposition: oblique, verb: open complement, else: modifier}
  HMOD: {noun: compound, name: compound, else: modifier}
  APPO: {verb: relative, adjective: relative, else: apposition}
  NAME: name
  TITLE: name
  POSTHON: name
  COORD: conjunct
  SUFFIX: marker
  PRT: particle
  PRN: parenthetical
  P: punctuation
  HYPH: punctuation
  ADV: &adjunct {preposition: oblique, noun: oblique, name: oblique, number: oblique, else: adverbial}
  BNF: *adjunct
  CLR: *adjunct
  DIR: *adjunct
  EXT: *adjunct
  LOC: *adjunct
  MNR: *adjunct
  PRP: *adjunct
  PUT: *adjunct
  TMP: *adjunct
  PMOD: *adjunct
  DEP: {number: modifier, else: other}
function_heads:
  PMOD: marker
  IM: marker
  SUB: marker
  VC: auxiliary
  CONJ: coordinator
