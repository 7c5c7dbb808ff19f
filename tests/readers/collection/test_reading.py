"""Collections as users save them, and as they get damaged. No test here needs a parser."""

import csv
import gzip
import io
import json
import sys
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from impar.errors import ImparError
from impar.files.limits import MAX_ID, MAX_RECORD
from impar.files.sources import PathSource, StringSource
from impar.readers import ReadOptions, read_documents
from impar.readers.documents import is_collection, read_texts
from tests.running import story

TEXTS = [
    ("007", 'Zoë said: "We sold it, at last;\tgood."\r\nThe sale closed.\n'),
    ("empty", ""),
    ("a b", " =1+1 "),
]
OBJECTS = [{"id": id, "text": text} for id, text in TEXTS]


def table(rows=TEXTS, header=("id", "text"), **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows([header, *rows])
    return stream.getvalue()


def lines(rows=TEXTS, end="\n", **options):
    return "".join(json.dumps({"id": id, "text": text}, **options) + end for id, text in rows)


@pytest.fixture
def read(save):
    def texts(name, content, skipped=None, **options):
        options = ReadOptions(keep_going=skipped is not None, **options)
        source = PathSource(save(name, content))
        assert is_collection(source, options)
        found = read_texts(source, options, lambda error: skipped.append(error.line))
        return [(text.name, text.text) for text in found]

    return texts


SAVED = {
    "plain.csv": table(),
    "bom.csv": "\ufeff" + table(),
    "semicolons.csv": table(delimiter=";"),
    "bars.csv": table(delimiter="|"),
    "hint.csv": "sep=;\r\n" + table(delimiter=";"),
    "title.csv": "Export of 3 May,\n,\n" + table(),
    "all quoted.csv": table(quoting=csv.QUOTE_ALL),
    "old Mac.csv": table(lineterminator="\r"),
    "no last line end.csv": table().removesuffix("\r\n"),
    "empty rows.csv": table([(), *TEXTS, ("", ""), ()]),
    "empty columns.csv": table([(*row, "", "") for row in TEXTS], ("id", "text", "", "")),
    "capitals.CSV": table(header=("ID", "Text ")),
    "pandas.csv": table([(n, text, id) for n, (id, text) in enumerate(TEXTS)], ("", "text", "id")),
    "tabs.tsv": table(delimiter="\t"),
    "wide.tsv": table(
        [(1, 2, 3, "_", *row) for row in TEXTS], (*"abcd", "id", "text"), delimiter="\t"
    ),
    "tabs.csv": table(delimiter="\t"),
    "from a spreadsheet.txt": table(delimiter="\t"),
    "part-0001": table(),
    "packed.csv.gz": gzip.compress(table().encode()),
    "plain.jsonl": lines(),
    "windows.jsonl": "\ufeff" + lines(end="\r\n\r\n", ensure_ascii=False),
    "joined.ndjson": "\ufeff" + lines(TEXTS[:1]) + "\ufeff" + lines(TEXTS[1:]),
    "null.jsonl": lines([(id, text or None) for id, text in TEXTS]),
    "lines.json": lines(),
    "lines.txt": lines(),
    "list.json": json.dumps(OBJECTS),
    "indented list.json": json.dumps(OBJECTS, indent=2),
    "indented list": json.dumps(OBJECTS, indent="\t"),
    "from jq.json": "".join(json.dumps(each, indent=2) + "\n" for each in OBJECTS),
    "title with a comma.csv": "Exported on March 3, 2024\n" + table(),
    "title with a year.csv": "2024 customer reviews for the north region\n" + table(),
    "break in the header.csv": table(header=("id", "text", "Date of\nreview")),
    "break before the text.csv": table([(1, *row) for row in TEXTS], ("Day\nno", "id", "text")),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_collection_as_it_is_saved(read, name):
    assert read(name, SAVED[name]) == TEXTS


def test_other_encodings_are_named(read):
    content = table(delimiter="\t").encode("utf-16")
    assert read("excel.txt", content, encoding="utf-16") == TEXTS


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.tsv", 'id\ttext\n1\t"No," I say\n2\t"Go\n3\t5" up\n', ['"No," I say', '"Go', '5" up']),
        ("a.csv", 'id, text\n1, "One, two."\n', ["One, two."]),
        ("a.csv", 'text\nOne, two.\n"Three;\nfour."\n', ["One, two.", "Three;\nfour."]),
        ("a.csv", f"id,text\n1,{'long ' * 40_000}\n", ["long " * 40_000]),
        ("a.jsonl", '{"text": "One\u2028two\x85three"}\n', ["One\u2028two\x85three"]),
        ("a.csv", "id,text\n", []),
    ],
    ids=["TSV without quoting", "typed", "one column", "long", "odd line ends", "no rows"],
)  # fmt: skip
def test_texts_are_kept_exactly(read, name, content, expected):
    assert [text for _, text in read(name, content)] == expected


