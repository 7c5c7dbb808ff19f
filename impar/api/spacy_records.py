"""How a spaCy Doc keeps its results, and the views through which it shows them.

Results are plain values that point at characters, which stay true if tokens are merged. They lie in
`Doc.user_data` under the key of a token's attribute, as that is all that `Doc.from_docs` keeps: it
moves the key to where the text now starts.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, NoReturn, cast
from zlib import crc32

from spacy.tokens import Doc, Span, Token

from impar.errors import ImparError

_VERSION = 2
_EVENTS = "impar_events"
# Releases up to 83493df stored fillers: version 1 for the whole Doc, version 2 beside the events.
_VERSION_1_KEY, _FILLERS = "impar", "impar_fillers"
_FILLER_FIELDS = ("predicate", "roleset", "role", "meaning", "filler", "origin", "confidence")

_Row = dict[str, Any]


class _View(dict[str, Any]):
    """A record whose fields are attributes too. Being a dict lets `Doc.to_json` write it."""

    _optional: tuple[str, ...] = ()  # None as attributes, where the record lacks them

    def __init__(self, row: _Row, doc: Doc) -> None:
        super().__init__(row)
        self._doc = doc

    def __getattr__(self, name: str) -> Any:
        if name not in self.keys() and name not in self._optional:
            raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
        return self.get(name)


class DocArgument(_View):
    """An argument of `--format events`."""

    _optional = ("in_sentence", "entity_id", "entity_confidence")

    @property
    def phrase(self) -> Span:
        return _span(self._doc, self["characters"])


class DocEvent(_View):
    """A record of `--format events`."""

    _optional = (
        *("status", "status_confidence", "instance"),
        *("sentence", "sentence_characters", "document_date"),
    )

    @property
    def name(self) -> str:
        return str(self["event"])

    @property
    def predicate(self) -> Token:
        return _span(self._doc, self["predicate"]["characters"])[0]

    @property
    def lemma(self) -> str:
        return str(self["predicate"]["lemma"])

    @property
    def roleset(self) -> str:
        return str(self["predicate"]["roleset"])

    @property
    def arguments(self) -> list[DocArgument]:
        return [DocArgument(row, self._doc) for row in self["arguments"]]


class _Shift(NamedTuple):
    """What the texts before it add to the positions and numbers of one text of a joined Doc."""

    characters: int
    sentences: int
    instances: int
    entities: int


def register_extensions() -> None:
    """`Doc.from_json` fails on an attribute without a setter, even one of an earlier release."""
    Doc.set_extension("events", getter=_events, setter=partial(_store, _EVENTS), force=True)
    Doc.set_extension("implicit_arguments", getter=_removed, setter=_store_fillers, force=True)


def replace_results(doc: Doc, events: Iterable[_Row]) -> None:
    """Store these event records in place of whatever any release has left in the Doc."""
    doc.user_data.pop(_VERSION_1_KEY, None)
    _store(_FILLERS, doc, None)
    _store(_EVENTS, doc, events)


def _removed(doc: Doc) -> NoReturn:
    raise AttributeError(
        "doc._.implicit_arguments was removed; "
        "use [a for event in doc._.events for a in event.arguments if a.implicit]"
    )


def _store_fillers(doc: Doc, fillers: Iterable[Sequence[Any]] | None) -> None:
    rows = (dict(zip(_FILLER_FIELDS, values, strict=True)) for values in fillers or ())
    _store(_FILLERS, doc, None if fillers is None else rows)


def _store(name: str, doc: Doc, rows: Iterable[_Row] | None) -> None:
    for key in _keys(name, doc):
        del _user_data(doc)[key]
    if rows is not None:
        text = doc.text
        _user_data(doc)["._.", name, 0, None] = {
            "version": _VERSION,
            "characters": len(text),
            "checksum": _checksum(text),
            "rows": [dict(row.items()) for row in rows],
        }


def _events(doc: Doc) -> list[DocEvent] | None:
    """The events in the order of their predicates, or None if the component has not run."""
    parts = _records(doc)
    if not parts:
        return None
    starts = _sentence_starts(doc) if max(parts) else []
    events: list[DocEvent] = []
    instances = entities = 0
    for offset, rows in sorted(parts.items()):
        shift = _Shift(offset, bisect_left(starts, offset), instances, entities)
        moved = [_moved_event(row, shift) for row in rows]
        events += (DocEvent(row, doc) for row in moved)
        instances = _next_number(instances, (row.get("instance") for row in moved))
        arguments = (argument for row in moved for argument in row["arguments"])
        entities = _next_number(entities, (argument.get("entity_id") for argument in arguments))
    return events


def _records(doc: Doc) -> dict[int, list[_Row]]:
    """Today's event records, by the offset of their text, whichever release stored them."""
    from impar.api.spacy_migration import events_of_fillers, with_origins

    events, fillers = _parts(_EVENTS, doc), _parts(_FILLERS, doc)
    if (old := doc.user_data.get(_VERSION_1_KEY)) is not None and not events:
        _check_version(old, 1)
        # `Span.as_doc` may have copied it from another text.
        fillers = {0: old["fillers"]} if old["characters"] == len(doc.text) else {}
    events |= events_of_fillers(doc, {at: rows for at, rows in fillers.items() if at not in events})
    return {at: with_origins(rows, fillers.get(at, ())) for at, rows in events.items()}


