"""The profiles and event models that users stored with a release open whole.

Their results may change with the analysis beneath them. So these tests show that each stored part
still counts: a copy with that part changed must give another result than the original does today.
"""

import json
from io import BytesIO
from pathlib import Path
from statistics import median, pstdev
from zipfile import ZipFile

import pytest

import impar
from tests.promises import probes
from tests.promises.probes import STORY, TEXTS, outcome, settings_of
from tests.promises.record import GOLD

pytestmark = pytest.mark.slow

# A feature that counted in this many documents rests on no single decision of the analysis.
COMMON = 3
SENTENCE_BEFORE = "distance: sentences back = 1"


def stored(name):
    return json.loads(Path(name).read_text())


def ignored(sources, settings, changes, **options):
    """The names of the changes that make no difference to any of the sources."""
    assert changes
    left = list(changes)
    for source in sources:
        if left:
            original = outcome(source, settings, **options)
            left = [
                n for n in left if outcome(source, settings | changes[n], **options) == original
            ]
    return left


def small_sources():
    return [STORY, *probes.documents().values()]


def each_raised(settings, key, names=None, by=1):
    """A change for each number in the mapping under `key`."""
    numbers = settings[key]
    return {name: {key: numbers | {name: numbers[name] + by}} for name in names or numbers}


def assert_features_remain(witnesses, remains):
    """Each common feature must still count. A better analysis may lose some rare ones."""
    present = {feature: documents for feature, documents in witnesses.items() if documents}
    lost = [feature for feature, documents in present.items() if not remains(feature, documents)]
    assert [feature for feature in lost if len(present[feature]) >= COMMON] == []
    assert len(lost) < len(present) / 4, lost


def test_each_setting_of_a_paper_profile_counts():
    settings = settings_of("paper.yaml")
    changes = {"window": 3, "alpha": 0.1, "recency_decay": 0.9, "category_share": 0}
    changes |= {"use_defaults": False, "use_salience": False, "default_reach": 0}
    changes = {name: {name: value} for name, value in changes.items()}
    assert (
        ignored(small_sources(), settings, changes | each_raised(settings, "weights", by=999)) == []
    )


# Ranker profiles


def test_each_setting_and_table_of_a_fitted_profile_counts():
    settings = settings_of("fitted.yaml")
    changes = {table: {table: ""} for table in probes.TABLES}
    changes |= {name: {name: 1} for name in ("min_confidence", "min_prospect")}
    if "carried: " in settings["rank"]:
        changes["carry_confidence"] = {"carry_confidence": 1}
    assert ignored([TEXTS], settings, changes | each_raised(settings, "calibration")) == []


def test_a_fitted_profile_keeps_its_own_threshold():
    def fillers(**options):
        return list(impar.resolve(TEXTS, profile="fitted.yaml", **options))

    assert fillers() == fillers(min_confidence=settings_of("fitted.yaml")["min_confidence"])


def test_a_fitted_profile_still_knows_the_labels_that_it_was_fitted_on(command):
    """Far from a pin: weights that are misread lose nearly all."""
    today = json.loads(command(f"evaluate {TEXTS} {GOLD} --profile fitted.yaml --json"))
    assert today["f1"] > stored("score.json")["f1"] / 2


def test_a_fitted_profile_is_fitted_further(command):
    command(f"fit {TEXTS} {GOLD} --profile fitted.yaml --folds 0 -o further.yaml")
    assert list(impar.resolve(TEXTS, profile="further.yaml", min_confidence=0))


@pytest.mark.since("83493df")
@pytest.mark.parametrize("table", ["rank", "fill"])
def test_the_features_of_fitted_profiles_keep_their_names(table):
    probe = probes.RankerCues()
    assert_features_remain(
        stored("fitted.cues.json")[table],
        lambda feature, documents: any(probe.counts(table, feature, name) for name in documents),
    )


@pytest.mark.since("83493df")
def test_a_weight_is_the_sum_of_the_columns_that_describe_the_role():
    columns = ["all", "agent", "patient", "oblique", "animate", "inanimate", "verb", "noun"]
    weights = {column: 2**rank / 4 for rank, column in enumerate(columns)}
    profile = probes.ranker(rank={SENTENCE_BEFORE: weights.values()})
    fillers = probes.resolve("given/corpus/ships.conll", profile, lemmas="sale")
    seller = next(filler for filler in fillers if filler.role == "A0")
    expected = sum(weights[column] for column in ("all", "agent", "animate", "noun"))
    assert (seller.score, dict(seller.factors)["distance"]) == (expected, expected)


