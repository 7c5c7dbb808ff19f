"""The coreference passes. Each names the entity of a mention, or None to leave it to the next."""

from collections.abc import Callable, Iterator

from impar.documents import Turn
from impar.resources import word_list
from impar.stages.coreference.entities import Entity, EntityMention
from impar.stages.coreference.memory import Memory
from impar.stages.coreference.mentions import PARTIES

_SAME_PRONOUN = 1.5
_PRONOUN_RANK = {"subject": 3.0, "possessor": 1.2, "object": 1.5, "indirect": 1.5, "compound": -1.0}


def same_name(mention: EntityMention, memory: Memory) -> Entity | None:
    """A name seen before, in full or in a short form: "Boeing Co." and "Boeing"."""
    return memory.named(mention)


def apposition(mention: EntityMention, memory: Memory) -> Entity | None:
    """ "Seymour Cray, the designer". A town and its state are two, as are a person and an age."""
    tree = mention.tree
    if tree.relations[mention.head] != "apposition":
        return None
    anchor = memory.current.get(tree.governors[mention.head])
    if anchor is None or mention.semantic_kind in ("amount", "time", "place"):
        return None
    return anchor.entity


def described_name(mention: EntityMention, memory: Memory) -> Entity | None:
    """ "The company" or "the country": the most prominent one that has been named."""
    if mention.determiner != "definite" or mention.is_plural:
        return None
    if mention.word in word_list("organisation words"):
        kind = "organisation"
    elif mention.word in word_list("place words"):
        kind = "place"
    else:
        return None
    named = (e for e in memory.recent_entities() if e.names and e.semantic_kind == kind)
    return max(named, key=memory.prominence, default=None)


def same_head(mention: EntityMention, memory: Memory) -> Entity | None:
    """A noun seen before, unless it is introduced as new or has modifiers that differ."""
    if mention.determiner == "indefinite" or mention.semantic_kind in ("amount", "time"):
        return None
    for earlier in reversed(memory.with_head(mention.word)):
        is_same_number = earlier.is_plural == mention.is_plural or mention.relation == "compound"
        if is_same_number and set(mention.words) <= set(earlier.words):
            return earlier.entity
    return None


def speaker(mention: EntityMention, memory: Memory) -> Entity | None:
    """ "I" is the one who speaks and "you" the one who hears, or else the writer and the reader."""
    if mention.word not in PARTIES:
        return None
    sentence, dialogue = mention.tree.sentence, memory.dialogue
    if mention.word == "we":
        return mention.entity
    if (turn := sentence.get(Turn)) and turn.speaker:
        name = turn.speaker if mention.word == "I" else turn.addressee
        if name and name not in dialogue.cast:
            unnamed = Entity(sentence.index, mention.word, "person", False, party=mention.word)
            dialogue.identify(name, unnamed)
            dialogue.follow(mention.tree, memory.current)
        return dialogue.cast.get(name, mention.entity)
    if mention.word == "I" and (quoted := _speaker_of(mention, memory)):
        return quoted.entity
    if dialogue.is_quoted(mention.head):
        return (dialogue.speaker if mention.word == "I" else dialogue.hearer) or mention.entity
    return mention.entity


def _speaker_of(mention: EntityMention, memory: Memory) -> EntityMention | None:
    """The subject of the verb of speech that reports the words around `mention`."""
    tree = mention.tree
    for verb in tree.ancestors(mention.head):
        if tree.lemmas[verb] in word_list("speech verbs"):
            head = tree.child(verb, "subject")
            subject = None if head is None else memory.current.get(head)
            if subject is not None and subject.word not in PARTIES:
                return subject
    return None


def agreeing_pronoun(mention: EntityMention, memory: Memory) -> Entity | None:
    """The most salient of the mentions shortly before it that agree with it."""
    best, best_rank = None, float("-inf")
    for rank, earlier in _antecedents(mention, memory):
        if rank > best_rank and _agrees(mention.word, earlier.entity):
            best, best_rank = earlier.entity, rank
    return best


def _antecedents(pronoun: EntityMention, memory: Memory) -> Iterator[tuple[float, EntityMention]]:
    governors, holders = pronoun.tree.governors, set(pronoun.tree.ancestors(pronoun.head))
    is_reflexive = pronoun.tree.forms[pronoun.head].lower() in word_list("reflexives")
    is_bound = pronoun.relation != "possessor" and not is_reflexive
    for distance, mentions in enumerate(memory.window):
        for earlier in mentions.values():
            if not distance:
                if earlier is pronoun:
                    break
                # "The bank sold it" is not about the bank twice.
                if is_bound and governors[earlier.head] == governors[pronoun.head]:
                    continue
                if earlier.head in holders:
                    continue
            rank = _PRONOUN_RANK.get(earlier.relation, 0) - 2.2 * distance
            rank += earlier.entity.semantic_kind == "organisation" and pronoun.word == "it"
            # A story goes on about the one whom it has been calling "she".
            rank += _SAME_PRONOUN * (earlier.word == pronoun.word in ("he", "she"))
            yield rank + min(earlier.entity.mentions, 4) * 0.3 + earlier.head * 0.01, earlier


def _agrees(pronoun: str, entity: Entity) -> bool:
    if entity.party or entity.semantic_kind in ("time", "amount"):
        return False
    if pronoun == "they":
        return entity.is_plural
    if entity.is_plural:
        return False
    if pronoun == "it":
        return entity.semantic_kind != "person"
    return entity.semantic_kind == "person" and entity.gender in ("", pronoun)


Pass = Callable[[EntityMention, Memory], Entity | None]

# The surest come first.
PASSES: dict[str, tuple[Pass, ...]] = {
    "name": (same_name, apposition),
    "nominal": (apposition, described_name, same_head),
    "pronoun": (speaker, agreeing_pronoun),
}
