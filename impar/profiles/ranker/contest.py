"""The candidates for one open role, with their cues."""

from dataclasses import dataclass

from impar.analysis.entities import Entity
from impar.profiles.ranker.candidates import Candidate
from impar.profiles.ranker.weights import Cues, Weights


@dataclass(slots=True)
class Contest:
    candidates: dict[Entity, Candidate]
    kind_cues: dict[str, Cues]  # for a candidate of each semantic kind
    special_cues: list[tuple[Entity, Cues]]  # those that depend on the predicate

    def cues(self, entity: Entity) -> list[str]:
        candidate = self.candidates[entity]
        return [
            *candidate.lasting.cues,
            *candidate.passing_cues,
            *self.kind_cues[entity.semantic_kind],
            *(cue for owner, cues in self.special_cues if owner is entity for cue in cues),
        ]

    def scores(self, weights: Weights) -> dict[Entity, float]:
        """The total weight of each candidate's `cues`, by a quicker way."""
        kind_cues = self.kind_cues
        scores = {
            entity: candidate.lasting[weights]
            + weights[candidate.passing_cues]
            + weights[kind_cues[entity.semantic_kind]]
            for entity, candidate in self.candidates.items()
        }
        for entity, cues in self.special_cues:
            if entity in scores:
                scores[entity] += weights[cues]
        return scores
