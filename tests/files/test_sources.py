"""A path, stdin and a string are read alike, and a file is known by its content."""

import bz2
import gzip
import io
import lzma
import pickle
import zipfile

import pytest

from impar.errors import ImparError
from impar.files.decoding import read_chunks
from impar.files.sources import PathSource, StringSource
from impar.readers import read_documents
from tests.running import resolve, run, story


def text_of(source, encoding="utf-8"):
    return "".join(read_chunks(source, encoding))


def test_a_string_gives_the_documents_of_a_file(doc):
    def read(source):
        return [(each.name, list(each.sentences)) for each in read_documents(source)]

    assert read(StringSource(story(), "doc")) == read(doc)


def test_a_string_stays_as_it_is_whatever_the_encoding_of_files():
    text = "\ufeffZoë\r\n" + "é" * 70_000
    assert text_of(pickle.loads(pickle.dumps(StringSource(text, "a"))), "utf-16") == text


@pytest.mark.parametrize(("text", "named"), [("a\0b", "U+0000"), ("a\ud83d", "U+D83D")])
def test_a_string_with_what_is_no_character_is_refused(text, named):
    with pytest.raises(ImparError) as caught:
        text_of(StringSource(text, "a", "rows.csv:3"))
    assert str(caught.value).startswith(f"rows.csv:3: the text has {named}")


@pytest.mark.parametrize(
    ("path", "name", "document", "suffix"),
    [
        ("-", "<stdin>", "stdin", ""),
        ("in/Report.2024.TXT.gz", "in/Report.2024.TXT.gz", "Report.2024", ".txt"),
        ("a.gz", "a.gz", "a", ""),
    ],
)
def test_the_names_of_a_path(path, name, document, suffix):
    source = PathSource(path)
    assert (str(source), source.document, source.suffix) == (name, document, suffix)


@pytest.mark.slow
def test_gzip_data_is_known_by_its_content(doc, save):
    packed = gzip.compress(story().encode())
    assert text_of(save("packed.conll", packed)) == text_of(save("plain.gz", story())) == story()
    assert run("-", input=packed, text=False).stdout == resolve("-", stdin=story()).stdout_bytes


def word_file():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("word/document.xml", "<w:document/>")
    return content.getvalue()


NOT_TEXT = {
    "PDF": b"%PDF-1.7\n1 0 obj\n",
    "RTF": rb"{\rtf1\ansi The sale closed.}",
    "Word": word_file(),
    "old Word": bytes.fromhex("d0cf11e0a1b11ae1"),
    "xz": lzma.compress(b"The sale closed."),
    "bzip2": bz2.compress(b"The sale closed."),
}


@pytest.mark.parametrize("kind", NOT_TEXT)
def test_what_passes_for_text_is_refused(save, kind):
    cause = f"this is an? {kind}" if kind in ("PDF", "RTF") else "binary data.*Word.*archive"
    with pytest.raises(ImparError, match=cause):
        list(read_documents(save("note.txt", NOT_TEXT[kind])))
