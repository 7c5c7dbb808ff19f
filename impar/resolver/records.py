"""What the resolver hands on."""

from dataclasses import dataclass
from typing import NamedTuple

from impar.document import Filler, Origin, Phrase, Predicate
from impar.lexicon import Role, Roleset
from impar.syntax import Tree

Factors = tuple[tuple[str, float], ...]


@dataclass(slots=True)
class Instance:
    """One occurrence of a predicate, with the implicit arguments found for it."""

    predicate: Predicate
    phrase: Phrase  # the predicate's own word
    lemma: str
    is_verb: bool
    roleset: Roleset | None  # None if no frame file knows it
    explicit: dict[str, int]  # the content head of each role that the sentence states
    fillers: list[Filler]

    def open_roles(self) -> list[Role]:
        """The core roles that the sentence leaves unsaid."""
        if self.roleset is None:
            return []
        return [role for name, role in self.roleset.roles.items() if name not in self.explicit]

    def filler(
        self, document: str, role: Role, winner: "Contender", confidence: float | None
    ) -> Filler:
        """The record that `winner` fills one of its roles."""
        return Filler(
            document,
            self.phrase,
            self.lemma,
            self.predicate.roleset,
            role.name,
            role.meaning,
            winner.phrase,
            winner.origin,
            winner.score,
            confidence,
            winner.factors,
        )


@dataclass(slots=True)
class ResolvedSentence:
    """A sentence (`tree.sentence`) and its predicates, in text order."""

    tree: Tree
    instances: list[Instance]


class Contender(NamedTuple):
    """A phrase that was considered for a role. One with a `veto` has no score."""

    phrase: Phrase
    score: float | None = None
    factors: Factors = ()
    veto: str = ""
    origin: Origin = "salience"


class Explanation(NamedTuple):
    """How an open role was decided."""

    role: Role
    winner: Contender | None  # None if the role stays empty
    reason: str
    losers: list[Contender]
    default: str  # the stored default and its damping, if there is one
    confidence_factors: Factors = ()  # in log odds
