"""The mentions of events, and what the models are told about a pair of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from impar.choices import Status
from impar.documents import ROOT, Sentence
from impar.lexicon import plain_role
from impar.resources import load_yaml, word_list
from impar.stages.roles.frames import Frames, Instance
from impar.stages.status import Statuses
from impar.stages.status.modality import WORDS, full_lemma
from impar.syntax import Tree

_CONTENT = ("noun", "name", "number", "adjective")
_NEARBY = 24  # words below a predicate that describe it


@dataclass(slots=True)
class EventMention:
    """It holds nothing of its sentence, which may then be freed."""

    sentence: int
    token: int
    governor: int
    lemma: str
    event: str  # the same for a noun and its verb
    keys: frozenset[str]  # mentions that share one may well be of one event
    status: Status
    form: str  # a verb's tag, or a noun's with its determiner
    relation: str
    is_verb: bool
    arguments: Mapping[str, frozenset[str]]  # the words of each role; none for a pronoun
    words: frozenset[str]
    numbers: frozenset[str]
    has_new_theme: bool  # a verb's A1 has an indefinite article
    instance: int = -1  # until it is linked

    def excludes(self, earlier: "EventMention") -> bool:
        """Buying "a bakery", or not buying it, is not the event in which a mill was sold."""
        is_new = self.has_new_theme or (earlier.status, self.status) == ("happened", "negated")
        theme, other = self.arguments.get("A1"), earlier.arguments.get("A1")
        return bool(is_new and theme and other and theme.isdisjoint(earlier.words))


def event_mentions(sentence: Sentence) -> Iterator[EventMention]:
    tree, statuses = sentence[Tree], sentence[Statuses].by_token
    for instance in sentence[Frames].instances:
        if status := statuses[instance.predicate.token].status:
            yield _mention(tree, instance, status)


def mention_features(mention: EventMention) -> list[str]:
    """What suggests that it has an antecedent at all."""
    return [
        f"later {mention.form}",
        f"later {mention.form} {mention.relation}",
        f"later {mention.form} with {min(len(mention.words), 3)} words",
        f"later {mention.status}",
        f"later {mention.lemma}",
        f"later in sentence {min(mention.sentence, 3)}",
    ]


def pair_features(later: EventMention, earlier: EventMention, rank: int) -> list[str]:
    """`rank` counts the candidates between the two."""
    likeness = _likeness(later, earlier)
    parts = "vn"[not later.is_verb] + "vn"[not earlier.is_verb]
    distance = min((later.sentence - earlier.sentence).bit_length(), 5)
    shared = min(len(later.words & earlier.words), 3)
    features = [
        f"{likeness} {parts}",
        f"{likeness} {later.form}",
        f"{likeness} {later.event}",
        f"{likeness} distance {distance}",
        f"{likeness} shares {shared} {parts}",
        f"{parts} distance {distance}",
        f"{parts} rank {min(rank, 4)}",
        f"{parts} shares {shared} of {min(len(later.words).bit_length(), 3)}",
        f"{parts} opening {min(earlier.sentence, 2)} {min(later.sentence, 3)}",
        f"forms {later.form} / {earlier.form}",
        f"events {min(later.event, earlier.event)} {max(later.event, earlier.event)}",
        f"statuses {later.status} {earlier.status}",
        f"earlier {earlier.relation} {parts}",
    ]
    if later.numbers and earlier.numbers:
        features.append(f"numbers agree {not later.numbers.isdisjoint(earlier.numbers)}")
    for role, words in later.arguments.items():
        if others := earlier.arguments.get(role):
            features.append(f"{role} agrees {not words.isdisjoint(others)} {likeness}")
        elif not words.isdisjoint(earlier.words):
            features.append(f"{role} is near the earlier")
    if not distance and (later.governor == earlier.token or earlier.governor == later.token):
        features.append(f"linked {later.relation}")
    return features


def _likeness(one: EventMention, other: EventMention) -> str:
    if one.event == other.event:
        return "same event"
    if one.lemma == other.lemma or _stem(one.event) == _stem(other.event):
        return "same word"
    return "unlike" if one.keys.isdisjoint(other.keys) else "same kind"


def _mention(tree: Tree, instance: Instance, status: Status) -> EventMention:
    token, roleset = instance.predicate.token, instance.roleset
    event = roleset.event if roleset else instance.predicate.roleset
    arguments = {}
    for name, head in instance.explicit.items():
        role = roleset.roles.get(name) if roleset else None
        if head != token and (words := _words_of(tree, head)):
            arguments[plain_role(role.event_role if role else name)] = words
    near, theme = _below(tree, token), instance.explicit.get("A1")
    article = tree.child(theme, "determiner") if instance.is_verb and theme is not None else None
    return EventMention(
        tree.sentence.index,
        token,
        tree.governors[token],
        instance.lemma,
        event,
        _keys(full_lemma(tree, token), event),
        status,
        _form(tree, token),
        "root" if tree.governors[token] == ROOT else tree.relations[token],
        instance.is_verb,
        arguments,
        frozenset(tree.lemmas[each] for each in near).union(*arguments.values()),
        frozenset(tree.lemmas[each] for each in near if tree.classes[each] == "number"),
        article is not None and tree.lemmas[article] in word_list("indefinite articles"),
    )


def _form(tree: Tree, token: int) -> str:
    for child in tree.children[token] if tree.classes[token] != "verb" else ():
        if tree.relations[child] == "determiner":
            return f"{tree.tags[token]} {tree.lemmas[child]}"
        if tree.relations[child] == "possessor":
            return f"{tree.tags[token]} owned"
    return tree.tags[token]


def _words_of(tree: Tree, head: int) -> frozenset[str]:
    parts = (c for c in tree.children[head] if tree.relations[c] in ("compound", "name"))
    return frozenset(tree.lemmas[each] for each in (head, *parts) if tree.classes[each] in _CONTENT)


def _below(tree: Tree, token: int) -> list[int]:
    """The nearest content words of its clause or phrase."""
    found = [token]
    for member in found:
        if len(found) > _NEARBY:
            break
        found += (c for c in tree.children[member] if tree.classes[c] in _CONTENT)
    return found[1 : _NEARBY + 1]


@lru_cache(maxsize=1 << 14)
def _keys(lemma: str, event: str) -> frozenset[str]:
    words = {lemma, _stem(event)}
    kinds = (f"kind: {kind}" for kind, members in _kinds().items() if not words.isdisjoint(members))
    return frozenset((*words, *kinds))


def _stem(event: str) -> str:
    return event.partition(".")[0]


@cache
def _kinds() -> dict[str, frozenset[str]]:
    kinds = load_yaml(WORDS)["kinds of event"]
    return {kind: frozenset(members.split()) for kind, members in kinds.items()}
