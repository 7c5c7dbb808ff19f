"""What to call a participant: its fullest name or description, where the link to it is likely."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from impar.documents import Sentence
from impar.events.explicit import whole_words
from impar.lexicon.categories import AGENT_KINDS
from impar.lexicon.tagger import noun_tag
from impar.records import Phrase
from impar.resources import word_list
from impar.stages.coreference import Coreference
from impar.stages.coreference.antecedents import initials, name_core
from impar.stages.coreference.entities import (
    REACH,
    Entity,
    EntityMention,
    EntityTracker,
    is_likely,
)
from impar.stages.coreference.gender import gender_of_name
from impar.stages.coreference.mentions import (
    Place,
    holds_conjunct,
    is_company_form,
    is_headline,
    is_no_entity,
)
from impar.stages.speakers import Speakers
from impar.syntax import Tree
from impar.syntax.spans import content_phrase

_LOOK_AHEAD = 2  # sentences after an entity's first in which a fuller name is waited for
_SURE = 0.65  # the confidence that a fuller name needs, as all mentions will depend on its link
_LONGEST_CHAIN = 6  # antecedents that are shown between a phrase and its name


class Naming(NamedTuple):
    """The fields of an `Argument` that say who or what it is."""

    entity: str
    entity_id: int | None = None
    confidence: float | None = None
    chain: Sequence[Phrase] = ()


@dataclass(slots=True)
class _Fullest:
    mention: EntityMention
    labels: frozenset[int]  # of its sentence
    fullness: tuple[int, ...]
    _phrase: Phrase | None = None

    @property
    def phrase(self) -> Phrase:
        if self._phrase is None:
            is_name = self.mention.kind == "name"
            self._phrase = (
                _name(self.mention, self.labels) if is_name else _description(self.mention)
            )
        return self._phrase


class Names:
    """Follows the entities of one document. Its size does not grow with the document's length."""

    def __init__(self) -> None:
        self._tracker = EntityTracker()
        self._mentions: OrderedDict[Place, EntityMention] = OrderedDict()
        self._fullest: dict[Entity, _Fullest] = {}

    def add(self, sentence: Sentence) -> None:
        """Take in the next sentence."""
        tracker, labels = self._tracker, sentence[Speakers].labels
        mentions = tracker.follow(sentence.index, sentence[Coreference])
        is_garbled = is_headline(sentence[Tree]) and not sentence[Speakers].is_header
        for mention in (*mentions.values(), *tracker.coordinations.values()):
            self._mentions[mention.place] = mention
            if not is_garbled and _can_name(mention):
                known, fullness = self._fullest.get(mention.entity), _fullness(mention)
                if known is None or (fullness > known.fullness and mention.own_confidence >= _SURE):
                    self._fullest[mention.entity] = _Fullest(mention, labels, fullness)
        while self._mentions and next(iter(self._mentions)).sentence < sentence.index - REACH:
            _, mention = self._mentions.popitem(last=False)
            if mention.entity.last_sentence <= mention.sentence:
                self._fullest.pop(mention.entity, None)

    def may_get_fuller(self, sentence: int) -> bool:
        """Whether it has a new person or organisation whose full name may be about to come."""
        recent = (each for mentions in self._tracker.window for each in mentions.values())
        return any(self._awaits_name(each) for each in recent if each.sentence == sentence)

    def _awaits_name(self, mention: EntityMention) -> bool:
        if mention.is_plural or mention.entity.semantic_kind not in AGENT_KINDS:
            return False
        entity, fullest = mention.entity, self._fullest.get(mention.entity)
        if self._tracker.sentence >= entity.first_sentence + _LOOK_AHEAD or entity.party:
            return False
        if entity.names:
            return fullest is None or fullest.fullness[:2] <= (1, 1)
        # Prose is read ahead anyway. Parsed input may be a live pipe, and seldom gains by it.
        return mention.tree.sentence.offsets is not None and mention.kind == "nominal"

    def of(self, phrase: Phrase) -> Naming:
        """A phrase keeps its own words unless they are likely to stand for fuller ones."""
        mention = self._mention(phrase)
        if mention is None or mention.link is None:
            return Naming(phrase.text)
        link, fullest = mention.link, self._fullest.get(mention.entity)
        if mention.tree.forms[mention.head].lower() in word_list("independent possessives"):
            return Naming(phrase.text)
        own = Naming(phrase.text, link.entity)
        if link.name and not (fullest and _is_fuller(fullest, link.name)):
            text, confidence = link.name, mention.own_confidence
            chain = self._chain(phrase, mention, fullest) if fullest else ()
        elif fullest and _says_more(fullest, mention, phrase):
            text, confidence = fullest.phrase.text, mention.confidence_in(fullest.mention)
            if fullest.mention is mention:
                return Naming(text, link.entity) if text in phrase.text else own
            chain = self._chain(phrase, mention, fullest)
        else:
            return (None if fullest else self._by_antecedent(phrase, mention)) or own
        if text == phrase.text:
            return own
        if is_likely(confidence):
            return Naming(text, link.entity, None if link.confidence is None else confidence, chain)
        return self._by_antecedent(phrase, mention) or own

    def _by_antecedent(self, phrase: Phrase, mention: EntityMention) -> Naming | None:
        """ "It" may surely be "the company", though it is in doubt which company that is."""
        steps, confidence = [phrase], 1.0
        while mention.kind == "pronoun" and len(steps) <= _LONGEST_CHAIN:
            link, antecedent = mention.link, self._antecedent(mention)
            if link is None or antecedent is None or _is_doubtful(mention, antecedent):
                return None
            mention, confidence = antecedent, confidence * link.probability
            steps.append(_name(mention) if mention.kind == "name" else _description(mention))
        if len(steps) > 1 and _can_name(mention) and is_likely(confidence):
            return Naming(steps[-1].text, mention.entity.number, confidence, tuple(steps))
        return None

    def _antecedent(self, mention: EntityMention) -> EntityMention | None:
        place = mention.link.antecedent if mention.link else None
        return self._mentions.get(place) if place else None

    def _mention(self, phrase: Phrase) -> EntityMention | None:
        """None for a clause, and for a coordination for which its first conjunct cannot stand."""
        head, _, end = phrase.tokens
        mention = self._mentions.get(Place(phrase.sentence, head, False))
        if mention is None or mention.tree.classes[head] == "verb":
            return None
        if holds_conjunct(mention.tree, head, end):
            return self._mentions.get(Place(phrase.sentence, head, True))
        return mention

    def _chain(
        self, phrase: Phrase, mention: EntityMention, fullest: _Fullest
    ) -> tuple[Phrase, ...]:
        """The phrase, the antecedents that lead from it to a name, and the fullest name."""
        steps: list[Phrase] = []
        while mention.kind != fullest.mention.kind and len(steps) < _LONGEST_CHAIN:
            antecedent = self._antecedent(mention)
            if antecedent is None or antecedent is fullest.mention:
                break
            mention = antecedent
            steps.append(_description(mention))
        return phrase, *steps, fullest.phrase


