import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from impar.errors import ImparError
from impar.readers import read_documents
from impar.resolvers.eventcomp.cloze import cloze_record, load_scorer, run_cloze
from impar.resolvers.eventcomp.extraction import read_scripts
from impar.resolvers.eventcomp.queries import cloze_cases
from tests.resolvers.eventcomp.stories import script


def test_an_entity_needs_two_mentions_after_the_removal():
    story = script("buy a b", "sell a b", "leave a c")
    cases = list(cloze_cases(story))
    assert [case.query.target.verb for case in cases] == ["buy", "sell", "leave"]
    for query, answer in cases:
        assert sorted((c.word, c.mentions) for c in query.candidates) == [("a", 2), ("b", 2)]
        assert query.candidates[answer].word == "a"


def test_the_removed_mention_counts_in_no_salience_feature():
    story = script("open a:firm", "grow a:Acme", "hire b:firm", "fail b:firm a:it")
    query, answer = next(cloze_cases(story))
    entity, rival = query.candidates[answer], query.candidates[1 - answer]
    assert (entity.word, entity.first_sentence, entity.head_count) == ("acme", 1, 1)
    assert (entity.named, entity.nominal, entity.pronominal) == (1, 0, 1)
    assert (rival.word, rival.head_count) == ("firm", 2)


def test_verbs_that_share_the_removed_mention_all_lose_it():
    story = script("come a", "see -", "win a", "rest a")
    story.events[1] = story.events[1]._replace(arguments=story.events[0].arguments)
    queries = [case.query for case in cloze_cases(story)]
    assert [query.target.verb for query in queries] == ["come", "win", "rest"]
    query = queries[0]
    assert query.target.arguments[0] is None
    assert [event.arguments[0] is None for event in query.after] == [True, False, False]


_MENTIONS = st.builds(
    "{}:{}".format, st.sampled_from("abc"), st.sampled_from(["x", "y", "Z", "it"])
)


@settings(max_examples=60, deadline=None)
@given(st.lists(_MENTIONS, min_size=6, max_size=12), _MENTIONS, st.data())
def test_a_question_is_the_same_whatever_was_removed(mentions, other, data):
    """So no model can learn anything of the removed mention from the query."""
    place = data.draw(st.integers(0, len(mentions) - 1))
    queries = []
    for removed in (mentions[place], other):
        story = script(*(f"act {m}" for m in (*mentions[:place], removed, *mentions[place + 1 :])))
        queries += [q for q, _ in cloze_cases(story) if q.target.sentence == place]
    assert queries[:1] == queries[-1:]


def test_baselines_on_a_case_worked_by_hand():
    # Without one of its four mentions, "a" ties with "b"; without one of its three, "b" loses.
    story = script("buy a b", "sell a b", "want a b", "leave a c", "stay c")
    result = cloze_record(run_cloze([story], load_scorer("mostfreq")))
    assert (result["cases"], result["mean_candidates"]) == (7, 3)
    assert result["accuracy"] == round(100 * (4 / 2) / 7, 2)
    assert result["by_argument"] == {
        "subj": {"accuracy": 50, "cases": 4},
        "dobj": {"accuracy": 0, "cases": 3},
        "prep": {"accuracy": None, "cases": 0},
    }
    assert [row["cases"] for row in result["by_entity_frequency"].values()] == [3, 4, 0, 0, 0]
    assert run_cloze([story], load_scorer("random")).overall.accuracy == pytest.approx(100 / 3)


def test_a_corpus_without_cases_is_an_error():
    with pytest.raises(ImparError, match="no cloze cases"):
        run_cloze([script("buy a b", "sell a b")], load_scorer("random"))


def test_the_shipped_model_beats_the_baselines_on_gum_dev(data):
    pytest.importorskip("numpy")
    scripts = list(read_scripts(read_documents(data / "gum/dev.conllu.gz")))
    mostfreq, word2vec, eventcomp = (
        run_cloze(scripts, load_scorer(name)).overall.accuracy
        for name in ("mostfreq", "word2vec", "eventcomp")
    )
    assert eventcomp >= mostfreq + 10
    assert eventcomp > word2vec
