"""Rebuilds the tables of resources/lexicon/."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import get_args

from impar.lexicon import Source
from impar.lexicon.categories import KINDS
from impar.lexicon.tables import FOLDER
from scripts.build import role_evidence as evidence
from scripts.build.back_off import BackOff
from scripts.build.frame_files import Frame, read_frames
from scripts.build.role_links import LinkedRole, event_of, link_roles
from scripts.build.wordnet_tables import wordnet_tables
from scripts.corpora import Corpora

_ROLE_COLUMNS = (
    *("roleset", "role", "event", "noun class", "instances", "meaning", "event role", "function"),
    *("family", "noun rate", "verb rate", "incorporated rate", "implicit rate", "news rate"),
    f"percent {' '.join(KINDS)}",
    "words",
)
_WORDS_PER_ROLE = 25


class _Estimates:
    """Gathers the evidence on every role, and gives the cells of its row."""

    def __init__(self, frames: list[Frame]) -> None:
        self.roles = link_roles(frames)
        self.instances: Counter[tuple[Source, str]] = Counter()
        self._incorporated: Counter[tuple[Source, str, str]] = Counter()
        self._explicit = {is_verb: BackOff((False, True), 3) for is_verb in (False, True)}
        self._implicit = BackOff((False, True), 15)
        self._news: dict[tuple[str, str], list[bool]] = defaultdict(list)
        self._kinds = BackOff(KINDS, 4)
        self._words: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def add_use(self, use: evidence.Use) -> None:
        self.instances[use.source, use.roleset] += 1
        for name, role in self.roles.get((use.source, use.roleset), {}).items():
            if name in use.incorporated:
                self._incorporated[use.source, use.roleset, name] += 1
            else:
                self._explicit[use.is_verb].add(role.keys, name in use.explicit)

    def add_argument(self, argument: evidence.Argument) -> None:
        if role := self.roles.get((argument.source, argument.roleset), {}).get(argument.role):
            self._kinds.add(role.keys, argument.kind)
            if argument.word.isalpha():
                self._words[event_of(role.frame), role.event_role][argument.word] += 1

    def add_judgement(self, judgement: evidence.Judgement) -> None:
        if judgement.corpus == "nombank":
            self._news[judgement.roleset, judgement.role].append(judgement.is_filled)
        elif role := self.roles.get(("unified", judgement.roleset), {}).get(judgement.role):
            self._implicit.add(role.keys[:-1], judgement.is_filled)

    def cells(self, role: LinkedRole) -> list[str]:
        frame = role.frame
        incorporated = self._incorporated[frame.source, frame.name, role.name]
        rates = [
            *(self._explicit[is_verb].shares(role.keys)[True] for is_verb in (False, True)),
            incorporated / max(1, self.instances[frame.source, frame.name]),
            self._implicit.shares(role.keys)[True],
        ]
        words = self._words[event_of(frame), role.event_role].most_common(_WORDS_PER_ROLE)
        return [
            *(role.meaning, role.event_role, role.function, role.family),
            *(f"{rate:.3f}" for rate in rates),
            self._news_rate(role),
            " ".join(str(round(100 * share)) for share in self._kinds.shares(role.keys).values()),
            " ".join(sorted(word for word, _ in words)),
        ]

    def _news_rate(self, role: LinkedRole) -> str:
        frame = role.frame
        judged = self._news[frame.name, role.name] or self._news[event_of(frame), role.event_role]
        # Of a role that unified PropBank lacks, the conversion kept only the filled instances.
        if all(judged) or frame.source == "propbank":
            return ""
        return f"{(sum(judged) + 1) / (len(judged) + 3):.3f}"


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    # The tagger's tables come first: the role preferences are counted with them.
    for name, table in wordnet_tables(corpora.folder).items():
        _write(name, ("word", "supersense"), table.items())
    frames = [frame for source in get_args(Source) for frame in read_frames(corpora.folder, source)]
    estimates = _Estimates(frames)
    uses, arguments = evidence.parsed_evidence(corpora)
    for use in chain(evidence.stand_off_uses(corpora), uses):
        estimates.add_use(use)
    for argument in chain(arguments, evidence.example_arguments(corpora, frames)):
        estimates.add_argument(argument)
    for judgement in evidence.human_judgements(corpora):
        estimates.add_judgement(judgement)
    for source in get_args(Source):
        own = (frame for frame in frames if frame.source == source)
        _write(source, _ROLE_COLUMNS, (row for frame in own for row in _rows(frame, estimates)))
    _write("lemmas", ("lemma", "part of speech", "source", "rolesets"), _lemma_rows(frames))


def _rows(frame: Frame, estimates: _Estimates) -> Iterator[list[str]]:
    """A row for each role. A roleset without roles has one row, whose role is blank."""
    noun_class = frame.gloss if frame.source == "nombank" and not frame.verb else ""
    shared = [event_of(frame), noun_class, str(estimates.instances[frame.source, frame.name])]
    roles = estimates.roles[frame.source, frame.name]
    if not roles:
        yield [frame.name, "", *shared]
    for name, role in roles.items():
        yield [frame.name, name, *shared, *estimates.cells(role)]


def _lemma_rows(frames: list[Frame]) -> Iterator[list[str]]:
    names: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for frame in frames:
        for lemma, part_of_speech in dict.fromkeys(frame.aliases):
            names[lemma, part_of_speech, frame.source].append(frame.name)
    return ([*key, " ".join(rolesets)] for key, rolesets in names.items())


def _write(name: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = ["\t".join(header), *sorted("\t".join(row) for row in rows)]
    (FOLDER / f"{name}.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
