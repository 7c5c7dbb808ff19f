# Word lists, in lower case and without full stops.

# Nouns whose commonest WordNet sense is not the one that present-day prose means.
supersense corrections:
  noun.group: >-
    bank unit board firm group business subsidiary airline network utility division arm concern
    insurer automaker retailer thrift publisher conglomerate venture agency authority department
    court college university school hospital restaurant studio management administration carrier
    parent giant chain ministry maker producer supplier competitor station exchange market sector
    press media counterparty operator regulator issuer lender developer
  noun.person: >-
    people person someone somebody anyone anybody everyone everybody nobody head chief holder agent
    founder black white others star aide host
  noun.possession: >-
    bond stock share security note bill issue stake future option debt price cost fund asset rate
    interest yield return charge gain value discount coupon warrant capital wealth reserve account
    portfolio holding mortgage deposit savings saving fine
  noun.artifact: plant product chip drug software equipment good goods model electronics supply
  noun.food: food
  noun.state: bug
  noun.location: country nation state street floor land world
  noun.communication: law index data series book
  noun.quantity: "% percent cent yen dollar point million billion pence percentage number average"
  noun.time: quarter year time third-quarter fourth-quarter second-quarter first-quarter a.m. p.m.
  noun.act: >-
    deal program project meeting conference settlement rally restructuring increase drop bid offer
    offering export import aid event surgery disaster recession
  noun.object: something anything everything nothing
  noun.animal: animal

# The last word of a name, where it shows what is named and WordNet's commonest sense does not.
name endings:
  noun.communication: act law plan index average amendment treaty agreement report
  noun.location: u.s u.s.a u.k u.s.s.r states kingdom
  noun.group: exchange airlines securities laboratories industries systems holdings partners

# Words that show a name to be a company's.
company forms: inc corp co ltd plc ag sa s.a n.v s.p.a l.p llc cos corporation company gmbh
titles: >-
  mr mrs ms miss messrs dr prof professor sir lord lady sen senator rep gov governor gen judge
  justice president chairman minister secretary mayor king queen prince princess pope rev saint
  mx capt lt col sgt det insp supt cllr eng engr smt shri
# A name that starts with one of these has run into a heading: "CHAPTER I. Mary was ...".
heading words: chapter chap part book volume section i ii iii iv
# Common given names that WordNet does not yield. `make lexicon` adds them to given-names.tsv.
more given names: >-
  aaliyah abdul abdullah abigail adriana aisha alejandra alejandro alexandra alison allison alyssa
  amanda amina amir amit ana angela anil anita ann ava beatriz beth brandon brenda brian brianna
  brittany caitlin camila carla carmen carol caroline carolyn cheryl christina cindy claire claudia
  connor cynthia dan dana daniela danielle darren dave debbie deborah deepak denise derek diana
  donna doug eduardo elena erin farah fatima fernando fiona francesca gabriela gina giulia hassan
  heather hiroshi ibrahim irina isabel jake jamal jamie janet janice jason javier jeff jeffrey
  jennifer jill joanna julie justin kathy katie kayla kelly ken kenji kevin kimberly kristen kyle
  larry laura lauren leah leila linda lisa liz lori lucas lucia magdalena maria mariam matt megan
  mehmet mei melissa mia michelle mike mohamed nadia naomi natalia natasha nicole nina nora olivia
  pamela patricia paula priya rafael rahul raj ricardo rita ron ryan samantha samir sandra sanjay
  shannon sharon sheila sonia stacy suzanne sven tanya tara theresa tiffany tina todd tom tracy
  travis tyler valerie veronica vikram wei wendy yasmin yuki yusuf zara zoe
months: >-
  january february march april may june july august september october november december jan feb
  mar apr aug sept sep oct nov dec monday tuesday wednesday thursday friday saturday sunday
# A name that ends in a common noun of these kinds is of that kind: "Treasury Department".
supersenses of names: noun.group noun.person noun.location noun.time

prepositions: >-
  about above across after against along among around as at before behind below between beyond by
  despite during for from in inside into like near of off on onto out over per since than through
  to toward towards under until up upon via with within without
# Words after which a phrase is a clause, or after which its head has passed.
clause openers: that whether if how why what when where which who whose because
pronouns for people: i me my we us our you your he him his she her who myself himself herself
other pronouns: it its they them their this that these those which itself themselves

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
# They make no better name than a pronoun.
vague nouns: >-
  someone somebody anyone anybody everyone everybody nobody something anything everything nothing
  one other thing
definite determiners: the this that these those both
indefinite determiners: a an another any no some each every other
indefinite articles: a an
# A verb whose subject is the "I" of the words that it reports.
speech verbs: say add tell write ask recall explain note declare reply complain insist argue
# Further verbs that say whose a quotation is.
verbs of dialogue: >-
  answer cry exclaim whisper shout call murmur mutter continue remark observe return respond repeat
  inquire enquire demand gasp sigh interrupt suggest state comment think
# Parsers take these for modifiers of the object in "buy back shares".
particles: back up down out off away
# Their nouns name nothing.
fixed phrases: >-
  of_course in_fact for_example for_instance in_addition in_order in_spite in_turn in_general
  in_particular on_behalf in_front by_means no_doubt
# They stand for what is owned, and not for the owner.
independent possessives: mine ours yours hers theirs
reflexives: myself ourselves yourself yourselves himself herself itself themselves

perfect auxiliaries: "have 've 'd"
# Verbs that some role labellers never mark as predicates.
auxiliary verbs: be have do
# What a copula lacks is never implicit, but for the odd ellipsis: it is existential, or misparsed.
copulas: be

# The frame files spell as Americans do. A lemma that they lack is tried with the other ending.
american endings: {ise: ize, isation: ization, iser: izer, yse: yze, our: or, ence: ense, tre: ter}
