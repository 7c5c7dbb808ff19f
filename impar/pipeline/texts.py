"""The strings and spaCy Docs that a program holds, as sources."""

# ruff: noqa: PTH112, PTH113, PTH120 (Path's tests raise for a long text)

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias, TypeGuard

from impar.errors import ImparError
from impar.files.sources import StringSource
from impar.stages.parse.spacy_tokens import check_language, lacking_steps

if TYPE_CHECKING:
    from spacy.tokens import Doc

Text: TypeAlias = "str | Doc"
TextInput: TypeAlias = "Text | Mapping[Any, Text] | Iterable[Text | tuple[str | int, Text]]"

SINGLE_NAME = "text"
_LONGEST_NAME = 12  # words
_FORMS = "give a string, a spaCy Doc, or a list, mapping or (id, text) pairs of them"


class TextSource(StringSource):
    """A text of which an empty result needs no warning, as its caller sees that."""

    is_part = True


@dataclass(frozen=True)
class DocSource(TextSource):
    """A text that spaCy has parsed already."""

    doc: "Doc" = field(kw_only=True, repr=False)


def is_doc(value: object) -> "TypeGuard[Doc]":
    """Whoever has a Doc has imported spaCy, and nobody else should wait for that."""
    tokens = sys.modules.get("spacy.tokens")
    return tokens is not None and isinstance(value, tokens.Doc)


def is_text(value: object) -> bool:
    """Whether what was given as a path is plainly a text."""
    if not isinstance(value, str):
        return is_doc(value)
    words = value.split()
    has_extension = len(words) < _LONGEST_NAME and re.search(r"\w\.\w+$|[/\\]$", value)
    is_in_folder = os.path.isdir(os.path.dirname(value))
    is_wordy = len(words) > 2 or (len(words) == 2 and words[1].endswith((".", "!", "?")))
    return is_wordy and not (has_extension or is_in_folder or os.path.lexists(value))


def check_texts(texts: object) -> None:
    """Refuse what is neither a text nor many, without taking any from an iterator."""
    if isinstance(texts, os.PathLike):
        raise ImparError("this is a path, not a text", "use impar.resolve", os.fspath(texts))
    if hasattr(texts, "columns"):
        raise ImparError("this is a table, not a column of texts", 'give one, as in table["text"]')
    if isinstance(texts, bytes) or not isinstance(texts, Iterable):
        raise ImparError(f"a text cannot be of type {type(texts).__name__}", _FORMS)


def text_sources(texts: TextInput, warn: Callable[[str], None]) -> Iterator[TextSource]:
    """Each text, taken only when it is asked for. Without an id, its position names it."""
    if isinstance(texts, str) or is_doc(texts):
        if isinstance(texts, str) and os.path.isfile(texts):
            warn(f"{texts!r} is read as a text; impar.resolve reads the file of that name")
        yield _source(SINGLE_NAME, texts)
        return
    seen = set()
    # A pandas Series has `items` too, and its index holds the ids.
    entries: Iterable[Any] = texts.items() if hasattr(texts, "items") else texts
    for position, entry in enumerate(entries):
        is_pair = isinstance(entry, tuple | list) and len(entry) == 2
        key, text = entry if is_pair else (position, entry)
        name = str(key)
        if not hasattr(texts, "items") and _is_swapped(name, text):
            warn(
                f"the id {name[:40]!r} reads like a text, and its text like an id: give (id, text)"
            )
        if name in seen:
            raise ImparError(f"two texts have the id {name!r}", "give each an id of its own")
        seen.add(name)
        yield _source(name, text)


def _is_swapped(name: str, text: object) -> bool:
    """spaCy's `as_tuples` has the text first."""
    return isinstance(text, str) and len(text.split()) == 1 and len(name.split()) > 2


def _source(name: str, text: object) -> TextSource:
    if isinstance(text, str):
        return TextSource(text, name)
    if not is_doc(text):
        raise ImparError(f"a text cannot be of type {type(text).__name__}", _FORMS, f"<{name}>")
    check_language(text, "impar reads English only")
    if lacking_steps(text):
        return TextSource(text.text, name)
    return DocSource(text.text, name, doc=text)
