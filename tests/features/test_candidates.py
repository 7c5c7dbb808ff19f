from dataclasses import replace

import pytest

from impar.features.context import Situation
from impar.profiles import load_profile
from impar.resolvers.eventcomp.discourse import Discourse
from impar.resolvers.linear.resolver import RankerProfile
from impar.resolvers.linear.weights import Table
from impar.resolvers.protocol import resolve_document
from impar.stages.roles.frames import analyse
from tests.discourse import fillers, sold, the_sale
from tests.sentences import document, sentence

# It would fill any role with a subject.
EAGER = RankerProfile(rank=Table({"syntax: subject": (9.0, *[0.0] * 7)}))


def offered(breadth, *sentences):
    """The texts of the candidates for the last predicate's A1."""
    discourse = Discourse(breadth)
    for analysed in map(analyse, document(*sentences).sentences):
        discourse.begin_sentence(analysed.tree, analysed.instances)
    instance = analysed.instances[-1]
    situation = Situation(discourse, instance)
    contest = situation.contest(instance.roleset.roles["A1"])
    return {situation.phrase(candidate).text for candidate in contest.candidates.values()}


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ("The/DT/3/NMOD French/JJ/3/NMOD sale/NN/0/ROOT", "French"),
        ("This/DT/2/SBJ needs/VBZ/0/ROOT sale/NN/2/OBJ", "This"),
    ],
)
def test_only_the_wide_pool_offers_words_that_are_no_mentions(tokens, text):
    assert text in offered("wide", sentence(tokens, "3 sale.01"))
    assert text not in offered("narrow", sentence(tokens, "3 sale.01"))


def test_only_the_wide_pool_offers_a_minor_entity_from_far_back():
    ferry = sentence("a/DT/2/NMOD ferry/NN/3/SBJ sank/VBD/0/ROOT")
    text = [ferry, *(sentence("Rain/NN/0/ROOT") for _ in range(8)), the_sale()]
    assert "a ferry" in offered("wide", *text) - offered("narrow", *text)


def test_the_wide_pool_does_not_grow_with_the_text():
    text = [sold(f"Firm{number}", f"thing{number}") for number in range(200)]
    assert 40 < len(offered("wide", *text, the_sale())) <= 60


@pytest.mark.parametrize("breadth", ["narrow", "wide"])
def test_what_names_nothing_is_no_candidate(breadth):
    misparsed = sentence(
        "Of/IN/4/ADV course/NN/1/PMOD Acme/NNP/4/SBJ bought/VBD/0/ROOT back/JJ/6/NMOD "
        "shares/NNS/4/OBJ _/NN/4/DEP"
    )
    texts = offered(breadth, misparsed, the_sale())
    assert "shares" in texts
    assert texts.isdisjoint({"back shares", "course", "_"})


def test_a_profile_without_the_setting_has_the_narrow_pool(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(replace(EAGER, candidates="wide").text())
    assert load_profile(path).candidates == "wide"
    path.write_text(path.read_text().replace("candidates: wide\n", ""))
    assert load_profile(path).candidates == "narrow"


SHOWN = [
    ("Acme/NNP/2/SBJ sold=sell/VBD/0/ROOT", "2 sell.01"),
    ("Acme/NNP/2/SBJ tried/VBD/0/ROOT to/TO/2/OPRD sell/VB/3/IM", "4 sell.01"),
    ("Acme/NNP/2/SBJ came/VBD/0/ROOT and/CC/2/COORD sold=sell/VBD/3/CONJ", "4 sell.01"),
    ("Acme/NNP/2/SBJ praised/VBD/0/ROOT its/PRP$/4/NMOD sale/NN/2/OBJ", "4 sale.01"),
]


@pytest.mark.parametrize("shown", SHOWN)
@pytest.mark.parametrize("min_confidence", [0, 1])
@pytest.mark.parametrize("is_ours", [True, False])
def test_what_the_syntax_shows_is_never_implicit(shown, min_confidence, is_ours):
    member = sentence(*shown)
    member.predicates[0].is_ours = is_ours
    (resolved,) = resolve_document(document(member), EAGER, min_confidence)
    (instance,) = resolved.instances
    assert "Acme" not in [filler.phrase.text for filler in instance.fillers]
    assert [role for role, _ in instance.predicate.arguments] == ["A0"] * is_ours
    assert member.predicates[0].arguments == []


def test_the_wide_pool_gives_a_subject_no_second_role_as_implicit():
    stated = sentence("Acme/NNP/2/SBJ sold=sell/VBD/0/ROOT", "2 sell.01 A1:1")
    assert "Acme" in offered("wide", sentence("Acme/NNP/2/SBJ sold/VBD/0/ROOT", "2 sell.01 A0:1"))
    found = fillers(replace(EAGER, candidates="wide"), stated, min_confidence=0)
    assert "Acme" not in [filler.phrase.text for filler in found.values()]


def test_the_same_entity_is_implicit_in_the_next_sentence():
    found = fillers(EAGER, sentence("Acme/NNP/2/SBJ came/VBD/0/ROOT"), the_sale())
    assert found[1, "sale", "A0"].phrase.text == "Acme"
