"""What the mentions so far say about each entity of a document."""

from collections import deque
from dataclasses import dataclass
from itertools import count

from impar.lexicon.categories import AGENT_KINDS
from impar.lexicon.tagger import name_words
from impar.resources import word_list
from impar.stages.coreference import Coreference, Link
from impar.stages.coreference.gender import gender_of
from impar.stages.coreference.mentions import PARTIES, Mention, coordination, describe, is_headline
from impar.syntax import Tree

WINDOW = 4  # sentences whose mentions are all kept
REACH = 100  # an entity that goes unmentioned for this many sentences may be forgotten

_LIKELY = 0.5
_FADING = 0.85  # of prominence, with each sentence
_PROMINENCE = {"subject": 1.0, "possessor": 0.7, "object": 0.5, "apposition": 0.1, "compound": 0.3}
_DETAIL = {"pronoun": 0, "nominal": 1, "name": 2}


@dataclass(slots=True, eq=False)
class Entity:
    """What the mentions so far say about one participant. The counts are Cheng & Erk's."""

    first_sentence: int
    word: str
    semantic_kind: str
    is_plural: bool
    number: int | None = None  # within the document, once a mention is linked to it
    last_sentence: int = 0
    names: int = 0
    nominals: int = 0
    pronouns: int = 0
    subjects: int = 0
    head_count: int = 0  # mentions of any entity that have its head word, as of its last one
    prominence: float = 0  # as of `last_sentence`
    gender: str = ""  # "he" or "she", once a title, a noun or a pronoun shows it
    party: str = ""  # "I", "we" or "you", for a writer or reader
    # Where its most informative mention is: its first name, else its first description. For a
    # writer or reader it is the last pronoun that is no possessive.
    label: tuple[Tree, int] | None = None
    detail: int = 0  # the highest in `_DETAIL` that a mention has had
    bridge: float = 1.0  # the confidence of the link that last raised `detail`
    history: set[object] | None = None  # for a resolver to note the roles that it has held

    @property
    def mentions(self) -> int:
        return self.names + self.nominals + self.pronouns


@dataclass(slots=True, eq=False)
class EntityMention(Mention):
    """A mention with its entity, which goes on changing as the document does."""

    entity: Entity
    link: Link | None = None
    detail: int = 0  # its entity's, once it had joined
    own_confidence: float = 1.0  # that it corefers with the mention that set that detail

    @property
    def confidence(self) -> float:
        """That it corefers with its entity's first name or, failing that, first description."""
        entity = self.entity
        return self.own_confidence * (entity.bridge if self.detail < entity.detail else 1)

    def confidence_in(self, other: "EntityMention") -> float:
        """That it corefers with another mention of its entity."""
        if self.detail == other.detail:
            return 1 if other is self else self.own_confidence * other.own_confidence
        return self.confidence * other.confidence


def is_likely(confidence: float) -> bool:
    """The one rule by which other words may take the place of a phrase."""
    return confidence >= _LIKELY


def with_entity(mention: Mention, entity: Entity | None = None) -> EntityMention:
    """Without an `entity`, the mention starts one of its own."""
    m = mention
    return EntityMention(
        *(m.tree, m.head, m.sentence, m.kind, m.word, m.semantic_kind, m.relation),
        *(m.is_plural, m.determiner, m.words),
        entity or Entity(m.sentence, m.word, m.semantic_kind, m.is_plural),
    )


def singleton(tree: Tree, head: int) -> EntityMention:
    """The mention that any word heads, as an entity of its own."""
    return with_entity(describe(tree, head))


