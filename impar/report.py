"""The tally of a run, for its summary and warnings."""

import warnings
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, fields

from impar.errors import ImparError, RecordError


@dataclass(slots=True)
class Report:
    """What was read, found and left out. Warnings go to `warn` as they arise."""

    warn: Callable[[str], None] = field(default=warnings.warn, repr=False, compare=False)
    documents: int = 0
    predicates: int = 0  # those chosen for output
    fillers: int = 0
    unknown_rolesets: Counter[str] = field(default_factory=Counter)
    unselected_predicates: int = 0
    missed_targets: int = 0  # in documents that were read, but not at a predicate
    labelled_sentences: int = 0  # whose explicit roles impar supplied
    parsed_sentences: int = 0  # of input that had tokens and more, but no parse
    chosen_rolesets: int = 0  # for predicates that the input gave without one
    added_predicates: int = 0
    inputs_without_nouns: int = 0  # whose own predicates are verbs, whether or not nouns were added
    skipped_sentences: int = 0
    skipped_records: int = 0  # of collections
    skipped_documents: int = 0  # that are not English
    skipped_files: int = 0  # plainly not input
    resumed_files: int = 0  # finished by an earlier run
    failures: list[str] = field(default_factory=list)  # the error of each file that failed
    matched_events: Counter[str] = field(default_factory=Counter)  # by the names asked for

    def skip(self, error: ImparError) -> None:
        """Note a bad sentence or record that was left out."""
        if isinstance(error, RecordError):
            self.skipped_records += 1
            self.warn(f"{error} (record skipped)")
        else:
            self.skipped_sentences += 1
            self.warn(f"{error} (sentence skipped)")

    def skip_document(self, cause: str) -> None:
        """Note a document that was left out for its language."""
        self.skipped_documents += 1
        self.warn(f"{cause} (document skipped)")

    @property
    def is_incomplete(self) -> bool:
        """Whether some of what was read is missing from the output."""
        return bool(self.skipped_sentences or self.skipped_records or self.skipped_documents)

    def add(self, other: "Report") -> None:
        """Add the tally of another part of the run."""
        for name in _TALLIES:
            total = getattr(self, name)
            total += getattr(other, name)
            setattr(self, name, total)


_TALLIES = [member.name for member in fields(Report) if member.compare]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
