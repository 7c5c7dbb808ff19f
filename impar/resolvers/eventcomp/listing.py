"""A script as `impar events extract` shows it."""

import json
from collections.abc import Iterator

from impar.resolvers.eventcomp.queries import MIN_MENTIONS
from impar.resolvers.eventcomp.script import POSITIONS, Script, ScriptEntity, ScriptEvent


def text_lines(script: Script) -> Iterator[str]:
    """The layout of Figure 1b."""
    names = _names(script)
    yield f"# {script.name}"
    for entity, name in names.items():
        yield f"{name} = {entity.word} ({entity.mentions} mentions)"
    for number, event in enumerate(script.resolved_events()):
        arguments = [
            f"{names.get(entity, entity.word)}-{event.role(position)}" if entity else "-"
            for position, entity in enumerate(event.arguments)
        ]
        yield f"e{number}: ({event.verb}-pred, {', '.join(arguments)})"
    yield ""


def json_lines(script: Script) -> Iterator[str]:
    """One object for the whole script."""
    names = _names(script)
    record = {
        "document": script.name,
        "entities": [_entity_record(entity, name) for entity, name in names.items()],
        "events": [_event_record(event, names) for event in script.resolved_events()],
    }
    yield json.dumps(record, ensure_ascii=False)


def _names(script: Script) -> dict[ScriptEntity, str]:
    entities = {e for e in script.entity_of_mention().values() if e.mentions >= MIN_MENTIONS}
    return {entity: f"x{number}" for number, entity in enumerate(sorted(entities))}


def _entity_record(entity: ScriptEntity, name: str) -> dict[str, object]:
    fields = ("word", "first_sentence", "head_count", "named", "nominal", "pronominal", "mentions")
    return {"id": name, **{field: getattr(entity, field) for field in fields}}


def _event_record(
    event: ScriptEvent[ScriptEntity], names: dict[ScriptEntity, str]
) -> dict[str, object]:
    arguments = {
        position: entity and {"word": entity.word, "entity": names.get(entity)}
        for position, entity in zip(POSITIONS, event.arguments, strict=True)
    }
    head = {"sentence": event.sentence, "verb": event.verb}
    return {**head, **arguments, "preposition": event.preposition or None}
