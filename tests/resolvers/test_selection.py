from pathlib import Path

import pytest

import impar
from impar.profiles import load_profile
from impar.resolvers.protocol import Request
from impar.resolvers.selection import Selection
from tests.running import resolve, sale, sold, story
from tests.sentences import conll2008, document


@pytest.mark.parametrize("name", ["sell", "sale", "sell.01", "sale.01", "SELL"])
def test_an_event_is_its_verb_and_its_noun(doc, name):
    events = impar.resolve(doc, profile="paper", events=name).events()
    assert [event.predicate.text for event in events] == ["sold", "sale"]


def test_each_name_that_matches_nothing_gets_a_warning(doc):
    Path("other.conll").write_text(story())
    result = resolve(doc, "other.conll", "--event", "sell,marry", "--event", "sold", "-f", "lines")
    assert " sale A0 " in result.stdout
    assert result.stderr.splitlines() == [
        "impar: warning: no frame file knows the event 'sold'; give a base form, such as sell",
        "impar: warning: the event 'marry' matched no predicate",
    ]


@pytest.mark.parametrize(
    ("selection", "is_filled"),
    [
        (Selection(lemmas=("please",)), False),
        (Selection(places=frozenset({(0, 2)})), False),
        (Selection(lemmas=("sell",)), True),
    ],
)
def test_what_nothing_asks_for_is_not_filled(selection, is_filled):
    request = Request(0, selection=selection)
    *_, last = load_profile("default").resolve(document(sold(), sale()), request)
    assert bool(last.instances[0].fillers) == is_filled


@pytest.mark.parametrize("profile", ["paper", "default"])
def test_a_selection_changes_no_filler(data, profile):
    path, lemmas = (
        data / "wsj-sample/wsj_0118.conll",
        ("sale", "loss", "trade", "price", "say", "buy"),
    )
    settings = {"profile": profile, "min_confidence": 0}
    expected = [filler for filler in impar.resolve(path, **settings) if filler.lemma in lemmas]
    assert expected
    assert list(impar.resolve(path, lemmas=lemmas, **settings)) == expected


@pytest.mark.parametrize("profile", ["paper", "default"])
def test_a_selection_changes_no_filler_of_a_word_with_another_words_roleset(profile, save):
    last = conll2008(sale()).replace("sale\t", "price\t")
    path = save("doc.conll", conll2008(sold(), sale()) + last)
    settings = {"profile": profile, "min_confidence": 0}
    expected = [filler for filler in impar.resolve(path, **settings) if filler.lemma == "price"]
    assert expected
    assert list(impar.resolve(path, lemmas="price", **settings)) == expected
