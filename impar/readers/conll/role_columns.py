"""The column of rolesets, and the column of roles that each predicate has."""

import re
from collections.abc import Sequence
from functools import lru_cache

from impar.documents import (
    InputRoles,
    InputSpans,
    Inventory,
    Predicate,
    Proposition,
    Span,
)
from impar.errors import ImparError
from impar.files.limits import MAX_PREDICATES
from impar.readers.conll.table import BLANK, TokenTable, quote
from impar.readers.role_marks import (
    OF_THE_PREDICATE,
    BadCell,
    bio_spans,
    bracket_spans,
    group_of,
    is_bio,
    is_roleset,
    split_roles,
    usual_role,
)

# The set of roles is open, but these are what is left of a label when a file is cut within it.
_ROLE = re.compile(r"(?!(?:[RC]-?)?(?:A|AR|ARG)?$|S$)[A-Za-z][\w:+=-]*")
_BIO_ROLE = re.compile(r"[BIES]-(V$|([RC]-)?A(RG)?([\dA]|M-))", re.IGNORECASE)


def predicate_tokens(table: TokenTable, rolesets: Sequence[str]) -> list[int]:
    """The rows that have a roleset."""
    tokens = [token for token, roleset in enumerate(rolesets) if roleset != BLANK]
    if len(tokens) > MAX_PREDICATES:
        cause = f"this sentence has {len(tokens):,} predicates, past the limit of {MAX_PREDICATES}"
        raise table.error(0, cause, "split it into shorter sentences")
    return tokens


def read_roles(
    table: TokenTable, roleset_column: int, first_column: int, inventory: Inventory
) -> InputRoles | InputSpans:
    """A sentence's predicates, of which the k-th has the k-th column of roles."""
    rolesets = table.column(roleset_column)
    tokens = predicate_tokens(table, rolesets)
    columns = range(first_column, table.width)
    if len(columns) != len(tokens) and (tokens or not _say_nothing(table, columns)):
        raise _column_count(table, len(tokens), len(columns))
    predicates = []
    try:
        for token, column in zip(tokens, columns, strict=False):
            # "of.SU" is a link in a chain of support words: it has a column, but is no predicate.
            if ".SU" not in rolesets[token]:
                predicates.append(Predicate(token, rolesets[token], _arguments(table, column)))
    except ImparError:
        # Looking for spans only now costs the usual input nothing.
        if not any(_marks_spans(table.column(column)) for column in columns):
            raise
        propositions = [
            _proposition(token, rolesets[token], _spans(table, column)[1])
            for token, column in zip(tokens, columns, strict=True)
        ]
        return InputSpans(propositions)
    return InputRoles(predicates, inventory)


def read_bio_columns(table: TokenTable, columns: Sequence[int]) -> list[Proposition]:
    """The predicates that `B-V` marks, each with any roleset that its row has in these columns."""
    propositions = []
    for column in (column for column in columns if _has_bio_roles(table, column)):
        own, arguments = _spans(table, column)
        if not own:
            cause = f"column {column + 1} has roles, but no predicate"
            raise table.error(0, cause, "tag the predicate B-V")
        cells = (table.cell(own[0], other) for other in columns)
        roleset = next(filter(is_roleset, cells), "")
        group = () if roleset else group_of(own)
        propositions.append(Proposition(own[0], arguments, roleset, group=group))
    return propositions


@lru_cache(maxsize=1024)
def roles_in(cell: str) -> tuple[str, ...]:
    """The roles that a cell names, as CoNLL-2008 spells them. Raises ValueError for other text."""
    labels = cell.split("|")
    if not all(map(_ROLE.fullmatch, labels)) or is_bio(cell):
        raise ValueError(cell)
    roles = map(usual_role, labels)
    return tuple(role for role in roles if role not in (*OF_THE_PREDICATE, "O"))


def _arguments(table: TokenTable, column: int) -> list[tuple[str, int]]:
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


def _say_nothing(table: TokenTable, columns: Sequence[int]) -> bool:
    return all({BLANK, "O"}.issuperset(table.column(column)) for column in columns)


def _has_bio_roles(table: TokenTable, column: int) -> bool:
    """Whether a column holds roles, and not other BIO tags such as those of names."""
    return any(map(_BIO_ROLE.match, table.column(column)))


def _marks_spans(cells: Sequence[str]) -> bool:
    return "*" in cells[0] or any(map(is_bio, cells))


def _spans(table: TokenTable, column: int) -> tuple[list[int], list[Span]]:
    cells = table.column(column)
    try:
        return split_roles(bracket_spans(cells) if "*" in cells[0] else bio_spans(cells))
    except BadCell as bad:
        raise table.error(bad.token, f"{quote(cells[bad.token])} {bad.cause}", bad.remedy) from None


def _proposition(token: int, cell: str, arguments: list[Span]) -> Proposition:
    """In place of a roleset, the cell may hold a lemma or a mere mark."""
    return Proposition(token, arguments, cell if is_roleset(cell) else "")


def _column_count(table: TokenTable, predicates: int, columns: int) -> ImparError:
    fault = "too few" if columns < predicates else "too many"
    cause = f"this sentence has {fault} role columns: {columns}, with a roleset on {predicates}"
    return table.error(0, f"{cause} of its rows", "give each predicate one column")
