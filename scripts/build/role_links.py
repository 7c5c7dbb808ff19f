"""Links each role to its event, so that a noun and its verb pool their fillers and their counts."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from impar.lexicon import Source
from impar.lexicon.tagger import noun_tag
from impar.resources import by_member, load_yaml
from scripts.build.frame_files import Frame, FrameRole


@dataclass(frozen=True)
class LinkedRole:
    frame: Frame
    name: str
    meaning: str
    event_role: str
    function: str
    family: str

    @property
    def keys(self) -> list[tuple[str, ...]]:
        """The groups that it belongs to, from the widest to itself."""
        cue = _cue(self.meaning)
        return [
            (self.function, self.name),
            (self.function, noun_tag(cue)),
            (self.function, cue),
            (event_of(self.frame), self.event_role),
            (self.frame.source, self.frame.name, self.name),
        ]


def event_of(frame: Frame) -> str:
    """The verb's roleset. A noun without one must not share with a verb that is spelt like it."""
    return frame.verb or (f"{frame.name}-n" if frame.source == "nombank" else frame.name)


def link_roles(frames: list[Frame]) -> dict[tuple[Source, str], dict[str, LinkedRole]]:
    """The roles of each frame, by its source and name."""
    unified = {
        (f.name, role.name): role for f in frames if f.source == "unified" for role in f.roles
    }
    functions: dict[str, Counter[str]] = defaultdict(Counter)
    for role in unified.values():
        functions[_cue(role.meaning) + role.name][role.function] += 1
        functions[role.name][role.function] += 1
    families = by_member(load_yaml("role-families.yaml"))

    def link(frame: Frame, role: FrameRole) -> LinkedRole:
        event, event_role = event_of(frame), _event_role(frame, role)
        twin = unified.get((event, event_role))
        usual = functions.get(_cue(role.meaning) + role.name) or functions.get(role.name)
        function = twin.function if twin else usual.most_common(1)[0][0] if usual else ""
        # "commerce_buy.goods" and "commerce_sell.goods" are one family.
        element = re.sub(r"_\w*\.", ".", twin.frame_element) if twin else ""
        family = families.get(f"{event}:{event_role}", element)
        return LinkedRole(frame, role.name, role.meaning, event_role, function.strip(), family)

    return {(f.source, f.name): {role.name: link(f, role) for role in f.roles} for f in frames}


def _event_role(frame: Frame, role: FrameRole) -> str:
    """The verb's number for a role, or a name of the noun's own where the verb has no such role."""
    if role.verb_role[1:].isdigit():
        return role.verb_role
    is_displaced = any(other.verb_role == role.name for other in frame.roles)
    return f"{role.name}-{frame.name}" if role.verb_role or is_displaced else role.name


def _cue(meaning: str) -> str:
    """The word that says most about a role's meaning: its first, articles aside."""
    words = re.findall("[a-z]+", meaning.lower())
    return next((word for word in words if word not in ("the", "a", "an")), "")
