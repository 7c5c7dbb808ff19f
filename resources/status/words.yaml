# Words that bear on the status of an event, as lemmas in lower case. docs/status.md has the method.
# The weights are fitted to these lists, so run `make status` after a change.

# Verbs, nouns and adjectives, by what they say of an event that depends on them or that they modify.
operators:
  denying: >-
    deny denial fail failure refuse refusal decline prevent prevention avoid avert block ban bar
    prohibit prohibition forbid thwart foil forestall preclude neglect forget omit skip forgo unable
    inability impossible unwilling refute disprove refrain abstain rule_out stave_off head_off
    ward_off instead pretend
  # These may follow an event that did happen: "withdrew its offer".
  undoing: >-
    reject rejection cancel cancellation abandon scrap halt withdraw withdrawal withhold waive veto
    abort lack absence dismiss void rescind revoke annul shelve escape exempt discourage deter
    call_off turn_down back_out pull_out give_up fend_off vote_down unsuccessful abortive false miss
    spare disallow quash overturn resist collapse fall_through stop cease
  planning: >-
    agree agreement plan schedule intend intention expect expectation promise pledge vow commit
    commitment undertake undertaking decide decision prepare preparation arrange book slate due
    anticipate forecast predict project await postpone delay defer reschedule approve approval
    authorize authorise vote resolve poise ready about upcoming forthcoming pending impending
    imminent next future ahead sentence contract accept volunteer elect opt gear
  requesting: >-
    ask request demand order urge advise advice recommend recommendation instruct instruction direct
    beg plead petition invite invitation encourage call_for call_on press pressure lobby command
    exhort implore apply_for
  needing: >-
    require requirement insist need appeal push remind mandate oblige obligate obligation compel
    necessary essential vital mandatory advisable suppose ought application deadline duty
  doubting: >-
    allege allegation accuse accusation suspect suspicion charge_with indict rumor rumour fear worry
    afraid risk danger threat threaten doubt wonder unclear uncertain unsure speculate speculation
    possible possibility potential prospective prospect chance likely unlikely probable likelihood
    eventual hypothetical purported
  weighing: >-
    consider consideration contemplate weigh explore discuss discussion debate negotiate negotiation
    talk investigate investigation probe question warn warning concern charge depend subject
  believing: think believe guess assume imagine claim
  allowing: >-
    eligible entitle right option opportunity power ability capable permit allow enable permission
  wanting: >-
    want wish hope desire like love prefer seek try attempt effort aim goal strive struggle bid
    offer propose proposal suggest suggestion willing eager keen interested interest happy glad
    design look_for campaign favor favour support oppose opposition object reluctant aspire plot
    conspire conspiracy way
  # The event has the status of the word above it.
  implying: >-
    begin start continue resume finish complete completion manage succeed keep proceed go_ahead
    carry_out conduct perform undergo launch happen occur take_place cause force lead result trigger
    prompt help able remain follow suffer face
  light: make take give have do get hold receive issue reach place
  reporting: >-
    say tell report announce state confirm write add note explain admit acknowledge reveal disclose
    show find know learn hear see realize realise discover regret remember recall

# With such a subject, these verbs only say that it takes place: "the sale will close".
verbs of occurrence: close happen occur begin start end finish complete conclude finalize finalise
supersenses of events: noun.act noun.event noun.process

modals:
  planned: will shall 'll ’ll ll wo
  possible: may might could can ca would 'd ’d
  requested: must should ought need
# As an auxiliary before a past participle, these stand for "had".
short for had: "'d ’d"
# With "to", these are modals: "have to pay", "going to pay", "are to pay".
modal verbs: {have: requested, go: planned, be: planned}

# The words that open a clause or phrase, by what they say of it.
markers:
  possible: if unless whether lest provided assuming
  negated: without
  planned: until till once pending
# After an operator, these introduce what it is about: "a request for a refund".
markers of content: to that of for from against with about on
negative adverbs: not n't n’t nt never nowhere neither nor hardly scarcely cannot
negative determiners: "no neither"
negative pronouns: nobody none nothing neither noone
# "Not" denies nothing before these.
after an affirming not: only just merely
contrasts: but yet
hedges: maybe perhaps possibly allegedly reportedly probably potentially supposedly hopefully
courtesies: please pls plz kindly

# The rules of impar/stages/status/modality.py that seldom fail. They share a feature, so that the
# rare ones profit from the common ones.
firm rules:
  - negation
  - marker
  - condition
  - imperative
  - polite question
  - obligation
  - light
  - denying direct
  - planning direct
  - requesting direct
  - doubting direct
  - doubting modifier
  - planning modifier

# Adverbs, adjectives and nouns that place an event in time.
times:
  past: yesterday ago last earlier previously already formerly recently recent previous former since
  future: tomorrow next soon shortly tonight upcoming future eventually ahead
  habit: >-
    usually often always typically generally normally sometimes frequently regularly routinely
    rarely seldom every each daily weekly annually commonly whenever traditionally tend
  now: now currently still today

# Nouns that may stand for an earlier event of another name, by the kind of that event.
kinds of event:
  deal: >-
    deal transaction acquisition acquire purchase buy buyout buy-out takeover take_over sale sell
    merger merge divest divestiture disposal bid offer amalgamation combination
  agreement: agree agreement accord pact contract settlement settle sign arrangement deal
  payment: pay payment refund reimburse reimbursement credit transfer repay repayment remit payout
  appointment: >-
    appoint appointment name elect election hire promote promotion succeed join nominate nomination
    replace recruit
  departure: resign resignation retire retirement quit leave departure step_down dismiss dismissal
  cancellation: cancel cancellation terminate termination call_off end scrap withdraw withdrawal
  arrest: arrest detain detention apprehend capture custody seize
  attack: attack bomb bombing blast explosion explode assault shoot shooting raid strike detonate
  death: die death kill killing murder slay perish assassinate assassination
  accident: accident crash collide collision derail derailment incident disaster wreck hit
  failure: fail failure fault outage break breakdown malfunction incident
  fire: fire blaze burn
  rise: rise increase gain climb jump grow growth raise surge advance boost
  fall: fall drop decline decrease slide plunge cut reduce reduction slump lower
  contest: win victory defeat beat lose loss match game race
  meeting: meet meeting talk conference summit session discussion discuss hearing
  inquiry: investigate investigation probe inquiry review inspect inspection audit
  lawsuit: sue suit lawsuit case action
  ruling: rule ruling decide decision verdict judgment
  protest: protest demonstration demonstrate rally march
  delivery: deliver delivery ship shipment send dispatch arrive
  repair: repair fix mend replace replacement work
  statement: announce announcement statement comment remark
