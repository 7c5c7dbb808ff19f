"""Ordinary variants, document marks, pipes, and the log of mate-tools."""

import gzip
import io
from types import SimpleNamespace

import pytest

from impar.documents import InputLines, Parse
from impar.errors import ImparError
from impar.readers import ReadOptions, document_names, read_documents, read_lines
from tests.readers.files import (
    CONLL2008,
    CONLL2009,
    CONLLU,
    FORMATS,
    sentences_of,
)

VARIANTS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "mark from cat": lambda text: text.replace("\n\n1", "\n\n\ufeff1"),
    "spaces": lambda text: text.replace("\t", " "),
    "aligned": lambda text: text.replace("\t", "   ").replace("\n", "\n "),
    "one tab lost": lambda text: text.replace("\tsold", "  sold", 1),
    "padded cells": lambda text: text.replace("\t", " \t"),
    "trailing tabs": lambda text: text.replace("\n", "\t\t\n"),
    "trailing tab on one row": lambda text: text.replace("\n3", "\t\n3"),
    "more blank lines": lambda text: "\n\n" + text.replace("\n\n", "\n \n\t\n\n"),
    "no last blank line": lambda text: text[:-1],
    "no final newline": lambda text: text.rstrip(),
    "joined without a blank line": lambda text: text.replace("\n\n", "\n"),
    "comments": lambda text: f"# a\n\n{text}# z".replace("\n2", "\n# b\tc\n2"),
    "a comment like the log": lambda text: f"# text = Processing sentence 100\n{text}",
}
LOG_BEFORE = """\
28.7.490   is2.data.Cluster 113:<init> ->              Read cluster with 0 words
Used parser   class is2.parser.Parser
Creation date 2012.11.02 14:33:53
Training data train.c09
Iterations    10 Used sentences 10000000
Cluster       null
Loading pipeline from srl.mdl
Writing corpus to /dev/stdout...
"""
LOG_AFTER = """\
Memory usage:
Allocated:\t\t\t1,024kb

Tokenizer: StanfordPTBTokenizer
Parser time:     19

Number of sentences\t2
Overall speed (ms/sen):   20
"""


class Pipe(io.BufferedIOBase):
    """Gives one piece at each read, as a slow writer would."""

    def __init__(self, pieces):
        self.pieces = list(pieces)

    def readable(self):
        return True

    def read1(self, size):
        return self.pieces.pop(0) if self.pieces else b""


@pytest.fixture
def pipe(monkeypatch):
    def connect(pieces):
        monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=(buffer := Pipe(pieces))))
        return buffer

    return connect


@pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize("change", VARIANTS.values(), ids=VARIANTS)
def test_a_variant_reads_as_the_clean_file(files, text, change):
    assert files.sentences(change(text), "doc.txt") == files.sentences(text)


def test_gzip(files):
    assert files.documents(gzip.compress(CONLLU.encode()), "doc.conllu.gz") == files.documents(
        CONLLU
    )


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 5), ("utf-16", 1), ("utf-16-le", 1)])
def test_another_encoding_is_named_and_never_guessed(files, encoding, line):
    text = CONLL2008.replace("Good", "Bøn")
    assert files.sentences(text.encode(encoding), encoding=encoding) == files.sentences(text)
    error = files.error(text.encode(encoding))
    assert ("--encoding" in error.remedy, error.line) == (True, line)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"encoding": "utf-9"}, "there is no"),
        ({"encoding": "hex"}, "there is no"),
        ({"input_format": "x"}, "cannot be 'x'; choose from conll2008"),
    ],
)
def test_unknown_options_are_refused_before_any_reading(options, message):
    with pytest.raises(ImparError, match=message):
        ReadOptions(**options)


def test_only_line_ends_end_a_line(files):
    form = "a\u2028b\x85c\xa0d\x0ce"
    assert files.sentences(CONLLU.replace("Anna", form))[0].forms[0] == form
    assert list(read_lines(files.save(f"\ufeff{form}\r\n\rz"))) == [(1, form), (2, ""), (3, "z")]


