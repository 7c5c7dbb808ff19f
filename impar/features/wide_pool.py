"""The wide pool: farther entities, and phrases that belong to no entity."""

from collections.abc import Iterator
from itertools import islice

from impar.documents import InputChains
from impar.features.candidates import FULL_WINDOW, MOST_CLAUSES, Extra, Pool, is_near
from impar.features.roles import agent_share
from impar.lexicon import Role
from impar.stages.coreference import Coreference
from impar.stages.coreference.entities import Entity, EntityMention, singleton
from impar.stages.coreference.mentions import is_no_entity
from impar.stages.roles.frames import Instance
from impar.syntax import Tree

_ENTITIES = 38  # the pool is made up to so many with those mentioned last
_NAMES = 4  # it then takes so many further names
_HEADLINE = 4  # and so many entities of the first sentence
_EARLIER_CLAUSES = 7  # or all those of the sentence before
_MOST_WORDS = 60
_ONLY_AGENTS = 0.7  # with this share of people and organisations, a role takes no clause

_ARGUMENTS = frozenset(
    {"subject", "object", "indirect", "oblique", "agent", "predicative", "root", "apposition"}
)
_FROM_NAME = ("source: an adjective from a name",)
_ADJECTIVE = ("source: an adjective",)
_DEMONSTRATIVE = ("source: a demonstrative",)
_QUESTION_WORD = ("source: a question word",)
_NAME_PART = ("source: a part of a name",)
_CLAUSE = ("source: a clause",)
_HOLDER = ("source: a clause that holds the predicate",)
_EXPLICIT = ("source: a stated argument",)
_OF_PREDICATE = ("source: another mention of the predicate",)
_OF_ARGUMENT = ("source: another mention of a stated argument",)
_DOUBTFUL = ("source: a mention that may be wrongly linked",)


class WidePool(Pool):
    def __init__(self) -> None:
        super().__init__()
        self._latest: dict[Entity, EntityMention] = {}  # in the order of their last mentions
        self._named: dict[Entity, EntityMention] = {}
        self._headline: list[EntityMention] = []
        self._words: list[Extra] = []
        self._clauses: list[EntityMention] = []
        self._earlier_clauses: list[EntityMention] = []

    def begin_sentence(self, tree: Tree, coreference: Coreference) -> None:
        super().begin_sentence(tree, coreference)
        self._extras: tuple[Instance, list[Extra], list[Extra]] | None = None
        self._detached: dict[int, EntityMention] = {}
        self._remember([m for m in self.mentions.values() if not is_no_entity(m)])
        self._words = [
            *(
                (self.mention_at(head), features)
                for head, features in _other_heads(tree, self.mentions)
            ),
            *(
                (mention, features)
                for mention, features in self._words
                if features is _FROM_NAME and tree.sentence.index - mention.sentence < FULL_WINDOW
            ),
        ]
        kept = min(max(_EARLIER_CLAUSES, len(self._clauses)), MOST_CLAUSES)
        self._earlier_clauses = (self._clauses + self._earlier_clauses)[:kept]
        self._clauses = [self.mention_at(verb) for verb in _clause_heads(tree)]

    def extras(self, instance: Instance, role: Role) -> list[Extra]:
        if self._extras is None or self._extras[0] is not instance:
            self._extras = instance, *self._find_extras(instance)
        _, words, clauses = self._extras
        return words + clauses if agent_share(role) < _ONLY_AGENTS else words

    def _find_extras(self, instance: Instance) -> tuple[list[Extra], list[Extra]]:
        token, tree = instance.predicate.token, self._tree
        holders = set(tree.ancestors(token))
        words = [w for w in self._words if w[0].tree is not tree or is_near(w[0].head, token)]
        clauses: list[Extra] = [
            (mention, _HOLDER if mention.head in holders else _CLAUSE)
            for mention in self._clauses
            if is_near(mention.head, token)
        ]
        clauses += ((mention, _CLAUSE) for mention in self._earlier_clauses)
        return [*words[:_MOST_WORDS], *self._detached_mentions(instance)], clauses

    def _remember(self, mentions: list[EntityMention]) -> None:
        if len(self.tracker.window) == 1:
            self._headline = mentions[:_HEADLINE]
        for mention in mentions:
            _put_last(self._latest, mention)
            if mention.entity.names and mention.semantic_kind not in ("time", "amount"):
                _put_last(self._named, mention)

    def _last_mentions(self) -> dict[Entity, EntityMention]:
        latest = super()._last_mentions()
        for entity, mention in reversed(self._latest.items()):
            if len(latest) >= _ENTITIES:
                break
            latest.setdefault(entity, mention)
        further = (m for entity, m in reversed(self._named.items()) if entity not in latest)
        for mention in [*islice(further, _NAMES), *self._headline]:
            latest.setdefault(mention.entity, self._latest.get(mention.entity, mention))
        return latest

    def _detached_mentions(self, instance: Instance) -> Iterator[Extra]:
        """Phrases of this sentence that a wrong role or a wrong link would rule out."""
        token, listed = instance.predicate.token, self.entities()
        explicit = dict.fromkeys(head for head in instance.explicit.values() if head != token)
        own, holders = self.mention_at(token).entity, {self.mention_at(h).entity for h in explicit}
        is_guessed = InputChains not in self._tree.sentence
        for head in explicit:
            yield self._alone(head), _EXPLICIT
        for head, mention in self.mentions_near(token).items():
            entity = mention.entity
            if head == token or head in explicit or entity not in listed:
                continue
            if entity is own or entity in holders:
                yield self._alone(head), _OF_PREDICATE if entity is own else _OF_ARGUMENT
            elif is_guessed and _is_hidden(mention, listed[entity].mention):
                yield self._alone(head), _DOUBTFUL

    def _alone(self, head: int) -> EntityMention:
        """The mention again, as an entity of its own."""
        if head not in self._detached:
            self._detached[head] = singleton(self._tree, head)
        return self._detached[head]


def _is_hidden(mention: EntityMention, listed: EntityMention) -> bool:
    """Whether other words are reported for its entity, on the strength of a weak link."""
    if mention.kind != "pronoun":
        return mention is not listed
    return mention.word in ("it", "they") and (mention is not listed or mention.entity.names > 0)


def _put_last(mentions: dict[Entity, EntityMention], mention: EntityMention) -> None:
    mentions.pop(mention.entity, None)
    mentions[mention.entity] = mention
    if len(mentions) > 2 * _ENTITIES:
        del mentions[next(iter(mentions))]


def _other_heads(
    tree: Tree, mentions: dict[int, EntityMention]
) -> Iterator[tuple[int, tuple[str]]]:
    """Words that head no mention, and yet may name a participant."""
    sentence, relations = tree.sentence, tree.relations
    for token, word_class in enumerate(tree.classes):
        if token in mentions:
            continue
        if word_class == "adjective" and token and sentence.forms[token].istitle():
            yield token, _FROM_NAME
        elif word_class == "name":
            has_parts = relations[token] == "compound" and tree.children[token]
            if has_parts or relations[token] == "conjunct":
                yield token, _NAME_PART
        elif relations[tree.first_conjunct(token)] in _ARGUMENTS:
            if word_class in ("adjective", "determiner"):
                yield token, _ADJECTIVE if word_class == "adjective" else _DEMONSTRATIVE
            elif word_class == "wh" and relations[tree.governors[token]] != "relative":
                yield token, _QUESTION_WORD


def _clause_heads(tree: Tree) -> list[int]:
    return [
        token
        for token, word_class in enumerate(tree.classes)
        if word_class == "verb" and tree.relations[token] != "auxiliary" and tree.children[token]
    ]
