# What a spaCy Doc may hold, by which its scheme is told. Labels are in lower case, without subtypes.

# ClearNLP's dependency labels, as spaCy's English pipelines have used them.
spacy: >-
  acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj csubj
  csubjpass dative dep det dobj expl intj mark meta neg nmod npadvmod nsubj nsubjpass nummod oprd
  parataxis pcomp pobj poss preconj predet prep prt punct quantmod relcl root subtok xcomp
# Universal Dependencies, versions 1 and 2.
ud: >-
  acl advcl advmod amod appos aux auxpass case cc ccomp clf compound conj cop csubj csubjpass dep
  det discourse dislocated dobj expl fixed flat foreign goeswith iobj list mark mwe name neg nmod
  nsubj nsubjpass nummod obj obl orphan parataxis punct remnant reparandum root vocative xcomp
# Parts of speech that show `token.tag_` to hold no Penn Treebank tag.
universal tags: ADJ ADP ADV AUX CCONJ DET NOUN NUM PART PRON PROPN PUNCT SCONJ VERB
