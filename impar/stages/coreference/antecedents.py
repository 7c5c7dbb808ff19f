"""The few earlier mentions that a mention may refer back to, and the vetoes on the others."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from impar.lexicon import find_roleset, rolesets_of
from impar.lexicon.categories import AGENT_KINDS
from impar.resources import word_list
from impar.stages.coreference.entities import REACH, Entity, EntityMention
from impar.stages.coreference.gender import gender_of, gender_of_name
from impar.stages.coreference.mentions import PARTIES, is_headline, is_no_entity
from impar.syntax import Tree

_Key = TypeVar("_Key")

_RECENT = 40  # mentions through which a pronoun looks
_FOR_PRONOUN = 12  # of which so many are ranked
_FARTHER = 3  # and so many names or people from farther back
_NAMESAKES = 4  # wordings that are kept under one word
_NAMED = 5  # named entities that a description may stand for
_NEARBY = 8  # further mentions for the wide search
_DEEPEST = 3  # verbs through which a subject is shared
_MOSTLY = 0.8  # of a verb's agents
_AGENTS_AND_PLACES = (*AGENT_KINDS, "place")
_QUANTITIES = ("time", "amount")
_CLAUSE_MATES = ("subject", "object", "indirect", "agent")
_TRIMMINGS = word_list("titles") | word_list("company forms") | {"the"}


class IndexedMention:
    """A mention, with what the vetoes and the features ask of it again and again."""

    def __init__(self, mention: EntityMention, order: int, is_quoted: bool) -> None:
        tree, head, kind = mention.tree, mention.head, mention.kind
        self.mention, self.order, self.is_quoted = mention, order, is_quoted
        self.governor, self.gender = tree.governors[head], gender_of(mention)
        self.keys: tuple[str, ...] = ()  # the words under which it is found
        self.numbers: list[str] = []
        self.subject: Entity | None = None  # of its clause
        if kind == "pronoun":
            self.form = "he" if self.gender else mention.word
            return
        self.form = "name" if kind == "name" else mention.determiner
        if mention.is_coordination:
            return
        children, classes = tree.children[head], tree.classes
        if children:
            self.numbers = [tree.forms[child] for child in children if classes[child] == "number"]
        if kind == "name":
            self.gender = self.gender or gender_of_name(mention.words)
            self.keys = _name_keys(mention.words)
            # "The maker" may be "appliance maker Ozanbey".
            for child in children:
                if classes[child] == "noun" and tree.relations[child] == "compound":
                    self.keys += (tree.lemmas[child],)
        else:
            self.keys = (mention.word,)

    @property
    def semantic_kind(self) -> str:
        """That of its entity, unless that has a gender. Taggers take many a person for a firm."""
        entity = self.mention.entity
        is_person = entity.gender or (self.gender in ("he", "she") and len(self.mention.words) == 1)
        return "person" if is_person else entity.semantic_kind


class AntecedentIndex:
    """The mentions of one document so far. A search takes the same time however many there are."""

    def __init__(self) -> None:
        self._recent: deque[IndexedMention] = deque(maxlen=_RECENT)  # latest first
        self._by_word: dict[str, dict[object, IndexedMention]] = {}
        self._named: dict[Entity, IndexedMention] = {}  # the last mention of each, latest last
        self._people: dict[Entity, IndexedMention] = {}
        self._openers: dict[Entity, IndexedMention] = {}  # the first agents to be named
        self._in_sentence: dict[int, IndexedMention] = {}
        self._oldest, self._next_purge = 0, REACH

    def begin_sentence(self, index: int) -> None:
        self._in_sentence = {}
        if index >= self._next_purge:
            self._next_purge = index + REACH
            self._by_word = {
                word: kept
                for word, known in self._by_word.items()
                if (kept := {k: m for k, m in known.items() if m.mention.sentence >= index - REACH})
            }
        # The entities of mentions that are older than this may have been forgotten.
        self._oldest = index - REACH

    def add(self, indexed: IndexedMention) -> None:
        """Take in a mention that has its entity."""
        mention, entity = indexed.mention, indexed.mention.entity
        if is_no_entity(mention) and mention.kind != "pronoun":
            return
        self._note_subject(indexed)
        if not mention.is_coordination:
            self._in_sentence[mention.head] = indexed
        if mention.semantic_kind != "time" and (mention.relation != "compound" or entity.names):
            self._recent.appendleft(indexed)
            if entity.names and entity.semantic_kind not in _QUANTITIES:
                # In "Acme sold its mill", the subject tells more than the possessor.
                last = self._named.get(entity, indexed).mention
                if not (
                    last is not mention and last.tree is mention.tree and last.relation == "subject"
                ):
                    _put_last(self._named, entity, indexed, 2 * _NAMED)
            is_agent = mention.kind == "name" and entity.semantic_kind in AGENT_KINDS
            if is_agent and (len(self._openers) < _FARTHER or entity in self._openers):
                self._openers[entity] = indexed
            if entity.gender or (entity.names and entity.semantic_kind == "person"):
                _put_last(self._people, entity, indexed, 2 * _FARTHER)
        wording = mention.words, mention.is_plural, *indexed.numbers
        for word in indexed.keys:
            _put_last(self._by_word.setdefault(word, {}), wording, indexed, _NAMESAKES)

    def _note_subject(self, indexed: IndexedMention) -> None:
        """Note the subject of its clause, if that has come before it."""
        tree, verb = indexed.mention.tree, indexed.governor
        if verb >= 0 and indexed.subject is None and indexed.mention.relation != "subject":
            head = next(
                (c for c in tree.children[verb][:_NEARBY] if tree.relations[c] == "subject"), -1
            )
            if subject := self._in_sentence.get(head):
                indexed.subject = subject.mention.entity

    def candidates(self, anaphor: IndexedMention) -> list[IndexedMention]:
        """Those that pass the vetoes, nearest first."""
        if anaphor.mention.kind == "pronoun":
            self._note_subject(anaphor)
            found = self._for_pronoun(anaphor)
            if _is_an_actor(anaphor):
                found = [each for each in found if each.semantic_kind != "act"]
        else:
            found = [each for each in self._for_noun(anaphor) if not _clashes(anaphor, each)]
            if len(found) > 1:
                found = sorted(set(found), key=lambda each: -each.order)
        return [each for each in found if each.mention.sentence >= self._oldest]

    def further_candidates(
        self, anaphor: IndexedMention, known: list[IndexedMention]
    ) -> list[IndexedMention]:
        """Those that only a model of meaning could choose: "the gym" for "Fitness chain"."""
        mention = anaphor.mention
        if mention.kind == "pronoun":
            bound = self._bound(mention)
            near = (m for m in self._recent if m not in known and m.mention.entity not in bound)
            found = list(islice(near, _NEARBY // 2))
        elif _may_be_reworded(anaphor):
            nouns = (each for each in self._recent if each.mention.kind != "pronoun")
            if anaphor.form == "name":
                found = list(islice((m for m in nouns if not m.mention.entity.names), _NEARBY))
            else:
                found = [*islice(nouns, _NEARBY), *islice(reversed(self._named.values()), _NEARBY)]
        else:
            return []
        return [
            each
            for each in dict.fromkeys(found)
            if each not in known and each.mention.sentence >= self._oldest
            if not _clashes(anaphor, each)
        ]

    def _for_pronoun(self, anaphor: IndexedMention) -> list[IndexedMention]:
        pronoun, bound = anaphor.mention.word, self._bound(anaphor.mention)
        owned = anaphor.governor if anaphor.mention.relation == "possessor" else None
        found, sentence = [], anaphor.mention.sentence
        for each in self._recent:
            mention = each.mention
            is_owned = mention.head == owned and mention.sentence == sentence
            if _agrees(anaphor, each) and mention.entity not in bound and not is_owned:
                found.append(each)
                if len(found) == _FOR_PRONOUN:
                    break
        if pronoun in PARTIES:  # A text's writer and reader are often named only at its top.
            farther = [*self._openers.values(), *reversed(self._named.values())]
        else:
            farther = [*reversed((self._people if anaphor.gender else self._named).values())]
        seen = {each.mention.entity for each in found} | bound
        others = {
            entity: each
            for each in farther
            if (entity := each.mention.entity) not in seen and _agrees(anaphor, each)
        }
        return [*found, *islice(others.values(), _FARTHER)]

    def _bound(self, pronoun: EntityMention) -> set[Entity]:
        """Binding: "The bank sold it" is not about the bank twice."""
        tree, head = pronoun.tree, pronoun.head
        verb = tree.governors[head]
        if tree.relations[head] not in _CLAUSE_MATES or is_reflexive(pronoun) or verb < 0:
            return set()
        mates = [c for c in tree.children[verb][:_NEARBY] if tree.relations[c] in _CLAUSE_MATES]
        if tree.relations[head] != "subject":
            mates += _subject(tree, verb)
        return {self._in_sentence[m].mention.entity for m in mates if m in self._in_sentence}

    def _for_noun(self, anaphor: IndexedMention) -> Iterator[IndexedMention]:
        mention = anaphor.mention
        if mention.tree.relations[mention.head] == "apposition" and (
            anchor := self._in_sentence.get(anaphor.governor)
        ):
            yield anchor
        for word in anaphor.keys:
            if known := self._by_word.get(word):
                yield from known.values()
        if anaphor.form == "definite" and mention.semantic_kind in _AGENTS_AND_PLACES:
            yield from islice(reversed(self._named.values()), _NAMED)


def _may_be_reworded(anaphor: IndexedMention) -> bool:
    """Whether it may have an antecedent that shares no word with it."""
    mention = anaphor.mention
    if anaphor.form == "name":
        return mention.semantic_kind in AGENT_KINDS and mention.relation != "compound"
    return anaphor.form in ("definite", "possessed") and mention.semantic_kind != "time"


def _subject(tree: Tree, verb: int) -> list[int]:
    """Its own, one that it shares ("hoped to sell it"), or a relative clause's noun."""
    for _ in range(_DEEPEST):
        relation, above = tree.relations[verb], tree.governors[verb]
        subject = tree.child(verb, "subject")
        if relation == "relative" and (subject is None or tree.classes[subject] == "wh"):
            return [above] if tree.markers.get(verb) != "to" else []
        if subject is not None:
            return [subject]
        if relation not in ("conjunct", "open complement") or above < 0:
            break
        if relation != "conjunct" and tree.child(above, "object") is not None:
            break  # "She asked Bo to call her."
        verb = above
    return []