def test_fields_are_chosen_by_name_and_numbers_stay_as_written(read):
    content = '{"meta": {"no": 1.10}, "body": "A"}\n{"meta": {"no": 1.1}, "body": "B"}\n'
    found = read("a.jsonl", content, text_field="body", id_field="meta.no")
    assert found == [("1.10", "A"), ("1.1", "B")]


def test_records_without_ids_are_named_by_their_lines(read):
    assert read("news.csv", 'text,n\n"A\nB",1\nC,2\n') == [("news-2", "A\nB"), ("news-4", "C")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "key;body\n1;text\n"),
        ("a.tsv", "key\tbody\n1\tA\n"),
        ("a.jsonl", '{"key": 1, "body": "A"}\n'),
    ],
)
@pytest.mark.parametrize("skipped", [None, []], ids=["", "keep going"])
def test_a_wrong_field_lists_the_fields(read, name, content, skipped):
    with pytest.raises(
        ImparError, match="no field 'text'; give --text-field one of: 'key', 'body'"
    ):
        read(name, content, skipped)
    with pytest.raises(ImparError, match="no field 'id'; give --id-field one of: 'key', 'body'"):
        read(name, content, skipped, text_field="body", id_field="id")


BAD = [
    ("a.csv", "b,One, two", "has 3 cells"),
    ("a.csv", 'b,"One" two', "a quote in this row"),
    ("a.csv", 'b,"One', "a quote in this row"),
    ("a.csv", "the rest of a text", "no field 'text'"),
    ("a.csv", ",B", "id is empty"),
    ("a.csv", "a,B", "already that of line 2"),
    ("a.csv", f"{'b' * (MAX_ID + 1)},B", "limit of 1,000"),
    ("a.csv", f"b,{'B' * (MAX_RECORD + 1)}", "limit of 5,000,000"),
    ("a.jsonl", '{"id": "b", "text": "B', "not valid JSON"),
    ("a.jsonl", "[1]", "not a JSON object"),
    ("a.jsonl", '{"a":' + "[" * 200_000, "Nested too deeply"),
    ("a.jsonl", '{"id": "b"}', "no field 'text'"),
    ("a.jsonl", '{"text": "B"}', "no field 'id'"),
    ("a.jsonl", '{"id": "b", "text": ["B"]}', "is a list"),
    ("a.jsonl", r'{"id": "b\nc", "text": "B"}', "line break"),
    ("a.jsonl", r'{"id": "b", "text": "\ud83d"}', r"U\+D83D"),
]


@pytest.mark.parametrize(("name", "bad", "cause"), BAD, ids=[cause for *_, cause in BAD])
def test_a_bad_record_stops_the_run_or_is_skipped_by_its_line(read, name, bad, cause):
    first, last = ("id,text\na,A\n", 'c,"C"\n')
    if name == "a.jsonl":
        first, last = "\n" + lines([("a", "A")]), lines([("c", "C")])
    with pytest.raises(ImparError, match=f"{name}:3: .*{cause}"):
        read(name, f"{first}{bad}\n{last}")
    skipped = []
    assert read(name, f"{first}{bad}\n{last}", skipped) == [("a", "A"), ("c", "C")]
    assert skipped == [3]


def test_a_bad_first_record_is_skipped_like_any_other(read):
    skipped = []
    assert read("a.jsonl", '{"about": "x"}\n' + lines(), skipped) == TEXTS
    assert skipped == [1]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "text,text\nA,B\n", "several columns are called 'text'"),
        ("a.csv", "1,The firm sold it in May to a rival.\n2,B\n", "no field 'text'"),
        ("a.csv", "no,kind,body\n1,text,A\n2,image,B\n", "one of: 'no', 'kind', 'body'"),
        ("a.json", json.dumps([{"text": "A"}] * 2, indent=1)[:-1], "a.json:7: .*cut short"),
        ("a.json", '[\n{"text": "A"},\n{"text": B},\n{"text": "C"}]', "a.json:3: .*not valid"),
    ],
)
def test_what_is_no_collection_is_refused_whole(read, name, content, cause):
    with pytest.raises(ImparError, match=cause):
        read(name, content, [])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", story()),
        ("a.txt", "Images, text, sound\nAll of these were sold.\n"),
        ("a.txt", "Text\n\nIt was sold.\n"),
    ],
)
def test_conll_and_prose_are_no_collections(save, name, content):
    assert not is_collection(PathSource(save(name, content)), ReadOptions())


