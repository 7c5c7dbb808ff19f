# What is needed to read prose as it is saved. docs/text.md says how it is used.

# The English words that the tables of lexicon/ lack, or have only as rare nouns.
function words: >-
  a about above across after again against ago all almost along already also although always am
  amid among an and another any anybody anyone anything anyway anywhere are around as at away be
  because been before behind being below beside besides between beyond both but by can cannot could
  despite did do does doing done down during each either else enough etc even ever every everybody
  everyone everything everywhere except few for from further furthermore had has have he hence her
  here hers herself him himself his how however i if in indeed inside instead into is it its itself
  just least less many may maybe me meanwhile might more moreover most much must my myself neither
  never nevertheless no nobody none nor not nothing now nowhere of off often on once only onto or
  other otherwise ought our ours ourselves out over per perhaps quite rather shall she should since
  so some somebody somehow someone something sometimes somewhat somewhere soon still such than that the
  their theirs them themselves then there thereby therefore these they this those though through
  throughout thus to together too toward towards under unless unlike until up upon us very via was
  we were what whatever when whenever where whereas whether which while who whom whose why will
  with within without would yes yet you your yours yourself
  aren couldn didn doesn don hadn hasn haven isn ll shouldn ve wasn weren wouldn
# An ending and what replaces it in the word that the tables list.
endings: [[s, ""], [es, ""], [ies, "y"], [ed, ""], [ed, e], [ied, "y"], [ing, ""], [ing, e],
          [ly, ""], [ly, le], [ily, "y"], [ally, ""], [er, ""], [er, e], [ier, "y"],
          [est, ""], [est, e], [iest, "y"]]

# The commonest words of other languages in Latin letters, less those that English uses much.
foreign function words: >-
  aber auch auf aus bei bitte das dass dem den der des diese durch ein eine einem einen einer er es
  für haben habe hat ich ihr ihre im ist mit nach nicht noch oder sich sie sind über und uns vom von
  werden wie wir wird wurde zu zum zur
  au aux avec avons ce ces cette dans de du elle elles en est et été il ils je la le les leur mais ne
  nous ont par pas pour qu que qui sa se ses sont sur un une vous
  al como con del el ella está fue ha las lo los muy para pero por su sus una ya yo
  aan bij dat deze dit een haar hebben heeft het hij ik maar naar niet ook te uit van voor werd wij
  wordt ze zij zijn
  alla che della di gli nel questo sono sua suo ao com da dos ela ele em foi não os seu um uma
  att av och är på som til det ikke og jest nie się że na bir ve bu için yang dan untuk ja ei oli
# Both English and common in those languages, so that they prove nothing.
shared words: >-
  a also am an as at be been by come die do door for had he her i in is me men met no of on over per
  pro so son ten to us war was we will
# English has borrowed these whole.
loans: [et al, et cetera, et seq, de facto, de jure, de minimis, de novo, en banc, en masse,
        en route, en suite, per se, a la carte, à la carte, au pair, du jour, sui generis]
# Foreign only before a capital, as German nouns have.
foreign articles: die
# Between capitals, these are parts of a name.
name particles: al da das de del della den der des di dos du el en et la las le les los te van von y zu

# A line that ends in one of these goes on.
binding words: >-
  a an the and or but nor of to in on at by for from with into as than that its his their our my
  your whose is are was were has had
abbreviated titles: Mr. Mrs. Ms. Dr. Prof. Sen. Rep. Gov. Gen. Lt. Col. Capt. Rev. St. Mt.
# These stand before a name or a number. spaCy would cut off the stop, and end a sentence there.
leading abbreviations: >-
  Capt. Cllr. Col. Det. Eng. Engr. Fr. Insp. Lt. Maj. Mme. Mx. Sgt. Shri. Smt. Supt.
  Rs. Rp. Ksh. Tk. Inv. Ref. approx.
# With a capital, these all but always start a sentence.
sentence openers: The This These There It He She They We In On An When After But However Our
hyphenated prefixes: anti cross mid neo non post pseudo quasi self semi
# As in "pre- and post-war".
words after a suspended hyphen: and or to nor
# Brackets that wikis put into the text.
editorial marks: [edit, edit source, edit | edit source, citation needed, clarification needed,
                  better source needed, failed verification, dead link, update, who?, when?, by whom?]

# Names that keep their capitals when the case of a text in capitals is restored.
acronyms: >-
  u.s u.k u.n e.u usa uk un eu nato nasa fbi cia bbc ibm ceo cfo tv dna aids hiv gdp ii iii iv
# After a name, these are part of it.
name endings: inc corp co ltd plc llc group holdings company corporation bank university

html:
  # No sentence runs into or out of these.
  blocks: >-
    address article aside blockquote body caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p
    pre section summary table td th tr ul
  # These hold no part of the page's prose.
  unread: >-
    title script style noscript template svg math iframe object canvas audio video nav footer
    button select textarea del s strike rt rp
  unread roles: navigation search contentinfo menu menubar
  # These have no end tag.
  void: area base br col embed hr img input link meta param source track wbr
  # Each of these ends an earlier one that was left open.
  optional ends: p li dt dd td th tr option
