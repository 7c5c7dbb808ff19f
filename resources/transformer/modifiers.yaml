# The modifiers that the transformer's network labels, with the descriptions that it reads.
# Rules give negation and modality, and are more accurate at it.
AM-TMP: time
AM-LOC: place
