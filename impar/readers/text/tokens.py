"""One sentence a line, with white space between its tokens."""

import re
from collections.abc import Iterable, Iterator
from itertools import count, islice

from impar.documents import Sentence
from impar.errors import ImparError
from impar.files.limits import MAX_TEXT_SENTENCE

# CoreNLP writes "3 1/2" as one token with a no-break space. Elsewhere such a space parts tokens.
_TOKEN = re.compile(r"\S+(?:(?<=[\d)])\u00a0(?=\d)\S+)*")


def read_tokens(lines: Iterable[str], source: str) -> Iterator[Sentence]:
    """A sentence, not yet parsed, for each line that is not blank."""
    offset, indices = 0, count()
    for number, line in enumerate(lines, 1):
        tokens = list(islice(_TOKEN.finditer(line), MAX_TEXT_SENTENCE + 1))
        if len(tokens) > MAX_TEXT_SENTENCE:
            cause = f"a sentence has more than {MAX_TEXT_SENTENCE} tokens"
            remedy = "give one sentence a line, or read prose with --input-format text"
            raise ImparError(cause, remedy, source, number)
        if tokens:
            sentence = Sentence(next(indices), [token[0] for token in tokens])
            sentence.offsets = [(offset + token.start(), offset + token.end()) for token in tokens]
            yield sentence
        offset += len(line)
