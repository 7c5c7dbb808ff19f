# What the coreference passes know about words.

# Pronouns by what they agree with. Those of the first and second person name a party to the talk.
pronouns:
  I: i me my mine myself
  we: we us our ours ourselves
  you: you your yours yourself yourselves u ur
  he: he him his himself
  she: she her hers herself
  it: it its itself
  they: they them their theirs themselves

# "The company" and the like may stand for any named organisation.
organisation words: >-
  company firm concern bank group maker corporation manufacturer retailer thrift insurer airline
  carrier utility agency organization organisation association conglomerate giant producer
  steelmaker automaker publisher operator committee commission department union party team
# "The country" and the like may stand for any named place.
place words: country nation city state town region island
definite determiners: the this that these those both
indefinite determiners: a an another any no some each every other
# A verb whose subject is the "I" of the words that it reports.
speech verbs: say add tell write ask recall explain note declare reply complain insist argue
