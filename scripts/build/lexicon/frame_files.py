"""Reads the frame files of PropBank 1, NomBank and unified PropBank."""

import re
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import ZipFile

from impar.lexicon import Source

_ARCHIVES = {"propbank": "propbank.zip", "nombank": "nombank.1.0.zip"}
_MALFORMED = ("check.xml", "rend.xml")  # in unified PropBank 3.4
_CORE_NUMBERS = frozenset("0123456789")


@dataclass(frozen=True)
class FrameRole:
    name: str
    meaning: str
    verb_role: str  # NomBank's number for the same role of the verb, where it gives one
    function: str  # unified PropBank's function tag
    frame_element: str  # "FrameEntry.element" in FrameNet


@dataclass(frozen=True)
class FrameExample:
    text: str
    predicate: str
    arguments: tuple[tuple[str, str], ...]  # core role and its words


@dataclass(frozen=True)
class FrameEntry:
    name: str
    source: Source
    gloss: str
    verb: str  # the roleset of the verb that a NomBank noun comes from
    aliases: tuple[tuple[str, str], ...]  # lemma and "v", "n" or "j"
    roles: tuple[FrameRole, ...]
    examples: tuple[FrameExample, ...]


def read_frames(data: Path, source: Source) -> list[FrameEntry]:
    """The rolesets of one collection, by name. Of two with one name, the first counts."""
    frames: dict[str, FrameEntry] = {}
    for root in frame_files(data, source):
        for predicate in root.iter("predicate"):
            for roleset in predicate.iter("roleset"):
                frames.setdefault(roleset.attrib["id"], _frame(roleset, source))
    return [frames[name] for name in sorted(frames)]


def frame_files(data: Path, source: Source) -> Iterator[Element]:
    for name, content in sorted(_archive_members(data, source)):
        if re.search(r"/frames/[^/]+\.xml$", name):
            try:
                yield fromstring(content)
            except ParseError:
                if not name.endswith(_MALFORMED):
                    raise
                yield from _sound_rolesets(content)


def _archive_members(data: Path, source: Source) -> Iterator[tuple[str, bytes]]:
    if source == "unified":
        with tarfile.open(data / "propbank-frames.tar.xz") as archive:
            for member in archive:
                if file := archive.extractfile(member):
                    yield member.name, file.read()
    else:
        with ZipFile(data / "nltk_data/corpora" / _ARCHIVES[source]) as archive:
            yield from ((name, archive.read(name)) for name in archive.namelist())


def _sound_rolesets(content: bytes) -> Iterator[Element]:
    """The aliases and roles of a malformed file, whose faults lie in what follows them."""
    for start in re.findall(rb"<roleset .*?</roles>", content, re.DOTALL):
        yield fromstring(b"<predicate>%s</roleset></predicate>" % start)


def _frame(roleset: Element, source: Source) -> FrameEntry:
    name = roleset.attrib["id"]
    if source == "unified":
        aliases = [(_words(alias).lower(), alias.attrib["pos"]) for alias in roleset.iter("alias")]
    else:
        aliases = [(name.rpartition(".")[0].lower(), "v" if source == "propbank" else "n")]
    roles = {role.get("n", ""): role for role in reversed(roleset.findall("roles/role"))}
    kind, _, origin = roleset.get("source", "").partition("-")
    return FrameEntry(
        name,
        source,
        gloss=_clean(roleset.get("name", "")),
        verb=origin if source == "nombank" and kind == "verb" else "",
        aliases=tuple(alias for alias in aliases if alias[1] in ("v", "n", "j")),
        roles=tuple(_role(roles[number]) for number in sorted(roles.keys() & _CORE_NUMBERS)),
        examples=tuple(map(_example, roleset.iter("example"))),
    )


def _role(role: Element) -> FrameRole:
    links = role.findall("rolelinks/rolelink[@resource='FrameNet']")
    return FrameRole(
        name=f"A{role.attrib['n']}",
        meaning=_meaning(role.get("descr", "")),
        verb_role=f"A{role.attrib['source']}" if "source" in role.attrib else "",
        function=role.get("f", "").upper(),
        frame_element=f"{links[0].get('class')}.{_words(links[0])}".lower() if links else "",
    )


def _meaning(description: str) -> str:
    """In one style: the files differ in capitals, and NomBank has lost its final brackets."""
    text = _clean(description).lower()
    return text + ")" * (text.count("(") - text.count(")"))


def _example(example: Element) -> FrameExample:
    numbered = [
        (argument.get("n") or argument.get("type", "").removeprefix("ARG"), _words(argument))
        for argument in example.iter("arg")
    ]
    return FrameExample(
        _words(example.find("text")),
        _words(example.find(".//rel")),
        tuple((f"A{number}", words) for number, words in numbered if number in _CORE_NUMBERS),
    )


def _words(element: Element | None) -> str:
    return "" if element is None else _clean("".join(element.itertext()))


def _clean(text: str) -> str:
    return " ".join(text.split())
