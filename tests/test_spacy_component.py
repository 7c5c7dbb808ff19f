import json
import subprocess
import sys

import pytest

import impar
from impar.errors import ImparError

spacy = pytest.importorskip("spacy")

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


def test_it_agrees_with_the_command(nlp, tmp_path):
    (tmp_path / "story.txt").write_text(TEXT)
    fillers = impar.resolve(tmp_path / "story.txt", profile="paper")
    assert [(a.role, a.filler.text) for a in nlp(TEXT)._.implicit_arguments] == [
        (filler.role, filler.phrase.text) for filler in fillers
    ]


def test_white_space_tokens_are_no_part_of_a_filler(nlp):
    assert of_sale(nlp("\n  " + TEXT.replace(". ", ".\n\n"))).items() >= SALE.items()


@pytest.mark.parametrize("text", ["", " \n "])
def test_an_empty_text_has_no_fillers(nlp, text):
    assert nlp(text)._.implicit_arguments == []


def test_fillers_survive_storage_and_merged_tokens(nlp):
    stored = spacy.tokens.DocBin(docs=[nlp(TEXT)], store_user_data=True).to_bytes()
    (doc,) = spacy.tokens.DocBin(store_user_data=True).from_bytes(stored).get_docs(nlp.vocab)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
    assert of_sale(doc) == of_sale(nlp(TEXT))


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
    assert of_sale(doc) == {"A0": "Ann"}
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
