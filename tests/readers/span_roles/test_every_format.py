"""What holds for all the formats that mark spans."""

import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from impar.documents import InputTags, Parse
from impar.errors import ImparError
from impar.readers import document_names
from tests.readers.files import Files, chains_of, propositions_of, sentences_of
from tests.readers.span_roles import story

SAVED = {
    "clean": lambda text: text.encode(),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "text mode twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n\n", "\n\t\n\n") + "\n\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \n").encode(),
    "spaces for tabs": lambda text: text.replace("\t", " ").encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}
PIECES = [
    *"\t\n\r -_#019|()*{}[],:\"'\\",
    *("\n\n", "B-", "I-V", "(A0*", "null", "-1", "[]", "1e999", "\\ud800", "true", "²", ""),
    *("#begin document (b); part 1\n", "# newdoc\n", "prediction: ", "\ninput 0:  {"),
]


@pytest.mark.parametrize("as_saved", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("kind", story.FILES)
def test_files_as_users_save_them(files, kind, as_saved):
    name, text, others = story.FILES[kind]
    for other, content in others.items():
        files.save(as_saved(content), other)
    ((document, sentences),) = files.documents(as_saved(text), name)
    assert [document] == ["story"] == document_names(files.folder / name)
    story.assert_is_the_story(sentences)


@pytest.mark.parametrize("kind", story.FILES)
def test_none_is_taken_for_prose(files, kind):
    story.save(files, kind)
    story.assert_is_the_story(files.sentences(story.FILES[kind][1], "story.txt"))


@pytest.mark.parametrize("kind", ["allennlp", "hanlp", "conll2005", "conll2012"])
def test_a_format_may_be_named(files, kind):
    story.assert_is_the_story(sentences_of(story.save(files, kind), input_format=kind))
    assert files.documents("", input_format=kind) == [("doc", [])]
    assert files.error("Not at all.\nNo.\n", input_format=kind).source


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return Files(tmp_path_factory.mktemp("damage"))


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start, length = draw(st.integers(0, len(text))), draw(st.sampled_from([0, 1, 2, 30, 999]))
        text = text[:start] + draw(st.sampled_from(PIECES)) + text[start + length :]
    return text


@pytest.mark.slow
@pytest.mark.parametrize("kind", [*story.FILES, "litbank"])
@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(data=st.data())
def test_damage_gives_sound_sentences_or_an_error(scratch, kind, data):
    name, text, others = story.FILES.get(kind, ("story.conll", story.LITBANK, {}))
    texts = {name: text, **others}
    victim = data.draw(st.sampled_from(list(texts)))
    texts[victim] = data.draw(damaged(texts[victim]))
    for file_name, content in texts.items():
        scratch.save(content, file_name)
    errors = []
    try:
        sentences = scratch.sentences(texts[name], name, keep_going=True, on_skip=errors.append)
    except ImparError as error:
        errors.append(error)
        sentences = []
    assert all(error.source and error.remedy for error in errors)
    for sentence in sentences:
        size = len(sentence.forms)
        assert size
        assert all(form.encode() for form in sentence.forms)
        if parse := sentence.get(Parse):
            assert len(parse.tags) == len(parse.lemmas) == len(parse.heads) == size
        assert {len(column) for column in sentence.get(InputTags) or ()} <= {0, size}
        assert all(0 <= start < end <= size for _, start, end in chains_of(sentence) or ())
        for token, spans, *_ in propositions_of(sentence):
            assert 0 <= token < size
            assert all(role and 0 <= start < end <= size for role, start, end in spans)