# Event models


def test_each_setting_of_an_events_profile_counts():
    settings = settings_of("events.yaml")
    general = list(settings["fill_weights"])[:14]  # The rest belong to single words.
    general.remove("compound")  # No predicate of our texts modifies a noun.
    changes = {"window": {"window": 1}, "threshold": {"threshold": 1}}
    changes |= each_raised(settings, "fill_weights", general)
    assert ignored(small_sources(), settings | {"threshold": 0}, changes) == []


def test_each_array_and_the_vocabulary_of_an_event_model_count():
    numpy = pytest.importorskip("numpy")
    with ZipFile("model.npz") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}

    def changed(name):
        if name == "model.json":
            header = json.loads(members[name])
            words, half = header["vocabulary"], len(header["vocabulary"]) // 2
            words[half:] = reversed(words[half:])
            return json.dumps(header)
        numpy.save(stream := BytesIO(), numpy.load(BytesIO(members[name])) + 1)
        return stream.getvalue()

    for name in members:
        with ZipFile(f"{name}.npz", "w") as archive:
            for other, content in (members | {name: changed(name)}).items():
                archive.writestr(other, content)
    changes = {name: {"model": f"{name}.npz"} for name in members}
    del changes["word2vec.npy"]  # It is the cloze task's baseline, which the profile does not use.
    assert ignored(small_sources(), settings_of("events.yaml"), changes, min_confidence=0) == []


# Transformer profiles


@pytest.mark.since("83493df")
@pytest.mark.usefixtures("pretrained", "model")
class TestAFittedTransformer:
    @pytest.fixture
    def settings(self):
        return settings_of("transformer.yaml")

    def test_each_setting_counts(self, settings):
        changes = {"min_confidence": {"min_confidence": 1}} | each_raised(settings, "calibration")
        assert ignored([STORY], settings | {"min_confidence": 0}, changes) == []

    def test_each_tensor_counts(self, settings):
        numpy = pytest.importorskip("numpy")
        header, tensors = probes.read_checkpoint(settings["checkpoint"])
        random = numpy.random.default_rng(0)

        def result(**changed):
            profile = probes.with_checkpoint(settings, header, tensors | changed)
            return outcome("given/ferry.txt", profile, min_confidence=0)

        def counts(name, tensor):
            # A network that only takes decisions may need a hard push, in the right direction.
            noise = random.normal(1, 1, tensor.shape).astype(tensor.dtype)
            changes = (1000 * noise, -1000 * noise, 10 * noise, tensor / 1000)
            return any(result(**{name: change}) != original for change in changes)

        original = result()
        assert result() == original
        assert [
            name for name, tensor in tensors.items() if tensor.size and not counts(name, tensor)
        ] == []

    def test_its_features_keep_their_names(self):
        found = probes.features_looked_up("given/notes", "transformer.yaml")
        for task, witnesses in stored("transformer.cues.json").items():
            assert_features_remain(
                witnesses, lambda feature, _, task=task: (task, feature) in found
            )

    def test_a_feature_gets_the_weight_of_its_own_row(self, settings):
        header, tensors = probes.read_checkpoint(settings["checkpoint"])
        row = 1 + header["fillers"]["cues"].index(SENTENCE_BEFORE)  # Row 0 is for unknown features.
        for member, weight in enumerate((4, 6)):
            weights = tensors[f"fillers.{member}.cue_weights"]
            weights[:], weights[row] = 0, weight
        profile = probes.with_checkpoint(settings, header, tensors)
        filler, *_ = probes.resolve(
            "given/corpus/ships.conll", profile, lemmas="sale", min_confidence=0
        )
        # Version 1 stores a third of each weight, and the members are averaged.
        assert (filler.phrase.sentence, dict(filler.factors)["cues"]) == (0, 15)

    def test_its_networks_get_the_encoders_vectors_that_they_were_trained_on(self):
        """Other layers, or a tensor in the wrong place, would move most of these scores."""
        then, today = stored("transformer.scores.json"), probes.scores_of_words("transformer.yaml")
        errors = [abs(today[key] - then[key]) for key in then.keys() & today.keys()]
        assert len(errors) > len(then) / 4
        assert median(errors) < pstdev(then.values()) / 10
