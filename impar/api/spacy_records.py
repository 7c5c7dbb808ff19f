"""How a spaCy Doc keeps its results, and the views through which it shows them.

Results are plain values that point at characters, which stay true if tokens are merged. They lie in
`Doc.user_data` under the key of a token's attribute, as that is all that `Doc.from_docs` keeps: it
moves the key to where the text now starts.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Self, cast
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


class DocArgument(_View):
    """An argument of `--format events`."""

    @property
    def phrase(self) -> Span:
        return _span(self._doc, self["characters"])


class DocEvent(_View):
    """A record of `--format events`."""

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


class _StoredFiller(NamedTuple):
    predicate: Any
    roleset: str
    role: str
    meaning: str
    filler: Any
    origin: str
    confidence: float | None


class ImplicitArgument(_StoredFiller):
    """`filler` fills `role` of `predicate`.

    It holds characters, which `Doc.to_json` accepts, and hands out a Token and a Span for them.
    """

    _doc: Doc

    @classmethod
    def of(cls, row: _Row, offset: int, doc: Doc) -> Self:
        places: _Row = {key: _add(offset, row[key]) for key in ("predicate", "filler")}
        argument = cls(**row | places)
        argument._doc = doc
        return argument

    @property
    def predicate(self) -> Token:
        held = super().predicate  # a Token after `_replace`
        return held if isinstance(held, Token) else _span(self._doc, held)[0]

    @property
    def filler(self) -> Span:
        held = super().filler
        return held if isinstance(held, Span) else _span(self._doc, held)

    def __iter__(self) -> Iterator[Any]:
        return (getattr(self, name) for name in self._fields)

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __hash__(self) -> int:
        return hash(tuple(self))


def register_extensions() -> None:
    """`Doc.from_json` needs the setters."""
    Doc.set_extension("events", getter=_events, setter=partial(_store, _EVENTS), force=True)
    Doc.set_extension("implicit_arguments", getter=_fillers, setter=_store_fillers, force=True)


def filler_row(filler: "Filler") -> list[object]:
    places = {"predicate": filler.predicate.characters, "filler": filler.phrase.characters}
    return [places.get(name) or getattr(filler, name) for name in ImplicitArgument._fields]


def _store_fillers(doc: Doc, fillers: Iterable[Sequence[Any]] | None) -> None:
    doc.user_data.pop(_VERSION_1_KEY, None)
    held = (tuple.__iter__(each) if isinstance(each, tuple) else each for each in fillers or ())
    rows = [dict(zip(ImplicitArgument._fields, values, strict=True)) for values in held]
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
    return [ImplicitArgument.of(row, offset, doc) for offset, rows in parts for row in rows]


def _parts(name: str, doc: Doc) -> list[tuple[int, list[_Row]]]:
    """The offset and the rows of each resolved text that the Doc still holds whole."""
    text, parts = doc.text, []
    for key in _keys(name, doc):
        offset, stored = key[2], _user_data(doc)[key]
        _check_version(stored, _VERSION)
        own = text[offset : offset + stored["characters"]]
        if offset >= 0 and _checksum(own) == stored["checksum"]:
            parts.append((offset, stored["rows"]))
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
