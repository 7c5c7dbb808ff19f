"""Schemas: YAML files that say which events a table lists, and which role goes in which column."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

import yaml

from impar.errors import ImparError
from impar.lexicon import plain_role
from impar.lexicon.events import events_named
from impar.lexicon.tables import keys, rows
from impar.resources import RESOURCES, load_yaml
from impar.settings import read_file, yaml_errors

ColumnType = Literal["party", "money", "thing"]
VERSION = 1

_FOLDER = RESOURCES / "tables/schemas"
_SIZE_LIMIT = 1_000_000
_KEYS = ("version", "table", "columns", "events")
_SOURCES = ("unified", "propbank", "nombank")
_OPEN_STATUSES = ("planned", "requested", "possible")
_MONEY_ENDINGS = ("_value", "_currency", "_per")
OWN_FIELDS = ("time", "date", "confidence", "sentences", "text", "evidence", "version")


class EventRule(NamedTuple):
    """How one event fills a row."""

    columns: Mapping[str, str]  # by role
    needs: tuple[str, ...]  # the columns without which the event does not count
    status: str = ""  # the row's, where the event only leads up to the table's, as a bid to a deal


@dataclass(frozen=True)
class Schema:
    """The repr holds all that decides the rows."""

    table: str
    columns: Mapping[str, ColumnType]
    events: Mapping[str, EventRule]  # by the names that records give them

    @property
    def fields(self) -> list[str]:
        """The columns of the output."""
        sums = [name for name, kind in self.columns.items() if kind == "money"]
        details = [name + ending for name in sums for ending in _MONEY_ENDINGS]
        return ["document", "status", *self.columns, *details, *OWN_FIELDS]


def bundled_schemas() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def load_schema(schema: str | Path) -> Schema:
    """A bundled schema by its name, or a user's by its path."""
    path = _FOLDER / f"{schema}.yaml" if schema in bundled_schemas() else Path(schema)
    if not path.exists():
        remedy = f"name a YAML file or one of: {', '.join(bundled_schemas())}"
        raise ImparError(f"there is no schema {str(schema)!r}", remedy)
    try:
        return _schema(_compose(path))
    except ImparError as error:
        raise ImparError(error.cause, error.remedy, str(path), error.line) from None


def _compose(path: Path) -> yaml.Node:
    """The file as nodes, which know their lines and leave a column called `on` a word."""
    content = read_file(path, "schema", _SIZE_LIMIT)
    with yaml_errors("schema"):
        root: yaml.Node | None = yaml.compose(content, yaml.SafeLoader)
    if root is None:
        raise ImparError("the schema is empty", f"give it the keys {', '.join(_KEYS)}")
    return root


def _schema(root: yaml.Node) -> Schema:
    entries = _entries(root, "a schema", "version: 1")
    for name, (key, _) in entries.items():
        _check(key, name, _KEYS, "a schema has no key")
    if missing := [name for name in _KEYS if name not in entries]:
        raise _error(root, f"the schema lacks {missing[0]!r}", f"give it {', '.join(_KEYS)}")
    version, table, columns, events = (entries[name][1] for name in _KEYS)
    if _word(version) != str(VERSION):
        cause = f"the schema has version {_word(version)!r}, and this impar reads version {VERSION}"
        raise _error(version, cause, "mend the number, or upgrade impar")
    types = _columns(columns)
    return Schema(_word(table), types, _events(events, types))


def _columns(node: yaml.Node) -> dict[str, ColumnType]:
    entries = _entries(node, "'columns'", "{payer: party, amount: money}")
    types = {}
    for name, (_, kind) in entries.items():
        _check(kind, _word(kind), get_args(ColumnType), "there is no type")
        types[name] = cast("ColumnType", _word(kind))
    fields = [field.casefold() for field in Schema("", types, {}).fields]
    for name, (key, _) in entries.items():
        if fields.count(name.casefold()) > 1:
            raise _error(key, f"the table has a column {name!r} already", "choose another name")
    return types