def _parts(name: str, doc: Doc) -> dict[int, list[_Row]]:
    """The rows of each resolved text that the Doc still holds whole, by its offset."""
    text, parts = doc.text, {}
    for key in _keys(name, doc):
        offset, stored = key[2], _user_data(doc)[key]
        _check_version(stored, _VERSION)
        own = text[offset : offset + stored["characters"]]
        if offset >= 0 and _checksum(own) == stored["checksum"]:
            parts[offset] = stored["rows"]
    return parts


def _user_data(doc: Doc) -> dict[Any, Any]:
    """spaCy types its keys as strings, though its own are tuples."""
    return doc.user_data


def _keys(name: str, doc: Doc) -> list[tuple[str, str, int, None]]:
    return sorted(
        key for key in _user_data(doc) if isinstance(key, tuple) and key[:2] == ("._.", name)
    )


def _span(doc: Doc, characters: list[int]) -> Span:
    start, end = characters
    return cast("Span", doc.char_span(start, end, alignment_mode="expand"))


def _check_version(stored: _Row, version: int) -> None:
    if stored["version"] != version:
        cause = f"the Doc's results are stored in format {stored['version']}"
        raise ImparError(cause, "upgrade impar, or run the component on the Doc again")


def _checksum(text: str) -> int:
    return crc32(text.encode(errors="surrogatepass"))


def _sentence_starts(doc: Doc) -> list[int]:
    from impar.stages.parse.spacy_tokens import printed_sentences

    if not doc.has_annotation("SENT_START"):
        return []
    return [tokens[0].idx for tokens in printed_sentences(doc)]


def _next_number(least: int, numbers: Iterable[int | None]) -> int:
    return max((number + 1 for number in numbers if number is not None), default=least)


def _moved_event(row: _Row, shift: _Shift) -> _Row:
    """A record, counted from the start of a longer Doc."""
    return row | {
        **_added(row, instance=shift.instances, sentence_characters=shift.characters),
        "predicate": _moved_phrase(row["predicate"], shift),
        "arguments": [_moved_phrase(argument, shift) for argument in row["arguments"]],
    }


def _moved_phrase(row: _Row, shift: _Shift) -> _Row:
    """A predicate or an argument. Adding 0 makes lists of the tuples that a DocBin gives."""
    moved = _added(row, sentence=shift.sentences, characters=shift.characters)
    return row | moved | _added(row, entity_id=shift.entities, span=0, in_sentence=0)


def _added(row: _Row, **amounts: int) -> _Row:
    """The sum for each of these keys that has a number, or a start and an end."""
    return {
        key: value + amount if isinstance(value, int) else [each + amount for each in value]
        for key, amount in amounts.items()
        if (value := row.get(key)) is not None
    }
