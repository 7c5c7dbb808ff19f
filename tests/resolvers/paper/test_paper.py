import pytest

from impar.errors import ImparError
from impar.profiles import Profile
from impar.resolvers.paper.resolver import PaperResolver
from impar.resolvers.paper.salience import SalienceWeights
from tests.discourse import fillers, small_talk, sold, the_sale
from tests.sentences import sentence


def quest():
    """The start of the paper's example (2)."""
    return sentence(
        "Quest/NNP/2/NAME Medical/NNP/4/SBJ Inc/NNP/2/POSTHON said=say/VBD/0/ROOT it/PRP/6/SBJ "
        "adopted=adopt/VBD/4/OBJ a/DT/11/NMOD shareholders=shareholder/NNS/10/NMOD '/POS/8/SUFFIX "
        "rights=right/NNS/11/NMOD plan/NN/6/OBJ",
        "11 plan.01 A1:10",
    )


def the_plan():
    return sentence("The/DT/2/NMOD plan/NN/3/SBJ failed=fail/VBD/0/ROOT", "2 plan.01")


def plan_of(subject):
    return sentence(f"{subject}/NNP/2/SBJ liked/VBD/0/ROOT plans=plan/NNS/2/OBJ", "3 plan.01")


def test_losses_inherits_its_three_fillers():
    first = sentence(
        "The/DT/2/NMOD network/NN/3/SBJ had=have/VBD/0/ROOT been=be/VBN/3/VC expected/VBN/4/VC "
        "to/TO/5/OPRD have/VB/6/IM losses=loss/NNS/7/OBJ of/IN/8/NMOD as/RB/13/DEP much/JJ/13/DEP "
        "as/IN/13/DEP $/$/9/PMOD 20/CD/13/DEP million/CD/13/DEP on/IN/8/NMOD baseball/NN/16/PMOD",
        "8 loss.01 A0:2 A1:9 A3:16",
    )
    second = sentence(
        "those/DT/2/NMOD losses=loss/NNS/3/SBJ may/MD/0/ROOT widen/VB/3/VC", "2 loss.01"
    )
    found = fillers("paper", first, second)
    inherited = [found[1, "loss", role] for role in ("A0", "A1", "A3")]
    texts = ["The network", "as much as $ 20 million", "baseball"]
    assert [filler.phrase.text for filler in inherited] == texts
    assert {filler.origin for filler in inherited} == {"explicit default"}


def test_quest_medical_scores_260_then_210_then_185():
    found = fillers("paper", quest(), the_plan(), the_plan())
    agents = [found[index, "plan", "A0"] for index in range(3)]
    assert [(filler.phrase.text, filler.score, filler.origin) for filler in agents] == [
        ("Quest Medical Inc", 260, "salience"),
        ("Quest Medical Inc", 210, "carried default"),
        ("Quest Medical Inc", 185, "carried default"),
    ]
    assert all(sum(share for _, share in filler.factors) == filler.score for filler in agents)


def test_a_candidate_displaces_a_guess_only_by_scoring_higher():
    assert fillers("paper", quest(), plan_of("Zorp"))[1, "plan", "A0"].phrase.text == "Zorp"
    undamped = Profile(PaperResolver(alpha=1))
    assert fillers(undamped, quest(), plan_of("Zorp"))[1, "plan", "A0"].phrase.head == 1


def test_a_noun_takes_its_verbs_latest_explicit_filler_at_any_distance():
    talk = [small_talk() for _ in range(20)]
    found = fillers("paper", sold("Acme", "ferry"), sold("Zorp", "bus"), *talk, the_sale())
    assert found[22, "sale", "A0"].phrase.text == "Zorp Corp."


def test_role_numbers_are_mapped_between_verb_and_noun():
    verb = sentence("Plan/VB/0/ROOT for/IN/1/BNF pupils=pupil/NNS/2/PMOD", "1 plan.01 A3:2")
    filler = fillers("paper", verb, the_plan())[1, "plan", "A2"]
    assert (filler.phrase.text, filler.origin) == ("pupils", "explicit default")


def test_a_role_that_the_word_itself_holds_is_neither_open_nor_a_default():
    investors = sentence("Investors=investor/NNS/2/SBJ left/VBD/0/ROOT", "1 investor.01 A0:1")
    investment = sentence("Investment/NN/2/SBJ fell/VBD/0/ROOT", "1 investment.01")
    found = fillers("paper", investors, investment)
    assert (0, "investor", "A0") not in found
    assert found[1, "investment", "A0"].origin == "salience"


@pytest.mark.parametrize(("gap", "window", "is_found"), [(1, 3, True), (2, 3, False), (2, 4, True)])
def test_the_window(gap, window, is_found):
    talk = [small_talk() for _ in range(gap)]
    found = fillers(Profile(PaperResolver(window=window)), sold("Acme", "bus"), *talk, the_plan())
    assert ((gap + 1, "plan", "A0") in found) == is_found


@pytest.mark.parametrize(
    "parsed",
    [
        sentence("Zorp/NNP/2/SBJ made/VBD/0/ROOT plans=plan/NNS/2/OBJ", "3 plan.01 A2:1"),
        sentence("plans=plan/NNS/0/ROOT near/IN/1/LOC Zorp/NNP/2/PMOD", "1 plan.01"),
        sentence("Rocks=rock/NNS/2/SBJ spoil/VBP/0/ROOT plans=plan/NNS/2/OBJ", "3 plan.01"),
    ],
    ids=["an explicit argument", "commanded", "of another category"],
)
def test_filters(parsed):
    assert (0, "plan", "A0") not in fillers("paper", parsed)


def test_proximity_breaks_a_tie():
    parsed = sentence(
        "Acme/NNP/2/SBJ said/VBD/0/ROOT Zorp/NNP/4/SBJ likes/VBZ/2/OBJ plans=plan/NNS/4/OBJ",
        "5 plan.01",
    )
    assert fillers("paper", parsed)[0, "plan", "A0"].phrase.text == "Zorp"


def test_weights_are_settings():
    profile = Profile(PaperResolver(weights=SalienceWeights(subject=1)))
    assert fillers(profile, quest())[0, "plan", "A0"].score == 100 + 1 + 80


def test_no_state_passes_between_documents():
    profile = Profile(PaperResolver())
    assert fillers(profile, sold("Acme", "bus"), the_sale())
    assert not fillers(profile, the_sale())


def test_an_unknown_roleset_gets_nothing():
    assert not fillers("paper", sentence("Zorp/NNP/2/SBJ blorfs/VBZ/0/ROOT", "2 blorf.01"))


def test_it_refuses_a_threshold():
    with pytest.raises(ImparError, match="no confidence"):
        fillers("paper", the_sale(), min_confidence=0.5)
