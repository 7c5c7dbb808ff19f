"""Training samples: context events, a positive event and negative ones.

With one context event and one negative event, a sample is the triple of section 4.2.1.
"""

from collections.abc import Iterator
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from impar.resolvers.eventcomp.encoding import EVENT_WIDTH, Pairs, encode, feature_count
from impar.resolvers.eventcomp.queries import ClozeCase, ClozeQuery, cloze_cases
from impar.resolvers.eventcomp.script import PREPOSITIONAL, Script
from impar.resolvers.eventcomp.settings import Settings
from impar.resolvers.eventcomp.vocabulary import WordCounts

Samples = NDArray[Any]  # records with the fields of `Pairs`; the first target is the positive one

_BLOCK_BYTES = 2**16
_BLOCKS_IN_MEMORY = 2**11


class Sampler:
    """Draws samples from cloze cases, so that training sees no more of an answer than a test."""

    def __init__(self, counts: WordCounts, settings: Settings, rng: np.random.Generator) -> None:
        self.vocabulary = counts.vocabulary(settings)
        contexts, targets = settings.contexts, 1 + settings.rivals + settings.multi_argument
        self.record = np.dtype(
            [
                ("contexts", np.int32, (contexts, EVENT_WIDTH)),
                ("targets", np.int32, (targets, EVENT_WIDTH)),
                ("features", np.float16, (targets, contexts, feature_count(settings))),
            ]
        )
        self._settings, self._rng, self._verbs = settings, rng, counts.verbs
        common = counts.prepositions.most_common(settings.prepositions) or [("", 1)]
        self._prepositions = [word for word, _ in common]
        self._preposition_odds = np.array([n for _, n in common]) / sum(n for _, n in common)

    def sample(self, script: Script) -> Iterator[Samples]:
        settings = self._settings
        for case in cloze_cases(script):
            query = case.query
            kept_fraction = sqrt(settings.frequent_verb / self._verbs[query.target.verb])
            if len(query.candidates) < 2 or self._rng.random() > kept_fraction:
                continue
            pairs = encode(query, self.vocabulary, settings)
            samples = [self._draw(case, pairs) for _ in range(settings.samples)]
            yield np.array(samples, self.record)

    def _draw(self, case: ClozeCase, pairs: Pairs) -> tuple[NDArray[Any], ...]:
        # Repeats fill a sample where the text has too few events or entities.
        contexts = np.resize(self._rng.permutation(len(pairs.contexts)), self._settings.contexts)
        # Figure 4: other entities take the argument's place.
        others = self._rng.permutation(np.delete(range(len(pairs.targets)), case.answer))
        chosen = [case.answer, *np.resize(others, self.record["targets"].shape[0] - 1)]
        targets, features = pairs.targets[chosen], pairs.features[chosen]
        if self._settings.multi_argument and (moved := self._moved(case)):
            _, targets[-1:], features[-1:] = encode(moved, self.vocabulary, self._settings)
        return pairs.contexts[contexts], targets, features[:, contexts]

    def _moved(self, case: ClozeCase) -> ClozeQuery | None:
        """Figure 6: the right entity in another position of its event, if one is free."""
        query, target = case.query, case.query.target
        free = [p for p, held in enumerate(target.arguments) if not held and p != query.position]
        if not free:
            return None
        position = int(self._rng.choice(free))
        if position == PREPOSITIONAL:
            preposition = self._rng.choice(self._prepositions, p=self._preposition_odds)
            target = target._replace(preposition=str(preposition))
        answer = query.candidates[case.answer]
        return query._replace(target=target, position=position, candidates=[answer])


def shuffled_batches(samples: Samples, size: int, rng: np.random.Generator) -> Iterator[Samples]:
    """One epoch. The samples may be on disk: only some blocks of them are read at a time."""
    block = max(1, _BLOCK_BYTES // samples.itemsize)
    starts = rng.permutation(range(0, len(samples), block))
    for first in range(0, len(starts), _BLOCKS_IN_MEMORY):
        chosen = starts[first : first + _BLOCKS_IN_MEMORY]
        pool = np.concatenate([samples[start : start + block] for start in chosen])
        order = rng.permutation(len(pool))
        for start in range(0, len(pool), size):
            yield pool[order[start : start + size]]
