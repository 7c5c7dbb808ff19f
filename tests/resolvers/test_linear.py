from dataclasses import replace

import pytest

import impar
from impar.features.context import PredicateContext
from impar.features.state import LAYERS, DocumentState
from impar.pipeline.documents import load_documents
from impar.profiles import Profile, load_profile
from impar.resolvers.linear.decisions import candidate_scores
from impar.resolvers.linear.resolver import open_roles
from impar.resolvers.protocol import Request
from impar.resolvers.selection import Selection
from impar.resources import RESOURCES, load_yaml
from impar.stages import annotate
from impar.stages.event_coreference import EventInstances
from impar.stages.roles.frames import Frames
from impar.stages.status import PredictedStatus, Statuses
from tests.discourse import fillers, small_talk, sold, the_sale
from tests.sentences import document, sentence

STORY = RESOURCES / "examples/story.conll"


def candidate_sets(sentences, reads_events=False):
    """For each open role of each predicate: its context, the role and its candidates."""
    state = DocumentState(reads_events=reads_events)
    for member in annotate(sentences, LAYERS):
        state.begin_sentence(member)
        for instance in member[Frames].instances:
            for knowledge in open_roles(instance):
                context = PredicateContext(state, instance)
                yield context, knowledge, context.candidate_set(knowledge.role)


def features(*sentences, reads_events=False):
    """Those of the candidates of the last sentence's open roles, by role and text."""
    return {
        (knowledge.role.name, context.phrase(candidate).text): found.features(entity)
        for context, knowledge, found in candidate_sets(
            document(*sentences).sentences, reads_events
        )
        if context.occurrence.sentence == len(sentences) - 1
        for entity, candidate in found.candidates.items()
    }


def test_it_fills_what_the_discourse_says_and_leaves_the_rest():
    found = fillers("default", sold("Acme", "ferry"), the_sale())
    assert {key[2]: filler.phrase.text for key, filler in found.items() if key[0] == 1} == {
        "A0": "Acme Corp.",
        "A1": "a ferry",
    }


def test_a_threshold_only_filters():
    everything = list(impar.resolve(STORY, min_confidence=0))
    for threshold in (0.02, 0.1, 0.3, 0.6):
        kept = [filler for filler in everything if filler.confidence >= threshold]
        assert 0 < len(kept) < len(everything)
        assert list(impar.resolve(STORY, min_confidence=threshold)) == kept


def test_a_threshold_only_filters_on_real_text(data):
    everything = list(impar.resolve(data / "masc/110CYL067.conll", min_confidence=0))
    kept = list(impar.resolve(data / "masc/110CYL067.conll", min_confidence=0.2))
    assert kept == [filler for filler in everything if filler.confidence >= 0.2]


def test_at_zero_it_attempts_every_role_until_the_entities_run_out():
    found = fillers(
        "default", sold("Acme", "ferry"), sold("Zorp", "bus"), the_sale(), min_confidence=0
    )
    texts = [filler.phrase.text for key, filler in found.items() if key[0] == 2]
    assert sorted(texts) == ["Acme Corp.", "Zorp Corp.", "a bus", "a ferry"]


def test_it_reports_a_name_in_place_of_a_pronoun():
    resale = sentence("It/PRP/2/SBJ sold=sell/VBD/0/ROOT cars=car/NNS/2/OBJ", "2 sell.01 A0:1 A1:3")
    found = fillers("default", sold("Acme", "ferry"), resale, the_sale())
    assert found[2, "sale", "A0"].phrase.text == "Acme Corp."


def test_an_explicit_role_can_contradict_or_confirm_a_default():
    def sale_of(goods):
        tokens = f"the/DT/3/NMOD {goods}/NN/3/NMOD sale/NN/0/ROOT"
        return sold("Acme", "ferry"), sentence(tokens, "3 sale.01 A1:2")

    assert "default: confirmed" in features(*sale_of("ferry"))["A0", "Acme Corp."]
    dropped = features(*sale_of("bus"))["A0", "Acme Corp."]
    assert [feature for feature in dropped if feature.startswith("default")] == ["default: dropped"]
    confirmed, contradicted = (
        fillers("default", *sale_of(goods), min_confidence=0)[1, "sale", "A0"].confidence
        for goods in ("ferry", "bus")
    )
    assert confirmed > contradicted


def test_related_predicates_share_participants():
    price = sentence("The/DT/2/NMOD price/NN/0/ROOT", "2 price.01 A2:2")
    assert (
        "related: holds the like role" in features(sold("Acme", "bus"), price)["A0", "Acme Corp."]
    )


