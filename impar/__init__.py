"""Finds implicit arguments: the participants of a predicate that its sentence leaves unsaid."""

from importlib import import_module
from typing import TYPE_CHECKING

from impar.errors import ImparError
from impar.version import __version__

if TYPE_CHECKING:
    from impar.api import resolve
    from impar.document import Filler, Phrase

__all__ = ["Filler", "ImparError", "Phrase", "__version__", "resolve"]

# Imported at first use, so that `impar --help` does not pay for them.
_HOMES = {"Filler": "impar.document", "Phrase": "impar.document", "resolve": "impar.api"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
