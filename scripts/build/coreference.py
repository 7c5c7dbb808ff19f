"""Fits resources/coreference/weights.tsv on the train parts, and calibrates it on dev."""

import argparse
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from impar.documents import Sentence
from impar.files.output import open_output
from impar.resources import RESOURCES
from impar.stages import annotate
from impar.stages.coreference.antecedents import IndexedMention
from impar.stages.coreference.dialogue import name_parts
from impar.stages.coreference.entities import Entity, EntityMention
from impar.stages.coreference.features import (
    Group,
    anaphor_groups,
    features_of,
    link_groups,
    party_groups,
)
from impar.stages.coreference.light import (
    CALIBRATION,
    UNIT,
    WEIGHTS,
    AmendedRanker,
    AntecedentModel,
    LightRanker,
    offset,
)
from impar.stages.coreference.linker import Linker
from impar.stages.coreference.mentions import Place
from impar.stages.speakers import Speakers
from impar.syntax import Tree
from impar.training.linear.design import Vector
from impar.training.linear.regression import minimise
from scripts.antecedents import (
    CORPUS_WEIGHTS,
    TAGGED_CORPUS,
    Chains,
    calibrated,
)
from scripts.chains import chained_documents
from scripts.corpora import Part

_PENALTY = 2.5  # L2, on each weight
_FEWEST = 4  # candidates that must have a feature
_SMALLEST = 3  # of the weights that are kept, in hundredths
_UNCALIBRATED = dict(zip(CALIBRATION, (UNIT, 0), strict=True))


class Text(NamedTuple):
    corpus: str
    sentences: Sequence[Sentence]
    chains: Chains


class _Examples:
    """Choices among candidates and "none". A candidate is a row of feature groups."""

    def __init__(self) -> None:
        self._groups: dict[Group, int] = defaultdict(count().__next__)
        self._columns, self._ends = array("i"), array("i", [0])
        self._labels: list[bool] = []
        self._sizes: list[int] = []
        self._weights: list[float] = []
        self._offsets: list[float] = []

    def add(
        self,
        shared: list[Group],
        rows: Sequence[tuple[list[Group], bool]],
        weight: float,
        fixed: float = 0,
    ) -> None:
        for groups, is_right in rows:
            self._columns.extend(map(self._groups.__getitem__, shared + groups))
            self._ends.append(len(self._columns))
            self._labels.append(is_right)
        self._sizes.append(len(rows))
        self._weights.append(weight)
        self._offsets.append(fixed)

    def fit(self) -> dict[str, int]:
        """Make the right antecedents likely together or, if there is none, "none"."""
        numbers: dict[str, int] = defaultdict(count().__next__)
        members = [[numbers[each] for each in features_of(group)] for group in self._groups]
        rows = _ones(self._columns, self._ends)
        groups = _ones([n for own in members for n in own], np.cumsum([0, *map(len, members)]))
        counts = groups.T @ rows.sum(axis=0)
        scale = (counts >= _FEWEST) / _PENALTY**0.5
        sizes, labels, weights = map(np.array, (self._sizes, self._labels, self._weights))
        starts, offsets = np.cumsum(sizes) - sizes, np.repeat(self._offsets, sizes)
        is_new = ~np.logical_or.reduceat(labels, starts)

        def loss(parameters: Vector) -> tuple[float, Vector]:
            odds = np.exp(np.clip(rows @ (groups @ (parameters * scale)) + offsets, -50, 50))
            total = np.add.reduceat(odds, starts) + 1
            right = np.add.reduceat(odds * labels, starts) + is_new
            shares = np.repeat(weights / total, sizes) - labels * np.repeat(weights / right, sizes)
            gradient = groups.T @ (rows.T @ (odds * shares))
            return float(weights @ np.log(total / right)), gradient * scale

        fitted = np.rint(UNIT * scale * minimise(loss, counts * scale**2 / 10))
        return {name: int(fitted[n]) for name, n in numbers.items() if abs(fitted[n]) >= _SMALLEST}


