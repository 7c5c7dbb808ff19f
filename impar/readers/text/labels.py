"""Knows the labels that frame prose: mail headers, speakers, timestamps, datelines, headings."""

import re
from functools import cache
from typing import NamedTuple

from impar.documents import LabelKind
from impar.resources import alternatives, word_list

LONGEST_LABEL = 300  # characters that a pattern sees
_SPACES = str.maketrans("\r\n\xa0\u202f", "    ")


class Label(NamedTuple):
    kind: LabelKind
    end: int  # in its line
    name: str = ""
    is_sure: bool = False  # it is a label even where a sentence could be under way


class _Rule(NamedTuple):
    kind: LabelKind
    pattern: re.Pattern[str]
    is_sure: bool


def label_of(line: str) -> Label | None:
    """The label that a line starts with, or is."""
    line = line.translate(_SPACES)
    for kind, pattern, is_sure in _rules():
        if match := pattern.match(line, 0, LONGEST_LABEL):
            if kind in ("sender", "recipient", "header"):
                return Label(kind, len(line), line[match.end() :], is_sure)
            if match.end() < LONGEST_LABEL:
                return Label(kind, match.end(), match.groupdict().get("name") or "", is_sure)
    return None


def _any_of(name: str) -> str:
    words = (word.replace("_", " ") for word in word_list(name, "layout.yaml"))
    return f"(?i:{alternatives(words)})"


