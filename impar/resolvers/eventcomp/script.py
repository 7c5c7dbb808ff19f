"""A text as a script: a sequence of events whose arguments are entities (section 3)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from impar.stages.coreference.mentions import MentionKind

POSITIONS = ("subj", "dobj", "prep")
PREPOSITIONAL = POSITIONS.index("prep")

_Argument = TypeVar("_Argument")
_Other = TypeVar("_Other")


class ScriptMention(NamedTuple):
    """A noun phrase. One that corefers with nothing has a chain to itself."""

    chain: int
    sentence: int
    word: str  # the lemma of its head
    category: str  # a kind of resources/categories.yaml, or ""
    kind: MentionKind


class ScriptEntity(NamedTuple):
    """All that a model is told about a chain of mentions: a word, and Table 1's features."""

    first_mention: int  # tells entities apart
    word: str
    category: str
    kind: MentionKind  # of the mention that `word` comes from
    first_sentence: int
    head_count: int
    named: int
    nominal: int
    pronominal: int

    @property
    def mentions(self) -> int:
        return self.named + self.nominal + self.pronominal


class ScriptEvent(NamedTuple, Generic[_Argument]):
    """A verb with an argument, or None, in each of the POSITIONS."""

    sentence: int
    token: int
    verb: str
    preposition: str
    arguments: tuple[_Argument | None, ...]

    def role(self, position: int) -> str:
        """The paper's name for a position: "subj", "dobj", "prep_to"."""
        name = POSITIONS[position]
        return f"{name}_{self.preposition}" if position == PREPOSITIONAL else name

    def translated(self, table: Mapping[_Argument, _Other]) -> "ScriptEvent[_Other]":
        """The event with each argument looked up in `table`. One that is not there is dropped."""
        arguments = [None if key is None else table.get(key) for key in self.arguments]
        return ScriptEvent(self.sentence, self.token, self.verb, self.preposition, tuple(arguments))


@dataclass
class Script:
    """The events of a text. Each argument is an index into `mentions`."""

    name: str
    events: list[ScriptEvent[int]] = field(default_factory=list)
    mentions: list[ScriptMention] = field(default_factory=list)
    has_coreference: bool = False  # the chains are the input's own

    def chains(self) -> dict[int, list[int]]:
        """The mentions of each chain, in text order."""
        chains: dict[int, list[int]] = {}
        for index, mention in enumerate(self.mentions):
            chains.setdefault(mention.chain, []).append(index)
        return chains

    def head_counts(self) -> Counter[str]:
        return Counter(mention.word for mention in self.mentions)

    def entities(
        self, chains: Iterable[Sequence[int]], head_counts: Mapping[str, int]
    ) -> Iterator[tuple[int, ScriptEntity]]:
        """Each mention of these chains, with the entity that its chain adds up to."""
        for chain in chains:
            entity = _entity(chain[0], [self.mentions[index] for index in chain], head_counts)
            yield from ((index, entity) for index in chain)

    def entity_of_mention(self) -> dict[int, ScriptEntity]:
        return dict(self.entities(self.chains().values(), self.head_counts()))

    def resolved_events(self) -> list[ScriptEvent[ScriptEntity]]:
        entities = self.entity_of_mention()
        return [event.translated(entities) for event in self.events]


def _entity(
    first: int, mentions: Sequence[ScriptMention], head_counts: Mapping[str, int]
) -> ScriptEntity:
    # A common noun says most about an entity: Figure 1 calls Manville Corp. "company".
    nominal, named, pronominal = groups = [
        [mention for mention in mentions if mention.kind == kind]
        for kind in ("nominal", "name", "pronoun")
    ]
    best = next(filter(None, groups))
    words = Counter(mention.word for mention in best)
    _, _, word, category, kind = max(best, key=lambda mention: words[mention.word])
    counts = (len(named), len(nominal), len(pronominal))
    return ScriptEntity(
        first, word, category, kind, mentions[0].sentence, head_counts[word], *counts
    )