def _can_name(mention: EntityMention) -> bool:
    """ "Anyone" says no more than "he"."""
    is_vague = mention.word in word_list("vague nouns") and not mention.tree.children[mention.head]
    if mention.kind == "name":
        is_vague = all(
            len(word) < 2 or word in word_list("company forms") for word in mention.words
        )
    return mention.kind != "pronoun" and not is_vague and not is_no_entity(mention)


def _fullness(mention: EntityMention) -> tuple[int, ...]:
    """A name beats a description, and any description beats the bare noun of a headline."""
    if mention.kind != "name":
        return 0, bool(mention.tree.children[mention.head])
    words = mention.words[_post_length(mention) :]
    is_shouted = mention.tree.forms[mention.head].isupper()
    return 1, sum(word not in word_list("titles") for word in words), not is_shouted


def _post_length(name: EntityMention) -> int:
    """The number of words before "Nora Hale" in "Chief Executive Nora Hale"."""
    if name.semantic_kind == "person":
        for length in range(len(name.words) - 2, 0, -1):
            word = name.words[length - 1]
            is_post = noun_tag(word) == "noun.person" and not gender_of_name((word,))
            if is_post or word in word_list("titles"):
                return length
    return 0


def _is_fuller(fullest: _Fullest, name: str) -> bool:
    """Whether the text has a name for a speaker that says more than the turn's own."""
    return fullest.mention.kind == "name" and fullest.fullness[1] > len(name.split())


