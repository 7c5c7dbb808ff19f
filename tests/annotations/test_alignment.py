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
