"""Learning from labels: examples, fitting and calibration."""

from collections.abc import Mapping, Sequence

from impar.annotations.gold import Gold, Position
from impar.documents import Sentence
from impar.errors import ImparError
from impar.stages.roles.frames import Instance

Texts = Mapping[str, Sequence[Sentence]]  # documents by name, held so as to be read many times
USEFUL_CREDIT = 0.4  # where no candidate earns this, the target is to leave the role empty


def too_few_labels(count: int, least: int) -> ImparError:
    """The error for labels in which only `count` predicates have a filler to learn from."""
    return ImparError(
        f"the labels are too few: {count} of the predicates {'has' if count == 1 else 'have'} "
        f"a filler that a candidate matches, and fitting needs at least {least}",
        "review more predicates",
    )


def position_of(document: str, instance: Instance) -> Position:
    return document, instance.phrase.sentence, instance.phrase.head


def is_example(document: str, instance: Instance, gold: Gold) -> bool:
    """Labels number the roles of the roleset that they were made under."""
    position, roleset = position_of(document, instance), instance.predicate.roleset
    return position in gold.targets and gold.rolesets.get(position, roleset) == roleset