@pytest.mark.parametrize(
    ("file_name", "name"),
    [("a.conll", "a"), ("a b.txt.conllu", "a b"), ("a.2024.conll", "a.2024"), (".a", ".a")],
)
def test_a_file_without_marks_is_one_document(files, file_name, name):
    assert [found for found, _ in files.documents(CONLLU, file_name)] == [name]


@pytest.mark.parametrize("text", [CONLL2008, CONLL2009, CONLLU])
def test_marks_start_documents(files, text):
    marks = ["", "# newdoc id = a <b>: c\n", "#newdoc id=x\n\n", "# newdoc id = x\n", "# newdoc\n"]
    content = "".join(mark + text for mark in marks) + f"# newdocument\n{text}# newdoc id = empty\n"
    documents = files.documents(content)
    names = ["doc", "a <b>: c", "x", "x", "doc-5"]
    assert [name for name, _ in documents] == names == document_names(files.save(content))
    assert [[s.index for s in found] for _, found in documents] == [[0, 1]] * 4 + [[0, 1, 2, 3]]


def test_each_document_may_have_its_own_format(files):
    documents = files.documents("# newdoc\n".join([CONLLU, CONLL2008, CONLL2009]))
    assert [sentences[0][Parse].scheme for _, sentences in documents] == [
        "ud",
        "conll2008",
        "conll2008",
    ]


def test_a_document_need_not_be_read(files):
    path = files.save(f"# newdoc id = a\n{CONLLU}# newdoc id = b\n{CONLLU}")
    assert [document.name for document in read_documents(path)] == ["a", "b"]


@pytest.mark.parametrize("content", ["", "\n \n", "# a comment\n", LOG_BEFORE])
def test_an_input_without_sentences_is_an_empty_document(files, content):
    assert files.documents(content) == [("doc", [])]
    assert document_names(files.save(content)) == ["doc"]


def test_a_comment_may_number_a_sentence(files):
    text = f"{CONLL2008}# sent_index = 7\n{CONLL2008}"
    assert [sentence.index for sentence in files.sentences(text)] == [0, 1, 7, 8]
    assert "from 2 up" in files.error(text.replace("= 7", "= 1")).remedy


def test_lines_are_kept_as_they_were(files):
    text = "# newdoc id = a\n" + CONLLU.replace("\t_\n", "\t_\t\n").replace("\n2", "\n1.1\tx\n2")
    sentences = files.sentences(text, keep_lines=True)
    assert "".join("\n".join(sentence[InputLines].lines) + "\n\n" for sentence in sentences) == text


@pytest.mark.parametrize("message", ["Processing sentence 100\n", "Parsing sentence 1200\n"])
def test_the_log_may_cut_the_rows_at_any_character(files, message):
    clean = files.sentences(CONLL2009, keep_lines=True)
    for cut in range(len(CONLL2009) + 1):
        stream = LOG_BEFORE + CONLL2009[:cut] + message + CONLL2009[cut:] + LOG_AFTER
        assert files.sentences(stream, "out.txt", keep_lines=True) == clean
        damaged = stream + "1\tx\n"
        assert files.error(damaged).line == damaged.count("\n")


@pytest.mark.parametrize("noise", ["Exception in thread main\n", "12 (3 ms/instance)\b\b\b\b"])
def test_other_output_is_not_passed_over(files, noise):
    error = files.error(LOG_BEFORE + CONLL2009 + noise + CONLL2009, "out.txt")
    assert ("/dev/fd/3" in error.remedy, error.line) == (True, 16)


def test_a_pipe_may_deliver_a_byte_at_a_time(files, pipe):
    text = CONLL2009.replace("Good", "Bøn")
    stream = "\ufeff" + LOG_BEFORE + text.replace("OBJ", "OProcessing sentence 100\nBJ", 1)
    pipe(bytes([byte]) for byte in stream.replace("\n", "\r\n").encode())
    assert sentences_of("-") == files.sentences(text)


@pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)
def test_a_sentence_comes_out_before_the_next_is_read(pipe, text):
    buffer = pipe(f"{block}\n\n".encode() for block in [*text.split("\n\n")[:2], "not yet"])
    document = next(read_documents("-"))
    assert document.name == "stdin"
    assert (next(document.sentences).index, len(buffer.pieces)) == (0, 2)
    assert (next(document.sentences).index, len(buffer.pieces)) == (1, 1)
