# What the readers know about tags and labels.

# The Penn Treebank's tags, with the additions of CoNLL-2008, OntoNotes and the web treebank.
penn_tags: >-
  CC CD DT EX FW IN JJ JJR JJS LS MD NN NNP NNPS NNS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD
  VBG VBN VBP VBZ WDT WP WP$ WRB $ # . , : `` '' " ( ) -LRB- -RRB- ADD AFX GW HYPH NFP NIL PRF XX _SP

# Universal tag -> Penn tag, for sentences that lack Penn tags. The first rule whose features the
# token all has applies. `Form` is the word in lower case.
penn_tag_rules:
  ADJ: {Degree=Cmp: JJR, Degree=Sup: JJS, "": JJ}
  ADP: {"": IN}
  ADV: {PronType=Int: WRB, PronType=Rel: WRB, Degree=Cmp: RBR, Degree=Sup: RBS, "": RB}
  AUX:
    VerbForm=Inf: VB
    VerbForm=Ger: VBG
    VerbForm=Part Tense=Pres: VBG
    VerbForm=Part: VBN
    Tense=Past: VBD
    Tense=Pres Person=3 Number=Sing: VBZ
    Tense=Pres: VBP
    Mood=Imp: VB
    VerbForm=Fin: MD
    "": VB
  CCONJ: {"": CC}
  CONJ: {"": CC}
  DET: {Poss=Yes: PRP$, PronType=Int: WDT, PronType=Rel: WDT, "": DT}
  INTJ: {"": UH}
  NOUN: {Number=Plur: NNS, Number=Ptan: NNS, "": NN}
  NUM: {"": CD}
  PART: {Form=to: TO, "Form='s": POS, "Form=’s": POS, "Form='": POS, "Form=’": POS, "": RB}
  PRON:
    Form=whose: WP$
    Poss=Yes: PRP$
    Form=which: WDT
    Form=there: EX
    PronType=Rel Form=that: WDT
    PronType=Int: WP
    PronType=Rel: WP
    PronType=Dem: DT
    PronType=Ind: NN
    PronType=Neg: NN
    PronType=Tot: NN
    "": PRP
  PROPN: {Number=Plur: NNPS, "": NNP}
  PUNCT:
    "Form=,": ","
    "Form=:": ":"
    "Form=;": ":"
    "Form=--": ":"
    "Form=-": HYPH
    "Form=(": -LRB-
    "Form=)": -RRB-
    'Form="': '"'
    "Form=“": "``"
    "Form=”": "''"
    "": "."
  SCONJ: {"": IN}
  SYM: {Form=$: $, Form=£: $, Form=€: $, Form=%: NN, "": SYM}
  VERB:
    VerbForm=Ger: VBG
    VerbForm=Part Tense=Pres: VBG
    VerbForm=Part: VBN
    Tense=Past: VBD
    Tense=Pres Person=3 Number=Sing: VBZ
    Tense=Pres: VBP
    "": VB
  X: {"": FW}

# Labels in upper case are CoNLL-2008's, and those in lower case are Universal Dependencies, unless
# the sentence has one that gives away another scheme. `universal_labels` are also spaCy's.
universal_labels: >-
  acl advcl advmod appos aux auxpass case cc ccomp compound cop csubj det discourse dobj expl fixed
  flat iobj mark nmod:poss nsubj nsubj:pass nsubjpass nummod obl parataxis pobj prep punct xcomp
conll2008_labels: sbj pmod vc lgs prd coord hmod posthon
spacy_labels: acomp agent attr dative npadvmod oprd pcomp pobj poss prep prt relcl

# The senses, without roles, of the auxiliaries that span labellers mark as predicates.
auxiliary_rolesets: {be: be.03, do: do.01, have: have.01}

# How the lines of mate-tools' log begin, as regular expressions.
mate_log:
  - '\d+\.\d+\.\d+ +is2\.'
  - Used parser +class |Creation date \d|Training data \S+\s*$|(Iterations|Cluster)  +\S
  - (Loading pipeline from|Writing corpus to) \S
  - 'Memory usage:|(Allocated|Used|Free|Free \(after gc call\)):\s+\d'
  - 'Tokenizer: \w+Tokenizer|(Tokenizer|Lemmatizer|M?Tagger|Parser) time: +\d'
  - Time spent (doing|loading|parsing) (semantic|SRL)
  - Semantic role labeler started at
  - Number of (sentences|predicates)\s+\d
  - (SRL speed|Overall speed|Total parsing time) \(ms
