"""Builds the tables of the lexicon."""

from collections.abc import Iterable, Sequence

from impar.lexicon.tables import FOLDER


def write_rows(name: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A table of the lexicon, sorted as its reader needs it."""
    lines = ["\t".join(header), *sorted("\t".join(row) for row in rows)]
    (FOLDER / f"{name}.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