def _is_an_actor(pronoun: IndexedMention) -> bool:
    """Whether it does what no event does: "It sold the mill" is not about an earlier sale."""
    tree, verb = pronoun.mention.tree, pronoun.governor
    is_agent = tree.relations[pronoun.mention.head] == "subject" and not tree.is_passive(verb)
    return is_agent and tree.child(verb, "object") is not None and _needs_actor(tree.lemmas[verb])


@lru_cache(maxsize=1 << 12)
def _needs_actor(verb: str) -> bool:
    """By the agents that corpora give its commonest sense."""
    senses = (find_roleset(name, "unified", True) for name in rolesets_of(verb, "v", "unified"))
    sense = max(filter(None, senses), key=lambda each: each.count, default=None)
    kinds = sense.roles["A0"].kinds if sense and "A0" in sense.roles else {}
    return not kinds.get("act") and sum(kinds.get(kind, 0) for kind in AGENT_KINDS) >= _MOSTLY


def is_reflexive(pronoun: EntityMention) -> bool:
    return pronoun.tree.forms[pronoun.head].lower() in word_list("reflexives")


@lru_cache(maxsize=1 << 12)
def name_core(words: tuple[str, ...]) -> tuple[str, ...]:
    """A name without its titles and company forms."""
    return tuple(word for word in words if word not in _TRIMMINGS) or words


