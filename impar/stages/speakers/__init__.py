"""Who speaks to whom, and which words only frame the text."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from impar.documents import Sentence, Turn
from impar.stages import Stage
from impar.syntax import Tree


class Speakers(NamedTuple):
    """The layer. A name is spelt as the text or the input has it, and is empty if unknown."""

    speaker: str = ""  # who "I" is
    addressee: str = ""  # who "you" is
    organisation: str = ""  # the one for which the speaker writes, which "we" may be
    # The tokens of datelines, header labels, timestamps and the like: never participants or events.
    labels: frozenset[int] = frozenset()
    is_header: bool = False  # the sentence is a mail's header, a turn's opening or a signature


def _find_speakers(sentences: Iterable[Sentence], _: object) -> Iterator[Sentence]:
    for sentence in sentences:
        speaker, addressee = sentence.get(Turn) or Turn()
        yield sentence.add(Speakers(speaker, addressee))


STAGE = Stage(requires=(Tree,), provides=Speakers, run=_find_speakers)
