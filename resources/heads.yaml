# Which child heads a Penn Treebank constituent. After Collins (1999, appendix A), but content
# words are heads, as they are in impar's dependency trees: the noun of a prepositional phrase, the
# main verb, the possessor rather than "'s", and the first of several conjuncts.
#
# Each rule is a list of searches, tried in order. A search starts from the `first` or the `last`
# child, and stops at one that has any of its labels. Where all fail, the first child that is not
# punctuation is the head.
rules:
  NP NX NAC WHNP:
    - "first $ #"
    - last NN NNS NNP NNPS NX NML
    - first NP WHNP
    - last PRP CD QP
    - last JJ JJR JJS ADJP VBG VBN
    - last DT PRP$ RB
  QP:
    - "first $ #"
    - last CD NN NNS
  PP WHPP:
    - first NP WHNP S SBAR PP ADJP ADVP
  S SINV SQ:
    - first VP
    - first S SINV SQ
    - first VB VBD VBP VBZ
    - last NP ADJP PP ADVP
  SBAR SBARQ:
    - first S SQ SINV SBAR SBARQ FRAG
  VP:
    - first VP
    - first VB VBD VBG VBN VBP VBZ
  ADJP WHADJP:
    - "first $ #"
    - first ADJP
    - last JJ JJR JJS VBN VBG NN NNS
    - last CD QP
  ADVP WHADVP:
    - last RB RBR RBS ADVP
# Children after one of these are further conjuncts, and do not head the phrase.
coordinators: CC CONJP
# Words that follow a name without being its head.
name_suffixes: inc inc. corp corp. co co. ltd ltd. plc jr. sr. ii iii n.v. s.a. s.p.a. ag l.p.
