"""Rebuilds resources/labeller/, the tables of the role labeller. Needs the lexicon and spaCy."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from impar.stages.roles.light.choices import FOLDER, LOG_ODDS_UNIT
from scripts.build.choice_training import Trainer
from scripts.build.role_lessons import FRAMES, Lesson, all_lessons
from scripts.build.role_questions import FOR_OPTION, HABIT, Topic, questions
from scripts.build.role_tables import Table, count_usage, list_irregular_forms, list_nominalisations
from scripts.corpora import Corpora

_EPOCHS, _RATE, _PENALTY = 6, 0.15, 1.0
_SMALLEST_WEIGHT = 2
# A treebank's sentence counts twice too, once for each parse. Only the frames reject predicates.
_FRAME_IMPORTANCE: dict[Topic, float] = {"predicate": 5, "sense": 2, "role": 2}


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    write_table("usage", "predicate and slot\tcount of each role", count_usage(corpora))
    write_table("nominalisations", "noun\tNOMLEX type", list_nominalisations(corpora))
    write_table("irregular", "form\tlemma", list_irregular_forms(corpora))
    weights = fit_weights(gather(all_lessons(corpora)).values())
    write_table("weights", "feature\tweight for each option", weights)


def write_table(name: str, header: str, table: Table, folder: Path = FOLDER) -> None:
    lines = [
        f"{key}\t{' '.join(f'{label}={number}' for label, number in sorted(numbers.items()))}"
        for key, numbers in sorted(table.items())
    ]
    (folder / f"{name}.tsv").write_bytes("".join(f"{line}\n" for line in (header, *lines)).encode())


def gather(lessons: Iterable[Lesson]) -> dict[Topic, Trainer]:
    """A trainer for each kind of choice, holding its questions. The kinds share no feature."""
    trainers: dict[Topic, Trainer] = defaultdict(Trainer)
    for lesson in lessons:
        for topic, choice, answers in questions(lesson):
            importance = _FRAME_IMPORTANCE[topic] if lesson.corpus == FRAMES else 1
            trainers[topic].add(choice, answers, importance)
    return trainers


def fit_weights(trainers: Iterable[Trainer]) -> Table:
    table: Table = defaultdict(dict)
    for trainer in trainers:
        for name, option, weight in trainer.fit(epochs=_EPOCHS, rate=_RATE, penalty=_PENALTY):
            feature, _, sense = name.partition(FOR_OPTION)
            units = round(weight / LOG_ODDS_UNIT)
            if abs(units) >= _SMALLEST_WEIGHT and not feature.startswith(HABIT):
                table[feature][sense or option] = units
    return table


if __name__ == "__main__":
    main()
