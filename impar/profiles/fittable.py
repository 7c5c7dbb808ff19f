"""What `impar fit` asks of a profile that learns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TextIO, runtime_checkable

from impar.errors import ImparError
from impar.profiles.protocol import Profile
from impar.records import Sentence

if TYPE_CHECKING:
    from impar.annotations.gold import Gold

Texts = Mapping[str, Sequence[Sentence]]  # documents by name, held so as to be read many times
USEFUL_CREDIT = 0.4  # where no candidate earns this, the right answer is to leave the role empty


@runtime_checkable
class Fittable(Profile, Protocol):
    """A profile whose weights can move towards new labels.

    Its answers to an `Inquiry` must list every candidate: they tell which labels it can learn from.
    """

    @property
    def keeps_weights_apart(self) -> bool:
        """Whether `save` writes a second file, and so needs a path."""

    def fit(self, texts: Texts, gold: "Gold") -> "Fittable":
        """A new profile, or `ImparError` if the labels are too few.

        Only the gold's targets are examples: others of the same documents may be held out.
        """

    def save(self, stream: TextIO, path: Path | None) -> None:
        """Write the profile's YAML to `stream`, which will become `path`, or is stdout."""


def too_few_labels(count: int, least: int) -> ImparError:
    """The error for labels in which only `count` predicates have a filler to learn from."""
    return ImparError(
        f"the labels are too few: {count} of the predicates {'has' if count == 1 else 'have'} "
        f"a filler that a candidate matches, and fitting needs at least {least}",
        "review more predicates",
    )


class FreshTexts(Mapping[str, Sequence[Sentence]]):
    """Hands out copies, since a profile may label the bare sentences that it is given."""

    def __init__(self, texts: Texts) -> None:
        self._texts = texts

    def __getitem__(self, name: str) -> list[Sentence]:
        return [replace(each, predicates=list(each.predicates)) for each in self._texts[name]]

    def __contains__(self, name: object) -> bool:
        return name in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)
