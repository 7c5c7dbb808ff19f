import gzip
import io

import pytest

from impar.documents import InputLines
from impar.errors import ImparError
from impar.files.limits import MAX_BLOCK, MAX_LINE, MAX_PREDICATES, MAX_TEXT_LINE, MAX_TOKENS
from impar.readers import read_documents
from tests.readers.files import (
    CONLL2008,
    CONLL2009,
    CONLLU,
    CONLLUP,
    sentences_of,
    tabs,
)

FAULTS = {
    "cycle": ("0\tROOT\tsell", "3\tROOT\tsell", 2, "cycle (ID 2, 3)"),
    "own head": ("2\tOBJ", "3\tOBJ", 3, "cycle (ID 3)"),
    "head past the end": ("2\tOBJ", "4\tOBJ", 3, "'4' is out of range"),
    "negative head": ("2\tOBJ", "-1\tOBJ", 3, "'-1' is out of range"),
    "head no number": ("2\tOBJ", "two\tOBJ", 3, "'two' is not a number"),
    "short row": ("\tA1", "", 3, "11 cells where its sentence has 12"),
    "long row": ("\tA0", "\tA0\t_", 1, "13 cells where its sentence has 12"),
    "too few role columns": ("OBJ\t_", "OBJ\tboat.01", 1, "too few role columns"),
    "too many role columns": ("sell.01", "_", 1, "too many role columns"),
    "spans for roles": ("A1", "(A1*)", 3, "'(A1*)' is not a role"),
    "gap in the IDs": ("3\tboats", "4\tboats", 3, "'4' where 3 is due"),
    "ID no number": ("3\tboats", "x1\tboats", 3, "'x1' where 3 is due"),
    "text among the rows": ("\n3", "\nSee below\n3", 3, "'See below' is not a row"),
}
FOREIGN = {
    "stand-off": "# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS\n1\tgo.01\t_\t_\n",
    "NAF": '<?xml version="1.0"?>\n<NAF xml:lang="en" version="v3">\n<raw>Go.</raw></NAF>\n',
    "XML": '<?xml version="1.0"?>\n<annotations/>\n',
    "Penn Treebank": "( (S\n    (NP-SBJ (NNP Anna) )\n    (VP (VBD left) )))\n",
    "SuperSenseTagger": "%%#DOC  a\nAnna\tNNP\tanna\tB-noun.person\n",
    "SuperSenseTagger tags": "Anna NNP anna B-noun.person 0 left VBD leave 0 0\n",
    "SuperSenseTagger tags,": "1\tAnna NNP B-noun.person\tleft VBD 0\t. . 0\n",
    "tags, without a parse": "B-PER\tB-E:PERSON\tB-noun.person\t2\tSBJ\n",
}
UNPARSED = [
    "1 Go go VERB VB _ _ _ _ _",
    "1 Go go VB VB Go go VB _ _ _",
    "1_1 Go _ go _ VB _ _ -1 -1 _ _ _ _",
    "1 Go _ go _ VB _ _ _ _ _ _ _ _",
    "1 Go go VB",
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_has_its_place_and_cause(files, old, new, line, cause):
    for lines_before in (0, 7):
        text = (CONLL2008 if lines_before else "") + CONLL2008.replace(old, new)
        error = files.error(text, "doc.txt")
        assert cause in error.cause
        assert (error.source, error.line) == (str(files.folder / "doc.txt"), lines_before + line)


@pytest.mark.parametrize(("old", "new", "line", "cause"), FAULTS.values(), ids=FAULTS)
def test_keep_going_skips_the_sentence_and_keeps_the_numbering(files, old, new, line, cause):
    errors = []
    text = CONLL2008.replace(old, new) + CONLL2008
    sentences = files.sentences(text, keep_going=True, on_skip=errors.append)
    assert sentences == files.sentences(CONLL2008 * 2)[1:]
    assert [error.line for error in errors] == [line]


@pytest.mark.parametrize(
    ("text", "indices"),
    [(CONLL2008 + "Page 2\n\n", [0, 1, 2, 3]), (CONLL2008.replace("\n2", "\n\n2", 1), [1, 2, 3])],
    ids=["text between sentences", "a blank line within one"],
)
def test_what_is_no_sentence_takes_no_number(files, text, indices):
    with pytest.warns(UserWarning, match="skipped"):
        sentences = files.sentences(text + CONLL2008, keep_going=True)
    assert [sentence.index for sentence in sentences] == indices


def test_lines_kept_after_a_skip_read_back_alike(files):
    text = CONLLUP.replace("A1:3|", "A1:9|")
    (kept,) = files.sentences(text, keep_going=True, keep_lines=True, on_skip=lambda error: None)
    assert files.sentences("\n".join(kept[InputLines].lines), keep_lines=True) == [kept]


@pytest.mark.parametrize("text", [CONLL2008, CONLL2009, CONLLU])
def test_a_file_cut_within_a_row_is_refused(files, text):
    first = text.split("\n\n")[0]
    for cut in range(first.rindex("\n") + 2, len(first)):
        assert "cut short" in files.error(text + first[:cut]).remedy


@pytest.mark.parametrize(("name", "content"), FOREIGN.items(), ids=FOREIGN)
@pytest.mark.parametrize("file_name", ["doc.conll", "doc.txt"])
def test_other_formats_are_refused_by_name(files, name, content, file_name):
    assert name in files.error(content, file_name, keep_going=True).cause


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1 _ _ VERB VB _ 0 root _ _", "no words"),
        ("1 Go go _ _ _ 0 root _ _", "no part-of-speech tags"),
        ("1 Go go VERB VB _ 0 _ _ _", "no dependency labels"),
        ("1.0 Go go VERB VB _ 0 root _ _", "a range or an empty node"),
        ("1 Go go VERB VB x root y z", "not CoNLL-2008, CoNLL-2009 or CoNLL-U"),
    ],
)
def test_rows_that_lack_a_column_are_refused(files, row, cause):
    assert cause in files.error(tabs(row)).cause


