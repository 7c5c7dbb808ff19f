from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from impar.documents import ROOT, UNLABELLED, Parse, Sentence
from impar.readers import read_documents
from impar.resources import load_yaml
from impar.stages import annotate
from impar.stages.classifier import (
    Choice,
    LabelFeatures,
    LinearClassifier,
    look_up,
    scores,
)
from impar.stages.roles.frames import Frames
from impar.stages.roles.light.predicates import possible_predicates
from impar.stages.roles.light.repairs import mend_lemma
from impar.stages.roles.light.words import WEIGHTS, Word
from impar.syntax import Tree
from scripts.measure.roles import MODIFIERS, compare, f1
from tests.sentences import sentence, unlabelled
from tests.stages.roles.light.test_constructions import predicates_of

WORDS = [("sell", "VBN"), ("give", "VBD"), ("be", "VBZ"), ("sale", "NN"), ("buyer", "NN")]
WORDS += [("afraid", "JJ"), ("that", "WDT"), ("up", "RP"), ("to", "TO"), ("of", "IN"), ("=", ",")]
WORDS += [("re", "VB"), ("-", "VB"), ("nor", "CC"), ("(", "-LRB-"), ("$", "$"), ("make", "VB")]


@st.composite
def arbitrary_parses(draw):
    """Trees that no grammar would give, as a parser's worst mistakes are."""
    scheme = draw(st.sampled_from(["conll2008", "ud", "spacy"]))
    content = load_yaml(f"schemes/{scheme}.yaml")
    labels = [*content["relations"], *content.get("function_heads", ())]
    words = draw(st.lists(st.sampled_from(WORDS), min_size=1, max_size=9))
    order = draw(st.permutations(range(len(words))))
    heads = {token: draw(st.sampled_from([ROOT, *order[:n]])) for n, token in enumerate(order)}
    forms, tags = zip(*words, strict=True)
    chosen = [draw(st.sampled_from(labels)) for _ in words]
    parse = Parse(forms, tags, [heads[token] for token in sorted(heads)], chosen, scheme)
    parsed = Sentence(0, forms).add(parse)
    parsed.word_numbers = draw(st.sampled_from([None, [token // 3 for token in range(len(forms))]]))
    return parsed


@pytest.mark.slow
@settings(max_examples=300, derandomize=True, deadline=None)
@given(arbitrary_parses(), st.sampled_from(["unified", "conll2008"]))
def test_any_tree_gets_roles_that_fit_their_rolesets(parsed, inventory):
    (labelled,) = annotate([unlabelled(parsed, inventory)], [Frames])
    for instance in labelled[Frames].instances:
        predicate, roleset = instance.predicate, instance.roleset
        names, heads = [r for r, _ in predicate.arguments], [h for _, h in predicate.arguments]
        assert {name.removeprefix("R-") for name in names} <= {*roleset.roles, *MODIFIERS}
        numbered = [name for name in names if "AM" not in name]
        assert len(set(numbered)) == len(numbered)
        assert heads == sorted(set(heads))


@pytest.mark.parametrize(
    ("form", "tag", "lemma", "mended"),
    [
        ("wines", "NNS", "wine", "wine"),
        ("planes", "NNS", "plane", "plane"),
        ("crashes", "NNS", "crashes", "crash"),
        ("vetoes", "VBZ", "vetoes", "veto"),
        ("popped", "VBD", "popp", "pop"),
        ("treating", "VBG", "treate", "treat"),
        ("hoped", "VBD", "hoped", "hope"),
        ("Losses", "NNS", "losses", "loss"),
        ("politics", "NNS", "politic", "politics"),
        ("found", "VBD", "found", "find"),
        ("found", "VB", "found", "found"),
        ("founded", "VBD", "found", "found"),
        ("'re", "VBP", "'re", "be"),
        ("'s", "POS", "'s", "'s"),
        ("glorped", "VBD", "glorp", "glorp"),
    ],
)
def test_a_lemma_is_mended_only_if_it_hides_a_predicate(form, tag, lemma, mended):
    assert mend_lemma(form, tag, lemma) == mended


def test_a_score_is_the_sum_of_its_weights_whether_or_not_they_come_in_a_template():
    shared = ["active subject", "passive subject", "never met"]
    own = "function GOL v first is person"
    labels = ["none", "A0", "A1", "A2"]
    expected = {o: sum(look_up(WEIGHTS, name).get(o, 0) for name in shared) for o in labels}
    expected["A1"] += look_up(WEIGHTS, own)["*"]
    assert min(expected.values()) < 0 < max(expected.values())
    classifier, features = LinearClassifier(labels, WEIGHTS), LabelFeatures(shared, {"A1": [own]})
    assert scores(Choice(classifier, labels, [], features)) == expected
    assert scores(Choice(classifier, labels, [(lambda: features,)], LabelFeatures())) == expected


def test_only_the_predicates_that_the_input_lacks_are_added():
    parsed = sentence("Sales=sale/NNS/2/nsubj rose=rise/VBD/0/root", "2 rise.09", scheme="ud")
    found = predicates_of(parsed.add(parsed.input_roles._replace(are_complete=False)))
    assert [(each.roleset, each.is_ours) for each in found] == [
        ("sell.01", True),
        ("rise.09", False),
    ]


@pytest.mark.parametrize(
    ("tokens", "verbs"),
    [
        ("wrecked/JJ/2/amod boats=boat/NNS/0/root", ["wreck"]),
        ("Reimbursed/NNP/2/compound Ann/NNP/0/root", ["reimburse"]),
        (
            "It/PRP/2/nsubj sinks=sink/VBZ/0/root and/CC/4/cc cancels=cancel/NNS/2/conj",
            ["sink", "cancel"],
        ),
        ("the/DT/2/det boats=boat/NNS/0/root", []),
    ],
)
def test_a_mistagged_verb_is_a_possible_predicate(tokens, verbs):
    found = possible_predicates(Tree(sentence(tokens, scheme="ud")))
    assert [word.lemma for word, _ in found if word.part_of_speech == "v"] == verbs


def test_a_row_of_a_thousand_nouns_does_not_pair_each_with_all():
    tree = Tree(sentence("rose/VBD/0/root " + "sale/NN/1/obl " * 1000, scheme="ud"))
    assert len(Word(tree, 500, "n").candidates) <= 10


@pytest.mark.slow
@pytest.mark.parametrize("name", ["GUM_news_iodine.conllu", "gen_mate_parser_only.conll09"])
def test_real_parses_get_roles_for_their_verbs(samples, name):
    verbs = labelled = 0
    for document in read_documents(samples / name):
        for parsed in document.sentences:
            tree = Tree(parsed)
            with_roles = {p.token for p in predicates_of(parsed.add(UNLABELLED)) if p.arguments}
            for token, word_class in enumerate(tree.classes):
                if word_class == "verb" and tree.child(token, "subject") is not None:
                    verbs += 1
                    labelled += token in with_roles
    assert labelled > 0.75 * verbs > 0


@pytest.mark.slow
def test_the_tables_fit_the_features(data):
    """A feature that is renamed without a rebuild loses its weight, and accuracy falls."""
    documents = (
        replace(document, sentences=islice(document.sentences, 3))
        for document in read_documents(data / "ewt/dev.conllu.gz")
    )
    counts = compare(documents)
    assert f1(counts, "verbs") > 82
    assert f1(counts, "nouns") > 60
    assert f1(counts, "time") > 70
