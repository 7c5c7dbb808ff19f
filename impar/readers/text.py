"""Prose, or one tokenised sentence a line, parsed by spaCy a piece at a time."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count, islice, pairwise
from typing import TYPE_CHECKING, NamedTuple

from impar.analysis.spacy_tokens import check_annotations, make_sentence
from impar.errors import ImparError, missing_extra
from impar.records import Document, Sentence
from impar.resources import load_yaml

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

MAX_SENTENCE = 1000  # tokens
_PIECE = 2 * MAX_SENTENCE  # so that a piece always holds a whole sentence

# CoreNLP writes "3 1/2" as one token with a no-break space. Elsewhere such a space parts tokens.
_GIVEN_TOKEN = re.compile(r"\S+(?:(?<=[\d)])\u00a0(?=\d)\S+)*")
# The bound is for spaCy's tokeniser, whose time grows with the square of a run's length.
_PRINTED_RUN = re.compile(r"[^\s\u200b\ufeff]{1,200}")
_LIST_ITEM = re.compile(r"\s*(?:[*•-]|\d{1,2}[.)])\s+[A-Z]")
_MODEL_REMEDY = "name a full English pipeline, such as en_core_web_sm, with --spacy-model"


class _Token(NamedTuple):
    form: str
    start: int
    opens_sentence: bool | None  # None leaves it to the parser

    @property
    def end(self) -> int:
        return self.start + len(self.form)


def read_text(
    lines: Iterable[str], name: str, *, model: str, tokenised: bool, source: str
) -> Document:
    """Parse a text. `lines` keep their line ends, so that offsets count the user's characters."""
    nlp = load_pipeline(model)
    tokens = _given_tokens(lines, source) if tokenised else _prose_tokens(lines, nlp)
    return Document(name, _sentences(tokens, nlp))


@cache
def load_pipeline(model: str) -> "Language":
    """The spaCy pipeline with this name or in this folder."""
    try:
        import spacy
    except ImportError:
        raise missing_extra("reading text", "text") from None
    try:
        return spacy.load(model)
    except OSError:
        if model.isidentifier():
            remedy = f"run: python -m spacy download {model}"
            raise ImparError(f"the spaCy model '{model}' is not installed", remedy) from None
        raise ImparError(f"there is no spaCy model at '{model}'", _MODEL_REMEDY) from None
    except (AttributeError, TypeError, ValueError) as error:
        # spaCy imports any installed package of that name, and calls its `load`.
        cause = f"spaCy cannot load '{model}' as a model ({str(error).partition(chr(10))[0]})"
        raise ImparError(cause, _MODEL_REMEDY) from None


def _given_tokens(lines: Iterable[str], source: str) -> Iterator[_Token]:
    offset = 0
    for number, line in enumerate(lines, 1):
        for position, match in enumerate(_GIVEN_TOKEN.finditer(line)):
            if position == MAX_SENTENCE:
                cause = f"a sentence has more than {MAX_SENTENCE} tokens"
                remedy = "give one sentence a line, or read prose with --input-format text"
                raise ImparError(cause, remedy, source, number)
            yield _Token(match[0], offset + match.start(), position == 0)
        offset += len(line)


def _prose_tokens(lines: Iterable[str], nlp: "Language") -> Iterator[_Token]:
    """spaCy's tokens without the white space, which its parser would take for words."""
    offset, previous = 0, ""
    for line in lines:
        item = _LIST_ITEM.match(line)
        opens_sentence = True if item or _opens_paragraph(previous, line) else None
        for run in _PRINTED_RUN.finditer(line):
            is_bullet = item and run.end() < item.end()
            for token in nlp.make_doc(run[0]):
                yield _Token(token.text, offset + run.start() + token.idx, opens_sentence)
                opens_sentence = False if is_bullet else None
        offset, previous = offset + len(line), line


def _opens_paragraph(previous: str, line: str) -> bool:
    """Whether `line` follows a blank line or a heading. Any other line break is a wrap."""
    before, after = previous.strip(), line.strip()
    return not before or (2 * len(before) < len(after) and after[0].isupper())


def _sentences(tokens: Iterator[_Token], nlp: "Language") -> Iterator[Sentence]:
    indices = count()
    piece: list[_Token] = []
    while piece := piece + list(islice(tokens, _PIECE - len(piece))):
        doc = _parse(piece, nlp)
        bounds = _sentence_starts(piece, doc)
        # The last sentence of a full piece may go on, so it is parsed again with the next piece.
        if len(piece) < _PIECE:
            bounds.append(len(piece))
        for start, end in pairwise(bounds):
            forms = [token.form for token in piece[start:end]]
            offsets = [(token.start, token.end) for token in piece[start:end]]
            yield make_sentence(next(indices), list(doc[start:end]), forms, offsets)
        piece = piece[bounds[-1] :]


def _parse(piece: Sequence[_Token], nlp: "Language") -> "Doc":
    from spacy.tokens import Doc

    doc = nlp(
        Doc(
            nlp.vocab,
            words=[_usual_spelling(token.form) for token in piece],
            spaces=[*(left.end < right.start for left, right in pairwise(piece)), False],
            sent_starts=[True, *(token.opens_sentence for token in piece[1:])],
        )
    )
    check_annotations(doc, _MODEL_REMEDY)
    if len(doc) != len(piece):
        raise ImparError("the spaCy pipeline merges or splits tokens", _MODEL_REMEDY)
    return doc


def _sentence_starts(piece: Sequence[_Token], doc: "Doc") -> list[int]:
    """Where the input says that sentences start, and where it is silent, where the parser does."""
    starts = [0]
    for position in range(1, len(piece)):
        given = piece[position].opens_sentence
        is_start = doc[position].is_sent_start if given is None else given
        if is_start or position - starts[-1] == MAX_SENTENCE:
            starts.append(position)
    return starts


def _usual_spelling(form: str) -> str:
    pattern, spellings = _spellings()
    # NFKC undoes the ligatures and loose accents of text that was copied from a PDF.
    plain = unicodedata.normalize("NFKC", form)
    return pattern.sub(lambda match: spellings[match[0]], plain) or form


@cache
def _spellings() -> tuple[re.Pattern[str], dict[str, str]]:
    groups = load_yaml("spellings.yaml").values()
    spellings = {odd: usual for group in groups for odd, usual in group.items()}
    longest_first = sorted(spellings, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first))), spellings