@pytest.mark.parametrize("row", UNPARSED)
def test_rows_without_a_parse_are_refused(files, row):
    assert "no dependency parse" in files.error(tabs(row), "doc.txt").cause


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (bytes(range(256)), "doc.txt", "binary data"),
        (b"abc\0def", "doc.conll", "binary data"),
        (gzip.compress(CONLLU.encode())[:-20], "doc.gz", "cut short"),
        (b"\x1f\x8b" + CONLLU.encode(), "doc.gz", "not sound gzip"),
    ],
    ids=["bytes", "NUL", "half a gzip file", "broken gzip data"],
)
def test_bytes_that_are_no_text(files, content, name, cause):
    assert cause in files.error(content, name).cause


@pytest.mark.parametrize("name", ["missing.conll", "."])
def test_a_path_that_cannot_be_read(tmp_path, name):
    with pytest.raises(ImparError, match="cannot be read"):
        sentences_of(tmp_path / name)


def chain(tokens, predicates=0):
    """A sentence as deep as it is long."""
    roles = "\t_" * predicates
    rolesets = ["go.01"] * predicates + ["_"] * (tokens - predicates)
    row = "{}\tgo\tgo\tVB\t_\tgo\tgo\tVB\t{}\tOPRD\t{}{}\n"
    return "".join(row.format(n + 1, n, roleset, roles) for n, roleset in enumerate(rolesets))


def test_a_sentence_at_the_limits_is_read(files):
    (sentence,) = files.sentences(chain(MAX_TOKENS, MAX_PREDICATES))
    assert (len(sentence.forms), len(sentence.input_roles.predicates)) == (
        MAX_TOKENS,
        MAX_PREDICATES,
    )


