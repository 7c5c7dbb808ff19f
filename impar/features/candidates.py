"""The entities and clauses that may fill a role in the current sentence."""

from dataclasses import dataclass
from heapq import nlargest, nsmallest
from operator import attrgetter

from impar.features import FeatureGroup, bin_of
from impar.features.roles import takes_clauses
from impar.features.salience import (
    entity_features,
    mention_features,
    standing_features,
    word_feature,
)
from impar.lexicon import Role
from impar.lexicon.categories import AGENT_KINDS
from impar.stages.coreference import Coreference
from impar.stages.coreference.entities import (
    Entity,
    EntityMention,
    EntityTracker,
    singleton,
    with_entity,
)
from impar.stages.coreference.mentions import describe, is_no_entity
from impar.stages.roles.frames import Instance
from impar.syntax import Tree

Extra = tuple[
    EntityMention, FeatureGroup
]  # a candidate beside the entities, with features that say what it is

FULL_WINDOW = 3  # sentences in which any mention counts; in one more, subjects and repeats do
_MAIN_ENTITIES = 4  # so many of the most prominent count at any distance, and two agents
# In an endless sentence, a predicate looks only so far, so that the cost stays in proportion.
_NEAR = 100  # tokens
MOST_CLAUSES = 30  # of the sentence before
_MOST_ENTITIES = 120
_TRACKED = 20  # entities in the running to become main ones

_CLAUSES = ("root", "complement", "open complement", "adverbial", "relative", "oblique")
_TELLING = {"subject": 3, "possessor": 2, "object": 1, "compound": -1, "apposition": -2}
_mention_count = attrgetter("mentions")


@dataclass(slots=True, eq=False)
class Candidate:
    """An entity, from one sentence that mentions it until the next that does."""

    mention: EntityMention
    mentions: int
    entity_features: FeatureGroup
    word_feature: str
    mention_features: FeatureGroup
    standing_features: FeatureGroup = ()  # renewed for each sentence


