# Semantic categories: the seven of Laparra & Rigau (2013, Table 1), completed by us.
#
# Each category has one or more kinds, and each kind lists its tags: WordNet supersenses, and the
# entity types of BBN, CoNLL-03, OntoNotes (spaCy) and GUM. Case does not matter. Of a BBN tag such
# as E:ORGANIZATION:CORPORATION, the middle part counts. The paper profile compares categories, and
# the default profile compares kinds.
#
# The order of the kinds is the order of the shares in lexicon/*.tsv: after a change, run
# `make resources`.
COGNITIVE:
  person: noun.person person per per_desc norp noun.animal animal
  # "name" is the built-in tag of a name that nothing identifies. Most are of organisations.
  organisation: noun.group organization org org_desc name
TANGIBLE:
  thing: >-
    noun.artifact noun.object noun.substance noun.food noun.plant noun.body product product_desc
    substance plant fac fac_desc object
  asset: noun.possession
EVENTIVE:
  act: noun.act noun.event noun.process noun.phenomenon event game disease
  message: noun.communication noun.cognition noun.motive law language work_of_art contact_info
RELATIVE:
  quality: noun.attribute noun.shape noun.state noun.relation noun.feeling
LOCATIVE:
  place: noun.location location loc gpe gpe_desc place
TIME:
  time: noun.time date time
MEASURABLE:
  amount: noun.quantity quantity percent money cardinal ordinal
# Not among the paper's seven: only the default profile offers a clause as a filler.
CLAUSAL:
  clause: clause
