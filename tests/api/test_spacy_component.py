import json
import subprocess
import sys

import pytest

import impar
from impar.errors import ImparError

spacy = pytest.importorskip("spacy")
srsly = pytest.importorskip("srsly")

pytestmark = pytest.mark.slow

TEXT = "The board sold the ferry to a museum. The sale surprised nobody."


@pytest.fixture(scope="module")
def nlp(model):
    pipeline = spacy.load(model)
    pipeline.add_pipe("impar", config={"profile": "paper"})
    return pipeline


def fillers(doc):
    return [(event, each) for event in doc._.events for each in event.arguments if each.implicit]


def of_sale(doc):
    return {a.role: a.phrase.text for event, a in fillers(doc) if event.predicate.text == "sale"}


def through_docbin(doc):
    stored = spacy.tokens.DocBin(docs=[doc], store_user_data=True).to_bytes()
    (copy,) = spacy.tokens.DocBin(store_user_data=True).from_bytes(stored).get_docs(doc.vocab)
    return copy


SALE = {"A0": "The board", "A1": "the ferry", "A2": "a museum"}


def test_fillers_are_spans_of_the_doc(nlp):
    doc = nlp(TEXT)
    assert of_sale(doc).items() >= SALE.items()
    sale, seller = fillers(doc)[0]
    assert (sale.predicate, sale.roleset, seller.phrase) == (doc[10], "sell.01", doc[0:2])
    assert (seller.origin, seller.confidence) == ("explicit default", None)


def test_it_agrees_with_the_command(nlp, run, save):
    path = save("text.txt", TEXT)
    written = run("resolve", path, "--profile", "paper", "-f", "events").stdout
    assert nlp(TEXT)._.events == list(map(json.loads, written.splitlines()))
    assert [(a.role, a.phrase.text) for _, a in fillers(nlp(TEXT))] == [
        (filler.role, filler.phrase.text) for filler in impar.resolve(path, profile="paper")
    ]


def test_events_point_into_the_doc(nlp):
    doc = nlp(TEXT)
    sold, sale = (event for event in doc._.events if event.name == "sell.01")
    assert (sold.predicate, sale.predicate, sale.lemma) == (doc[2], doc[10], "sale")
    sellers = [(e.arguments[0].phrase, e.arguments[0].implicit) for e in (sold, sale)]
    assert sellers == [(doc[0:2], False), (doc[0:2], True)]


def test_the_removed_attribute_says_what_to_use(nlp):
    with pytest.raises(AttributeError, match=r"was removed; use .*doc\._\.events"):
        _ = nlp(TEXT)._.implicit_arguments


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ({"events": "sell"}, ["sold", "sale"]),
        ({"lemmas": ["sale"]}, ["sale"]),
        ({"lemmas": "sell", "statuses": "happened,planned"}, ["sold"]),
        ({"lemmas": "sell", "statuses": ["negated"]}, []),
        ({"events": ["sell"], "predicates": "verbs"}, ["sold"]),
    ],
)
def test_it_has_the_commands_filters(nlp, config, words):
    component = spacy.blank("en").add_pipe("impar", config=config | {"profile": "paper"})
    assert [event.predicate.text for event in component(nlp(TEXT))._.events] == words


def test_results_survive_json(nlp):
    doc = nlp(TEXT)
    assert json.loads(json.dumps(doc.to_json(underscore=["events"])))["_"]["events"] == doc._.events
    stored = doc.to_json(underscore=["events"])
    for content in (stored, json.loads(srsly.json_dumps(stored))):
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


def test_the_texts_of_a_joined_doc_share_no_number(nlp):
    alone = nlp(TEXT)._.events
    joined = spacy.tokens.Doc.from_docs([nlp(TEXT), nlp("Hello."), nlp(TEXT), nlp(TEXT)])
    events = [event for event in joined._.events if event.predicate.text != "Hello"]
    parts = [events[start : start + len(alone)] for start in range(0, len(events), len(alone))]
    instances = [{event.instance for event in part} - {None} for part in parts]
    entities = [{a.entity_id for e in part for a in e.arguments} - {None} for part in parts]
    for numbers in instances, entities:
        assert len(set().union(*numbers)) == 3 * len(numbers[0]) > 0
    assert joined.text[slice(*events[-1].sentence_characters)] == events[-1].sentence
    assert events[-1].sentence_characters[1] == len(joined.text)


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
    assert nlp(text)._.events == []


def test_fillers_survive_storage_and_merged_tokens(nlp):
    doc = through_docbin(nlp(TEXT))
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
    assert (of_sale(doc), doc._.events) == (of_sale(nlp(TEXT)), nlp(TEXT)._.events)


def test_a_doc_that_it_has_not_seen_has_none(nlp):
    assert nlp.make_doc(TEXT)._.events is None
    assert nlp(TEXT)[9:].as_doc(copy_user_data=True)._.events is None


def test_version_1_opens_and_a_later_one_is_refused(nlp):
    doc = nlp.make_doc("Ann left. A sale.")
    doc.user_data["impar"] = json.loads(
        """{"version": 1, "characters": 17, "fillers": [{"predicate": [12, 16],
        "roleset": "sell.01", "role": "A0", "meaning": "seller", "filler": [0, 3],
        "origin": "salience", "confidence": 0.5}]}"""
    )
    doc = through_docbin(doc)
    ((sale, seller),) = fillers(doc)
    assert (sale.name, sale.predicate, sale.status) == ("sell.01", doc[4], None)
    assert (seller.phrase, seller.origin, seller.confidence) == (doc[:1], "salience", 0.5)
    assert "status" not in sale  # A null would say that it is no event.
    doc.user_data["impar"]["version"] = 2
    with pytest.raises(ImparError, match="format 2; upgrade impar"):
        of_sale(doc)


def test_stored_fillers_open_when_joined_and_give_way_to_a_new_run(nlp):
    stored = nlp(TEXT).to_json()
    stored["_"] = {"implicit_arguments": [[[42, 46], "sell.01", "A2", "buyer", [0, 9], "x", None]]}
    doc = spacy.tokens.Doc(nlp.vocab).from_json(stored)
    joined = spacy.tokens.Doc.from_docs([nlp("Prices rose."), doc], exclude=["tensor"])
    sale, buyer = fillers(joined)[-1]
    assert (sale["predicate"]["sentence"], sale["predicate"]["position"]) == (2, 1)
    assert (buyer.phrase, buyer.sentence, buyer.head, buyer.span) == (joined[3:5], 1, 1, [0, 2])
    assert nlp.get_pipe("impar")(doc).user_data == nlp(TEXT).user_data


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"statuses": "done"}, "choose from happened, negated, planned"),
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