@pytest.mark.parametrize(
    ("tokens", "predicates"),
    [(MAX_TOKENS + 1, 0), (30_000, 0), (MAX_BLOCK // 30, 0), (600, MAX_PREDICATES + 1), (600, 600)],
)
def test_a_sentence_past_a_limit_is_refused_or_skipped(files, tokens, predicates):
    errors = []
    text = f"{chain(tokens, predicates)}\n{CONLL2008}1\tx\n"
    sentences = files.sentences(text, keep_going=True, on_skip=errors.append)
    assert "limit" in errors[0].cause
    assert [error.line for error in errors] == [1, text.count("\n")]
    assert [sentence.index for sentence in sentences] == [1, 2]


@pytest.mark.slow
@pytest.mark.parametrize(
    "piece", [b"x", b"1\tgo\tgo\t_\n", b"# a long comment " + b"x" * 999 + b"\n\n"]
)
def test_endless_input_is_refused_after_a_bounded_read(monkeypatch, piece):
    class Endless(io.BufferedIOBase):
        size = 0

        def readable(self):
            return True

        def read1(self, size):
            self.size += size
            assert self.size < 2 * MAX_TEXT_LINE
            return piece * (size // len(piece))

    monkeypatch.setattr("sys.stdin", type("Stdin", (), {"buffer": Endless()}))
    with pytest.raises(ImparError, match="past the limit"):
        [list(each.segments or each.sentences) for each in read_documents("-")]


def test_the_limit_of_a_line_is_exact(files):
    comment = "#" * MAX_LINE
    assert len(files.sentences(f"{CONLLU}{comment}\n{CONLLU}")) == 4
    assert files.error(f"{CONLLU}{comment}#\n{CONLLU}").line == 8


@pytest.fixture
def texts(monkeypatch):
    """What reaches the text reader."""
    calls = []

    def read(lines, *source):
        calls.append((list(lines), bool(source)))
        return iter(())

    monkeypatch.setattr("impar.readers.text.plain.read_plain", read)
    monkeypatch.setattr("impar.readers.text.tokens.read_tokens", read)
    return calls


@pytest.mark.parametrize(
    "prose",
    [
        "Anna sold the boats.\r\n\r\nThe price was low.",
        "#1 A heading\n1. First , a list\n2\tSecond\n",
        "1998 was a good year, and 1999 was a better one by 2 or 3 points.\n",
        "Cluster bombs were banned.\n",
        "Sign here: ____ ____\n" * 5000,
    ],
    ids=["plain", "list", "number", "like the log", "long"],
)
def test_a_text_file_that_is_not_conll_is_prose(files, texts, prose):
    files.sentences(prose, "story.TXT")
    assert texts == [(prose.splitlines(keepends=True), False)]
    assert "--input-format text" in files.error(prose, "story.conll").remedy


@pytest.mark.parametrize(("name", "input_format"), [("story.txt", None), ("story", "text")])
def test_prose_may_be_one_long_line(files, texts, name, input_format):
    prose = "It rained. " * (MAX_LINE // 10)
    files.sentences(prose, name, input_format=input_format)
    assert texts == [([prose], False)]


def test_a_text_format_overrules_the_content(files, texts):
    files.sentences(CONLLU, input_format="tokens")
    assert texts == [(CONLLU.splitlines(keepends=True), True)]


@pytest.mark.parametrize(
    "damaged",
    [
        "My corpus, version 2\n\n" + CONLL2008,
        CONLL2008[9:],
        CONLL2008[:12],
        CONLL2008.replace("\t", ","),
        CONLL2008.replace("\n", " "),
        "\n".join(line.partition("\t")[2] for line in CONLLU.splitlines()),
        "# sent_id = 1\nAnna sold boats\n",
    ],
    ids=["title", "start lost", "cut", "commas", "one line", "no IDs", "comments only"],
)
def test_a_damaged_conll_file_is_never_prose(files, texts, damaged):
    assert files.error(damaged, "doc.txt").line
    assert not texts
