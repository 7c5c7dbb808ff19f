"""Divides prose into messages (mails, letters and turns), and learns the parties to each."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Literal

from impar.documents import Layout, Sentence
from impar.lexicon.english import is_word
from impar.lexicon.tables import has_rows
from impar.stages.speakers.names import (
    Name,
    Party,
    are_alike,
    find,
    is_organisation,
    is_person,
    listed,
    names_several,
    organisation_in,
    party_of,
    proper_names,
    vocative,
    words_of,
)

LOOK_AHEAD = 60  # sentences
_OPENING = 12  # sentences, in which a transcript introduces its speakers
_SIGNATURE_LINES = 6
_SHORT_LINE = 16  # tokens
_CLOSING = 5  # tokens
_REMEMBERED = 50  # speakers
_STAMP = re.compile(r"\d:\d\d|\d.*, \D+$")  # a time, or a date before the name
_MESSAGE_OPENERS = ("sender", "divider", "attribution", "footer")


@dataclass
class Message:
    """Later lines, such as a signature, may add to what is known of it."""

    kind: Literal["text", "letter", "mail", "turn"] = "text"
    speaker: Name = field(default_factory=Name)
    addressee: Name = field(default_factory=Name)
    organisation: Name = field(default_factory=Name)
    domain: str = ""
    length: int = 0  # sentences of its body so far
    is_signed: bool = False
    is_personal: bool = False  # its body has an "I", a "we" or a "you"
    has_recipients: bool = False  # named by its header, even if they are too many for `addressee`
    is_one_line: bool = False  # as under the headline "Lee: we will win"


class Thread:
    """Follows one document. `read` gives each sentence's message, and whether it only frames it."""

    def __init__(self) -> None:
        self._open: dict[int, Message] = {}  # by depth of quotation
        self._ahead: deque[Sentence] = deque()
        self._labels_ahead = Counter[str]()
        self._speakers: dict[str, Name] = {}  # by label, the latest to speak last
        self._turns: deque[tuple[str, Message]] = deque(maxlen=LOOK_AHEAD)  # with their labels
        self._introduced: list[Name] = []
        self._letterhead = Name()
        self._signature_lines = 0  # that may still follow
        self._is_forwarded = False
        self._before = Sentence(0, ())

    def read(self, sentences: Iterable[Sentence]) -> Iterator[tuple[Sentence, Message, bool]]:
        sentences = iter(sentences)
        while True:
            for sentence in islice(sentences, LOOK_AHEAD - len(self._ahead)):
                self._ahead.append(sentence)
                self._labels_ahead.update(_turn_labels(sentence))
            if not self._ahead:
                return
            sentence = self._ahead.popleft()
            self._labels_ahead -= Counter(_turn_labels(sentence))
            yield sentence, *self._follow(sentence)

    def _follow(self, sentence: Sentence) -> tuple[Message, bool]:
        layout = _layout(sentence)
        depth, label = layout.quote_depth, layout.label
        before, self._before = self._before, sentence
        if label == "attribution":
            return self._attribute(sentence), True
        if label == "turn" and self._is_turn(sentence):
            return self._take_turn(sentence), True
        message = self._message_at(depth)
        if label in ("sender", "recipient"):
            return self._read_header(sentence, message), True
        if label == "greeting" and (greeted := self._greet(sentence, message)):
            return greeted, True
        if label == "divider":
            self._is_forwarded = "forward" in "".join(sentence.forms).lower()
        if label in ("subject", "header", "divider", "closing", "footer"):
            return message, True
        if label == "name" and self._is_signature(layout.name, message, before):
            self._sign(party_of(layout.name, sentence), message)
            return message, True
        if self._signature_lines and len(sentence.forms) <= _SHORT_LINE and not _is_prose(sentence):
            self._signature_lines -= 1
            party = party_of(layout.name or _text(sentence), sentence)
            if not (message.organisation or are_alike(party.name, message.speaker)):
                message.organisation = find(organisation_in(party.name.text), sentence)
            message.organisation = message.organisation or party.organisation
            return message, True
        self._signature_lines = 0
        if _has_ended(message, sentence):
            message = self._start(depth, Message())
        self._read_body(sentence, message)
        return message, False

    def _message_at(self, depth: int) -> Message:
        """What a mail quotes without saying whose it is, is the mail that it answers."""
        if depth not in self._open:
            above = self._open.get(depth - 1)
            is_reply = above and above.kind == "mail" and not self._is_forwarded
            self._open[depth] = (
                Message("mail", above.addressee, above.speaker) if above and is_reply else Message()
            )
        return self._open[depth]

    def _start(self, depth: int, message: Message) -> Message:
        self._open = {each: own for each, own in self._open.items() if each < depth}
        self._open[depth] = message
        self._signature_lines = 0
        return message

    def _depth_below(self, sentence: Sentence) -> int:
        return _layout(self._ahead[0] if self._ahead else sentence).quote_depth

    def _read_header(self, sentence: Sentence, message: Message) -> Message:
        layout = _layout(sentence)
        is_sender, before = layout.label == "sender", message
        is_repeated = message.speaker if is_sender else message.has_recipients
        if message.kind != "mail" or message.length or is_repeated:
            message = self._start(layout.quote_depth, Message("mail"))
        party = party_of(layout.name, sentence)
        if is_sender:
            message.speaker, message.domain = party.name, party.domain
            message.organisation = party.organisation
            if not is_person(party.name.text):
                own = find(organisation_in(party.name.text), sentence)
                message.organisation = party.organisation or own
            if before is not message and not self._is_forwarded:
                message.addressee = _other_party(before, party.name)
            self._is_forwarded = False
        else:
            is_one = not (names_several(layout.name) or _is_collective(party.name))
            message.addressee, message.has_recipients = party.name if is_one else Name(), True
        return message

    def _attribute(self, sentence: Sentence) -> Message:
        layout = _layout(sentence)
        party, reply = party_of(layout.name, sentence), self._message_at(layout.quote_depth)
        depth = self._depth_below(sentence)
        message = Message("mail", party.name, Name(), party.organisation, party.domain)
        if not self._is_forwarded:
            message.addressee = _other_party(reply, party.name)
            is_other = not are_alike(reply.speaker, party.name)
            if is_other and not (reply.addressee or reply.has_recipients):
                reply.addressee = party.name
        return self._start(depth, message)

    def _greet(self, sentence: Sentence, message: Message) -> Message | None:
        layout = _layout(sentence)
        is_plain = _text(sentence) == f"{layout.name},"
        if is_plain and message.kind != "mail" and not is_person(layout.name):
            return None
        if is_plain and message.length > 1 and not message.is_signed:
            return None
        if message.kind == "text" or message.is_signed:
            letterhead = Name() if message.is_signed else message.organisation
            message = self._start(layout.quote_depth, Message("letter", organisation=letterhead))
        name = party_of(layout.name, sentence).name
        if names_several(layout.name):
            message.addressee = Name()
        elif is_person(name.text, True) and not is_person(message.addressee.text):
            message.addressee = name
        return message

    def _is_signature(self, text: str, message: Message, before: Sentence) -> bool:
        name = re.split(r"[,|(]", text)[0].strip()
        if message.is_signed or not message.length or message.kind == "turn":
            return False
        if _layout(before).label == "closing" or are_alike(Name(name), message.speaker):
            return is_person(name, True)
        if before.forms[-1] == ":" or before.forms[-1].lower() in listed("contact headings"):
            return False
        if before.forms[-1] == "," and len(before.forms) <= _CLOSING:  # one that no list has
            return is_person(name)
        is_whole = len(words_of(name)) > 1 and not name.isupper()
        is_expected = message.kind != "text" or message.is_personal
        is_named = is_whole or is_expected or has_rows("given-names", name.lower())
        return is_named and is_person(name) and self._is_near_end()

    def _is_near_end(self) -> bool:
        for count, sentence in enumerate(self._ahead):
            if _layout(sentence).label in _MESSAGE_OPENERS:
                break
            if count == _SIGNATURE_LINES or _is_prose(sentence):
                return False
        return True

    def _sign(self, party: Party, message: Message) -> None:
        """A header's name stands, unless it is a desk's or an address."""
        is_named = is_person(message.speaker.text) or are_alike(party.name, message.speaker)
        if not is_named or ("@" in message.speaker.text and len(party.name.text) > len("A.L.")):
            message.speaker = party.name
        message.organisation = message.organisation or party.organisation
        message.is_signed, self._signature_lines = True, _SIGNATURE_LINES

    def _is_turn(self, sentence: Sentence) -> bool:
        """Unlike a form's "Owner:", a speaker comes back, has a timestamp, or is a person."""
        (label,) = _turn_labels(sentence)
        name = party_of(_layout(sentence).name, sentence).name
        if label in self._speakers:
            return True
        parts = listed("customers") | listed("agents") | listed("other parts")
        is_part = not parts.isdisjoint(name.words) or label in listed("placeholders")
        recurs = self._labels_ahead[label] > 0
        if _STAMP.search(_text(sentence)):
            return recurs or is_part or is_person(name.text) or bool(self._speakers)
        has_partner = any(n > 1 and other != label for other, n in self._labels_ahead.items())
        is_personal = bool(self._ahead) and _is_personal(self._ahead[0])
        if recurs:
            return is_part or is_person(name.text) or (len(label) <= 3) or is_personal
        if is_part:
            is_interview = label == "q" or (label == "a" and "q" in self._speakers)
            return is_interview or (is_personal and (has_partner or bool(self._speakers)))
        is_named = is_person(name.text) and name.text[0].isupper()
        return is_named and (is_personal or has_partner or bool(self._speakers))

    def _take_turn(self, sentence: Sentence) -> Message:
        (label,) = _turn_labels(sentence)
        party = party_of(_layout(sentence).name, sentence)
        name = self._speakers.pop(label, None)
        if name is None:
            name = self._full_name(party.name)
        others = [other for other in self._speakers.values() if other != name or not name]
        coming = {
            each for each in self._labels_ahead if each != label and each not in self._speakers
        }
        message = Message("turn", name, others[-1] if others else Name(), party.organisation)
        if not others and len(coming) == 1:
            after = next(each for each in self._ahead if coming & set(_turn_labels(each)))
            if self._is_turn(after):
                message.addressee = self._full_name(party_of(_layout(after).name, after).name)
        elif len(set(others)) > 1 and not self._is_dialogue(label):
            message.addressee = Name()
        if not party.organisation and self._is_agent(party):
            message.organisation = self._letterhead
        is_inline = bool(self._ahead) and not _layout(self._ahead[0]).opens_line
        message.is_one_line = is_inline and not (others or self._labels_ahead[label] or coming)
        self._speakers[label] = name
        self._turns.append((label, message))
        if len(self._speakers) > _REMEMBERED:
            del self._speakers[next(iter(self._speakers))]
        return self._start(self._depth_below(sentence), message)

    def _name_customer(self, called: Name) -> None:
        """In a chat, "You:" or "Caller:" is whoever the other side calls by a new name."""
        nameless = [
            (label, name)
            for label, name in list(self._speakers.items())[:-1]
            if label in listed("customers") and name.text.lower() in ("", label)
        ]
        if len(nameless) != 1 or any(are_alike(called, each) for each in self._speakers.values()):
            return
        ((customer, old),) = nameless
        self._speakers[customer] = called
        for label, message in self._turns:
            if label == customer:
                message.speaker = called
            elif message.addressee.text == old.text:
                message.addressee = called

    def _is_dialogue(self, label: str) -> bool:
        """Whether, in a group, the last speaker also answers this turn."""
        coming = (each for sentence in self._ahead for each in _turn_labels(sentence))
        last = next(reversed(self._speakers))
        return next((each for each in coming if each != label), last) == last

    def _is_agent(self, party: Party) -> bool:
        words = words_of(f"{party.name.text} {party.role}")
        if not listed("agents").isdisjoint(words):
            return True
        has_customer = not listed("customers").isdisjoint([*self._speakers, *self._labels_ahead])
        return bool(party.role) or (has_customer and listed("customers").isdisjoint(words))

    def _full_name(self, name: Name) -> Name:
        """Initials and surnames stand for whoever was introduced, or has spoken."""
        if len(name.text) == 1 or name.text.lower() in listed("placeholders"):
            return Name()
        known = [*self._speakers.values(), *self._introduced]
        fuller = {
            each.text: each
            for each in reversed(known)
            if len(each.words) > len(name.words) == 1 and are_alike(name, each)
        }
        return next(iter(fuller.values())) if len(fuller) == 1 else name

    def _read_body(self, sentence: Sentence, message: Message) -> None:
        message.length += 1
        message.is_personal = message.is_personal or _is_personal(sentence)
        if message.kind == "turn" and (called := vocative(sentence)):
            self._name_customer(called)
        if message.domain and not message.organisation:
            named = (n for n in proper_names(sentence) if _spells(n, message.domain))
            own = next(named, Name())
            message.organisation = Name() if are_alike(own, message.speaker) else own
        if sentence.index >= _OPENING or message.kind != "text":
            return
        names = list(proper_names(sentence))
        self._introduced += [name for name in names if is_person(name.text)]
        message.speaker = message.speaker or self._author(sentence)
        if sentence.index == 0 and names and not _is_prose(sentence):
            self._letterhead = find(organisation_in(names[0].text), sentence)
            # In a headline, a verb follows the name.
            is_title = re.match(rf"{re.escape(names[0].text)}(?! [a-z])", _text(sentence))
            if is_title and is_organisation(self._letterhead.text):
                message.organisation = self._letterhead

    def _author(self, sentence: Sentence) -> Name:
        """As in "Posted by Ann Lee", "Author: Ann Lee" and "My name is Ann Lee"."""
        text = _text(sentence)
        if _layout(sentence).name.lower() in listed("author keys") and self._ahead:
            sentence = self._ahead[0]
            text = rest = _text(sentence)
        elif opener := _introduction().search(text):
            rest = text[opener.end() :]
        else:
            return Name()
        name = next((each for each in proper_names(sentence) if rest.startswith(each.text)), Name())
        is_alone = not rest.removeprefix(name.text).startswith((" and ", "'", "\u2019"))
        return name if is_alone and is_person(name.text) else Name()


