"""CoNLL as particular tools write it. The files in faults/ are ours, made after public reports."""

import re
from pathlib import Path

import pytest

from impar.documents import Parse, SemanticTags, Span
from impar.readers import document_names, read_documents
from tests.readers.files import (
    CONLL2008,
    CONLL2009,
    CONLLU,
    FORMATS,
    SELL,
    chains_of,
    sentences_of,
)
from tests.readers.span_roles import story

FAULTS = Path(__file__).parent / "faults"
PLAIN = story.conllu()


@pytest.mark.parametrize("name", ["gum-type-first.conllu", "gum-type-first-no-header.conllu"])
def test_the_entity_need_not_be_the_first_field(name):
    first, _ = sentences_of(FAULTS / name)
    assert chains_of(first) == [("1", 0, 2), ("2", 3, 6), ("3", 7, 9)]
    assert first[SemanticTags].tags[1] == "organization"


def test_the_chains_of_stanza():
    found = [
        chains_of(sentence) for sentence in sentences_of(FAULTS / "stanza-coref-chains.conllu")
    ]
    assert found == [[Span("id0", 0, 2)], [Span("id0", 3, 4)]]


def test_a_header_without_mentions_is_no_coreference(files):
    linked = PLAIN.replace("obj\t_\t_\n5", "obj\t_\tEntity=(e1-person-1)\n5")
    text = f"# global.Entity = eid-etype-head\n{PLAIN}# newdoc\n{linked}# newdoc\n{PLAIN}"
    found = [chains_of(sentence) for sentence in files.sentences(text)]
    assert found == [None, None, [], [("e1", 3, 4)], None, None]


def test_a_new_doc_id_starts_a_document(files):
    text = (FAULTS / "stanza-doc-id.conllu").read_text()
    text += text.split("\n\n")[1]
    found = [(name, len(sentences)) for name, sentences in files.documents(text)]
    assert found == [("ferry", 1), ("housing", 2)]
    assert document_names(files.save(text)) == ["ferry", "housing"]


@pytest.mark.parametrize("name", ["spacy-conll-newline.conllu", "spacy-conll-two-spaces.conllu"])
def test_white_space_is_no_token(files, name, monkeypatch):
    sentences = sentences_of(FAULTS / name)
    assert [(s.index, s.forms) for s in sentences] == list(enumerate(story.WORDS))
    assert sentences[1][Parse].heads[-1] == sentences[1][Parse].heads.index(-1)
    damaged = (FAULTS / name).read_text() + "\n1\tx\n"
    assert files.error(damaged).line == damaged.count("\n")
    monkeypatch.setattr("impar.files.decoding._CHUNK", 3)
    assert sentences_of(FAULTS / name) == sentences


def test_white_space_within_the_text_or_as_a_sentence(files):
    white = "{}\t\n\t\n\tSPACE\t_SP\t_\t{}\tdep\t_\t_\n"
    word = "{}\t{}\t_\tNOUN\tNN\t_\t{}\tdep\t_\t_\n"
    rows = word.format(1, "Good", 2) + white.format(2, 3) + word.format(3, "news", 0)
    (sentence,) = files.sentences(f"{white.format(1, 0)}\n# text = Good\nnews\n{rows}")
    assert (sentence.index, sentence.forms, sentence[Parse].heads) == (0, ["Good", "news"], [1, -1])


def test_labels_in_the_other_case(files):
    for sentence, labels in zip(
        sentences_of(FAULTS / "upper-case-labels.conllu"), story.LABELS, strict=True
    ):
        assert (sentence[Parse].scheme, sentence[Parse].labels) == ("ud", labels)
    lowered = CONLL2008.replace("SBJ", "sbj").replace("OBJ", "obj").replace("ROOT\ts", "root\ts")
    assert files.sentences(lowered) == files.sentences(CONLL2008)


def test_the_seven_columns_of_corenlp(files):
    found = sentences_of(FAULTS / "corenlp-7-columns.conll")
    assert [sentence.without(SemanticTags) for sentence in found] == files.sentences(PLAIN)


@pytest.mark.parametrize("spelling", ["a0", "arg0", "Arg0", "ARG-0"])
def test_roles_in_any_case(files, spelling):
    assert files.sentences(CONLL2008.replace("A0", spelling))[0].input_roles.predicates == [SELL]
    text = (
        CONLLU.replace("ARG0", f"r-{spelling}")
        .replace("ARG1", "argm-tmp")
        .replace("\tV\n", "\tv\n")
    )
    assert files.sentences(text)[0].input_roles.predicates[0].arguments == [
        ("R-A0", 0),
        ("AM-TMP", 2),
    ]


@pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)
def test_two_returns_end_one_line(files, text, monkeypatch):
    clean = files.sentences(text)
    monkeypatch.setattr("impar.files.decoding._CHUNK", 5)
    assert files.sentences(text.replace("\n", "\r\r\n")) == clean
    assert files.error(f"{text}1\tx\n".replace("\n", "\r\r\n")).line == text.count("\n") + 1


@pytest.mark.parametrize("text", [PLAIN, CONLLU], ids=["plain", "with roles"])
@pytest.mark.parametrize("label", ["nsubj", r"\w+"], ids=["one row", "every row"])
def test_spaces_for_tabs_where_misc_holds_a_space(files, text, label):
    glossed = re.sub(rf"(\t\d\t{label}\t_\t)_", r"\1Gloss=the town hall|SpaceAfter=No", text)
    assert "Gloss" in glossed
    assert files.sentences(glossed.replace("\t", " ")) == files.sentences(text)


def test_spaces_for_tabs_where_a_word_holds_a_space(files):
    text = CONLLU.replace("Anna", "Anna Berg")
    assert files.sentences(text.replace("\t", " ")) == files.sentences(text)


@pytest.mark.parametrize(
    "text",
    [
        story.conllu(story.BIO),
        story.conllu(story.at_predicate("Y", "_"), story.BIO).replace("\tO\n", "\t_\n"),
        story.conllu(story.at_predicate("{}.01", "_"), story.BRACKETS),
        "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC NE SRL\n"
        + story.conllu(story.always("B-PER"), story.BIO),
    ],
    ids=["no rolesets", "a mark", "brackets", "named"],
)
def test_spans_in_the_columns_of_conllu(files, text):
    story.assert_is_the_story(files.sentences(text))


def test_bio_tags_in_conll2009(files):
    (first, _) = files.sentences(CONLL2009.replace("A0", "B-A0").replace("A1", "B-A1"))
    assert story.spans_of(first) == [(1, [("A0", 0, 1), ("A1", 2, 3)])]


@pytest.mark.parametrize(
    "row", ["2019\t12\t14\t15\t16\t17", "1\tIntroduction\t3", "7\tFerry\t_\t12\t14\t15"]
)
@pytest.mark.parametrize("place", ["{prose}{row}\n{prose}", "{prose}\n{row}\n"])
def test_a_row_with_tabs_leaves_prose_prose(files, row, place):
    text = place.format(prose="The council sold the old ferry to a museum.\n", row=row)
    assert document_is_prose(files, text)


def test_prose_may_start_with_a_table_of_figures(files):
    assert document_is_prose(files, "1\tBoats\t14\t15\t16\t17\n" * 3 + "Sales of boats rose.\n")


def document_is_prose(files, text):
    return next(read_documents(files.save(text, "story.txt"))).segments is not None