class EntityTracker:
    """Keeps the entities of one document up to date. Its size does not grow with the document."""

    def __init__(self) -> None:
        self.sentence = 0
        self.window: deque[dict[int, EntityMention]] = deque(maxlen=WINDOW)  # latest first
        self.entities: dict[int, Entity] = {}  # by their numbers
        self.parties: dict[str, Entity] = {}  # the writer and the reader
        self.coordinations: dict[int, EntityMention] = {}  # of the latest sentence
        self._head_counts: dict[str, int] = {}
        self._numbers = count()
        self._next_purge = REACH

    def follow(self, index: int, coreference: Coreference) -> dict[int, EntityMention]:
        """Take in the links of the next sentence, and give its mentions with their entities."""
        found, mentions = coreference.mentions, dict[int, EntityMention]()
        self.sentence, self.coordinations = index, {}
        # "I" and "you" come last, so that an entity takes its word and kind from its name.
        for head in sorted(found, key=lambda head: found[head].word in PARTIES):
            if link := coreference.coordinations.get(head):
                self.coordinations[head] = self._replay(coordination(found[head]), link)
            mentions[head] = self._replay(found[head], coreference.links[head])
        mentions = {head: mentions[head] for head in found}
        self.begin_sentence(index, mentions)
        return mentions

    def _replay(self, mention: Mention, link: Link) -> EntityMention:
        linked = with_entity(mention, self.entities.get(link.entity))
        linked.entity.number, linked.entity.party, linked.link = link.entity, link.party, link
        if link.party:
            self.parties.setdefault(link.party, linked.entity)
        self.record(linked, 1 if link.confidence is None else link.confidence, bool(link.name))
        return linked

    def begin_sentence(self, index: int, mentions: dict[int, EntityMention]) -> None:
        self.sentence = index
        self.window.appendleft(mentions)
        if index >= self._next_purge:
            self.forget(index - REACH)
            self._next_purge = index + REACH

    def record(self, mention: EntityMention, confidence: float, is_named: bool = False) -> None:
        """Count a mention towards its entity. A pronoun `is_named` if its speaker is known."""
        entity, kind = mention.entity, mention.kind
        if is_named and not entity.mentions:
            entity.detail = _DETAIL["name"]
        if _DETAIL[kind] > entity.detail:
            entity.detail, entity.bridge, confidence = _DETAIL[kind], confidence, 1
        mention.detail, mention.own_confidence = entity.detail, confidence
        if entity.number is None:
            entity.number = next(self._numbers)
        self.entities[entity.number] = entity
        entity.prominence = self.prominence(entity) + _PROMINENCE.get(mention.relation, 0.35)
        entity.last_sentence = self.sentence
        entity.subjects += mention.relation == "subject"
        if kind == "pronoun":
            entity.pronouns += 1
            if mention.word in ("he", "she"):
                entity.gender = mention.word
            if entity.party and mention.relation != "possessor":
                entity.label = (mention.tree, mention.head)
            return
        entity.gender = entity.gender or gender_of(mention)
        label = entity.label
        if label is None or (kind == "name" and (not entity.names or _is_garbled(*label))):
            entity.label = (mention.tree, mention.head)
        self._head_counts[mention.word] = self._head_counts.get(mention.word, 0) + 1
        entity.head_count = self._head_counts.get(entity.word, 0)
        if kind == "name":
            entity.names += 1
            if mention.words[0] in word_list("titles") and len(mention.words) > 1:
                entity.semantic_kind = "person"
        else:
            entity.nominals += 1
            if mention.relation == "apposition" and mention.semantic_kind in AGENT_KINDS:
                entity.semantic_kind = mention.semantic_kind

    def prominence(self, entity: Entity) -> float:
        """Its mentions, weighted by their syntactic roles and faded by their distance."""
        return entity.prominence * _FADING ** (self.sentence - entity.last_sentence)

    def forget(self, before: int) -> None:
        """Drop what has gone unmentioned since a sentence."""
        self.entities = {
            number: entity
            for number, entity in self.entities.items()
            if entity.last_sentence >= before or entity in self.parties.values()
        }
        words = {mention.word for mentions in self.window for mention in mentions.values()}
        words.update(entity.word for entity in self.entities.values())
        self._head_counts = {word: n for word, n in self._head_counts.items() if word in words}


def _is_garbled(tree: Tree, head: int) -> bool:
    """Whether the name at this place may hold words of a heading."""
    return name_words(tree, head)[0] in word_list("heading words") or is_headline(tree)
