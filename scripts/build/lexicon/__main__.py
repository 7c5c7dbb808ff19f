"""Rebuilds the tables of resources/lexicon/."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import get_args

from impar.lexicon import Source
from impar.lexicon.categories import KINDS
from scripts.build.lexicon import evidence, write_rows
from scripts.build.lexicon.estimates import Estimates, event_of
from scripts.build.lexicon.frame_files import FrameEntry, read_frames
from scripts.build.lexicon.wordnet import wordnet_tables
from scripts.corpora import Corpora

_ROLE_COLUMNS = (
    *("roleset", "role", "event", "noun class", "instances", "meaning", "event role", "function"),
    *("family", "noun rate", "verb rate", "incorporated rate", "implicit rate", "news rate"),
    f"percent {' '.join(KINDS)}",
    "words",
)


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    # The tagger's tables come first: the role preferences are counted with them.
    for name, table in wordnet_tables(corpora.folder).items():
        write_rows(name, ("word", "supersense"), table.items())
    frames = [frame for source in get_args(Source) for frame in read_frames(corpora.folder, source)]
    estimates = Estimates(frames)
    uses, arguments = evidence.parsed_evidence(corpora)
    for use in chain(evidence.stand_off_uses(corpora), uses):
        estimates.add_use(use)
    for argument in chain(arguments, evidence.example_arguments(corpora, frames)):
        estimates.add_argument(argument)
    for judgement in evidence.human_judgements(corpora):
        estimates.add_judgement(judgement)
    for source in get_args(Source):
        own = (frame for frame in frames if frame.source == source)
        write_rows(source, _ROLE_COLUMNS, (row for frame in own for row in _rows(frame, estimates)))
    write_rows("lemmas", ("lemma", "part of speech", "source", "rolesets"), _lemma_rows(frames))


def _rows(frame: FrameEntry, estimates: Estimates) -> Iterator[list[str]]:
    """A row for each role. A roleset without roles has one row, whose role is blank."""
    noun_class = frame.gloss if frame.source == "nombank" and not frame.verb else ""
    shared = [event_of(frame), noun_class, str(estimates.instances[frame.source, frame.name])]
    roles = estimates.roles[frame.source, frame.name]
    if not roles:
        yield [frame.name, "", *shared]
    for name, role in roles.items():
        yield [frame.name, name, *shared, *estimates.cells(role)]


def _lemma_rows(frames: list[FrameEntry]) -> Iterator[list[str]]:
    names: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for frame in frames:
        for lemma, part_of_speech in dict.fromkeys(frame.aliases):
            names[lemma, part_of_speech, frame.source].append(frame.name)
    return ([*key, " ".join(rolesets)] for key, rolesets in names.items())


if __name__ == "__main__":
    main()
