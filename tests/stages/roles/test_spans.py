import pytest

from impar.documents import InputSpans, Parse, Proposition, Sentence, Span
from impar.stages.roles.frames import frames_of
from impar.stages.roles.spans import place_propositions
from impar.syntax import Tree
from impar.syntax.spans import argument_phrase

SOLD = "Ann/NNP/2/nsubj could/MD/2/aux sell/VB/-1/root it/PRP/2/obj to/IN/5/case us/PRP/2/obl"
SELLER, THING, BUYER = Span("A0", 0, 1), Span("A1", 3, 4), Span("A2", 4, 6)


def placed(text, *propositions, inventory="unified"):
    """Each token is form/tag/head/label."""
    forms, tags, heads, labels = zip(*(token.split("/") for token in text.split()), strict=True)
    lemmas = [form.lower() for form in forms]
    parse = Parse(lemmas, tags, list(map(int, heads)), labels, "ud")
    return place_propositions(Sentence(0, forms).add(parse, InputSpans(propositions)), inventory)[0]


def instances(sentence):
    return frames_of(Tree(sentence)).instances


def rolesets(sentence):
    return [predicate.roleset for predicate in sentence.input_roles.predicates]


def test_spans_get_their_content_heads_and_the_verb_its_sense():
    (predicate,) = placed(SOLD, Proposition(2, [SELLER, THING, BUYER])).input_roles.predicates
    assert (predicate.roleset, predicate.arguments) == (
        "sell.01",
        [("A0", 0), ("A1", 3), ("A2", 5)],
    )


def test_a_span_that_is_no_subtree_stays_as_it_is():
    sentence = placed(SOLD, Proposition(2, [Span("A1", 3, 5)]))
    (predicate,) = sentence.input_roles.predicates
    assert predicate.arguments == [("A1", 3)]
    assert argument_phrase(Tree(sentence), predicate, 3).text == "it to"


@pytest.mark.parametrize("guess", ["", "go.04"])
def test_a_modal_without_arguments_is_no_predicate(guess):
    assert placed(SOLD, Proposition(1, [], guess, is_doubtful=True)).input_roles.predicates == []


def test_an_auxiliary_keeps_what_was_given_and_has_no_open_roles():
    text = "It/PRP/3/nsubj has/VBZ/3/aux not/RB/3/advmod sunk/VBN/-1/root"
    for proposition in (Proposition(1, [Span("AM-NEG", 2, 3)]), Proposition(1, [], "have.01")):
        (instance,) = instances(placed(text, proposition))
        assert (instance.predicate.roleset, instance.open_roles()) == ("have.01", [])


@pytest.mark.parametrize("guess", ["go.04", "SELL", "sell.77"])
def test_a_guess_that_is_not_the_words_own_is_replaced(guess):
    proposition = Proposition(2, [SELLER, THING, BUYER], guess, is_doubtful=True)
    assert rolesets(placed(SOLD, proposition)) == ["sell.01"]


@pytest.mark.parametrize(("roleset", "is_doubtful"), [("sell.03", True), ("vend.77", False)])
def test_a_given_roleset_stays(roleset, is_doubtful):
    assert rolesets(placed(SOLD, Proposition(2, [SELLER], roleset, "", is_doubtful))) == [roleset]


def test_a_verb_that_the_tagger_took_for_a_noun():
    text = "Ann/NNP/1/compound sells/NNS/-1/root"
    assert rolesets(placed(text, Proposition(1, [SELLER]))) == ["sell.01"]


def test_a_word_that_no_frame_file_knows():
    text = "Ann/NNP/1/nsubj blorps/VBZ/-1/root"
    assert rolesets(placed(text, Proposition(1, [SELLER]))) == ["blorps.XX"]


def test_a_light_verb_is_known_and_has_no_roles():
    text = "Ann/NNP/1/nsubj made/VBD/-1/root offers/NNS/1/obj"
    (instance,) = instances(placed(text, Proposition(1, [Span("AM-PRR", 2, 3)])))
    assert (instance.roleset.name, instance.open_roles()) == ("make.LV", [])


def test_the_inventory_holds_unless_the_input_names_rolesets():
    for roleset, inventory in (("", "conll2008"), ("sell.01", "unified")):
        sentence = placed(SOLD, Proposition(2, [SELLER], roleset), inventory="conll2008")
        assert sentence.input_roles.inventory == inventory
