import json
import subprocess
import sys

import pytest

import impar
from impar.errors import ImparError

spacy = pytest.importorskip("spacy")
srsly = pytest.importorskip("srsly")

TEXT = "The board sold the ferry to a museum. The sale surprised nobody."


@pytest.fixture(scope="module")
def nlp(model):
    pipeline = spacy.load(model)
    pipeline.add_pipe("impar", config={"profile": "paper"})
    return pipeline


def of_sale(doc):
    return {a.role: a.filler.text for a in doc._.implicit_arguments if a.predicate.text == "sale"}


SALE = {"A0": "The board", "A1": "the ferry", "A2": "a museum"}


def test_fillers_are_spans_of_the_doc(nlp):
    doc = nlp(TEXT)
    assert of_sale(doc).items() >= SALE.items()
    seller = next(a for a in doc._.implicit_arguments if a.predicate.text == "sale")
    assert (seller.predicate, seller.roleset, seller.filler) == (doc[10], "sell.01", doc[0:2])
    assert (seller.origin, seller.confidence) == ("explicit default", None)


def test_it_agrees_with_the_command(nlp, run, save):
    path = save("text.txt", TEXT)
    written = run("resolve", path, "--profile", "paper", "-f", "events").stdout
    assert nlp(TEXT)._.events == list(map(json.loads, written.splitlines()))
    assert [(a.role, a.filler.text) for a in nlp(TEXT)._.implicit_arguments] == [
        (filler.role, filler.phrase.text) for filler in impar.resolve(path, profile="paper")
    ]


def test_events_point_into_the_doc(nlp):
    doc = nlp(TEXT)
    sold, sale = (event for event in doc._.events if event.name == "sell.01")
    assert (sold.predicate, sale.predicate, sale.lemma) == (doc[2], doc[10], "sale")
    sellers = [(e.arguments[0].phrase, e.arguments[0].implicit) for e in (sold, sale)]
    assert sellers == [(doc[0:2], False), (doc[0:2], True)]


def test_a_filler_is_a_named_tuple(nlp):
    found = nlp(TEXT)._.implicit_arguments[0]
    predicate, _, role, *_ = found
    assert (predicate, role, found[4]) == (found.predicate, found.role, found.filler)
    assert found._asdict()["filler"] == found._replace(role="A9").filler == found.filler


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ({"events": "sell"}, ["sold", "sale"]),
        ({"lemmas": ["sale"]}, ["sale"]),
        ({"events": ["sell"], "predicates": "verbs"}, ["sold"]),
    ],
)
def test_it_has_the_commands_filters(nlp, config, words):
    component = spacy.blank("en").add_pipe("impar", config=config | {"profile": "paper"})
    assert [event.predicate.text for event in component(nlp(TEXT))._.events] == words


def test_results_survive_json(nlp):
    doc = nlp(TEXT)
    assert json.loads(json.dumps(doc.to_json(underscore=["events"])))["_"]["events"] == doc._.events
    stored = doc.to_json(underscore=["events", "implicit_arguments"])
    for content in (stored, srsly.json_loads(srsly.json_dumps(stored))):
        copy = spacy.tokens.Doc(nlp.vocab).from_json(content)
        assert (copy._.events, of_sale(copy)) == (doc._.events, of_sale(doc))


def test_results_survive_joining_and_parting(nlp):
    first, second = nlp("Prices rose."), nlp(TEXT)
    joined = spacy.tokens.Doc.from_docs([first, second])
    assert of_sale(joined) == of_sale(second)
    assert len(joined._.events) == len(first._.events) + len(second._.events)
    sale = next(event for event in joined._.events if event.lemma == "sale")
    seller = sale.arguments[0]
    assert (sale.predicate, seller.phrase, seller.sentence) == (joined[13], joined[3:5], 1)
    assert joined[3:].as_doc(copy_user_data=True)._.events == second._.events


def labelled(nlp, deps, tags=None):
    parsed = nlp(TEXT)
    return spacy.tokens.Doc(
        nlp.vocab,
        words=[token.text for token in parsed],
        tags=tags or [token.tag_ for token in parsed],
        lemmas=[token.lemma_ for token in parsed],
        heads=[1, 2, 2, 4, 2, 7, 7, 2, 2, 10, 11, 11, 11, 11],
        deps=deps.split(),
    )


