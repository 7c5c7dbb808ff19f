import pickle
from dataclasses import replace

import pytest

from impar.errors import ImparError
from impar.lexicon import find_roleset
from impar.profiles import Profile, load_profile
from impar.resolvers.eventcomp import discourse
from impar.resolvers.eventcomp.discourse import Discourse
from impar.resolvers.eventcomp.filling import FillWeights, ScoredRole, decide
from impar.resolvers.eventcomp.positions import frame_of
from impar.resolvers.eventcomp.resolver import EventCompResolver
from impar.resolvers.protocol import Explanations, Request
from impar.stages import annotate
from impar.stages.roles.frames import Frames
from tests.conftest import CHECKOUT
from tests.discourse import resolve
from tests.running import sale, sold
from tests.sentences import document, sentence

pytest.importorskip("numpy")

STORED_MODEL = CHECKOUT / "tests/resolvers/eventcomp/model-v1.npz"


@pytest.fixture(scope="module")
def profile():
    return load_profile("events")


def fillers(profile, *sentences, min_confidence=None):
    resolved = resolve(profile, *sentences, min_confidence=min_confidence)
    return [f for member in resolved for i in member[Frames].instances for f in i.fillers]


@pytest.mark.parametrize(
    ("name", "inventory", "verb", "places"),
    [
        ("sale.01", "conll2008", "sell", {"A0": (0, ""), "A1": (1, ""), "A2": (2, "to")}),
        ("sell.01", "unified", "sell", {"A0": (0, ""), "A1": (1, ""), "A3": (2, "for")}),
        ("investor.01", "conll2008", "invest", {"A1": (1, ""), "A2": (2, "in")}),
        ("rise.01", "conll2008", "rise", {"A1": (0, ""), "A3": (2, "from"), "A4": (2, "to")}),
        ("bid.01", "conll2008", "bid", {"A0": (0, ""), "A1": (2, "for")}),
    ],
)
def test_a_noun_maps_to_its_verb_and_its_roles_to_positions(name, inventory, verb, places):
    frame = frame_of(find_roleset(name, inventory, False), inventory)
    assert frame.verb == verb
    assert {role: frame.places[role] for role in places} == places


def test_the_seller_is_found_and_the_unmentioned_roles_stay_empty(profile):
    found = [f for f in fillers(profile, sold(), sale()) if f.lemma == "sale"]
    assert [(f.role, f.phrase.text) for f in found] == [("A0", "The company"), ("A1", "old ships")]
    assert all(
        f.origin == "coherence" and f.confidence >= profile.resolver.threshold for f in found
    )


def test_the_threshold_decides_fill_or_no_fill(profile):
    assert fillers(profile, sold(), sale(), min_confidence=1) == []
    eager = fillers(profile, sold(), sale(), min_confidence=0)
    assert len(eager) > len(fillers(profile, sold(), sale()))


def test_without_the_classifier_there_is_no_confidence(profile):
    plain = Profile(EventCompResolver())
    assert {f.confidence for f in fillers(plain, sold(), sale())} == {None}
    with pytest.raises(ImparError, match="no confidence"):
        fillers(plain, sold(), min_confidence=0.5)


def _slots(*rows):
    return [ScoredRole(name, {"bias": bias}, "xy", scores) for name, bias, scores in rows]


def test_an_entity_goes_to_the_role_that_it_fits_best():
    slots = _slots(("A0", 1, [2, 1]), ("A1", 1, [3, 0]), ("A2", 1, [0, 0]))
    assert [(d.role, d.winner) for d in decide(slots, None, 0)] == [
        ("A0", 1),
        ("A1", 0),
        ("A2", None),
    ]


def test_of_roles_that_are_equally_likely_to_be_filled_the_more_coherent_chooses_first():
    slots = _slots(("A0", 1, [2, 1]), ("A1", 1, [3, 0]))
    assert [d.winner for d in decide(slots, FillWeights(bias=1), 0.5)] == [1, 0]


def test_a_role_that_stays_empty_takes_no_entity_from_another():
    slots = _slots(("A0", 0, [2, 1]), ("A1", -5, [9, 0]))
    first, second = decide(slots, FillWeights(bias=1), 0.5)
    assert (first.role, first.choice, first.confidence) == ("A0", 0, 0.5)
    assert (first.winner, second.choice, second.winner) == (0, 1, None)


class _Watcher:
    def __init__(self, *sentences, window=3):
        self.discourse = Discourse(window)
        for each in annotate(document(*sentences).sentences, EventCompResolver.requires):
            self.discourse.add(each)
        self.instance = each[Frames].instances[0]

    def candidates(self):
        return {c.mention.word: c.veto for c in self.discourse.candidates(self.instance)}


def test_a_noun_is_an_event_and_its_own_event_is_no_context():
    purchase = "Ann/NNP/3/NMOD 's/POS/1/SUFFIX purchase/NN/0/ROOT"
    watcher = _Watcher(sold(), *(sentence(purchase, "3 purchase.01 A0:1") for _ in range(2)))
    query = watcher.discourse.query(watcher.instance, "A2", [])
    assert ([e.verb for e in query.before], query.after) == (["sell", "purchase"], [])
    assert query.target.role(query.position) == "prep_from"
    assert query.target.arguments[0].word == "ann"


def test_candidates_come_from_the_window():
    candidates = _Watcher(sold("farmer"), sold("clerk"), sale(), window=2).candidates()
    assert {word for word, veto in candidates.items() if not veto} == {"we", "clerk", "ship"}
    assert candidates["sale"]


def test_the_window_survives_the_start_of_a_passage(monkeypatch):
    expected = _Watcher(sold("farmer"), sold("clerk"), sale()).candidates()
    monkeypatch.setattr(discourse, "PASSAGE_SENTENCES", 2)
    assert _Watcher(sold("farmer"), sold("clerk"), sale()).candidates() == expected


def test_an_explanation_agrees_with_the_fillers(profile):
    request = Request("doc", explains=lambda _: True)
    *_, last = profile.resolve(document(sold(), sale()).sentences, request)
    instance = last[Frames].instances[0]
    explanations = last[Explanations].by_token[instance.predicate.token]
    assert [e.role for e in explanations] == instance.open_roles()
    winners = [(e.role.name, e.winner.phrase) for e in explanations if e.winner]
    assert winners == [(f.role, f.phrase) for f in instance.fillers] != []


def test_a_profile_carries_its_model_to_a_worker(profile, tmp_path):
    (tmp_path / "m.npz").write_bytes(STORED_MODEL.read_bytes())
    own = Profile(replace(profile.resolver, model=str(tmp_path / "m.npz")))
    (tmp_path / "m.npz").unlink()
    copy = pickle.loads(pickle.dumps(own))
    assert fillers(copy, sold(), sale()) == fillers(own, sold(), sale())
    assert copy.resolver.model_digest == own.resolver.model_digest != profile.resolver.model_digest
    assert own.resolver.model_digest in repr(own)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("model: gone.npz", r"gone\.npz.*no such model"),
        ("fill_weights: {luck: 1}", "unknown setting 'fill_weights.luck'"),
        ("threshold: 0.3", "without fill_weights"),
    ],
)
def test_a_bad_profile_is_refused_when_it_is_loaded(setting, message, tmp_path):
    (tmp_path / "own.yaml").write_text(f"version: 1\nalgorithm: events\n{setting}\n")
    with pytest.raises(ImparError, match=message):
        load_profile(tmp_path / "own.yaml")
