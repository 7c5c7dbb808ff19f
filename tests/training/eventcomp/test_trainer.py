from dataclasses import replace

import pytest

from impar.errors import ImparError
from impar.resolvers.eventcomp.cloze import load_scorer, run_cloze
from impar.resolvers.eventcomp.queries import cloze_cases
from impar.resolvers.eventcomp.settings import load_settings, parse_changes
from tests.resolvers.eventcomp.stories import TINY, plots, regularities, script

np = pytest.importorskip("numpy")

from impar.resolvers.eventcomp.encoding import encode  # noqa: E402
from impar.resolvers.eventcomp.model import model_bytes  # noqa: E402
from impar.resolvers.eventcomp.vocabulary import WordCounts  # noqa: E402
from impar.training.eventcomp import samples  # noqa: E402


def test_a_planted_plot_is_learnt(tiny_model, scripts_of):
    unseen = scripts_of(plots(15, seed=2))
    assert run_cloze(unseen, load_scorer("random")).overall.accuracy == 25
    assert run_cloze(unseen, tiny_model.coherence).overall.accuracy > 90


def test_the_papers_triples_and_loss_learn_planted_regularities(train_model, scripts_of):
    sizes = {name: TINY[name] for name in ("min_count", "embedding_size", "argument_layers")}
    changes = {"pair_layers": [16], "salience": [], "l2": 0, "word2vec_sample": 0}
    quicker = {"tune_embeddings": True, "learning_rate": 0.5, "batch_size": 16, "epochs": 25}
    model = train_model(
        scripts_of(regularities(30, 1)), load_settings("paper", sizes | changes | quicker)
    )
    assert run_cloze(scripts_of(regularities(5, 2)), model.coherence).overall.accuracy > 90


def test_numpy_and_pytorch_give_the_same_scores(tiny_model, scripts_of):
    import torch

    from impar.training.eventcomp.network import EventNetwork

    weights = {name: torch.tensor(array) for name, array in tiny_model.arrays.items()}
    network = EventNetwork(tiny_model.settings, weights.pop("word2vec").numpy()).eval()
    network.load_state_dict(weights)
    queries = [case.query for story in scripts_of(plots(2, seed=3)) for case in cloze_cases(story)]
    assert len(queries) == 24
    for query in queries:
        pairs = encode(query, tiny_model.vocabulary, tiny_model.settings)
        expected = network(*(torch.tensor(array)[None] for array in pairs))[0].tolist()
        assert len(set(expected)) > 1
        assert tiny_model.coherence(query) == pytest.approx(expected, abs=1e-3)


def test_multi_argument_training_teaches_the_position(tiny_model, scripts_of):
    for query, answer in cloze_cases(scripts_of(plots(1, seed=4))[0]):
        as_subject = tiny_model.coherence(query._replace(position=0))
        assert as_subject[answer] < tiny_model.coherence(query)[answer]


def test_the_seed_decides_the_bytes(train_model, scripts_of):
    corpus, settings = scripts_of(plots(4, seed=1)), load_settings("small", TINY | {"epochs": 1})
    first, again, other = (model_bytes(train_model(corpus, settings, s)) for s in (7, 7, -7))
    assert first == again != other


def test_the_word2vec_baseline_is_a_cosine_of_sums(tiny_model):
    query, _ = next(cloze_cases(script(*["hire clerk"] * 3, *["cure nurse"] * 2)))
    vectors = np.zeros_like(tiny_model.arrays["word2vec"])
    for token, vector in {"hire-pred": (1, 0), "<unknown>-subj": (0, 1)}.items():
        vectors[tiny_model.vocabulary.tokens.index(token), :2] = vector
    model = replace(tiny_model, arrays={"word2vec": vectors})
    without_twins = query._replace(after=query.after[2:])
    assert model.similarity(without_twins) == pytest.approx([0.5**0.5] * 2, abs=1e-4)
    assert model.similarity(query) == [1, 1]


def test_negative_events_replace_the_argument_or_move_it():
    story = script("sell a - b", "buy a b", "leave a")
    settings = load_settings("paper", {"min_count": 1})
    sampler = samples.Sampler(WordCounts([story]), settings, np.random.default_rng(0))
    first = next(sampler.sample(story))[0]
    positive, replaced, moved = (
        [sampler.vocabulary.tokens[number] for number in event] for event in first["targets"]
    )
    assert positive == ["sell-pred", "a-subj", "", "b-prep_to"]
    assert replaced == ["sell-pred", "<unknown>-subj", "", "b-prep_to"]
    assert moved == ["sell-pred", "", "<unknown>-dobj", "b-prep_to"]


def test_frequent_verbs_are_down_sampled():
    story = script(*["say a b"] * 100, "leave a")
    settings = load_settings("paper", {"min_count": 1, "frequent_verb": 1})
    sampler = samples.Sampler(WordCounts([story]), settings, np.random.default_rng(0))
    verbs = [sampler.vocabulary.tokens[s["targets"][0, 0, 0]] for s in sampler.sample(story)]
    assert verbs.count("leave-pred") == 1
    assert 8 < verbs.count("say-pred") < 35  # a tenth of 200


def test_an_epoch_shows_every_sample_once_with_few_in_memory(monkeypatch):
    monkeypatch.setattr(samples, "_BLOCK_BYTES", 24)
    monkeypatch.setattr(samples, "_BLOCKS_IN_MEMORY", 4)
    batches = samples.shuffled_batches(np.arange(100), 5, np.random.default_rng(0))
    shown = np.concatenate(list(batches)).tolist()
    assert shown != sorted(shown) == list(range(100))


def test_nothing_to_train_on(train_model):
    for corpus in ([], [script("buy a b")], [script("come a", "see a", "win a")]):
        with pytest.raises(ImparError, match="nothing to train on"):
            train_model(corpus, load_settings("small"))


def test_changes_are_read_as_users_write_them():
    changes = parse_changes(["l2=1e-4", "salience=[mentions]", "identity=false"])
    settings = load_settings("small", changes)
    assert (settings.l2, settings.salience, settings.identity) == (0.0001, ("mentions",), False)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("epoch=3", "unknown setting 'epoch'.*epochs"),
        ("epochs", "NAME=VALUE"),
        ("epochs=0", "between 1"),
        ("epochs=[", "a whole number"),
        ("l2=nine-", "a number"),
        ("pair_layers=[]", "no layers"),
        ("salience=[size]", "1st_loc, head_count, mentions"),
    ],
)
def test_a_bad_setting_is_named(change, message):
    with pytest.raises(ImparError, match=message):
        load_settings("small", parse_changes([change]))
