"""Predictions that do not line up with the gold are refused, and merely poor ones are not."""

import pytest

from impar import ImparError, score
from tests.evaluation.cases import line

SENTENCES = range(0, 300, 3)


@pytest.fixture
def scored(save):
    """Score a filler for `sale` at each (sentence, word). The targets are at word 10."""
    gold = save("gold", "".join(line(f"d:{s}:10", "sale", "A0", s, [0], 0) for s in SENTENCES))
    targets = save("targets", "".join(f"d:{s}:10:0 sale\n" for s in SENTENCES))

    def run(places, name="d"):
        found = "".join(line(f"{name}:{s}:{word}", "sale", "A0", s, [0]) for s, word in places)
        return score(save("found", found), gold=gold, targets=targets)

    return run


def test_no_shared_document(scored):
    with pytest.raises(ImparError, match=r"no document is shared .* 'd' .* 'd\.conll'"):
        scored([(0, 10)], "d.conll")


@pytest.mark.parametrize(
    "places",
    [
        pytest.param([(s, 11) for s in SENTENCES], id="words from 1"),
        pytest.param([(s + 1, 10) for s in SENTENCES], id="sentences from 1"),
        pytest.param([(s + 1, 11) for s in SENTENCES], id="both from 1"),
        pytest.param([(s, 10 + 2 * (s % 8 == 0)) for s in SENTENCES], id="some hyphens cut"),
        pytest.param([(s, 10 - s % 4) for s in SENTENCES], id="traces in the gold"),
        pytest.param([(0, 11)], id="a single prediction"),
    ],
)
def test_words_counted_in_another_way(scored, places):
    with pytest.raises(ImparError, match=r"not counted as in the gold.* 'sale' from d:\d+:10 to"):
        scored(places)


def test_no_predicate_near_any_target(scored):
    with pytest.raises(ImparError, match="no predicate is at the position of any target"):
        scored([(0, 40)])


def test_a_lemma_that_sentences_repeat_is_no_sign_of_another_count(scored):
    assert scored([(s, (10, 10, 6, 14)[s % 4]) for s in SENTENCES]).recall == 50


def test_documents_that_were_never_resolved_get_a_warning(save):
    gold = line("a:0:1", "sale", "A0", 0, [0], 0) + line("b:0:1", "sale", "A0", 0, [0], 0)
    result = score(
        save("found", line("a:0:1", "sale", "A0", 0, [0])),
        gold=save("gold", gold),
        targets=save("targets", "a:0:1:0 sale\nb:0:1:0 sale\n"),
    )
    assert result.recall == 50
    assert "1 of the gold's 2 filled slots count as missed" in result.warnings[0]


LEMMAS = ["sale", "bid", "loan", "plan", "cost"]


@pytest.fixture
def corpus_scored(save):
    """Twenty documents of five targets. `last` gives the predicates found in one of them."""
    targets = [(f"d{d}:{s}:4", lemma) for d in range(20) for s, lemma in enumerate(LEMMAS)]
    gold = save("gold", "".join(line(*target, "A0", 0, [0], 0) for target in targets))
    listed = save("targets", "".join(f"{place}:0 {lemma}\n" for place, lemma in targets))

    def run(last):
        found = "".join(line(*each, "A0", 0, [0]) for each in (*targets[:-5], *last))
        return score(save("found", found), gold=gold, targets=listed)

    return run


@pytest.mark.parametrize(("sentences", "words"), [(0, 1), (1, 0), (7, 0)])
def test_the_end_of_one_document_among_many_is_shifted(corpus_scored, sentences, words):
    last = [
        (f"d19:{s + sentences * (s > 1)}:{4 + words * (s > 1)}", lemma)
        for s, lemma in enumerate(LEMMAS)
    ]
    with pytest.raises(ImparError, match="3 of its targets are displaced, such as 'loan'"):
        corpus_scored(last)


def test_one_document_is_another_text(corpus_scored):
    with pytest.raises(ImparError, match=r"not the gold's text.* 'fund' for 'sale' at d19:0:4"):
        corpus_scored((f"d19:{s}:4", lemma) for s, lemma in enumerate(["fund", "deal", "tax"]))


def test_other_lemmas_for_the_same_words_are_no_other_text(corpus_scored):
    lemmas = ["sell", "bidding", "lend", "Plans", "low-cost"]
    assert corpus_scored((f"d19:{s}:4", lemma) for s, lemma in enumerate(lemmas)).f1 == 100


def test_a_misspelt_document_is_refused(corpus_scored):
    with pytest.raises(ImparError, match="spells the document 'D19' as 'd19'"):
        corpus_scored([("D19:0:4", "sale")])
