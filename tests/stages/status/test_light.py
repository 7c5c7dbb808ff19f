import pytest

import impar
from impar.probability import Calibration
from impar.stages import annotate
from impar.stages.roles.frames import Frames
from impar.stages.speakers import Speakers
from impar.stages.status import Statuses, light
from impar.stages.status.decision import decide
from tests.sentences import sentence

PROSE = [
    (
        "The firm neither confirmed nor denied the sale.",
        {"confirmed": "negated", "denied": "negated"},
    ),
    (
        "The council did not sell the pier, nor did it lease the dock.",
        {"sell": "negated", "lease": "negated"},
    ),
    ("Orvane has not made an offer for Tessaly.", {"made": None, "offer": "negated"}),
    ("She'd sold the boat before the storm.", {"sold": "happened"}),
    ("She'd sell the boat for less.", {"sell": "possible"}),
    ("Please cancel my order.", {"cancel": "requested"}),
    (
        "The team met our clients last autumn.",
        {"team": None, "met": "happened", "clients": None, "autumn": None},
    ),
    ("Orvane denied buying the shares.", {"denied": "happened", "buying": "negated"}),
    ("Orvane denied that it had bought the shares.", {"bought": "negated"}),
    ("Orvane failed to pay the invoice.", {"failed": "happened", "pay": "negated"}),
    ("Orvane agreed to buy Tessaly.", {"agreed": "happened", "buy": "planned"}),
    ("The sale was cancelled.", {"sale": "negated", "cancelled": "happened"}),
    ("If Orvane buys Tessaly, it may close the plant.", {"buys": "possible", "close": "possible"}),
    ("Orvane did not buy the plant but leased it.", {"buy": "negated", "leased": "happened"}),
    ("Orvane will buy the plant and sell the land.", {"buy": "planned", "sell": "planned"}),
    ("Could you refund the fee?", {"refund": "requested"}),
    ("She demanded a refund.", {"demanded": "happened", "refund": "requested"}),
    ("Orvane would have sold the plant.", {"sold": "negated"}),
    ("The sale should close in June.", {"sale": "planned", "close": "planned"}),
    ("You should close the account.", {"close": "requested"}),
    ("Nobody paid the invoice.", {"paid": "negated"}),
    ("She did not only sell the boat.", {"sell": "happened"}),
    ("We had a meeting on Monday.", {"had": None, "meeting": "happened"}),
    ("The firm has 300 employees.", {"has": "happened", "employees": None}),
    ("We have to pay the invoice.", {"have": None, "pay": "requested"}),
]

# "Orvane did not agree to sell" and "Orvane agreed to sell", in each scheme.
TREES = {
    "conll2008": "Orvane/NNP/2/SBJ did=do/VBD/0/ROOT {}/RB/2/ADV "
    "agree/VB/2/VC to/TO/4/OPRD sell/VB/5/IM",
    "ud": "Orvane/NNP/4/nsubj did=do/VBD/4/aux {}/RB/4/advmod "
    "agree/VB/0/root to/TO/6/mark sell/VB/4/xcomp",
    "spacy": "Orvane/NNP/4/nsubj did=do/VBD/4/aux {}/RB/4/neg "
    "agree/VB/0/ROOT to/TO/6/aux sell/VB/4/xcomp",
}


def statuses(member):
    (found,) = annotate([member], [Statuses])
    return {member.forms[token]: own.status for token, own in found[Statuses].by_token.items()}


@pytest.mark.slow
@pytest.mark.parametrize(("text", "wanted"), PROSE)
def test_the_default_profile_gives_each_word_its_status(model, text, wanted):
    found = {event.predicate.text: event.status for event in impar.resolve_text(text).events()}
    assert {word: found.get(word) for word in wanted} == wanted


@pytest.mark.parametrize("scheme", TREES)
@pytest.mark.parametrize(
    ("adverb", "agree", "sell"), [("not", "negated", "negated"), ("then", "happened", "planned")]
)
def test_negation_reaches_a_complement_in_every_scheme(scheme, adverb, agree, sell):
    member = sentence(TREES[scheme].format(adverb), "4 agree.01", "6 sell.01", scheme=scheme)
    assert statuses(member) == {"agree": agree, "sell": sell}


def test_a_copula_and_an_adjective_are_no_events():
    tokens = "It/PRP/3/nsubj is=be/VBZ/3/cop cheap/JJ/0/root"
    member = sentence(tokens, "2 be.01", "3 cheap.02", scheme="ud")
    assert statuses(member) == {"is": None, "cheap": None}


def test_a_predicate_that_no_frame_file_knows_has_a_status():
    member = sentence("She/PRP/2/SBJ zorbled=zorble/VBD/0/ROOT it/PRP/2/OBJ", "2 zorble.01")
    assert statuses(member) == {"zorbled": "happened"}


def test_a_label_is_no_event():
    (plain,) = annotate([sentence("She/PRP/2/SBJ sent=send/VBD/0/ROOT", "2 send.01")], [Frames])
    marked = [plain.add(Speakers(labels=frozenset(tokens))) for tokens in ([], [1])]
    found = [each[Statuses].by_token[1].status for each in light.STAGE.run(marked, None)]
    assert found == ["happened", None]


def test_a_very_deep_tree_does_not_overflow_the_stack():
    tokens = "sold=sell/VBD/0/root " + " ".join(f"w/VB/{n}/xcomp" for n in range(1, 2000))
    assert "w" in statuses(sentence(tokens, "2000 sell.01", scheme="ud"))


def test_the_statuses_together_outweigh_no_event():
    # The odds are 1 for no event, and 0.9 and 0.8 for the first two statuses.
    status, confidence = decide([-0.105, -0.223, -99, -99, -99, -99])
    assert (status, confidence) == ("happened", pytest.approx(0.9 / 2.7, abs=0.001))


def test_the_confidence_is_calibrated():
    assert decide([-5] * 6, Calibration(0, 0)) == (None, 0.5)
