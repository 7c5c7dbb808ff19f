"""Rebuilds resources/labeller/, the tables of the role labeller. Needs the lexicon and spaCy."""

from collections import defaultdict
from collections.abc import Iterable

from impar.lexicon.english import IRREGULAR
from impar.stages.classifier import LOG_ODDS_UNIT
from impar.stages.roles.light.predicates import NOMINALISATIONS
from impar.stages.roles.light.usage import USAGE
from impar.stages.roles.light.words import WEIGHTS
from scripts.build.classifier import ChoiceTrainer, FeatureTable, write_table
from scripts.build.labeller.examples import CORPUS_TAG, FOR_LABEL, Task, examples_of
from scripts.build.labeller.sentences import FRAMES, GoldSentence, training_sentences
from scripts.build.labeller.tables import count_usage, list_irregular_forms, list_nominalisations
from scripts.corpora import Corpora

_EPOCHS, _RATE, _PENALTY = 6, 0.15, 1.0
_SMALLEST_WEIGHT = 2
# A treebank's sentence counts twice too, once for each parse. Only the frames reject predicates.
_FRAME_IMPORTANCE: dict[Task, float] = {"predicate": 5, "sense": 2, "role": 2}


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    write_table(USAGE, "predicate and slot\tcount of each role", count_usage(corpora))
    write_table(NOMINALISATIONS, "noun\tNOMLEX type", list_nominalisations(corpora))
    write_table(IRREGULAR, "form\tlemma", list_irregular_forms(corpora))
    weights = fit_weights(gather(training_sentences(corpora)).values())
    write_table(WEIGHTS, "feature\tweight for each label", weights)


def gather(sentences: Iterable[GoldSentence]) -> dict[Task, ChoiceTrainer]:
    """A trainer for each kind of choice, holding its examples. The kinds share no feature."""
    trainers: dict[Task, ChoiceTrainer] = defaultdict(ChoiceTrainer)
    for gold in sentences:
        for task, choice, targets in examples_of(gold):
            importance = _FRAME_IMPORTANCE[task] if gold.corpus == FRAMES else 1
            trainers[task].add(choice, targets, importance)
    return trainers


def fit_weights(trainers: Iterable[ChoiceTrainer]) -> FeatureTable:
    table: FeatureTable = defaultdict(dict)
    for trainer in trainers:
        for name, label, weight in trainer.fit(epochs=_EPOCHS, rate=_RATE, penalty=_PENALTY):
            feature, _, sense = name.partition(FOR_LABEL)
            units = round(weight / LOG_ODDS_UNIT)
            if abs(units) >= _SMALLEST_WEIGHT and not feature.startswith(CORPUS_TAG):
                table[feature][sense or label] = units
    return table


if __name__ == "__main__":
    main()
