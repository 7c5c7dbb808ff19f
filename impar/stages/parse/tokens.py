"""Cuts prose into tokens, and marks where a sentence must or cannot start."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from impar.documents import Layout, Segment
from impar.resources import word_list
from impar.stages.parse.batch import View
from impar.stages.parse.capitals import with_usual_case
from impar.stages.parse.emoji import EMOJI

if TYPE_CHECKING:
    from spacy.language import Language

# The bound is for spaCy's tokeniser, whose time grows with the square of a run's length.
_PRINTED_RUN = re.compile(r"\S{1,200}")
_STOPS = (".", "!", "?")
# A stop without its space, as in "2019.The".
_TIGHT_STOP = re.compile(r"""(?<=\S)(\S)([.!?])["”)]?(?=([A-Z][a-z]+|I|A)(?:$|[,'\u2019]))""")
_ADDRESS = re.compile(r"[/@=_\\]|^www\.")
_INDEXED = re.compile(r"(?<!\w)(\w*)\[(\d{1,3})\](?:\[\w{1,3}\])*(?!\w)")  # "array[1]", "[2]"
_UNCUT = re.compile(f"{EMOJI.pattern}|{_INDEXED.pattern}")
_OPENER_OF = {")": "(", "]": "["}
_LONGEST_ASIDE = 60  # tokens; brackets that lie further apart may be no pair


class Token(NamedTuple):
    form: str
    recased: str  # for the parser
    offsets: tuple[int, int]
    has_space: bool  # after it
    opens_sentence: bool | None  # None leaves it to the parser
    view: View = "visible"
    layout: Layout = Layout()  # of a sentence that starts with it


def tokens_of(segment: Segment, nlp: "Language") -> list[Token]:
    """spaCy's tokens without the white space, which its parser would take for words."""
    text, starts, ends, opens_sentence, layout = segment
    within = Layout(quote_depth=layout.quote_depth)
    tokens: list[Token] = []
    for run in _PRINTED_RUN.finditer(with_usual_case(text)):
        start = run.start()
        for recased, follows_stop in _cut(run[0], nlp):
            end = start + len(recased)
            offsets, has_space = (starts[start], ends[end - 1]), not text[end : end + 1].strip()
            opens = False if layout.label and tokens else follows_stop or opens_sentence
            view: View = "hidden" if _is_emphasis(recased, text, start) else "visible"
            form, own = text[start:end], within if tokens else layout
            tokens.append(Token(form, _plain(recased), offsets, has_space, opens, view, own))
            start, opens_sentence = end, False if recased in _leading_abbreviations() else None
    _mark_asides(tokens)
    return tokens


def _is_emphasis(form: str, text: str, start: int) -> bool:
    """Whether it is an asterisk at one edge of a word, as in "its *old* ferry"."""
    if form != "*":
        return False
    before, after = text[max(start - 3, 0) : start].rstrip("*"), text[start : start + 4].lstrip("*")
    return bool(before[-1:].strip()) != bool(after[:1].strip()) or (
        before[-1:].isalpha() and not after[:1].isalnum()
    )


def _plain(form: str) -> str:
    """The parser has met few square brackets, and takes them for words."""
    if indexed := _INDEXED.fullmatch(form):
        return indexed[1] + indexed[2]
    return {"[": "(", "]": ")"}.get(form, form)


@lru_cache(maxsize=1 << 16)
def _cut(run: str, nlp: "Language") -> list[tuple[str, bool]]:
    """Each token, and whether a sentence ended before it without a space."""
    if run in _leading_abbreviations():
        return [(run, False)]
    tokens: list[tuple[str, bool]] = []
    start, follows_stop = 0, False
    for end in (*_tight_stops(run), len(run)):
        forms = list(_forms(run[start:end], nlp))
        tokens += [(form, follows_stop and not rank) for rank, form in enumerate(forms)]
        # An abbreviation keeps its stop, and need not end a sentence.
        start, follows_stop = end, any(form in _STOPS for form in forms[-2:])
    return tokens


def _leading_abbreviations() -> frozenset[str]:
    return word_list("leading abbreviations", "prose.yaml")


def _tight_stops(run: str) -> Iterator[int]:
    """Where a space is missing. Between other words a stop may be code's: "System.Console"."""
    if _ADDRESS.search(run):
        return
    for match in _TIGHT_STOP.finditer(run):
        before, stop, word = match.groups()
        is_function_word = word.lower() in word_list("function words", "prose.yaml")
        if len(word) == 1 and before.isupper():  # "U.S.A"
            continue
        if is_function_word or stop != "." or not before.isalpha():
            yield match.end()


def _forms(text: str, nlp: "Language") -> Iterator[str]:
    start = 0
    for whole in _UNCUT.finditer(text):
        yield from (token.text for token in nlp.make_doc(text[start : whole.start()]))
        yield whole[0]
        start = whole.end()
    yield from (token.text for token in nlp.make_doc(text[start:]))


def _mark_asides(tokens: list[Token]) -> None:
    """No sentence starts in or around an aside, unless that holds sentences of its own."""
    forms = [token.form for token in tokens]
    for start, end in _bracket_pairs(forms):
        sequel = forms[end + 1] if end + 1 < len(forms) else ""
        held = range(0)
        if sequel[:1].islower() or sequel in (",", ";", ":", *_STOPS):
            # The sentence goes on after the aside, so even a stop within it ends nothing.
            is_inside = start > 0 and forms[start - 1] not in _STOPS
            held = range(start + (not is_inside), end + 2)
            # At a semicolon, the parser would end the clause around the brackets.
            if is_inside and ";" in forms[start:end]:
                tokens[start : end + 1] = [
                    each._replace(view="apart", opens_sentence=False)
                    if each.view == "visible"
                    else each
                    for each in tokens[start : end + 1]
                ]
        elif not any(each in _STOPS for each in forms[start : end - 1]):
            held = range(start + 1, end + 1)
        for position in held:
            if tokens[position].opens_sentence is None:
                tokens[position] = tokens[position]._replace(opens_sentence=False)


def _bracket_pairs(forms: list[str]) -> Iterator[tuple[int, int]]:
    opened: list[int] = []
    for end, form in enumerate(forms):
        if form in _OPENER_OF.values():
            opened.append(end)
        elif opened and forms[opened[-1]] == _OPENER_OF.get(form):
            start = opened.pop()
            if end - start <= _LONGEST_ASIDE:
                yield start, end
