"""Finds implicit arguments: the participants of a predicate that its sentence leaves unsaid.

The names in `__all__` are the whole public interface; docs/api.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from impar.errors import ImparError
from impar.version import __version__

if TYPE_CHECKING:
    from impar.api.files import Resolution, resolve
    from impar.api.score import score
    from impar.api.tables import Table, table
    from impar.api.texts import resolve_text
    from impar.evaluation import Score
    from impar.records import Argument, Event, Filler, Phrase
    from impar.report import Report

__all__ = [
    "Argument",
    "Event",
    "Filler",
    "ImparError",
    "Phrase",
    "Report",
    "Resolution",
    "Score",
    "Table",
    "__version__",
    "resolve",
    "resolve_text",
    "score",
    "table",
]

# Imported at first use, so that `impar --help` does not pay for them.
_HOMES = {
    "Argument": "impar.records",
    "Event": "impar.records",
    "Filler": "impar.records",
    "Phrase": "impar.records",
    "Report": "impar.report",
    "Resolution": "impar.api.files",
    "Score": "impar.evaluation",
    "Table": "impar.api.tables",
    "resolve": "impar.api.files",
    "resolve_text": "impar.api.texts",
    "score": "impar.api.score",
    "table": "impar.api.tables",
}

if not TYPE_CHECKING:  # A type checker would take it to mean that every name exists.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