@pytest.mark.parametrize(
    ("header", "row"),
    [("id,text\n", "%d,A\n"), ("", '{"id":%d,"text":""}\n'), ("", '{\n "id":%d,\n "text":""\n}\n')],
)
def test_a_pipe_is_read_no_further_than_the_record_in_hand(monkeypatch, header, row):
    numbers = count()

    class Pipe(io.BufferedIOBase):
        def readable(self):
            return True

        def read1(self, _):
            number = next(numbers)
            return ((header if number == 0 else "") + row % number).encode()

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=Pipe()))
    documents = read_documents("-")
    assert [next(documents).name for _ in range(3)] == ["0", "1", "2"]
    assert next(numbers) == 3


PIECES = st.sampled_from(
    [*'",;\t\r\n{}[]:\\ #\ufeff', "text", "id", "null", "\\ud800", "1e999", ""]
)
EDITS = st.lists(st.tuples(st.integers(0, 200), st.integers(0, 12), PIECES), min_size=1, max_size=5)


@seed(14)
@settings(max_examples=400, deadline=None, database=None)
@given(
    st.sampled_from([("csv", table()), ("tsv", table(delimiter="\t")), ("jsonl", lines())]),
    EDITS,
    st.booleans(),
    st.booleans(),
)
def test_damage_gives_an_impar_error_and_nothing_else(sample, edits, is_named, keep_going):
    input_format, content = sample
    for place, length, piece in edits:
        place %= len(content) + 1
        content = content[:place] + piece + content[place + length :]
    options = ReadOptions(input_format if is_named else None, keep_going=keep_going)
    with suppress(ImparError):
        documents = read_documents(StringSource(content, "a"), options, lambda _: None)
        names = [document.name for document in documents]
        assert len(set(names)) == len(names)


@seed(14)
@settings(max_examples=100, deadline=None, database=None)
@given(st.lists(st.text('ab ",;|\t\r\n\\é'), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_saves_comes_back(texts, delimiter):
    rows = [(str(number), text) for number, text in enumerate(texts)]
    source = StringSource(table(rows, delimiter=delimiter), "a")
    found = read_texts(source, ReadOptions("csv"), pytest.fail)
    try:
        assert [(text.name, text.text) for text in found] == rows
    except ImparError as error:
        refusal = error
    else:
        return
    assert (delimiter, "may be part of its text" in refusal.cause) == ("\t", True)


def test_quotes_that_would_join_whole_rows_of_tsv_are_named(read):
    content = 'id\ttext\na\t"We sold it, he said.\nb\tB\nc\tA screen of 27"\nd\tD\n'
    with pytest.raises(ImparError, match=r"a\.tsv:2: a quote .* down to line 4"):
        read("a.tsv", content)


def test_excels_unicode_text_may_have_spaces_in_its_header(read):
    content = "Review ID\tText\tStar rating\r\nr1\tA\t5\r\nr2\tB\t3\r\n".encode("utf-16")
    assert read("excel.txt", content, encoding="utf-16") == [("excel-2", "A"), ("excel-3", "B")]


def test_a_header_below_other_lines_of_a_text_file_is_ambiguous(save):
    with pytest.raises(ImparError, match=r"a\.txt:2: this may be the header"):
        list(read_documents(save("a.txt", "Our reviews\n" + table())))


def test_records_on_one_line_are_told_apart(read):
    assert read("a.json", '[{"text": "A"}, {"text": "B"}]') == [("a-1", "A"), ("a-1-2", "B")]
    with pytest.raises(ImparError, match="already that of line 1"):
        read("a.json", json.dumps(OBJECTS * 2))


def test_a_text_whose_markup_is_refused_is_skipped_by_its_line(read, monkeypatch):
    monkeypatch.setattr("impar.readers.text.MAX_MARKUP", 20)
    rows, skipped = [("a", "A"), ("b", "<p>Dana sold it. <a href='http://x"), ("c", "C")], []
    assert read("a.jsonl", lines(rows), skipped, markup="html") == [rows[0], rows[2]]
    assert skipped == [2]