def initials(core: tuple[str, ...]) -> str:
    return "".join(word[:1] for word in core)


@lru_cache(maxsize=1 << 12)
def _name_keys(words: tuple[str, ...]) -> tuple[str, ...]:
    core = name_core(words)
    return (core[0], *core[1:][-2:], initials(core)) if len(core) > 1 else core


def _agrees(anaphor: IndexedMention, antecedent: IndexedMention) -> bool:
    """In person, number, gender and animacy, as far as these are certain."""
    mention, entity = antecedent.mention, antecedent.mention.entity
    pronoun, kind = anaphor.mention.word, entity.semantic_kind
    if mention.word in PARTIES and antecedent.is_quoted != anaphor.is_quoted:
        return False  # The "I" of a quotation is not the writer's.
    if pronoun in ("I", "you"):
        is_named = mention.kind == "name" and kind in AGENT_KINDS
        return is_named or mention.word in ("I", "you")
    if pronoun == "we":
        return mention.word == "we" or (
            kind == "organisation" and entity.names > 0 and not entity.gender
        )
    if mention.word in PARTIES:
        return False
    if pronoun == "they":
        is_collective = kind == "organisation" or (kind == "person" and mention.kind == "nominal")
        return mention.is_plural or (is_collective and not entity.gender)
    # A tagger often takes a name for a plural, and a person's for a place's.
    is_name = mention.kind == "name"
    if mention.is_plural and not is_name and mention.word != "they":
        return pronoun == "it" and mention.is_coordination and kind == "organisation"
    if pronoun == "it":
        return not entity.gender
    gender = entity.gender or antecedent.gender
    if is_name and mention.words[-1] in word_list("company forms"):
        return False
    if gender in ("he", "she"):
        return gender == pronoun
    return is_name or (kind in ("person", "") and mention.kind == "nominal")


def _clashes(anaphor: IndexedMention, antecedent: IndexedMention) -> bool:
    """ "May 20" is not "May 3", nor "Mrs. Hale" "Mr. Hale"."""
    if anaphor.numbers and antecedent.numbers and anaphor.numbers != antecedent.numbers:
        return True
    own, other = anaphor.mention, antecedent.mention
    if own.semantic_kind == "act" and other.kind == "name" and is_headline(other.tree):
        return True  # "Nordvik Sets Ferry Sale" passes for one name, and it is the firm's.
    if own.kind == other.kind == "nominal" and own.word == other.word:
        # Only a headline's bare noun comes before "a ferry", and a blue ferry is no red one.
        if anaphor.form == "indefinite" and antecedent.form != "bare":
            return True
        if own.words and other.words and set(own.words).isdisjoint(other.words):
            return True
    gender = anaphor.gender
    return gender in ("he", "she") and (
        (antecedent.mention.entity.gender or antecedent.gender) not in (gender, "", "either")
    )


def _put_last(
    known: dict[_Key, IndexedMention], key: _Key, indexed: IndexedMention, most: int
) -> None:
    known.pop(key, None)
    known[key] = indexed
    if len(known) > most:
        del known[next(iter(known))]