class _Recorder(LightRanker):
    """Notes each choice with its labels. Without weights, it follows the labels."""

    def __init__(self, model: AntecedentModel | None, text: Text, examples: _Examples) -> None:
        super().__init__(model or AntecedentModel(_UNCALIBRATED))
        self._is_oracle, self._text, self._examples = model is None, text, examples

    def probabilities(
        self, anaphor: IndexedMention, candidates: list[IndexedMention]
    ) -> Sequence[float]:
        if not candidates:
            return ()
        corpus, _, chains = self._text
        labels = chains.labels(anaphor.mention, [each.mention for each in candidates])
        pairs = zip(link_groups(anaphor, candidates), labels, strict=True)
        rows = [(groups, label) for groups, label in pairs if label is not None]
        if rows and chains.judges(anaphor.mention):
            shared = anaphor_groups(anaphor, len(candidates))
            if corpus == TAGGED_CORPUS:
                shared.append((_corpus_tag, anaphor.form, anaphor.mention.relation))
            if corpus == "litbank" and anaphor.form == "he":
                rows = [([*own, *((_in_novels, each) for each in own)], r) for own, r in rows]
            fixed = offset(anaphor, len(candidates))
            self._examples.add(shared, rows, CORPUS_WEIGHTS[corpus], fixed)
        if self._is_oracle:
            return [1 / labels.count(True) if label else 0 for label in labels]
        return super().probabilities(anaphor, candidates)

    def party_probability(
        self, pronoun: EntityMention, party: Entity | str, evidence: str, is_quoted: bool
    ) -> float:
        corpus, _, chains = self._text
        chain, is_right = chains.of(pronoun.place), None
        if isinstance(party, str):
            words = () if chain is None else name_parts(" ".join(chains.words[chain]))
            is_right = not set(words).isdisjoint(name_parts(party))
        elif party.label:
            tree, head = party.label
            if (other := chains.of(Place(tree.sentence.index, head, False))) is not None:
                is_right = chain == other
        if is_right is not None and chains.judges(pronoun):
            groups = party_groups(pronoun.word, evidence, is_quoted)
            self._examples.add([], [(groups, is_right)], CORPUS_WEIGHTS[corpus])
        return super().party_probability(pronoun, party, evidence, is_quoted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    data = parser.parse_args().data
    write(fit(_texts(data, "train"), _texts(data, "dev")))


def fit(train: Sequence[Text], dev: Sequence[Text]) -> dict[str, int]:
    """First on the true entities, and then on those that the model builds, errors and all."""
    model = None
    for _ in range(2):
        examples = _Examples()
        for text in train:
            _linked(text, _Recorder(model, text, examples))
        weights = examples.fit()
        model = AntecedentModel(weights | _UNCALIBRATED)
    assert model is not None
    line = calibrated((t.corpus, _linked(t, AmendedRanker(model)), t.chains) for t in dev)
    rows = zip(CALIBRATION, (line.slope, line.intercept), strict=True)
    kept = {name: weight for name, weight in weights.items() if not name.startswith("corpus ")}
    return kept | {name: round(UNIT * value) for name, value in rows}


def write(weights: Mapping[str, int]) -> None:
    with open_output(RESOURCES / WEIGHTS) as stream:
        stream.write("feature\tweight\n")
        stream.writelines(f"{name}\t{weights[name]}\n" for name in sorted(weights))


def _texts(data: Path, part: Part) -> list[Text]:
    texts = []
    for corpus in CORPUS_WEIGHTS:
        for document in chained_documents(data, corpus, part):
            sentences = list(annotate(document.sentences, [Tree, Speakers]))
            texts.append(Text(corpus, sentences, Chains(document, sentences)))
    return texts


def _linked(text: Text, ranker: LightRanker) -> list[Sentence]:
    linker = Linker(ranker)
    return [sentence.add(linker.link(sentence)) for sentence in text.sentences]


def _corpus_tag(form: str, relation: str) -> list[str]:
    return [f"corpus {form}", f"corpus {form} as {relation}"]


def _in_novels(group: Group) -> list[str]:
    """A novel stays with one "he" for pages. Copies of the features absorb that (Daumé 2007)."""
    return [f"corpus of novels, {feature}" for feature in features_of(group)]


def _ones(columns: Iterable[int], ends: Iterable[int]) -> csr_array:
    indices = np.asarray(columns)
    return csr_array((np.ones(len(indices)), indices, np.asarray(ends)))


if __name__ == "__main__":
    main()
