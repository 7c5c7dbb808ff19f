"""Puts each predicate's explicit and implicit arguments together."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from impar.documents import Sentence
from impar.events.explicit import explicit_roles
from impar.events.names import Names
from impar.lexicon import Roleset, plain_role
from impar.records import Argument, Detail, Event, Filler, ResolvedSentence
from impar.resources import load_yaml
from impar.stages.coreference import Coreference
from impar.stages.event_coreference import EventInstances
from impar.stages.roles.frames import Frames, Instance
from impar.stages.status import Statuses
from impar.syntax import Tree
from impar.syntax.spans import argument_phrase


def layers_for(detail: Detail) -> tuple[type, ...]:
    """What the records read, beside a resolver's frames. They go without what is missing."""
    return (Coreference, Statuses, EventInstances) if detail == "participants" else ()


def assemble(
    document: str, sentences: Iterable[Sentence], detail: Detail
) -> Iterator[ResolvedSentence]:
    """The records of a document, a sentence at a time. Only what `detail` asks for is made."""
    if detail == "participants":
        yield from _with_participants(document, sentences)
        return
    for sentence in sentences:
        tree, instances = sentence[Tree], sentence[Frames].instances
        labelled = instances if detail == "labels" else ()
        yield _resolved(sentence, [_event(document, i, _labels(tree, i)) for i in labelled])


def _with_participants(document: str, sentences: Iterable[Sentence]) -> Iterator[ResolvedSentence]:
    """A sentence waits, with those behind it, while a participant's full name may yet come.

    That goes by its mentions and not by its events, so that a filter changes no name.
    """
    names, waiting = Names(), deque[ResolvedSentence]()
    for sentence in sentences:
        tree, instances = sentence[Tree], sentence[Frames].instances
        if Coreference in sentence:
            names.add(sentence)
        events = [_event(document, each, _participants(tree, each)) for each in instances]
        _quote(tree.sentence, events)
        _add_statuses(sentence, events)
        waiting.append(_resolved(sentence, events))
        while waiting and not names.may_get_fuller(waiting[0].sentence.index):
            yield _named(waiting.popleft(), names)
    yield from (_named(each, names) for each in waiting)


def _resolved(sentence: Sentence, events: list[Event]) -> ResolvedSentence:
    fillers = [filler for instance in sentence[Frames].instances for filler in instance.fillers]
    return ResolvedSentence(sentence[Tree].sentence, fillers, events)


def _arguments(sentence: ResolvedSentence) -> Iterator[Argument]:
    return (argument for event in sentence.events for argument in event.arguments)


def _named(sentence: ResolvedSentence, names: Names) -> ResolvedSentence:
    for each in _arguments(sentence):
        each.entity, each.entity_id, each.entity_confidence, each.chain = names.of(each.phrase)
    return sentence


def _event(document: str, instance: Instance, arguments: list[Argument]) -> Event:
    roleset, name = instance.roleset, instance.predicate.roleset
    return Event(
        document,
        roleset.event if roleset else name,
        instance.phrase,
        instance.lemma,
        name,
        arguments,
        _meanings(roleset) if roleset else None,
    )


def _add_statuses(sentence: Sentence, events: list[Event]) -> None:
    statuses, instances = sentence.get(Statuses), sentence.get(EventInstances)
    for event in events:
        token = event.predicate.tokens[0]
        if statuses:
            event.status, event.status_confidence = statuses.by_token[token]
        if instances:
            event.instance = instances.by_token.get(token)


def _quote(sentence: Sentence, events: list[Event]) -> None:
    """Give the events the text of their sentence."""
    if not events:
        return
    whole = sentence.phrase(0, 0, len(sentence.forms))
    starts, end = [], 0
    for form in sentence.forms:
        starts.append(whole.text.index(form, end))
        end = starts[-1] + len(form)
    for event in events:
        event.sentence, event.sentence_characters = whole.text, whole.characters
        event.token_starts = starts


def _labels(tree: Tree, instance: Instance) -> list[Argument]:
    predicate, arguments = instance.predicate, []
    for role, token in predicate.arguments:
        phrase = argument_phrase(tree, predicate, token)
        arguments.append(Argument(role, *_describe(instance.roleset, role), phrase, phrase.text))
    return arguments + [_implicit(instance, each) for each in instance.fillers]


def _participants(tree: Tree, instance: Instance) -> list[Argument]:
    arguments = []
    for role, phrase, preposition in explicit_roles(tree, instance):
        description = _describe(instance.roleset, role)
        label = plain_role(role) if phrase is instance.phrase else role
        arguments.append(Argument(label, *description, phrase, phrase.text, preposition))
    arguments += [_implicit(instance, each) for each in instance.fillers]
    return sorted(arguments, key=_rank)


def _implicit(instance: Instance, filler: Filler) -> Argument:
    _, event_role = _describe(instance.roleset, filler.role)
    phrase = filler.phrase
    return Argument(filler.role, filler.meaning, event_role, phrase, phrase.text, None, filler)


def _rank(argument: Argument) -> str:
    """Core roles by their numbers, and then all modifiers alike, which keeps them in text order."""
    role = argument.role.removeprefix("C-")
    return "AM" if role.startswith("AM") else role


@cache
def _meanings(roleset: Roleset) -> dict[str, str]:
    return {name: role.meaning for name, role in roleset.roles.items()}


@lru_cache(maxsize=1 << 15)
def _describe(roleset: Roleset | None, role: str) -> tuple[str, str]:
    """A role's meaning, which is empty if nothing knows it, and its name in the event."""
    general = load_yaml("role-meanings.yaml")
    if note := general["prefixes"].get(role[:2]):
        meaning, event_role = _describe(roleset, role[2:])
        return f"{meaning} ({note})".lstrip(), role[:2] + event_role
    known = roleset.roles.get(role) if roleset else None
    meaning = (known and known.meaning) or general["roles"].get(role, "")
    return meaning, plain_role(known.event_role if known else role)
