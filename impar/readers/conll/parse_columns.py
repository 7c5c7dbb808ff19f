"""The columns that every format has: lemmas, tags, heads and labels."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter

from impar.documents import ROOT, Parse, Sentence
from impar.errors import ImparError
from impar.readers.conll.table import BLANK, TokenTable, quote
from impar.resources import load_yaml, word_list

NO_HEAD = frozenset({BLANK, "-1"})  # mate-tools writes -1

_PARSE_REMEDY = "run a dependency parser first, or give the words alone with --input-format tokens"


def make_sentence(
    table: TokenTable,
    forms: list[str],
    lemmas: list[str],
    tags: list[str],
    heads: list[str],
    labels: list[str],
) -> Sentence:
    """A sentence with a sound tree, and as yet no predicates and no index."""
    tree = _read_heads(table, heads)
    if labels[0] == BLANK and set(labels) == {BLANK}:
        raise table.error(0, "these rows have heads but no dependency labels", _PARSE_REMEDY)
    if labels[0].isdigit():
        cause = f"the dependency label is the number {quote(labels[0])}"
        raise table.error(0, cause, "check the order of the columns, and --input-format")
    if tags[0] == BLANK and set(tags) == {BLANK}:
        raise table.error(0, "these rows have no part-of-speech tags", "run a tagger first")
    # Some treebanks come without their text. Underscores that are the text itself have no verb.
    if forms[0] == BLANK and set(forms) == {BLANK} and any(tag[:2] == "VB" for tag in tags):
        raise table.error(0, "these rows have no words", "restore the FORM column")
    all_lemmas = "".join(lemmas)
    if BLANK in all_lemmas or all_lemmas != all_lemmas.lower():
        lemmas = list(map(str.lower, filled(lemmas, forms)))
    scheme, labels = with_scheme(labels)
    return Sentence(0, forms, layers={Parse: Parse(lemmas, tags, tree, labels, scheme)})


def has_blank(cells: list[str]) -> bool:
    """Whether some cell says nothing. One search of the joined cells is the quicker way to "no"."""
    return BLANK in "".join(cells) and BLANK in cells


def filled(cells: list[str], fallback: Sequence[str]) -> list[str]:
    """A column with each blank cell taken from another."""
    if not has_blank(cells):
        return cells
    return [other if cell == BLANK else cell for cell, other in zip(cells, fallback, strict=True)]


def are_penn_tags(tags: Sequence[str]) -> bool:
    """Whether a column needs no `penn_tag`."""
    return word_list("penn_tags", "readers.yaml").issuperset(tags)


def penn_tag(tags: Sequence[str], form: str, features: str = BLANK) -> str:
    """The first of a token's tags that is the Penn Treebank's, or else the nearest to one."""
    for tag in tags:
        if tag in word_list("penn_tags", "readers.yaml"):
            return tag
    known = {f"Form={form.lower()}", *features.split("|")}
    for tag in tags:
        for condition, nearest in load_yaml("readers.yaml")["penn_tag_rules"].get(tag, {}).items():
            if known.issuperset(condition.split()):
                return str(nearest)
    return next((tag for tag in tags if tag != BLANK), BLANK)


def no_parse(table: TokenTable) -> ImparError:
    """The error for rows that only a tokeniser or a tagger has seen."""
    return table.error(0, "these rows have no dependency parse", _PARSE_REMEDY)


@lru_cache(maxsize=128)
def tokens_by_id(size: int) -> dict[str, int]:
    """The token that each ID names in a sentence of this size. "0" names ROOT."""
    return {str(token + 1): token for token in range(ROOT, size)}


def _read_heads(table: TokenTable, cells: Sequence[str]) -> list[int]:
    try:
        heads = list(map(tokens_by_id(len(cells)).__getitem__, cells))
    except KeyError:
        raise _bad_head(table, cells) from None
    if (token := token_on_cycle(heads)) is not None:
        raise _cycle(table, heads, token)
    return heads


def token_on_cycle(heads: Sequence[int]) -> int | None:
    """None if all the heads lead to ROOT."""
    # Each round climbs three times as far as the last. ROOT, as an index, finds itself.
    ancestors, roots = (*heads, ROOT), (ROOT,) * (len(heads) + 1)
    for _ in range(len(heads).bit_length()):
        climb = itemgetter(*ancestors)
        if (ancestors := climb(climb(ancestors))) == roots:
            return None
    return max(ancestors)


def _bad_head(table: TokenTable, cells: Sequence[str]) -> ImparError:
    if NO_HEAD.issuperset(cells):
        return no_parse(table)
    size = len(cells)
    row = next(row for row, cell in enumerate(cells) if cell not in tokens_by_id(size))
    if cells[row].lstrip("-").isdigit():
        cause = f"the head {quote(cells[row])} is out of range in a sentence that ends at {size}"
        return table.error(
            row, cause, "mend the head, or look for a lost row or a stray blank line"
        )
    cause = f"the head {quote(cells[row])} is not a number"
    return table.error(row, cause, "give 0 or the ID of a row, and check --input-format")


def _cycle(table: TokenTable, heads: Sequence[int], token: int) -> ImparError:
    """The error for the cycle that `token` lies on."""
    members = [token]
    while heads[members[-1]] != token:
        members.append(heads[members[-1]])
    ids = [str(member + 1) for member in sorted(members)]
    cause = f"the heads form a cycle (ID {', '.join(ids[:8])}{', ...' if ids[8:] else ''})"
    return table.error(min(members), cause, "make every token's heads lead to 0")


def with_scheme(labels: list[str]) -> tuple[str, list[str]]:
    """The scheme that a sentence's labels belong to, and the labels in that scheme's case."""
    joined = "".join(labels)
    if joined.isupper():
        if _telling("universal", str.upper).isdisjoint(labels):
            return "conll2008", labels
        labels = list(map(str.lower, labels))
    if not _telling("conll2008", str.lower).isdisjoint(labels):
        return "conll2008", list(map(str.upper, labels))
    if not _telling("spacy", str.lower).isdisjoint(labels):
        return "spacy", ["ROOT" if label == "root" else label for label in labels]
    if joined.islower():
        return "ud", labels
    # One odd label, such as mate-tools' <no-type>, does not make a sentence UD.
    if any(label.isupper() and label != "ROOT" for label in set(labels)):
        return "conll2008", labels
    return "ud", list(map(str.lower, labels)) if "ROOT" in labels else labels


@cache
def _telling(scheme: str, case: Callable[[str], str]) -> frozenset[str]:
    return frozenset(map(case, word_list(f"{scheme}_labels", "readers.yaml")))