def test_the_main_entity_is_a_candidate_beyond_the_window():
    plan = sentence("The/DT/2/NMOD plan/NN/0/ROOT", "2 plan.01")
    quiet = [sentence("Rain/NN/0/ROOT") for _ in range(8)]
    assert ("A0", "Acme Corp.") in features(sold("Acme", "bus"), *quiet, plan)


def test_a_clause_is_a_candidate_for_the_thing_planned_only():
    wish = sentence("Acme/NNP/2/SBJ wants/VBZ/0/ROOT to/TO/2/OPRD grow/VB/3/IM")
    found = features(wish, sentence("The/DT/2/NMOD plan/NN/0/ROOT", "2 plan.01"))
    assert ("A1", "to grow") in found
    assert ("A0", "to grow") not in found


def test_a_confident_guess_is_carried_on():
    def plan():
        return sentence("The/DT/2/NMOD plan/NN/3/SBJ failed/VBD/0/ROOT", "2 plan.01")

    profile = Profile(replace(load_profile("default").resolver, carry_confidence=0))
    found = fillers(profile, sold("Acme", "bus"), plan(), small_talk(), plan(), min_confidence=0)
    assert [found[index, "plan", "A0"].origin for index in (1, 3)] == [
        "salience",
        "carried default",
    ]


def test_the_quick_scores_are_the_sums_of_the_features():
    model, checked = load_profile("default").resolver, 0
    for _, knowledge, found in candidate_sets(next(load_documents([STORY])).sentences):
        weights = model.weights_for(knowledge).rank
        for entity, score in candidate_scores(found, weights).items():
            assert score == pytest.approx(weights.total(found.features(entity)))
            checked += 1
    assert checked > 100


@pytest.mark.parametrize(("instance", "is_evidence"), [(1, True), (2, False)])
def test_another_mention_of_the_same_event_lends_its_participants(instance, is_evidence):
    def told(member, token, number):
        status = Statuses({token: PredictedStatus("happened", 1)})
        return member.add(status, EventInstances({token: number}))

    purchase = sentence("The/DT/2/NMOD purchase/NN/0/ROOT", "2 purchase.01")
    found = features(
        told(sold("Acme", "bus"), 2, 1), told(purchase, 1, instance), reads_events=True
    )
    assert ("instance: holds A0 for A2" in found["A2", "Acme Corp."]) == is_evidence


def test_factors_add_up_to_the_score_and_the_page_can_name_them():
    for filler in impar.resolve(STORY, min_confidence=0):
        assert sum(share for _, share in filler.factors) == pytest.approx(filler.score, abs=0.06)
        assert dict(filler.factors).keys() <= {*load_yaml("glosses.yaml")["factors"], "distance"}


def test_two_companies_with_one_suffix_contradict_each_other():
    sale = sentence(
        "Zorp/NNP/4/NMOD Corp./NNP/1/POSTHON 's/POS/1/SUFFIX sale/NN/0/ROOT", "4 sale.01 A0:1"
    )
    assert "default: dropped" in features(sold("Acme", "ferry"), sale)["A1", "a ferry"]


def test_a_copula_gets_no_filler():
    there_is = sentence("There/EX/2/SBJ is=be/VBZ/0/ROOT hope/NN/2/PRD", "2 be.01 A1:3")
    assert (1, "be", "A2") not in fillers(
        "default", sold("Acme", "bus"), there_is, min_confidence=0.001
    )


def test_the_writer_is_reported_as_i_not_as_my():
    wrote = sentence("I/PRP/2/SBJ wrote/VBD/0/ROOT")
    liked = sentence(
        "My/PRP$/2/NMOD boss/NN/3/SBJ likes/VBZ/0/ROOT plans=plan/NNS/3/OBJ", "4 plan.01"
    )
    assert {text for role, text in features(wrote, liked) if role == "A0"} == {"I", "My boss"}


def test_a_selection_gets_the_same_fillers_after_a_long_wait():
    def sales(selection):
        text = document(sold("Acme", "bus"), *(small_talk() for _ in range(450)), *story())
        resolved = load_profile("default").resolve(text.sentences, Request("doc", 0, selection))
        return [
            f for s in resolved for i in s[Frames].instances if i.lemma == "sale" for f in i.fillers
        ]

    def story():
        return sold("Zorp", "ferry"), the_sale(), the_sale()

    assert sales(Selection(lemmas=("sale",))) == sales(Selection()) != []