class Pool:
    """Follows a document, and gives each sentence its candidates."""

    def __init__(self) -> None:
        self.tracker = EntityTracker()
        self._repeated: dict[Entity, EntityMention] = {}  # with the last mention of each
        self._opener: Entity | None = None  # the first agent that the document names
        self.has_parties = False  # whether a writer or reader has been mentioned
        self._tree: Tree
        self._others: dict[int, EntityMention]  # heads that are no nouns, described on demand
        self._candidates: dict[Entity, Candidate] = {}

    def begin_sentence(self, tree: Tree, coreference: Coreference) -> None:
        self._previous = (self._tree, self._others) if self.tracker.window else None
        self._tree, self._others = tree, {}
        self._verbs: list[int] | None = None
        self.mentions = self.tracker.follow(tree.sentence.index, coreference)
        self._entities: dict[Entity, Candidate] | None = None
        self.speech = speech = coreference.speech
        self.speaker, self.hearer, self.organisation = self._in_turn = [
            None if number is None else self.tracker.entities.get(number)
            for number in (speech.speaker, speech.hearer, speech.organisation)
        ]
        for party in self._in_turn:  # A header may have named it once, and long ago.
            if party and party.label and party not in self._repeated:
                self._repeated[party] = with_entity(describe(*party.label), party)
        for mention in self.mentions.values():
            entity = mention.entity
            if entity.party:
                self.has_parties = True
            if self._opener is None and entity.names and entity.semantic_kind in AGENT_KINDS:
                self._opener = entity
            if entity.mentions > 1 or entity.party or entity in (self._opener, *self._in_turn):
                self._repeated[entity] = mention
        if len(self._repeated) > 2 * _TRACKED:
            kept = nlargest(_TRACKED, self._repeated, self.tracker.prominence)
            kept += nlargest(_MAIN_ENTITIES, self._repeated, _mention_count) + self._fixtures()
            self._repeated = {entity: self._repeated[entity] for entity in kept}

    def mention_at(self, token: int) -> EntityMention:
        """The mention that `token` heads in this sentence, be it a clause or an adjective."""
        mention = self.mentions.get(token) or self._others.get(token)
        if mention is None:
            mention = self._others[token] = singleton(self._tree, token)
        return mention

    def entities(self) -> dict[Entity, Candidate]:
        """Those of the window, nearest first, and the document's main ones."""
        if self._entities is None:
            self._earlier, self._candidates = self._candidates, {}
            self._entities = {
                entity: self._add_candidate(mention)
                for entity, mention in self._last_mentions().items()
                if not is_no_entity(mention)
            }
        return self._entities

    def entities_near(self, token: int) -> dict[Entity, Candidate]:
        candidates, tree = self.entities(), self._tree
        if len(candidates) <= _MOST_ENTITIES:
            return candidates

        def distance(item: tuple[Entity, Candidate]) -> tuple[int, int]:
            mention = item[1].mention
            gap = abs(mention.head - token) if mention.tree is tree else -mention.head
            return -mention.sentence, gap

        return dict(nsmallest(_MOST_ENTITIES, candidates.items(), distance))

    def mentions_near(self, token: int) -> dict[int, EntityMention]:
        if len(self._tree.forms) <= _NEAR:
            return self.mentions
        return {head: each for head, each in self.mentions.items() if is_near(head, token)}

    def extras(self, instance: Instance, role: Role) -> list[Extra]:
        """Clauses: those of this sentence that do not hold the predicate, and the last one's."""
        if not takes_clauses(role):
            return []
        token = instance.predicate.token
        if self._verbs is None:
            self._verbs = _verbs(self._tree)
        holders = set(self._tree.ancestors(token))
        verbs = (verb for verb in self._verbs if verb not in holders and is_near(verb, token))
        mentions = list(map(self.mention_at, verbs))
        if self._previous is not None:
            tree, known = self._previous
            mentions += (
                known.get(verb) or known.setdefault(verb, singleton(tree, verb))
                for verb in _verbs(tree)[-MOST_CLAUSES:]
            )
        return [(mention, ()) for mention in mentions]

    def candidate(self, mention: EntityMention) -> Candidate:
        """The candidate for a mention's entity, however far back that was last seen."""
        self.entities()
        entity = mention.entity
        if entity not in self._candidates:
            self._add_candidate(self._repeated.get(entity, mention))
        return self._candidates[entity]

    def _last_mentions(self) -> dict[Entity, EntityMention]:
        latest = self._window()
        for entity in self._main_entities():
            latest.setdefault(entity, self._repeated[entity])
        return latest

    def _window(self) -> dict[Entity, EntityMention]:
        """Each entity's most telling mention in the last sentence that has one."""
        latest: dict[Entity, EntityMention] = {}
        for distance, mentions in enumerate(self.tracker.window):
            for mention in mentions.values():
                rival = latest.get(mention.entity)
                if rival is None:
                    if (
                        distance < FULL_WINDOW
                        or mention.relation == "subject"
                        or mention.entity in self._repeated
                    ):
                        latest[mention.entity] = mention
                elif rival.tree is mention.tree and _telling(mention) > _telling(rival):
                    latest[mention.entity] = mention
        return latest

    def _main_entities(self) -> list[Entity]:
        ranked = sorted(self._repeated, key=self.tracker.prominence, reverse=True)
        agents = [entity for entity in ranked if entity.semantic_kind in AGENT_KINDS]
        self._ranks = {entity: rank for rank, entity in enumerate(agents[:_MAIN_ENTITIES])}
        self._foremost = {entity.semantic_kind: entity for entity in reversed(ranked)}
        self._protagonist = max(agents, key=_mention_count, default=None)
        most_mentioned = sorted(ranked, key=_mention_count, reverse=True)
        main = [*ranked[:_MAIN_ENTITIES], *agents[:2], *most_mentioned[:2], *self._fixtures()]
        return [*main, self._protagonist] if self._protagonist else main

    def _fixtures(self) -> list[Entity]:
        """Those that a text can always fall back on: who speaks, who hears, and its first name."""
        fixtures = (*self.tracker.parties.values(), self._opener, *self._in_turn)
        return [entity for entity in fixtures if entity and entity in self._repeated]

    def _add_candidate(self, mention: EntityMention) -> Candidate:
        entity = mention.entity
        candidate, mentions = self._earlier.get(entity), entity.mentions
        if not candidate or candidate.mention is not mention or candidate.mentions != mentions:
            candidate = Candidate(
                mention,
                mentions,
                entity_features(entity),
                word_feature(entity),
                mention_features(mention),
            )
        kind = entity.semantic_kind
        candidate.standing_features = standing_features(
            bin_of(self.tracker.sentence - mention.sentence),
            mention.relation,
            self._ranks.get(entity, _MAIN_ENTITIES),
            entity is self._opener,
            entity is self._protagonist,
            kind if self._foremost.get(kind) is entity else "",
        )
        self._candidates[entity] = candidate
        return candidate


def is_near(head: int, token: int) -> bool:
    return abs(head - token) <= _NEAR


def _verbs(tree: Tree) -> list[int]:
    """The heads of a sentence's clauses."""
    return [
        token
        for token, word_class in enumerate(tree.classes)
        if word_class == "verb" and tree.relations[token] in _CLAUSES and tree.children[token]
    ]


def _telling(mention: EntityMention) -> int:
    return _TELLING.get(mention.relation, 0)
