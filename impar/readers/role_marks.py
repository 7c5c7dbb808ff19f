"""The spellings of a role, and the two ways of marking spans in a column."""

import re
from collections.abc import Sequence
from functools import lru_cache

from impar.documents import Span

PREDICATE = "V"
OF_THE_PREDICATE = (PREDICATE, f"C-{PREDICATE}")

_PROPBANK_ROLE = re.compile(r"([RC]-)?A(?:RG)?[-_]?(?:([\dA])(-.+)?|M(?:[-_](.+))?)", re.IGNORECASE)
_OTHER_SPELLINGS = {"V": "V", "C-V": "C-V", "REL": "V", "PRED": "V", "SU": "SU"}
_ROLESET = re.compile(r"(?![-_]\.)\S+\.(\d+|[A-Z]{2}|yy)")
_BIO = re.compile(r"([BIES])-(\S+)")
_OUTSIDE = ("O", "_", "-")
# CoNLL-2004 repeats the label at the close, and DKPro Core leaves out the star.
_BRACKETS = re.compile(r"(?:\(([^\s()*]+))?\*?(?:[\w-]*(\)))?")


class BadCell(ValueError):
    """A fault at one token of a column."""

    def __init__(self, token: int, cause: str, remedy: str) -> None:
        super().__init__(cause)
        self.token, self.cause, self.remedy = token, cause, remedy


@lru_cache(maxsize=1024)
def usual_role(label: str) -> str:
    """A role as CoNLL-2008 spells it: `ARG0` and `a0` are `A0`. An unknown one stays as it is."""
    if not (match := _PROPBANK_ROLE.fullmatch(label)):
        return _OTHER_SPELLINGS.get(label.upper(), label)
    prefix, number, suffix, function = match.groups("")
    core = f"A{number.upper()}{suffix}" if number else f"AM-{function.upper()}".rstrip("-")
    return prefix.upper() + core


def is_roleset(cell: str) -> bool:
    return _ROLESET.fullmatch(cell) is not None


def is_bio(cell: str) -> bool:
    return _BIO.fullmatch(cell) is not None


def bio_spans(tags: Sequence[str]) -> list[Span]:
    """The spans of BIO or BIOES tags. An `I-` that continues nothing opens a span."""
    spans: list[Span] = []
    inside = None
    for token, tag in enumerate(tags):
        if tag in _OUTSIDE:
            inside = None
            continue
        if not (match := _BIO.fullmatch(tag)):
            raise BadCell(token, "is not a BIO tag", "write tags as in B-ARG0, I-ARG0 and O")
        position, label = match.groups()
        if position in "IE" and label == inside:
            spans[-1] = spans[-1]._replace(end=token + 1)
        else:
            spans.append(Span(label, token, token + 1))
        inside = label if position in "BI" else None
    return spans


def bracket_spans(cells: Sequence[str]) -> list[Span]:
    """The spans of a column in which `(A0*` opens, `*)` closes, and `*` does neither."""
    remedy = "write a span as (A0* ... *), or (A0*) for one word, with * elsewhere"
    spans = []
    label, start = "", 0
    for token, cell in enumerate(cells):
        if cell == "*" or cell in _OUTSIDE:
            continue
        if not (match := _BRACKETS.fullmatch(cell)):
            raise BadCell(token, "is not part of a span", remedy)
        if match[1]:
            if label:
                raise BadCell(token, f"opens a span within that of {label}", remedy)
            label, start = match[1], token
        if match[2]:
            if not label:
                raise BadCell(token, "closes a span that is not open", remedy)
            spans.append(Span(label, start, token + 1))
            label = ""
    if label:
        raise BadCell(start, "opens a span that is never closed", remedy)
    return spans


def split_roles(spans: Sequence[Span]) -> tuple[list[int], list[Span]]:
    """The tokens that are marked as the predicate, and the arguments in the usual spelling."""
    normalised = [span._replace(label=usual_role(span.label)) for span in spans]
    own = [
        token for role, start, end in normalised if role == PREDICATE for token in range(start, end)
    ]
    return own, [span for span in normalised if span.label not in OF_THE_PREDICATE]


def group_of(own: Sequence[int]) -> tuple[int, ...]:
    """A `Proposition.group`, from the tokens that are marked as the predicate."""
    return tuple(own) if len(own) > 1 else ()
