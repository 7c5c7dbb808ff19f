"""Seeded searches for input that is misread, or that escapes as anything but an ImparError."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from impar.documents import (
    ROOT,
    InputLines,
    InputRoles,
    Parse,
    Predicate,
    SemanticTags,
    Sentence,
)
from impar.errors import ImparError
from impar.readers import document_names
from tests.readers.conll.test_conllu import GERMAN_LAYOUT, with_entities
from tests.readers.files import FORMATS, Files, chains_of
from tests.readers.test_tags import LAYOUTS

quick = settings(derandomize=True, database=None, deadline=None, max_examples=150)
WORDS = st.text("aZ9é#<&\"':.-_\xa0\u2028", min_size=1, max_size=4).filter(lambda w: w != "_")
PIECES = [*"\t\n\r _#019-.|():Y\0", "\n\n", "\t_", "# newdoc\n", "Parsing sentence 1\n", "²", ""]
SEEDS = [*FORMATS.values(), GERMAN_LAYOUT, with_entities("", "(1-a(2-b)", "", "(3-c)", "1)")]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return Files(tmp_path_factory.mktemp("properties"))


@st.composite
def sentences(draw):
    forms = draw(st.lists(WORDS, min_size=1, max_size=6))
    order = draw(st.permutations(range(len(forms))))
    heads = {token: draw(st.sampled_from([ROOT, *order[:n]])) for n, token in enumerate(order)}
    tokens = st.sets(st.sampled_from(order), max_size=3).map(sorted)
    roles = st.sampled_from(["A0", "A1", "R-A0", "AM-TMP"])
    predicates = [
        Predicate(token, "go.01", [(draw(roles), head) for head in draw(tokens)])
        for token in draw(tokens)
    ]
    lemmas, size = [form.lower() for form in forms], len(forms)
    tree = [heads[token] for token in range(size)]
    parse = Parse(lemmas, ["NN"] * size, tree, ["DEP"] * size, "conll2008")
    return Sentence(0, forms).add(parse, InputRoles(predicates, "conll2008"))


def write(sentence, layout):
    rolesets = {predicate.token: predicate.roleset for predicate in sentence.input_roles.predicates}
    columns = [{head: role for role, head in p.arguments} for p in sentence.input_roles.predicates]
    for token, (form, head) in enumerate(zip(sentence.forms, sentence[Parse].heads, strict=True)):
        cells = layout.replace(" ", "\t").format(token + 1, form, head + 1)
        yield "\t".join([cells, *(column.get(token, "_") for column in (rolesets, *columns))])


@st.composite
def mutants(draw, texts):
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 3))):
        start, length = draw(st.integers(0, len(text))), draw(st.sampled_from([0, 1, 2, 30]))
        text = text[:start] + draw(st.sampled_from(PIECES)) + text[start + length :]
    return text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "inventory"),
    [
        ("{0} {1} {1} NN _ {1} {1} NN {2} DEP", "conll2008"),
        ("{0} {1} {1} {1} NN NN _ _ {2} {2} DEP DEP _", "conll2008"),
        ("{0} {1} {1} NOUN NN _ {2} DEP _ _", "unified"),
    ],
    ids=["conll2008", "conll2009", "conllu"],
)
@settings(quick, max_examples=40)
@given(written=st.lists(sentences(), min_size=1, max_size=3))
def test_what_is_written_reads_back(files, layout, inventory, written):
    written = [
        replace(sentence, index=index).add(
            sentence.input_roles._replace(inventory=inventory),
            InputLines(list(write(sentence, layout)), []),
        )
        for index, sentence in enumerate(written)
    ]
    text = "".join("\n".join(sentence[InputLines].lines) + "\n\n" for sentence in written)
    assert files.sentences(text, keep_lines=True) == written


@pytest.mark.slow
@settings(quick, max_examples=400)
@given(text=mutants(SEEDS))
def test_mutated_input_gives_sound_sentences_or_an_error(files, text):
    errors = []
    try:
        documents = files.documents(text, keep_going=True, keep_lines=True, on_skip=errors.append)
    except ImparError as error:
        errors.append(error)
    else:
        assert [name for name, _ in documents] == document_names(files.save(text))
        for _, found in documents:
            for sentence in found:
                assert_sound(sentence)
    assert all(error.source and error.line and error.remedy for error in errors)


@pytest.mark.slow
@quick
@given(tags=mutants(list(LAYOUTS.values())))
def test_mutated_tags_fit_the_tokens_or_are_an_error(files, tags):
    with suppress(ImparError):
        found = files.sentences(FORMATS["conllu"], tags=files.save(tags, "doc.tags"))
        assert [len(sentence[SemanticTags].tags) for sentence in found] == [3, 2]


def assert_sound(sentence):
    tokens = range(len(sentence[Parse].heads))
    for column in (
        sentence.forms,
        sentence[Parse].lemmas,
        sentence[Parse].tags,
        sentence[Parse].labels,
    ):
        assert len(column) == len(tokens)
        assert all(column)
    for token in tokens:
        for _ in tokens:
            token = ROOT if token == ROOT else sentence[Parse].heads[token]
        assert token == ROOT
    assert all(head in tokens for p in sentence.input_roles.predicates for _, head in p.arguments)
    assert all(0 <= start < end <= len(tokens) for _, start, end in chains_of(sentence) or ())
