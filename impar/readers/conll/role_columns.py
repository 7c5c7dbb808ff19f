"""The column of rolesets, and the column of roles that each predicate has."""

import re
from collections.abc import Sequence
from functools import lru_cache

from impar.errors import ImparError
from impar.files.limits import MAX_PREDICATES
from impar.readers.conll.table import BLANK, Table, quote
from impar.records import Predicate

# The set of roles is open, but these are what is left of a label when a file is cut within it.
_ROLE = re.compile(r"(?!(?:[RC]-?)?(?:A|AR|ARG)?$|S$)[A-Za-z][\w:+=-]*")
_UNIFIED_SPELLING = re.compile(r"^([RC]-)?ARG", re.IGNORECASE)
_THE_PREDICATE_ITSELF = ("V", "C-V")


def predicate_tokens(table: Table, rolesets: Sequence[str]) -> list[int]:
    """The rows that have a roleset."""
    tokens = [token for token, roleset in enumerate(rolesets) if roleset != BLANK]
    if len(tokens) > MAX_PREDICATES:
        cause = f"this sentence has {len(tokens):,} predicates, past the limit of {MAX_PREDICATES}"
        raise table.error(0, cause, "split it into shorter sentences")
    return tokens


def read_predicates(table: Table, roleset_column: int, first_role_column: int) -> list[Predicate]:
    """The predicates, of which the k-th has the k-th column of roles."""
    rolesets = table.column(roleset_column)
    tokens = predicate_tokens(table, rolesets)
    columns = range(first_role_column, table.width)
    if len(columns) != len(tokens) and (tokens or not all(map(table.is_blank, columns))):
        raise _column_count(table, len(tokens), len(columns))
    predicates = []
    for token, column in zip(tokens, columns, strict=False):
        # "of.SU" is a link in a chain of support words: it has a column, but is no predicate.
        if ".SU" not in rolesets[token]:
            predicates.append(Predicate(token, rolesets[token], _arguments(table, column)))
    return predicates


@lru_cache(maxsize=1024)
def roles_in(cell: str) -> tuple[str, ...]:
    """The roles that a cell names, as CoNLL-2008 spells them. Raises ValueError for other text."""
    labels = cell.split("|")
    if not all(map(_ROLE.fullmatch, labels)):
        raise ValueError(cell)
    roles = (_UNIFIED_SPELLING.sub(r"\1A", label) for label in labels)
    return tuple(role for role in roles if role not in _THE_PREDICATE_ITSELF)


def _arguments(table: Table, column: int) -> list[tuple[str, int]]:
    arguments = []
    token = 0  # This loop sees more cells than any other, and `enumerate` would slow it.
    try:
        for cell in table.column(column):
            if cell != BLANK:
                for role in roles_in(cell):
                    arguments.append((role, token))
            token += 1
    except ValueError:
        remedy = f"put a label such as A0 or ARG0 on the argument's head, and {BLANK} elsewhere"
        raise table.error(token, f"{quote(cell)} is not a role", remedy) from None
    return arguments


def _column_count(table: Table, predicates: int, columns: int) -> ImparError:
    fault = "too few" if columns < predicates else "too many"
    cause = f"this sentence has {fault} role columns: {columns}, with a roleset on {predicates}"

    return table.error(0, f"{cause} of its rows", "give each predicate one column")
