import pytest

import impar
from impar.stages import annotate
from impar.stages.event_coreference.linking import REMEMBERED, EventLinker
from impar.stages.event_coreference.mentions import event_mentions
from impar.stages.status import Statuses
from tests.sentences import sentence


def mention(verb="sell", status="happened"):
    member = sentence(f"She/PRP/2/SBJ {verb}/VBD/0/ROOT it/PRP/2/OBJ", f"2 {verb}.01")
    (found,) = event_mentions(next(annotate([member], [Statuses])))
    found.status = status
    return found


def events(text):
    return list(impar.resolve_text(text).events())


@pytest.mark.slow
def test_the_mentions_of_one_event_share_a_number(model):
    text = "Orvane agreed to acquire Tessaly. The acquisition will close in June. The team is glad."
    found = {event.predicate.text: event.instance for event in events(text)}
    assert found["acquire"] == found["acquisition"] != found["agreed"]
    assert found["team"] is None


@pytest.mark.slow
def test_another_occasion_has_another_number(model):
    first, second = events("Orvane bought Tessaly in 2019. Nordvik bought a bakery in 2021.")
    assert first.instance != second.instance


@pytest.mark.slow
def test_what_was_not_sold_is_no_part_of_an_earlier_sale(model):
    text = (
        "Orvane sold its pizza business. The sale should close in June. It did not sell the mill."
    )
    sold, sale, _, denied = (event for event in events(text) if event.status)
    assert sold.instance == sale.instance != denied.instance
    assert denied.arguments[0].entity in ("Orvane", "It")


def test_the_mentions_of_an_instance_pool_their_probabilities():
    linker, (first, second, third, fourth) = EventLinker(0.5), [mention() for _ in range(4)]
    assert linker.link(first, [], []) == linker.link(second, [first], [5]) == 0
    assert linker.link(third, [first, second], [-0.5, -0.5]) == 0  # 0.27 each
    assert linker.link(fourth, [first], [-0.5]) == 1  # 0.38


def test_a_generic_event_neither_has_candidates_nor_is_one():
    linker, first = EventLinker(), mention()
    linker.candidates(first)
    assert linker.candidates(mention(status="generic")) == []
    assert linker.candidates(mention()) == [first]


@pytest.mark.parametrize(("between", "found"), [(REMEMBERED - 1, 1), (REMEMBERED, 0)])
def test_only_recent_mentions_are_remembered(between, found):
    linker, other = EventLinker(), mention("sing")
    for each in [mention(), *[other] * between]:
        linker.candidates(each)
    assert len(linker.candidates(mention())) == found
