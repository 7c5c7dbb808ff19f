"""Builds resources/eventcomp/: the table of prepositions and the shipped model."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from impar.readers import read_documents
from impar.resolvers.eventcomp.extraction import read_scripts
from impar.resolvers.eventcomp.model import SHIPPED_PATH, model_bytes
from impar.resolvers.eventcomp.positions import PREPOSITIONS_PATH
from impar.resolvers.eventcomp.script import Script
from impar.resolvers.eventcomp.settings import load_settings
from impar.training.eventcomp.trainer import train_model
from scripts.build.lexicon.evidence import stand_off_lines
from scripts.corpora import Corpora

PRESET = "small"
_TRAINING_FILES = ("gum/train.conllu.gz", "ewt/train.conllu.gz")
_ARGUMENT = re.compile(r"-ARG([1-5])(?:-([a-z]+))?\b")
# PropBank often leaves the preposition off, so a minority that has one is enough.
_PREPOSITIONAL_SHARE = 0.25


def training_scripts(corpora: Corpora) -> Iterator[Script]:
    for name in _TRAINING_FILES:
        yield from read_scripts(read_documents(corpora.folder / name))


def preposition_rows(corpora: Corpora) -> Iterator[tuple[str, str, str]]:
    """The commonest preposition of each role of PropBank 1 that takes one."""
    uses: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for source, line in stand_off_lines(corpora):
        if source == "propbank":
            *_, roleset, arguments = line.split(maxsplit=5)
            for number, preposition in _ARGUMENT.findall(arguments):
                uses[roleset, f"A{number}"][preposition] += 1
    for (roleset, role), counts in sorted(uses.items()):
        total = counts.total()
        del counts[""]
        if counts.total() >= _PREPOSITIONAL_SHARE * total and not roleset.endswith(".XX"):
            yield roleset, role, counts.most_common(1)[0][0]


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    rows = [("roleset", "role", "preposition"), *preposition_rows(corpora)]
    PREPOSITIONS_PATH.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    model = train_model(training_scripts(corpora), load_settings(PRESET), quiet=False)
    SHIPPED_PATH.write_bytes(model_bytes(model))


if __name__ == "__main__":
    main()
