"""The predictions of AllenNLP and transformer-srl: an object for each sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from impar.documents import Document, InputSpans, Proposition, Sentence
from impar.errors import ImparError
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.conll.table import quote
from impar.readers.entries import DocumentKey, PlacedSentence
from impar.readers.json_values import SUFFIXES
from impar.readers.reading import Format, Reading
from impar.readers.role_marks import BadCell, bio_spans, group_of, split_roles
from impar.readers.span_roles.json_objects import (
    AS_IT_CAME,
    are_strings,
    check_size,
    check_text,
    opens_with,
    read_objects,
)

_KEY = re.compile(r"""["']verbs["']\s*:\s*\[""")
_PREDICTION = re.compile(r'prediction:\s+\{"(verbs|words)": \[')
_ENOUGH = 50  # lines of warnings and progress bars that may precede the first prediction


def _recognises(reading: Reading) -> bool:
    """Its stdout is often saved as *.txt, and must not pass for prose whatever comes first."""
    if opens_with(reading, _KEY):
        return True
    lines = islice(reading.opening(), _ENOUGH if reading.source.suffix == ".txt" else 0)
    return any(_PREDICTION.match(line) for _, line in lines)


def _read(reading: Reading) -> Iterator[Document]:
    return reading.documents(_entries(reading), only_verbs=True)


def _entries(reading: Reading) -> Iterator[PlacedSentence]:
    key = DocumentKey(1, reading.name)
    for index, (line, sentence) in enumerate(read_objects(reading, _sentence)):
        if sentence:
            sentence.index = index
        if sentence is None or sentence.forms:  # An empty line of input gets a prediction too.
            yield PlacedSentence(key, sentence, line)


def _sentence(fields: dict[str, Any]) -> Sentence:
    words, frames = fields.get("words"), fields.get("verbs")
    if not are_strings(words):
        raise ImparError("this object has no list of strings under 'words'", AS_IT_CAME)
    if not isinstance(frames, list):
        raise ImparError("this object has no list of frames under 'verbs'", AS_IT_CAME)
    check_size(len(words), len(frames))
    check_text(*words)
    if "" in words:
        raise ImparError("a word is empty", AS_IT_CAME)
    propositions: list[Proposition] = []
    for frame in frames:
        after = propositions[-1].token if propositions else -1
        propositions.append(_proposition(frame, words, after))
    return Sentence(0, list(words)).add(InputSpans(propositions))


def _proposition(frame: object, words: Sequence[str], after: int) -> Proposition:
    if not (isinstance(frame, dict) and are_strings(tags := frame.get("tags"))):
        raise ImparError("a frame has no list of strings under 'tags'", AS_IT_CAME)
    verb, roleset, lemma = (_string(frame, key) for key in ("verb", "frame", "lemma"))
    check_text(*tags, roleset, lemma)
    if len(tags) != len(words):
        cause = f"the frame of {quote(verb)} has {len(tags)} tags for {len(words)} words"
        raise ImparError(cause, "give one tag for each of 'words'")
    try:
        own, arguments = split_roles(bio_spans(tags))
    except BadCell as bad:
        raise ImparError(f"{quote(tags[bad.token])} {bad.cause}", bad.remedy) from None
    named = [token for token, word in enumerate(words) if word == verb]
    if not own:
        own = _phrase(verb.split(), words, after)
    if not (own or named):
        cause = f"the frame of {quote(verb)} has no B-V, and its verb is not among the words"
        raise ImparError(cause, "tag the predicate B-V")

    # A model may leave out B-V, or put it on other words too. Frames come in text order.
    def rank(token: int) -> tuple[bool, ...]:
        return token not in own, token <= after, tags[token] != "O"

    token = min(named or own, key=rank)
    group = () if named else group_of(own)
    return Proposition(token, arguments, roleset, lemma, is_doubtful=True, group=group)


def _phrase(parts: list[str], words: Sequence[str], after: int) -> list[int]:
    """The tokens of a verb of several words, as Open IE gives "is selling"."""
    starts = range(after + 1, len(words)) if parts[1:] else ()
    spans = (range(start, start + len(parts)) for start in starts)
    return list(next((span for span in spans if list(words[span.start : span.stop]) == parts), ()))


def _string(frame: dict[str, Any], key: str) -> str:
    return value if isinstance(value := frame.get(key), str) else ""


ALLENNLP = Format(
    ("allennlp",),
    _recognises,
    _read,
    max_line=MAX_TEXT_LINE,
    suffixes=SUFFIXES,
)
