# What impar/stages/roles/light/repairs.py needs to mend a parse.

# spaCy cuts "re-elected" into three tokens, and takes each for a verb.
prefixes: co counter cross de dis e mis out over pre re sub un under
# A parser often calls these adverbs where they are the particle of a phrasal verb.
particles: along apart around aside away back down forward in off on out over through together up
# For each scheme, the label of a particle.
particle labels: {spacy: prt, ud: "compound:prt"}
