from types import SimpleNamespace

from scripts.build.transformer.link_lessons import LinkTeacher

from impar.annotations.links import Links

ENCODER = SimpleNamespace(gloss=str)
LINKS = Links(
    {"firm": (0, 0, 2), "ship": (0, 3, 5), "it": (1, 0, 1), "sale": (1, 2, 4)},
    {"firm": ("firm", "it"), "it": ("firm", "it")},
    frozenset({("sale", "firm")}),
)


def offered(*places):
    trees = (SimpleNamespace(sentence=SimpleNamespace(index=index)) for index, _ in places)
    mentions = (SimpleNamespace(tree=t, head=h) for t, (_, h) in zip(trees, places, strict=True))
    return SimpleNamespace(candidates=[SimpleNamespace(mention=each) for each in mentions])


def test_each_linked_phrase_stands_against_the_unlinked_ones_that_people_marked():
    teacher = LinkTeacher("doc", {"doc": LINKS}, ENCODER)
    questions, answers = teacher.ask(("doc", 1, 3), offered((0, 1), (0, 2), (0, 4), (1, 0)))
    assert [[option for option, _ in each.offers] for each in questions] == [[0, 2], [3, 2]]
    assert [each.worths for each in answers] == [[1, 0], [1, 0]]


def test_there_is_nothing_to_ask_of_an_unmarked_word_or_another_document():
    for name, token in (("doc", 1), ("other", 3)):
        teacher = LinkTeacher(name, {"doc": LINKS}, ENCODER)
        assert teacher.ask((name, 1, token), offered((0, 1))) == ([], [])
