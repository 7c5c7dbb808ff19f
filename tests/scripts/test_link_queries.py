from types import SimpleNamespace

from impar.annotations.links import Links
from scripts.build.transformer.fillers import LinkQueries

ENCODER = SimpleNamespace(gloss=str)
LINKS = Links(
    {"firm": (0, 0, 2), "ship": (0, 3, 5), "it": (1, 0, 1), "sale": (1, 2, 4)},
    {"firm": ("firm", "it"), "it": ("firm", "it")},
    frozenset({("sale", "firm")}),
)


def offered(*places):
    trees = (SimpleNamespace(sentence=SimpleNamespace(index=index)) for index, _ in places)
    return SimpleNamespace(places=[(t, head) for t, (_, head) in zip(trees, places, strict=True)])


def test_each_linked_phrase_stands_against_the_unlinked_ones_that_people_marked():
    linked = LinkQueries("doc", {"doc": LINKS}, ENCODER)
    queries, targets = linked.ask(("doc", 1, 3), offered((0, 1), (0, 2), (0, 4), (1, 0)))
    assert [[candidate for candidate, _ in each.pairs] for each in queries] == [[0, 2], [3, 2]]
    assert [each.soft_labels for each in targets] == [[1, 0], [1, 0]]


def test_there_is_nothing_to_ask_of_an_unmarked_word_or_another_document():
    for name, token in (("doc", 1), ("other", 3)):
        linked = LinkQueries(name, {"doc": LINKS}, ENCODER)
        assert linked.ask((name, 1, token), offered((0, 1))) == ([], [])
