# The modifiers that the transformer profile labels, with the descriptions that its network reads.
AM-TMP: time
AM-LOC: place
AM-NEG: negation
AM-MOD: modal verb
