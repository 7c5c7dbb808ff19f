# Lemmas that event extraction treats specially.
negations: not n't never
copulas: be 's 're 'm
relative_pronouns: who whom which that
dative: to # the preposition that "give her a book" leaves out
agentive: by