@cache
def _rules() -> list[_Rule]:
    """The first that matches decides."""
    month, nth = rf"{_any_of('months')}\b\.?", r"\d\d?(?:st|nd|rd|th)?\b"
    digits = r"(?:\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]\d\d(?:\d\d)?)"
    day = rf"(?:{digits}|\d\d?/\d\d?|(?:{nth} {month}|{month} {nth})(?:,? \d{{4}})?)"
    date = rf"(?:(?:{_any_of('weekdays')},? )?{day}|Today|Yesterday)"
    zone = r"(?:Z|\s?[+-]\d{4}|\s(?:UTC|[A-Z]{1,3}T)\b(?!:))"
    time = rf"(?>\d\d?:\d\d(?::\d\d)?(?:[.,]\d{{3}})?(?:\s?[AaPp]\.?[Mm]\b\.?)?{zone}?)"
    stamp = rf"(?>[\[(]?(?:{date}(?:T|,?\s+(?:at )?))?{time}(?:, {digits})?[\])]?)"
    dash = r"[-\u2013—]{1,2}"
    gap = rf"(?:\s*(?:[|,·]|{dash})\s*|\s+)"
    word = rf"(?>{_any_of('titles')}\.|(?:[A-Z]\.)+|[^\W\d_a-z]\w*(?:['\u2019-]\w+)*)"
    name = rf"{word}(?: (?:{_any_of('name particles')} ){{0,2}}{word}){{0,4}}"
    aside = r"(?: ?\([^()]{1,60}\))?"
    party = rf"{name}(?: \d\d?)?(?:(?:,| {dash}) {name}){{0,2}}{aside}"
    handle = r"@?[^\W\d][\w.-]{0,30}"
    anyone = rf"(?:{party}|~?\s?{handle}(?: [\w.-]+)?{aside}|\+\d[\d ()-]{{6,18}})"
    wrote, said = _any_of("attribution verbs"), _any_of("turn verbs")
    place = rf"[A-Z][A-Z.'-]{{2,}}(?:[ /][A-Z.'-]{{2,}}){{0,3}}(?:, {name}\.?)??"
    agency = r"(?: ?\([\w /]{2,30}\)| /[\w -]{2,30}/)"
    rules: list[tuple[LabelKind, str, bool]] = [
        ("sender", rf"\*?{_any_of('sender keys')} ?:\*?\s+", False),
        ("recipient", rf"\*?{_any_of('recipient keys')} ?:\*?\s+", False),
        ("header", rf"\*?{_any_of('other keys')} ?:\*?\s+", False),
        (
            "subject",
            rf"\*?{_any_of('subject keys')} ?:\*?(?:\s+|$)(?:{_any_of('reply prefixes')}:\s*)*",
            False,
        ),
        ("divider", rf"[-_= ]*{_any_of('dividers')}[-_=: ]*$", True),
        ("attribution", rf"On .*(?:{time}|\d{{4}}|{day}),? (?P<name>\D.*?),? {wrote}:$", True),
        (
            "attribution",
            rf"(?P<name>{party}(?: <\S+>)?|\S+@\S+) {wrote}(?: on .{{4,40}})?:$",
            False,
        ),
        ("timestamp", rf"{time} --> {time}.*$|WEBVTT$", True),
        ("turn", rf"(?:{stamp}\s+)?<(?:v |[QA] - |[@+ ])(?P<name>[^<>@]{{1,60}})>:?\s*", True),
        ("turn", rf"{stamp}\s+<(?P<name>{handle})>\s+", True),
        ("turn", rf"{stamp}\t(?P<name>{party})\t", True),
        ("turn", rf"<(?P<name>{handle})>\s+(?!.*</)", False),
        ("turn", rf"{stamp}{gap}From\s+(?P<name>{name})\s+to\s+{name}{aside} ?:\s*", True),
        ("turn", rf"{stamp}{gap}(?P<name>{anyone}):(?:\s+|$)", True),
        ("turn", rf"(?P<name>{anyone}) {said} {stamp}:(?:\s+|$)", True),
        ("turn", rf"(?P<name>{anyone}){gap}{stamp}:(?:\s+|$)", False),
        ("turn", rf"{stamp}{gap}(?P<name>{party})$", True),
        ("turn", rf"(?P<name>{anyone}) {dash} (?={date}){stamp}$", True),
        ("turn", rf"(?!{stamp}$)(?P<name>{party}|{handle}){gap}{stamp}$", False),
        ("turn", rf"{date}, (?!{date}|{stamp})(?P<name>{party})$", False),
        ("timestamp", rf"(?:{stamp}|{date}){aside}$", False),
        ("timestamp", rf"(?=\[){stamp}\s+|{stamp}(?:\s+{dash}\s+|\s+(?=[A-Z]))", False),
        ("timestamp", rf"{date}(?:\s+{dash}|:)\s+|{digits}\s+(?=[A-Z])", False),
        (
            "dateline",
            rf"(?:{place}(?:, {date})?{agency}?|{name}(?:, {name})?(?:, {date}{agency}?|{agency}"
            rf"(?=\s*{dash} [A-Z])))(?:\s+{dash}\s*|\s*(?:—|--)\s*)(?:{agency}{dash})?(?=[^\sa-z])",
            False,
        ),
        (
            "greeting",
            rf"{_any_of('greetings')}(?:,? (?P<name>{party}|all|team|both|everyone|there))?[,:!]?$",
            False,
        ),
        ("closing", rf"{_any_of('closings')}(?:(?: [a-z]+){{1,3}},|[,!.]?)$", False),
        ("footer", rf"{_any_of('footers')} [\w ]{{1,30}}$", False),
        ("greeting", rf"(?P<name>{name}),$", False),
        (
            "heading",
            rf"(?=[A-Z])(?:[\w'\u2019]+ )?{_any_of('headings')}(?:[.:]\s+(?=[^\sa-z])|:?$)",
            False,
        ),
        ("turn", rf"(?P<name>{party}|{handle}{aside}):(?:\s+|$)", False),
        ("turn", r"(?P<name>[QA])\.(?:\s\s+|\t|(?<=Q\.) (?=.*\?))", False),
        ("name", rf"(?:{dash} ?|~)?(?P<name>{party}(?: \| {name}){{0,2}})$", False),
    ]
    return [_Rule(kind, re.compile(pattern), is_sure) for kind, pattern, is_sure in rules]