UD = "det nsubj root det obj case det obl punct det nsubj root obj punct"


@pytest.mark.parametrize("deps", [UD, UD.replace("obj", "dobj").replace("obl", "nmod")])
def test_ud_labels_are_read_as_such(nlp, deps):
    assert of_sale(nlp.get_pipe("impar")(labelled(nlp, deps))).items() >= SALE.items()


def test_other_labels_and_tags_are_refused(nlp):
    component = nlp.get_pipe("impar")
    with pytest.raises(ImparError, match=r"labels \(sbj\) are neither"):
        component(labelled(nlp, UD.replace("nsubj", "SBJ")))
    with pytest.raises(ImparError, match="such as NOUN, are not the Penn"):
        component(labelled(nlp, UD, ["NOUN"] * 14))


def test_chunks_that_were_merged_first_give_the_same_events(nlp):
    merged = spacy.pipeline.merge_noun_chunks(nlp(TEXT))
    assert nlp.get_pipe("impar")(merged)._.events == nlp(TEXT)._.events


def test_white_space_tokens_are_no_part_of_a_filler(nlp):
    assert of_sale(nlp("\n  " + TEXT.replace(". ", ".\n\n"))).items() >= SALE.items()


@pytest.mark.parametrize("text", ["", " \n "])
def test_an_empty_text_has_no_fillers(nlp, text):
    assert nlp(text)._.implicit_arguments == nlp(text)._.events == []


def test_fillers_survive_storage_and_merged_tokens(nlp):
    stored = spacy.tokens.DocBin(docs=[nlp(TEXT)], store_user_data=True).to_bytes()
    (doc,) = spacy.tokens.DocBin(store_user_data=True).from_bytes(stored).get_docs(nlp.vocab)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
    assert (of_sale(doc), doc._.events) == (of_sale(nlp(TEXT)), nlp(TEXT)._.events)


def test_a_doc_that_it_has_not_seen_has_none(nlp):
    assert nlp.make_doc(TEXT)._.implicit_arguments is None
    assert nlp(TEXT)[9:].as_doc(copy_user_data=True)._.implicit_arguments is None


def test_version_1_opens_and_a_later_one_is_refused(nlp):
    doc = nlp.make_doc("Ann left. A sale.")
    doc.user_data["impar"] = json.loads(
        """{"version": 1, "characters": 17, "fillers": [{"predicate": [12, 16],
        "roleset": "sell.01", "role": "A0", "meaning": "seller", "filler": [0, 3],
        "origin": "salience", "confidence": 0.5}]}"""
    )
    stored = spacy.tokens.DocBin(docs=[doc], store_user_data=True).to_bytes()
    (doc,) = spacy.tokens.DocBin(store_user_data=True).from_bytes(stored).get_docs(nlp.vocab)
    assert (of_sale(doc), doc._.events) == ({"A0": "Ann"}, None)
    doc.user_data["impar"]["version"] = 2
    with pytest.raises(ImparError, match="format 2; upgrade impar"):
        of_sale(doc)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"inventory": "framenet"}, "choose from conll2008, unified"),
        ({"profile": "nonesuch"}, "no profile 'nonesuch'"),
        ({"min_confidence": 1.5}, "from 0 to 1"),
    ],
)
def test_bad_settings_are_refused_at_once(config, message):
    with pytest.raises(ImparError, match=message):
        spacy.blank("en").add_pipe("impar", config=config)


def test_a_pipeline_without_a_parser_is_refused():
    blank = spacy.blank("en")
    blank.add_pipe("impar")
    with pytest.raises(ImparError, match=r"no parser .* at the end of a pipeline"):
        blank(TEXT)


def test_the_entry_point_costs_other_pipelines_nothing():
    script = """
import sys, spacy
nlp = spacy.blank("en")
assert not {"impar.lexicon", "impar.profiles", "impar.readers"} & sys.modules.keys()
nlp.add_pipe("impar")
"""
    subprocess.run([sys.executable, "-c", script], check=True)