@cache
def _introduction() -> re.Pattern[str]:
    bylines = "|".join(sorted(listed("bylines")))
    return re.compile(rf"(?:^|(?=[A-Z]))(?i:{bylines}) by |^My name is |^This is (?=[^.]+, )")


def _has_ended(message: Message, sentence: Sentence) -> bool:
    """A letter or a quoted remark may stand within other text, which goes on after it."""
    if message.kind in ("letter", "text") and message.is_signed:
        return not sentence.forms[0].upper().replace(".", "").startswith("PS")
    if message.kind == "letter":
        return message.length > LOOK_AHEAD
    return message.is_one_line and message.length > 0 and _layout(sentence).opens_line


def _other_party(message: Message, name: Name) -> Name:
    return message.addressee if are_alike(message.speaker, name) else message.speaker


def _spells(name: Name, domain: str) -> bool:
    letters = domain.replace("-", "")
    is_distinct = len(name.words) > 1 or not is_word(letters)
    return (
        is_distinct
        and letters in ("".join(name.words), *name.words[:1])
        and (letters not in listed("mail providers"))
    )


def _is_collective(name: Name) -> bool:
    return not listed("collectives").isdisjoint(name.words[:1])


def _turn_labels(sentence: Sentence) -> list[str]:
    """The one label of a turn, or none."""
    layout = _layout(sentence)
    return [layout.name.lower()] if layout.label == "turn" else []


def _is_personal(sentence: Sentence) -> bool:
    return not listed("first and second person").isdisjoint(map(str.lower, sentence.forms))


def _is_prose(sentence: Sentence) -> bool:
    return _layout(sentence).label is None and (
        sentence.forms[-1] in '.?!"”' or len(sentence.forms) > _SHORT_LINE
    )


def _text(sentence: Sentence) -> str:
    return sentence.text(0, len(sentence.forms))


def _layout(sentence: Sentence) -> Layout:
    return sentence.get(Layout) or Layout()