def _events(node: yaml.Node, columns: Mapping[str, ColumnType]) -> dict[str, EventRule]:
    named: dict[str, EventRule] = {}
    implied: dict[str, EventRule] = {}
    for name, (key, body) in _entries(node, "'events'", "pay.01: {A0: payer}").items():
        found = next(filter(None, (rows(source, name) for source in _SOURCES)), None)
        if found is None:
            raise _error(key, f"there is no roleset {name!r}", _rolesets_like(name))
        named[name] = rule = _rule(name, body, columns)
        # A noun's records name its verb's event, and older frame files call take_over.12 take.12.
        event_roles = {row[0]: plain_role(row[5]) for row in found if row[0]}
        by_event_role = {event_roles.get(role, role): c for role, c in rule.columns.items()}
        for event in sorted(events_named(name)):
            implied.setdefault(event, rule._replace(columns=by_event_role))
        for event in _renumbered(name):
            implied.setdefault(event, rule)
    return implied | named


def _renumbered(name: str) -> list[str]:
    """The other number of a verb's only sense: NomBank's "lawsuit" is sue.01, and "sue" sue.02."""
    lemma = name.partition(".")[0]
    current = set(keys("unified", f"{lemma}."))
    older = set(keys("propbank", f"{lemma}."))
    return sorted(current | older) if len(current) == len(older) == 1 else []


def _rule(roleset: str, node: yaml.Node, columns: Mapping[str, ColumnType]) -> EventRule:
    core = {row[0]: row[4] for s in reversed(_SOURCES) for row in rows(s, roleset) if row[0]}
    modifiers = [
        role for role in load_yaml("role-meanings.yaml")["roles"] if role.startswith("AM-")
    ]
    mapped, needs, status = {}, [], ""
    for role, (key, value) in _entries(node, roleset, "{A0: payer, A1: amount}").items():
        if role == "status":
            status = _word(value)
            _check(value, status, _OPEN_STATUSES, "an event cannot imply the status")
            continue
        is_list = role == "needs" and isinstance(value, yaml.SequenceNode)
        for column in value.value if is_list else [value]:
            _check(column, _word(column), columns, "there is no column")
            if role == "needs":
                needs.append(_word(column))
            elif role in core or role in modifiers:
                mapped[role] = _word(column)
            else:
                roles = ", ".join(f"{name} ({core[name]})" for name in sorted(core))
                remedy = f"choose from {roles}, a modifier such as AM-LOC, needs or status"
                raise _error(key, f"{roleset} has no role {role!r}", remedy)
    for column in needs:
        if column not in mapped.values() and columns[column] != "money":
            cause = f"{roleset} needs {column!r}, but none of its roles fills that"
            raise _error(node, cause, f"choose from {', '.join(mapped.values())}")
    return EventRule(mapped, tuple(needs), status)


def _rolesets_like(name: str) -> str:
    word = name.partition(".")[0].lower()
    known = sorted(events_named(word))
    if not known:
        rolesets = dict.fromkeys(keys("unified", word[:1]))
        known = get_close_matches(name.lower(), rolesets, n=5)
        word = "WORD"
    advice = f"`impar lookup {word}` shows a word's rolesets"
    return f"choose from {', '.join(known)}; {advice}" if known else advice


def _entries(node: yaml.Node, what: str, example: str) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    """A mapping's key and value nodes, by the key's text."""
    if not (isinstance(node, yaml.MappingNode) and node.value):
        raise _error(node, f"{what} must be a mapping that is not empty", f"as in: {example}")
    entries = {}
    for key, value in node.value:
        if _word(key) in entries:
            raise _error(key, f"{_word(key)!r} is set twice", "keep one of the two")
        entries[_word(key)] = key, value
    return entries


def _word(node: yaml.Node) -> str:
    if not (isinstance(node, yaml.ScalarNode) and node.value and node.value.isprintable()):
        raise _error(
            node, "a single name belongs here", "write entries as NAME: VALUE, with a space"
        )
    return str(node.value)


def _check(node: yaml.Node, value: str, choices: Iterable[str], cause: str) -> None:
    if value not in choices:
        raise _error(node, f"{cause} {value!r}", f"choose from {', '.join(choices)}")


def _error(node: yaml.Node, cause: str, remedy: str) -> ImparError:
    return ImparError(cause, remedy, line=node.start_mark.line + 1)
