"""Span-based input from end to end."""

import json

import pytest

import impar
from impar.documents import Parse
from impar.pipeline.documents import load_documents
from impar.readers import ReadOptions
from tests.readers.files import chains_of
from tests.readers.span_roles import story

EXPLICIT = {"A0": "The council", "A1": "the old ferry", "A2": "to a museum"}


@pytest.mark.parametrize("kind", story.FILES)
def test_the_spans_are_kept_and_a_noun_is_added(files, model, kind):
    path = story.save(files, kind)
    sold, _ = impar.resolve(path, add_predicates=False).events()
    assert (sold.roleset, {each.role: each.text for each in sold.arguments}) == (
        "sell.01",
        EXPLICIT,
    )
    events = list(impar.resolve(path, profile="paper").events())
    (sale,) = (event for event in events if event.lemma == "sale")
    assert {each.role: each.text for each in sale.arguments}["A0"] == "The council"
    assert [each.text for each in events[0].arguments] == list(EXPLICIT.values())


@pytest.mark.parametrize("output", ["bnb", "events", "csv", "text"])
def test_an_odd_span_reaches_every_output(files, run, output):
    text = story.CONLLU_BIO.replace("B-ARG2", "I-ARG1").replace("I-ARG2", "O")
    written = run("resolve", files.save(text), "-f", output).stdout
    assert "the old ferry to" in written.replace("the old ferry to a museum", "")  # the sentence


def test_the_inputs_own_tags_and_coreference_outlast_the_parser(files, model):
    path = files.save(story.CONLL2012.replace("old  JJ", "old  JJR"))
    first = next(next(load_documents([path])).sentences)
    assert (first[Parse].scheme, first[Parse].tags[4], len(chains_of(first))) == ("spacy", "JJR", 3)


def test_notices_say_what_was_added(files, run, model):
    path = story.save(files, "allennlp")
    notices = run("resolve", path, "--no-add-predicates").stderr
    for notice in (
        "2 sentences had no dependency parse",
        "2 predicates had no",
        "--add-predicates",
    ):
        assert notice in notices
    notices = run("resolve", path).stderr
    assert "added " in notices
    assert "--add-predicates" not in notices
    assert not run("resolve", path, "-q").stderr


def test_an_input_with_nouns_gets_no_notice(doc, run):
    assert "--add-predicates" not in run("resolve", doc).stderr


def test_explain_adds_predicates_too(files, run):
    assert (
        "sale"
        in run(
            "explain", story.save(files, "bio"), "--predicate", "sale", "--add-predicates"
        ).stdout
    )


def test_reading_leaves_the_missing_predicates_to_a_stage(files):
    options = ReadOptions(add_predicates=True)
    document = next(load_documents([story.save(files, "bio")], options))
    assert [
        (s.input_roles.are_complete, len(s.input_roles.predicates)) for s in document.sentences
    ] == [(False, 1)] * 2


@pytest.mark.parametrize("kind", ["props", "conll2012", "propbank", "standoff"])
def test_rows_that_are_written_back_read_alike(files, run, model, kind):
    arguments = ("--add-predicates", "--profile", "paper", "-f", "conll")
    written = run("resolve", story.save(files, kind), *arguments).stdout
    assert "# implicit_argument_1" in written
    assert run("resolve", files.save(written, "again/story.conll"), *arguments).stdout == written


def test_closing_comments_are_written_back(files, run):
    text = f"{story.CONLLU_BIO}# end of the corpus\n# checksum = 1\n"
    assert run("resolve", files.save(text), "-f", "conll", "--min-confidence", "1").stdout == text


@pytest.mark.parametrize("kind", ["props", "standoff"])
def test_the_file_of_words_is_neither_input_nor_output(files, run, model, kind):
    path = story.save(files, kind)
    assert run("resolve", files.folder).stdout == run("resolve", path).stdout
    (words,) = story.FILES[kind][2]
    run("resolve", path, "-o", files.folder / words, status=1)


@pytest.mark.parametrize("text", [story.CONLL2012, story.LITBANK], ids=["OntoNotes", "LitBank"])
def test_cloze_takes_their_chains(files, run, model, text):
    result = run(
        "cloze",
        files.save(text.replace("(4)", "(1)").replace("(3", "(1").replace("3)", "1)")),
        "--model",
        "mostfreq",
        "--json",
    )
    assert "no coreference" not in result.stderr
    assert json.loads(result.stdout)["cases"] == 3
