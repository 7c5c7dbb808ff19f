"""Knows what impar wrote, so that no run takes the results of another for prose."""

import re
from collections.abc import Iterator
from itertools import islice

from impar.documents import Document
from impar.errors import ImparError
from impar.readers.reading import Format, Reading

_ENOUGH = 12  # lines
# How each output starts, in every release so far. CoNLL is not here: it is good input.
_START = re.compile(
    r"""
    ==\ .*\ ==\s+ (No\ (events|implicit\ arguments)\.$ | \[\d+\]\ .*\s+ .*\(\S+,\ word\ \d+\))
    | \S+:\d+:\d+:0\ \S+\ \S+(\ \S+:\d+:\d+:0)+\s*$
    | \{"version":\ ?\d+,\ ?"document":.*"predicate":\ ?\{"sentence":
    | document,event,predicate,
    | <\?xml[^>]*>\s*<implicit_arguments\b
    | <!DOCTYPE\ html>(?s:.{,1000})<meta\ name="impar-page-format"
    """,
    re.VERBOSE | re.MULTILINE,
)
_TABLE_START = re.compile(
    r"""
    document,status,.*,confidence,sentences,text,evidence,version\s*$
    | \{"document":\ .*,\ "status":\ .*,\ "confidence":\ [\d.]+,\ "sentences":\ \[
    | <!DOCTYPE\ html>(?s:.{,1000})<meta\ name="impar-table-format"
    """,
    re.VERBOSE | re.MULTILINE,
)


def is_own_output(reading: Reading) -> bool:
    start = reading.first_line[1]
    if start.startswith(("==", "<")):  # Only these need more lines, which a pipe may not have yet.
        start = "\n".join(line for _, line in islice(reading.opening(), _ENOUGH))
    return starts_as_output(start) or starts_as_table(start)


def starts_as_output(text: str) -> bool:
    return bool(_START.match(text))


def starts_as_table(text: str) -> bool:
    return bool(_TABLE_START.match(text))


def _refuse(reading: Reading) -> Iterator[Document]:
    remedy = "name the input that it was made from, or read it as it is with --input-format"
    raise ImparError("this is impar's own output", remedy, reading.place)


OWN_OUTPUT = Format((), is_own_output, _refuse)
