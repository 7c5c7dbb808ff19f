# Penn Treebank tags by word class. Any other tag is of the class "other".
noun: NN NNS
name: NNP NNPS
pronoun: PRP
possessive: PRP$ WP$
wh: WP WDT WRB
number: "CD $ #"
verb: VB VBD VBG VBN VBP VBZ MD
adjective: JJ JJR JJS
adverb: RB RBR RBS
determiner: DT PDT
preposition: IN TO
clitic: POS
punctuation: ". , : `` '' ( ) [ ] -LRB- -RRB- HYPH NFP \" _SP"