def _says_more(fullest: _Fullest, mention: EntityMention, phrase: Phrase) -> bool:
    if mention.is_coordination or _is_quantity(mention) or _is_doubtful(mention, fullest.mention):
        return False
    if mention.kind == "pronoun":
        return True
    if mention.relation == "predicative" and mention is not fullest.mention:
        return False  # "She is the author" says something else than "She is Ngozi".
    if fullest.mention.kind == "name":
        if mention.kind != "name":
            return True
        # "Democrats in Wisconsin" are not just "Democrats".
        is_narrowed = phrase.tokens[2] > _name(mention).tokens[2]
        is_fuller = fullest.fullness >= _fullness(mention)
        return is_fuller and not is_narrowed and _are_alike(mention, fullest.mention)
    refers_back = mention.determiner == "definite" and phrase.tokens[2] == mention.head + 1
    # Another noun adds little to a description, so it is not worth a doubt.
    is_safe = mention.word == fullest.mention.word or (
        mention.is_plural == fullest.mention.is_plural
        and mention.confidence_in(fullest.mention) >= _SURE
    )
    return refers_back and is_safe and len(fullest.phrase.text) > len(phrase.text)


def _are_alike(name: EntityMention, other: EntityMention) -> bool:
    """A name gives way only to one that holds a word of it, or that its letters abbreviate."""
    own, full = name_core(name.words), name_core(other.words)
    return own == (initials(full),) or not set(own).isdisjoint(full)


def _is_quantity(mention: EntityMention) -> bool:
    """A date, a number or a sum says what it is. "May 20" is not "May 3", nor "Flight 2" the 1."""
    tree = mention.tree
    return mention.semantic_kind in ("time", "amount") or any(
        tree.classes[word] == "number" for word in (mention.head, *tree.children[mention.head])
    )


def _is_doubtful(mention: EntityMention, fullest: EntityMention) -> bool:
    """ "Engineers" are not one person, and the "its" of "its glory" is not that glory."""
    if mention.kind == "pronoun":
        return mention.tree is fullest.tree and mention.tree.governors[mention.head] == fullest.head
    return mention.kind == "nominal" and mention.is_plural and not fullest.is_plural


def _name(mention: EntityMention, labels: frozenset[int] = frozenset()) -> Phrase:
    """The name alone: "Bank of Italy" in "the troubled Bank of Italy in Rome"."""
    tree, head = mention.tree, mention.head
    members = list(range(tree.compound_start(head), head + 1))
    is_firm = any(tree.forms[word] == "&" for word in tree.children[head])
    for child in tree.children[head]:
        relation, word_class = tree.relations[child], tree.classes[child]
        if word_class == "name" and is_company_form(tree, child):
            belongs = True
        elif relation == "oblique":
            belongs = word_class == "name" and tree.markers.get(child) == "of"
        elif relation in ("conjunct", "coordinator"):
            belongs = is_firm
        else:
            is_proper = word_class in ("name", "number") or tree.forms[child].istitle()
            belongs = relation == "name" or (relation in ("compound", "modifier") and is_proper)
        if belongs:
            members += _without_clauses(tree, child)
    if post := _post_length(mention):
        last = mention.words[post - 1]
        ends = (m for m in members if m < head and tree.forms[m].lower().rstrip(".") == last)
        start = max(ends, default=-1) + 1
        members = [member for member in members if member >= start]
    return _phrase(tree, head, [member for member in members if member not in labels] or [head])


def _description(mention: EntityMention) -> Phrase:
    tree, head = mention.tree, mention.head
    if mention.is_coordination:
        return whole_words(tree.sentence, mention.phrase())
    return _phrase(tree, head, _without_clauses(tree, head, "conjunct", "coordinator"))


def _phrase(tree: Tree, head: int, members: list[int]) -> Phrase:
    """From the first of `members` to the last, with the hyphens and particles between them."""
    start, end = min(members), max(members) + 1
    while start < head and (
        tree.classes[start] == "preposition" or tree.tags[start] in ("CC", "WRB")
    ):
        start += 1
    return whole_words(tree.sentence, content_phrase(tree, head, range(start, end)))


def _without_clauses(tree: Tree, head: int, *unwanted: str) -> list[int]:
    """`head` and its descendants, up to the first aside, clause or `unwanted` dependent."""
    members = [head]
    for member in members:
        for child in tree.children[member]:
            relation = tree.relations[child]
            is_aside = relation in ("apposition", "parenthetical") or tree.tags[child] == ","
            is_unwanted = member == head and relation in unwanted
            if child > member and (is_aside or is_unwanted or tree.classes[child] == "verb"):
                break
            members.append(child)
    return members
