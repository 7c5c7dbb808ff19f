# What tables know of English, whatever their events. Words are in lower case and in the singular.

# Phrases
determiners: >-
  a an the this that these those its their his her our my your some any no another each every both
  all such
definite determiners: the this that these those its their his her our my your
speaker pronouns: i me my myself you your yours yourself u
subject pronouns: i you he she it they
honorifics: mr mrs ms dr
firm pronouns: we us our ours ourselves
other pronouns: >-
  he him his she her it its they them their this that these those which who whom whose what itself
  himself herself themselves one something anything nothing everything anyone anybody nobody
  everyone someone somebody there here none neither either both all any each mine
participles after nouns: >-
  based called named known owned operated approved dated held led made run headed located
# A role that follows any other preposition may be a place or a time that was mislabelled.
prepositions of roles: of for to from by as with on over against into
# The usual preposition of a source and of a goal, by PropBank's function tags.
prepositions by function: {DIR: from, GOL: to}
# Before a predicate, these tell of another event than the last one of its kind.
contrast words: another second third fourth further earlier previous separate other also again later

# Parties: nouns for people or organisations, though WordNet's commonest sense is another.
party nouns: >-
  shop store gym bakery hotel lodge club clinic cafe bar garage dealership factory farm office fund
  trust estate church council city town state county district borough country government police
  finance payroll security customs immigration support charity practice laboratory lab mill brewery
  dairy pharmacy museum library theatre theater venue consortium chain brand label platform service
  department team staff party side defence defense prosecution treasury force patrol guard couple
  family partnership startup start-up competitor rival bidder buyer seller customer user subscriber
  contractor carrier shipper driver counsel nursery supermarket warehouse depot plant yard shipyard
  revenue authority watchdog tribunal regime military army navy troop feedlot co-op coop press suspect
# "The company" and the like, with nothing else, may stand for any organisation that the text names.
firm nouns: >-
  company firm group business concern bank board maker corporation manufacturer retailer insurer
  airline unit subsidiary target organisation organization cooperative association shareholder
  director management chain committee
# Nouns for a post that are not nouns for a person, as "chairman" is.
post nouns: post position job role seat board chair chairmanship presidency directorship ceo cfo coo cto

# Money without digits
money nouns: >-
  money cash sum amount payment refund deposit fee fine penalty bonus salary wage pay rent dividend
  compensation damage reimbursement rebate credit instalment installment balance premium commission
  allowance pension ransom bribe tip fare tax duty interest royalty severance settlement advance
  overpayment proceeds fund grant subsidy donation loan debt arrears expense cost bill invoice charge
  difference remainder half price retainer retainage restitution benefit kickback payout excess
# Words that lead from an event to its sum, as in "sold it for $5" and "a deal worth $5".
sum prepositions: for of at worth
# Words that say what an event is worth, when a sum follows closely.
value words: >-
  worth value valued values valuing price priced cost costs costing total totals totalled totaled
  totalling totaling amounted amounts amount fetch fetched pay pays paid paying offer offered bid
  consideration proceeds sum
# Events that do the same, each with the role of the sum.
value events:
  amount.01: A2
  bid.01: A2
  cost.01: A2
  offer.01: A2
  pay.01: A1
  price.01: A2
  spend.01: A3
  total.01: A2
  value.01: A2
  worth.01: A2

# Sums
number words: >-
  one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
  million billion
# Each with its power of ten.
scales:
  {k: 3, thousand: 3, grand: 3, lakh: 5, m: 6, mn: 6, mln: 6, mm: 6, million: 6, crore: 7, b: 9,
   bn: 9, bln: 9, billion: 9, tn: 12, trillion: 12}
approximations: [about, around, roughly, approximately, some, nearly, almost, an estimated]
# These leave the number open.
bounds:
  [up to, more than, less than, at least, at most, as much as, over, under, in excess of, several,
   tens of, hundreds of]
rate units: >-
  share unit hour day night week month quarter year head person box barrel ton tonne pound lb kg kilo
  litre liter gallon acre seat user ounce
# The Unicode CLDR gives the codes, the common symbols and names such as "Canadian dollars".
# These are the rest. An empty code stands for several currencies.
currency symbols:
  {US$: USD, U.S.$: USD, C$: CAD, S$: SGD, RM: MYR, Rs.: "", Rs: "", Sh: "", KSh: KES, Ksh: KES,
   kr.: "", kr: "", ¥: "", ₦: NGN, ₽: RUB, ₺: TRY, zł: PLN, Rp: IDR, DM: DEM, SFr: CHF}
currency nouns:
  {dollar: USD, buck: USD, u.s. dollar: USD, euro: EUR, pound: GBP, pounds sterling: GBP, quid: GBP,
   yen: JPY, yuan: CNY, rand: ZAR, baht: THB, ringgit: MYR, naira: NGN, zloty: PLN, forint: HUF,
   reais: BRL, rupiah: IDR, rouble: "", ruble: "", rupee: "", franc: "", peso: "", shilling: "",
   krona: "", kronor: "", krone: "", kroner: "", crown: "", lira: "", lire: "", dinar: "", dirham: "",
   riyal: "", guilder: "", peseta: "", mark: ""}
hundredths: {cent: "", pence: GBP}
