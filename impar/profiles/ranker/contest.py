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
        special = [cues for owner, cues in self.special_cues if owner is entity]
        return [cue for cues in self._usual(entity) + special for cue in cues]

    def bundles(self) -> list[list[Cues]]:
        """The `cues` of all candidates, in the tuples that many candidates share."""
        found = {entity: self._usual(entity) for entity in self.candidates}
        for entity, cues in self.special_cues:
            if entity in found:
                found[entity].append(cues)
        return list(found.values())

    def scores(self, weights: Weights) -> dict[Entity, float]:
        """The total weight of each candidate's `cues`, by a quicker way."""
        of_cue = weights.of_cue
        of_kind = {kind: weights[cues] for kind, cues in self.kind_cues.items()}
        scores = {
            entity: weights[candidate.entity_cues]
            + of_cue.get(candidate.word_cue, 0.0)
            + weights[candidate.mention_cues]
            + weights[candidate.standing_cues]
            + of_kind[entity.semantic_kind]
            for entity, candidate in self.candidates.items()
        }
        for entity, cues in self.special_cues:
            if entity in scores:
                scores[entity] += weights[cues]
        return scores

    def _usual(self, entity: Entity) -> list[Cues]:
        candidate = self.candidates[entity]
        return [
            candidate.entity_cues,
            (candidate.word_cue,),
            candidate.mention_cues,
            candidate.standing_cues,
            self.kind_cues[entity.semantic_kind],
        ]
