"""The tally of a run, for its summary and warnings."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(slots=True)
class Report:
    """What was read, found and left out."""

    documents: int = 0
    predicates: int = 0
    fillers: int = 0
    labelled_sentences: int = 0  # whose explicit roles impar supplied
    unknown_rolesets: Counter[str] = field(default_factory=Counter)
    skipped_sentences: list[str] = field(default_factory=list)  # the error of each
