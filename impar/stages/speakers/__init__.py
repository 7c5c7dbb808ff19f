"""Who speaks to whom, and which words only frame the text."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from impar.documents import Layout, Sentence, Turn
from impar.lexicon.english import is_word
from impar.stages import Stage
from impar.stages.speakers.messages import LOOK_AHEAD, Message, Thread
from impar.stages.speakers.names import (
    Name,
    are_alike,
    is_organisation,
    is_person,
    listed,
    tokens_of,
    vocative,
    words_of,
)

_WHOLE_LABELS = ("subject", "divider", "closing", "footer", "timestamp", "dateline", "heading")
_LONGEST_HEADING = 2  # words of one that is known only by its capitals


class Speakers(NamedTuple):
    """The layer. A name is spelt as the text or the input has it, and is empty if unknown."""

    speaker: str = ""  # who "I" is
    addressee: str = ""  # who "you" is
    organisation: str = ""  # the one for which the speaker writes, which "we" may be
    # The tokens of datelines, header labels, timestamps and the like: never participants or events.
    labels: frozenset[int] = frozenset()
    is_header: bool = False  # the sentence is a mail's header, a turn's opening or a signature
    # The sentence and token of each name's last word. A signature's sentence is a later one.
    speaker_mention: tuple[int, int] | None = None
    addressee_mention: tuple[int, int] | None = None
    organisation_mention: tuple[int, int] | None = None


def _find_speakers(sentences: Iterable[Sentence], _: object) -> Iterator[Sentence]:
    """Only prose has a layout, and only prose is read ahead."""
    sentences = iter(sentences)
    first = list(islice(sentences, 1))
    if first and Layout in first[0]:
        found = _in_prose(chain(first, sentences))
    else:
        found = ((sentence, Speakers()) for sentence in chain(first, sentences))
    for sentence, speakers in found:
        turn = sentence.get(Turn)
        yield sentence.add(
            Speakers(*turn, "", speakers.labels, speakers.is_header) if turn else speakers
        )


def _in_prose(sentences: Iterable[Sentence]) -> Iterator[tuple[Sentence, Speakers]]:
    is_in_quotes = is_inherited = False
    current, called = None, Name()
    for sentence, message, is_header in _delayed(Thread().read(sentences)):
        layout = sentence.get(Layout) or Layout()
        is_quotation, is_in_quotes = _quotation(sentence, is_in_quotes and not layout.opens_line)
        if message is not current:
            current, called = message, Name()
        if message.kind == "turn" and not is_header:
            called = vocative(sentence) or called
        addressee = (
            called if called and not are_alike(called, message.addressee) else message.addressee
        )
        names = [message.speaker, addressee, message.organisation]
        # The "your" of "Re: Your order" was written by someone else.
        is_inherited = _is_reply(sentence, layout) or (is_inherited and not layout.opens_line)
        if is_quotation or (is_inherited and not is_header):
            names = [Name()] * 3
        (speaker, said_by), (hearer, said_to), (organisation, said_for) = names
        labels = _labels(sentence, layout, is_header)
        yield (
            sentence,
            Speakers(speaker, hearer, organisation, labels, is_header, said_by, said_to, said_for),
        )


def _delayed(
    read: Iterator[tuple[Sentence, Message, bool]],
) -> Iterator[tuple[Sentence, Message, bool]]:
    """Give a signature the time to name the writer of the sentences above it."""
    held = deque(islice(read, LOOK_AHEAD))
    while held:
        held.extend(islice(read, 1))
        yield held.popleft()


def _quotation(sentence: Sentence, is_inside: bool) -> tuple[bool, bool]:
    """Whether every "I", "you" and "we" is within quotation marks, and whether those stay open."""
    places = []
    for form in sentence.forms:
        if form in ('"', "“", "”"):
            is_inside = form == "“" or (form == '"' and not is_inside)
        elif form.lower() in listed("first and second person"):
            places.append(is_inside)
    return bool(places) and all(places), is_inside


def _is_reply(sentence: Sentence, layout: Layout) -> bool:
    """Whether it is a label such as "Subject: Re:". A letter's lone "Re:" answers nothing."""
    return layout.label == "subject" and sentence.forms.count(":") > 1


def _labels(sentence: Sentence, layout: Layout, is_header: bool) -> frozenset[int]:
    """All of a label but the names in it, to which pronouns may refer."""
    tokens = frozenset(range(len(sentence.forms)))
    if layout.label is None or (layout.label == "name" and is_header):
        return frozenset()
    if layout.label in _WHOLE_LABELS:
        return tokens
    if not is_header:  # It looked like a name, but may be a heading or a form's field.
        words = words_of(layout.name)
        is_common = all(map(is_word, words)) and not is_person(layout.name)
        is_short = layout.label == "turn" or len(words) <= _LONGEST_HEADING
        is_heading = is_common and is_short and not is_organisation(layout.name)
        return tokens if is_heading else frozenset()
    is_date = layout.label == "header" and any(map(str.isdigit, layout.name))
    if is_date or layout.name.lower() in listed("placeholders"):
        return tokens
    return tokens.difference(tokens_of(layout.name, sentence))


STAGE = Stage(requires=(), provides=Speakers, run=_find_speakers)
