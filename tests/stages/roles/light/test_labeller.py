from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from impar.documents import ROOT, Sentence
from impar.lexicon import find_roleset
from impar.readers import read_documents
from impar.resources import load_yaml
from impar.stages.roles.light import find_predicates, label_roles
from impar.stages.roles.light.choices import Choice, Features, Scale, look_up, scores
from impar.stages.roles.light.neighbours import find_candidates
from impar.stages.roles.light.repairs import mend_lemma
from impar.syntax import Tree
from scripts.measure.roles import MODIFIERS, compare, f1
from tests.sentences import sentence

WORDS = [("sell", "VBN"), ("give", "VBD"), ("be", "VBZ"), ("sale", "NN"), ("buyer", "NN")]
WORDS += [("afraid", "JJ"), ("that", "WDT"), ("up", "RP"), ("to", "TO"), ("of", "IN"), ("=", ",")]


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
    return Sentence(0, forms, forms, tags, [heads[t] for t in sorted(heads)], chosen, scheme)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(arbitrary_parses(), st.sampled_from(["unified", "conll2008"]))
def test_any_tree_gets_roles_that_fit_their_rolesets(parsed, inventory):
    parsed.is_bare = True
    label_roles(parsed, inventory)
    assert (parsed.is_bare, parsed.inventory) == (False, inventory)
    for predicate in parsed.predicates:
        token = predicate.token
        is_verb = parsed.tags[token].startswith("V")
        roleset = find_roleset(predicate.roleset, inventory, is_verb, parsed.lemmas[token])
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


def test_a_score_is_the_sum_of_its_weights_whether_or_not_they_come_in_a_clue():
    shared = ["active subject", "passive subject", "never met"]
    own = "function GOL v first is person"
    options = ["none", "A0", "A1", "A2"]
    expected = {o: sum(look_up("weights", name).get(o, 0) for name in shared) for o in options}
    expected["A1"] += look_up("weights", own)["*"]
    assert min(expected.values()) < 0 < max(expected.values())
    scale, features = Scale(options), Features(shared, {"A1": [own]})
    assert scores(Choice(scale, options, [], features)) == expected
    assert scores(Choice(scale, options, [(lambda: features,)], Features())) == expected


def test_some_predicates_can_be_skipped():
    parsed = sentence("Sales=sale/NNS/2/nsubj rose=rise/VBD/0/root", scheme="ud")
    assert [predicate.token for predicate in find_predicates(parsed, "unified")] == [0, 1]
    assert [predicate.token for predicate in find_predicates(parsed, "unified", {1})] == [0]


def test_a_row_of_a_thousand_nouns_does_not_pair_each_with_all():
    tree = Tree(sentence("rose/VBD/0/root " + "sale/NN/1/obl " * 1000, scheme="ud"))
    assert len(find_candidates(tree, 500)) <= 10


@pytest.mark.parametrize("name", ["GUM_news_iodine.conllu", "gen_mate_parser_only.conll09"])
def test_real_parses_get_roles_for_their_verbs(samples, name):
    verbs = labelled = 0
    for document in read_documents(samples / name):
        for parsed in document.sentences:
            label_roles(parsed, "unified")
            tree = Tree(parsed)
            with_roles = {p.token for p in parsed.predicates if p.arguments}
            for token, word_class in enumerate(tree.classes):
                if word_class == "verb" and tree.child(token, "subject") is not None:
                    verbs += 1
                    labelled += token in with_roles
    assert labelled > 0.75 * verbs > 0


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
