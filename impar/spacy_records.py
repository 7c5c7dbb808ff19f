"""How a spaCy Doc keeps its results, and the views through which it shows them.

Results are plain values that point at characters, which stay true if tokens are merged. They lie in
`Doc.user_data` under the key of a token's attribute, as that is all that `Doc.from_docs` keeps: it
moves the key to where the text now starts.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, cast
from zlib import crc32

from spacy.tokens import Doc, Span, Token

from impar.errors import ImparError

if TYPE_CHECKING:
    from impar.records import Filler

_VERSION = 2
_EVENTS, _FILLERS = "impar_events", "impar_fillers"
_VERSION_1_KEY = "impar"  # held the fillers of the whole Doc, and no events

_Row = dict[str, Any]


class _View(dict[str, Any]):
    """A record whose fields are attributes too. Being a dict lets `Doc.to_json` write it."""

    def __init__(self, row: _Row, doc: Doc) -> None:
        super().__init__(row)
        self._doc = doc

    def __getattr__(self, name: str) -> Any:
        if name not in self.keys():
            raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
        return self[name]

    def _span(self, characters: list[int]) -> Span:
        start, end = characters
        return cast("Span", self._doc.char_span(start, end, alignment_mode="expand"))


class DocArgument(_View):
    """An argument of `--format events`."""

    @property
    def phrase(self) -> Span:
        return self._span(self["characters"])


class DocEvent(_View):
    """A record of `--format events`."""

    @property
    def name(self) -> str:
        return str(self["event"])

    @property
    def predicate(self) -> Token:
        return self._span(self["predicate"]["characters"])[0]

    @property
    def lemma(self) -> str:
        return str(self["predicate"]["lemma"])

    @property
    def roleset(self) -> str:
        return str(self["predicate"]["roleset"])

    @property
    def arguments(self) -> list[DocArgument]:
        return [DocArgument(row, self._doc) for row in self["arguments"]]


class ImplicitArgument(_View):
    """`filler` fills `role` of `predicate`. It can be indexed and hashed like a named tuple."""

    _fields = ("predicate", "roleset", "role", "meaning", "filler", "origin", "confidence")

    @property
    def predicate(self) -> Token:
        return self._span(self["predicate"])[0]

    @property
    def filler(self) -> Span:
        return self._span(self["filler"])

    def _asdict(self) -> _Row:
        return {name: getattr(self, name) for name in self._fields}

    def _values(self) -> tuple[Any, ...]:
        return tuple(self._asdict().values())

    def __getitem__(self, key: str | int | slice) -> Any:
        return super().__getitem__(key) if isinstance(key, str) else self._values()[key]

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._values())


def register_extensions() -> None:
    """`Doc.from_json` needs the setters."""
    Doc.set_extension("events", getter=_events, setter=partial(_store, _EVENTS), force=True)
    setter = partial(_store, _FILLERS)
    Doc.set_extension("implicit_arguments", getter=_fillers, setter=setter, force=True)


def filler_row(filler: "Filler") -> _Row:
    places = {"predicate": filler.predicate.characters, "filler": filler.phrase.characters}
    row = {name: places.get(name) or getattr(filler, name) for name in ImplicitArgument._fields}
    return row | {"text": filler.phrase.text}


def _store(name: str, doc: Doc, rows: Iterable[_Row] | None) -> None:
    for key in _keys(name, doc):
        del doc.user_data[key]
    if name == _FILLERS:
        doc.user_data.pop(_VERSION_1_KEY, None)
    if rows is not None:
        text = doc.text
        doc.user_data["._.", name, 0, None] = {
            "version": _VERSION,
            "characters": len(text),
            "checksum": _checksum(text),
            "rows": [dict(row.items()) for row in rows],
        }


def _events(doc: Doc) -> list[DocEvent] | None:
    """The events in the order of their predicates, or None if the component has not run."""
    parts = _parts(_EVENTS, doc)
    if not parts:
        return None
    starts = _sentence_starts(doc) if parts[-1][0] else []
    events = []
    for offset, rows in parts:
        move = partial(_moved, offset, bisect_left(starts, offset))
        for row in rows:
            places = {
                "predicate": move(row["predicate"]),
                "arguments": [*map(move, row["arguments"])],
            }
            events.append(DocEvent(row | places, doc))
    return events


def _fillers(doc: Doc) -> list[ImplicitArgument] | None:
    """The fillers in the order of their predicates, or None if the component has not run."""
    parts = _parts(_FILLERS, doc)
    if (old := doc.user_data.get(_VERSION_1_KEY)) is not None:
        _check_version(old, 1)
        # `Span.as_doc` may have copied it from another text.
        parts = [(0, old["fillers"])] if old["characters"] == len(doc.text) else []
    if not parts:
        return None
    return [
        ImplicitArgument(
            row | {key: _add(offset, row[key]) for key in ("predicate", "filler")}, doc
        )
        for offset, rows in parts
        for row in rows
    ]


def _parts(name: str, doc: Doc) -> list[tuple[int, list[_Row]]]:
    """The offset and the rows of each resolved text that the Doc still holds whole."""
    text, parts = doc.text, []
    for key in _keys(name, doc):
        offset, stored = key[2], doc.user_data[key]
        _check_version(stored, _VERSION)
        own = text[offset : offset + stored["characters"]]
        if offset >= 0 and _checksum(own) == stored["checksum"]:
            parts.append((offset, stored["rows"]))
    return parts


def _keys(name: str, doc: Doc) -> list[tuple[str, str, int, None]]:
    return sorted(
        key for key in doc.user_data if isinstance(key, tuple) and key[:2] == ("._.", name)
    )


def _check_version(stored: _Row, version: int) -> None:
    if stored["version"] != version:
        cause = f"the Doc's results are stored in format {stored['version']}"
        raise ImparError(cause, "upgrade impar, or run the component on the Doc again")


def _checksum(text: str) -> int:
    return crc32(text.encode(errors="surrogatepass"))


def _sentence_starts(doc: Doc) -> list[int]:
    from impar.analysis.spacy_tokens import printed_sentences

    if not doc.has_annotation("SENT_START"):
        return []
    return [tokens[0].idx for tokens in printed_sentences(doc)]


def _moved(characters: int, sentences: int, place: _Row) -> _Row:
    """A predicate or an argument, counted from the start of a longer Doc."""
    span = {"span": list(place["span"])} if "span" in place else {}  # a DocBin gives tuples
    moved = {
        "sentence": place["sentence"] + sentences,
        "characters": _add(characters, place["characters"]),
    }
    return place | span | moved


def _add(offset: int, characters: Iterable[int]) -> list[int]:
    return [offset + character for character in characters]
