"""What must hold of the words and frames that JSON gives. The errors get their place later."""

from typing import TypeGuard

from impar.errors import ImparError
from impar.files.limits import MAX_PREDICATES, MAX_TOKENS
from impar.readers.conll.table import quote

REMEDY = "give the labeller's result as it came"


def are_strings(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list | tuple) and all(isinstance(item, str) for item in value)


def check_size(tokens: int, predicates: int) -> None:
    limits = ((tokens, MAX_TOKENS, "tokens"), (predicates, MAX_PREDICATES, "predicates"))
    for count, limit, unit in limits:
        if count > limit:
            cause = f"this sentence has {count:,} {unit}, past the limit of {limit:,}"
            raise ImparError(cause, "split it into shorter sentences")


def check_text(*strings: str) -> None:
    """Refuse what an escape in JSON can spell, but no text file can hold."""
    for string in strings:
        if not string.isprintable() and any(c == "\0" or "\ud800" <= c <= "\udfff" for c in string):
            raise ImparError(f"{quote(string)} is not text", "mend the escape in it")
