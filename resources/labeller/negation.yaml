# The words that deny a predicate (AM-NEG), in lower case.
adverbs: not n't n’t nt never
before nouns: "no"
correlatives: neither nor
denying phrases: [no longer]
affirming phrases: [not only, not just, not merely]
# A negation or modal does not reach past these to a second verb.
contrasts: but yet
