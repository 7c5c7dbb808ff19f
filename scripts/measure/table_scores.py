"""Scores tables of events against labelled rows. docs/benchmark.md has the measures."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product

from impar.readers.event_records import parse_record
from impar.tables.context import Context
from impar.tables.model import TableModel
from impar.tables.rows import make_rows
from impar.tables.schema import Schema, load_schema
from scripts.measure.tally import Counts, Record, Tally
from scripts.measure.wording import ENOUGH_OVERLAP, dice, has_letters, head_word, words_of
from scripts.texts import LabelledRow, LabelledText

COLUMNS = {
    "deals": ("buyer", "seller", "asset", "price"),
    "appointments": ("person", "post", "organisation"),
    "payments": ("payer", "payee", "amount"),
    "cancellations": ("canceller", "thing"),
    "arrests": ("authority", "person", "charge"),
}
_IGNORED = frozenset(
    {"a", "an", "the", "her", "his", "its", "my", "our", "their", "your", "s"}
    | {"dr", "mr", "mrs", "ms", "co", "corp", "inc", "llc", "ltd", "plc"}
    | {"about", "approximately"}
)
_NUMBER, _CURRENCY, _NAME = r"\d+(?:[.,]\d+)*", "[$£¥€₹]", r"\b[A-Z]\w+"
_QUANTITY = re.compile(r"\W*\d\S* \w+$")  # "40 shares", which "shares" alone does not give

Cells = Mapping[str, str]  # as `csv.DictReader` gives it


def score_tables(texts: Sequence[LabelledText], tables: Mapping[str, Iterable[Cells]]) -> Tally:
    """The measures `cells` and `rows`, over the texts whose rows are at hand."""
    tally: Tally = defaultdict(Counts)
    for table, rows in tables.items():
        labelled = {
            text.name: [row for row in text.rows if row.table == table]
            for text in texts
            if text.rows is not None
        }
        columns = set(COLUMNS.get(table, ()))
        columns.update(*(row.cells for each in labelled.values() for row in each))
        given = defaultdict(list)
        for row in rows:
            if cells := {column: row[column] for column in columns if row.get(column)}:
                given[row["document"]].append((row["status"], cells))
        for name, wanted in labelled.items():
            _add_document(tally, wanted, given[name])
    return tally


def is_right(cell: str, wordings: Iterable[str]) -> bool:
    return any(_resembles(cell, each) and not _contradicts(cell, each) for each in wordings)


def pair_rows(
    wanted: Sequence[LabelledRow], given: Sequence[tuple[str, Cells]]
) -> Iterator[tuple[int, bool, int, int]]:
    """Each pair's right cells, whether it is wholly right, and the positions of its two rows.

    Rows are paired greedily, those with the most right cells first.
    """
    pairs = []
    for (i, row), (j, (status, cells)) in product(enumerate(wanted), enumerate(given)):
        if right := sum(is_right(cells[column], row.cells.get(column, ())) for column in cells):
            pairs.append((right, status == row.status and right == len({*cells, *row.cells}), i, j))
    while pairs:
        yield (best := max(pairs))
        pairs = [pair for pair in pairs if pair[2] != best[2] and pair[3] != best[3]]


@cache
def schemas() -> list[Schema]:
    return [load_schema(name) for name in COLUMNS]


def contexts_of(
    texts: Sequence[LabelledText], records: Iterable[Record]
) -> list[tuple[LabelledText, Context]]:
    """Each text that has labelled rows, with its records."""
    parsed = defaultdict(list)
    for record in map(parse_record, records):
        parsed[record.document].append(record)
    return [(text, Context(parsed[text.name])) for text in texts if text.rows is not None]


def score_model(documents: Sequence[tuple[LabelledText, Context]], model: TableModel) -> Tally:
    """Scores the five bundled tables, as `impar table` makes them with this model."""
    tables = {
        schema.table: [
            {"document": row.document, "status": row.status}
            | {column: cell.value.text for column, cell in row.cells.items()}
            for _, context in documents
            for row in make_rows(context, schema, model)
        ]
        for schema in schemas()
    }
    return score_tables([text for text, _ in documents], tables)


def _add_document(
    tally: Tally, wanted: Sequence[LabelledRow], given: Sequence[tuple[str, Cells]]
) -> None:
    tally["rows"].add(0, len(given), len(wanted))
    tally["cells"].add(0, sum(len(c) for _, c in given), sum(len(row.cells) for row in wanted))
    for right, is_whole, *_ in pair_rows(wanted, given):
        tally["cells"].add(right)
        tally["rows"].add(is_whole)


def _resembles(cell: str, wording: str) -> bool:
    (ours, our_head), (theirs, their_head) = _content(cell), _content(wording)
    is_nested = our_head == their_head and (ours <= theirs or theirs <= ours)
    return is_nested or dice(ours, theirs) >= ENOUGH_OVERLAP


def _content(phrase: str) -> tuple[set[str], str]:
    """The words that matter, and their head."""
    words = (word for word in words_of(phrase.lower()) if word != ".")
    kept = [word for word in words if word.strip("'\u2019") not in _IGNORED] or ["?"]
    return set(filter(has_letters, kept)) or {"?"}, head_word(kept)


def _contradicts(cell: str, wording: str) -> bool:
    if _QUANTITY.match(wording) and not re.search(r"\d", cell):
        return True
    return any(
        _has_its_own(cell, wording, kind) and _has_its_own(wording, cell, kind)
        for kind in (_NUMBER, _CURRENCY, _NAME)
    )


def _has_its_own(phrase: str, other: str, kind: str) -> bool:
    known = _IGNORED.union(words_of(other.lower()), map(str.lower, re.findall(kind, other)))
    return any(word.lower() not in known for word in re.findall(kind, phrase))
