from dataclasses import replace

import pytest

from impar.features.context import PredicateContext
from impar.features.state import LAYERS, DocumentState
from impar.profiles import Profile, load_profile
from impar.resolvers.linear.resolver import LinearResolver
from impar.resolvers.linear.weights import WeightTable
from impar.stages import annotate
from impar.stages.roles.frames import Frames
from impar.training.fitting import save
from tests.discourse import fillers, resolve, sold, the_sale
from tests.sentences import document, sentence

# It would fill any role with a subject.
EAGER = Profile(LinearResolver(rank=WeightTable({"syntax: subject": (9.0, *[0.0] * 7)})))
WIDE = Profile(replace(EAGER.resolver, candidates="wide"))


def offered(breadth, *sentences):
    """The texts of the candidates for the last predicate's A1."""
    state = DocumentState(breadth)
    for member in annotate(document(*sentences).sentences, LAYERS):
        state.begin_sentence(member)
    instance = member[Frames].instances[-1]
    context = PredicateContext(state, instance)
    candidates = context.candidate_set(instance.roleset.roles["A1"]).candidates
    return {context.phrase(candidate).text for candidate in candidates.values()}


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ("The/DT/3/NMOD French/JJ/3/NMOD sale/NN/0/ROOT", "French"),
        ("This/DT/2/SBJ needs/VBZ/0/ROOT sale/NN/2/OBJ", "This"),
    ],
)
def test_only_the_wide_pool_has_words_that_are_no_mentions(tokens, text):
    assert text in offered("wide", sentence(tokens, "3 sale.01"))
    assert text not in offered("narrow", sentence(tokens, "3 sale.01"))


def test_only_the_wide_pool_has_a_minor_entity_from_far_back():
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
    with path.open("w") as file:
        save(WIDE, file, path)
    assert load_profile(path).resolver.candidates == "wide"
    path.write_text(path.read_text().replace("candidates: wide\n", ""))
    assert load_profile(path).resolver.candidates == "narrow"


REALISED = [
    ("Acme/NNP/2/SBJ sold=sell/VBD/0/ROOT", "2 sell.01"),
    ("Acme/NNP/2/SBJ tried/VBD/0/ROOT to/TO/2/OPRD sell/VB/3/IM", "4 sell.01"),
    ("Acme/NNP/2/SBJ came/VBD/0/ROOT and/CC/2/COORD sold=sell/VBD/3/CONJ", "4 sell.01"),
    ("Acme/NNP/2/SBJ praised/VBD/0/ROOT its/PRP$/4/NMOD sale/NN/2/OBJ", "4 sale.01"),
]


@pytest.mark.parametrize("realised", REALISED)
@pytest.mark.parametrize("min_confidence", [0, 1])
@pytest.mark.parametrize("is_ours", [True, False])
def test_what_the_syntax_shows_is_never_implicit(realised, min_confidence, is_ours):
    member = sentence(*realised)
    member.input_roles.predicates[0].is_ours = is_ours
    (resolved,) = resolve(EAGER, member, min_confidence=min_confidence)
    (instance,) = resolved[Frames].instances
    assert "Acme" not in [filler.phrase.text for filler in instance.fillers]
    assert [role for role, _ in instance.predicate.arguments] == ["A0"] * is_ours
    assert member.input_roles.predicates[0].arguments == []


def test_the_wide_pool_gives_a_subject_no_second_role_as_implicit():
    explicit = sentence("Acme/NNP/2/SBJ sold=sell/VBD/0/ROOT", "2 sell.01 A1:1")
    assert "Acme" in offered("wide", sentence("Acme/NNP/2/SBJ sold/VBD/0/ROOT", "2 sell.01 A0:1"))
    found = fillers(WIDE, explicit, min_confidence=0)
    assert "Acme" not in [filler.phrase.text for filler in found.values()]


def test_the_same_entity_is_implicit_in_the_next_sentence():
    found = fillers(EAGER, sentence("Acme/NNP/2/SBJ came/VBD/0/ROOT"), the_sale())
    assert found[1, "sale", "A0"].phrase.text == "Acme"


@pytest.mark.parametrize("breadth", ["narrow", "wide"])
def test_an_endless_sentence_gives_a_predicate_no_more_candidates(breadth):
    def chain(clauses):
        words = (
            f"firm{n}/NN/{3 * n + 2}/SBJ sold=sell/VBD/{max(3 * n - 1, 0)}/COORD "
            f"ship{n}/NN/{3 * n + 2}/OBJ"
            for n in range(clauses)
        )
        return sentence(" ".join(words), f"{3 * clauses - 1} sell.01")

    assert len(offered(breadth, chain(300))) == len(offered(breadth, chain(150)))
