"""HanLP's documents: an object for each, with a key for each task."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from impar.documents import (
    ROOT,
    Document,
    InputSpans,
    InputTags,
    Parse,
    Proposition,
    SemanticTags,
    Sentence,
    Span,
)
from impar.errors import ImparError
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.conll.parse_columns import penn_tag, token_on_cycle, with_scheme
from impar.readers.conll.table import BLANK, quote
from impar.readers.entries import DocumentKey, PlacedSentence
from impar.readers.json_values import SUFFIXES
from impar.readers.reading import Format, Reading
from impar.readers.role_marks import group_of, split_roles
from impar.readers.span_roles.json_objects import (
    AS_IT_CAME,
    are_strings,
    check_size,
    check_text,
    items,
    opens_with,
    read_objects,
    skip,
)
from impar.resources import word_list

_KEY = re.compile(r"""["']tok(/\w+)?["']\s*:\s*\[""")
# Of several results of a task, these are taken first.
_PREFERRED = ("tok/fine", "pos/ptb", "pos/xpos", "pos/upos", "ner/ontonotes")
_TASKS = ("tok", "lem", "pos", "fea", "dep", "ner", "srl")
_FULL_STOP = re.compile(r"[.!?。]+")
_CLOSERS = ('"', "”", "''", ")")

_Results = dict[str, Sequence[Any]]  # what each task gave for one list of tokens


class _Page(NamedTuple):
    """A document. The native API does not split it into sentences."""

    lists: list[_Results]
    is_split: bool


def _read(reading: Reading) -> Iterator[Document]:
    return reading.documents(_entries(reading))


def _document_names(reading: Reading) -> list[str]:
    count = sum(not item.is_stray for item in items(reading))
    return [_key(reading, number).name for number in range(1, max(count, 1) + 1)]


def _key(reading: Reading, number: int) -> DocumentKey:
    return DocumentKey(number, f"{reading.name}-{number}" if number > 1 else reading.name)


def _entries(reading: Reading) -> Iterator[PlacedSentence]:
    for number, (line, page) in enumerate(read_objects(reading, _page), 1):
        key = _key(reading, number)
        if page is None:
            yield PlacedSentence(key, None, line)
            continue
        index = 0
        for results in page.lists:
            try:
                sentences: Sequence[Sentence | None] = _sentences(results, page.is_split, index)
            except ImparError as error:
                skip(reading, ImparError(f"in sentence {index}, {error.cause}", error.remedy), line)
                sentences = [None]
            yield from (PlacedSentence(key, sentence, line) for sentence in sentences)
            index += max(len(sentences), 1)


def _page(fields: dict[str, Any]) -> _Page:
    keys = sorted(map(str, fields), key=lambda key: (*_PREFERRED, key).index(key))
    tasks: _Results = {}
    for key in keys:
        if (task := key.partition("/")[0]) in _TASKS and task not in tasks:
            if not isinstance(fields[key], list):
                raise ImparError(f"{quote(key)} holds no list", AS_IT_CAME)
            tasks[task] = fields[key]
    if "tok" not in tasks:
        raise ImparError("this object has no tokens", "keep the result of the task 'tok'")
    if tasks["tok"] and isinstance(tasks["tok"][0], str):
        return _Page([tasks], is_split=False)
    for task, lists in tasks.items():
        if len(lists) != len(tasks["tok"]) or not all(isinstance(each, list) for each in lists):
            raise ImparError(
                f"'{task}' does not have one list for each sentence of 'tok'", AS_IT_CAME
            )
    by_sentence = zip(*tasks.values(), strict=True)
    return _Page([dict(zip(tasks, lists, strict=True)) for lists in by_sentence], is_split=True)


def _sentences(results: _Results, is_split: bool, index: int) -> list[Sentence]:
    whole = _annotated(results)
    starts = [0] if is_split else _sentence_starts(whole)
    bounds = pairwise([*starts, len(whole.forms)]) if whole.forms else ()
    return [_part(whole, number, *each) for number, each in enumerate(bounds, index)]


def _annotated(results: _Results) -> Sentence:
    """A list of tokens with all that the tasks say of it."""
    size = len(results["tok"])
    for task in ("tok", "lem", "pos", "fea"):
        if task in results:
            if not (are_strings(column := results[task]) and len(column) == size):
                raise ImparError(f"'{task}' does not have one string for each token", AS_IT_CAME)
            check_text(*column)
    forms = results["tok"]
    if not all(map(str.strip, forms)):
        raise ImparError("a token is empty", AS_IT_CAME)
    whole = Sentence(0, forms)
    if "srl" in results:
        whole = whole.add(InputSpans([_proposition(frame, forms) for frame in results["srl"]]))
    if "ner" in results:
        types = [""] * size
        for name, start, end in (_span(item, forms) for item in results["ner"]):
            types[start:end] = [name] * (end - start)
        whole = whole.add(SemanticTags(types))
    return whole.add(_syntax(results, forms))


def _syntax(results: _Results, forms: Sequence[str]) -> Parse | InputTags:
    size = len(forms)
    lemmas = [(a or b).lower() for a, b in zip(results.get("lem", ()), forms, strict=False)]
    given = ([tag or BLANK] for tag in results.get("pos", ()))
    tags = list(map(penn_tag, given, forms, results.get("fea", [BLANK] * size)))
    if tags and "dep" in results and (arcs := _parse(results["dep"], size)):
        scheme, labels = with_scheme(arcs[1])
        return Parse(lemmas or [form.lower() for form in forms], tags, arcs[0], labels, scheme)
    # The parser's own tags will serve better than those of another set.
    return InputTags(
        lemmas, tags if word_list("penn_tags", "readers.yaml").issuperset(tags) else ()
    )


def _propositions(sentence: Sentence) -> Sequence[Proposition]:
    return sentence[InputSpans].propositions if InputSpans in sentence else ()


def _proposition(frame: object, forms: Sequence[str]) -> Proposition:
    if not isinstance(frame, list):
        raise ImparError("a frame in 'srl' is not a list", AS_IT_CAME)
    own, arguments = split_roles([_span(item, forms) for item in frame])
    if not own:
        raise ImparError("a frame in 'srl' has no PRED", AS_IT_CAME)
    return Proposition(own[0], sorted(arguments, key=lambda span: span.start), group=group_of(own))


def _span(item: object, forms: Sequence[str]) -> Span:
    match item:
        case (
            [str(text), str(label), int(start), int(end)]
            | [str(label), int(start), int(end), str(text)]  # ELIT's order
        ) if label and 0 <= start < end <= len(forms):
            check_text(label)
            tokens = " ".join(forms[start:end])
            if "".join(text.split()) != "".join(tokens.split()):
                cause = f"the tokens from {start} to {end} are {quote(tokens)}, not {quote(text)}"
                raise ImparError(cause, "keep only the tokenisation that the other tasks used")
            return Span(label, start, end)
    cause = f"{quote(str(item))} is not [text, label, begin, end] within {len(forms)} tokens"
    raise ImparError(cause, AS_IT_CAME)


def _parse(arcs: Sequence[object], size: int) -> tuple[list[int], list[str]] | None:
    """None if the heads form a cycle, which HanLP's decoder does not rule out."""
    heads, labels = [], []
    for arc in arcs:
        match arc:
            case [int(head), str(label)] if label and 0 <= head <= size:
                heads.append(head - 1)
                labels.append(label)
            case _:
                cause = f"{quote(str(arc))} in 'dep' is not [head, label], with heads from 0"
                raise ImparError(f"{cause} to {size}", "mend it, or leave out 'dep'")
    if len(heads) != size:
        raise ImparError("'dep' does not have one head for each token", "mend it, or leave it out")
    return (heads, labels) if token_on_cycle(heads) is None else None


def _sentence_starts(whole: Sentence) -> list[int]:
    """After each full stop that no frame reaches across."""
    forms, inner = whole.forms, set[int]()
    for token, arguments, *_ in _propositions(whole):
        first = min([token, *(span.start for span in arguments)])
        inner.update(range(first + 1, max([token + 1, *(span.end for span in arguments)])))
    starts, has_ended, quotes = [0], False, 0
    for token, form in enumerate(forms):
        is_closer = form in _CLOSERS and (form != '"' or quotes % 2 == 1)
        is_stop = bool(_FULL_STOP.fullmatch(form))
        if has_ended and not (is_closer or is_stop or token in inner):
            starts.append(token)
        has_ended = is_stop or (has_ended and is_closer)
        quotes += form == '"'
    return starts


def _part(whole: Sentence, index: int, start: int, end: int) -> Sentence:
    """The tokens from `start` up to `end`, as a sentence of their own."""
    sentence = Sentence(index, whole.forms[start:end])
    if parse := whole.get(Parse):
        heads = [head - start if start <= head < end else ROOT for head in parse.heads[start:end]]
        lemmas, tags, labels = (
            each[start:end] for each in (parse.lemmas, parse.tags, parse.labels)
        )
        sentence = sentence.add(Parse(lemmas, tags, heads, labels, parse.scheme))
    else:
        sentence = sentence.add(InputTags(*(column[start:end] for column in whole[InputTags])))
    if SemanticTags in whole:
        sentence = sentence.add(SemanticTags(whole[SemanticTags].tags[start:end]))
    propositions = [
        Proposition(
            each.token - start,
            [Span(role, a - start, b - start) for role, a, b in each.arguments],
            group=tuple(token - start for token in each.group if start <= token < end),
        )
        for each in _propositions(whole)
        if start <= each.token < end
    ]
    check_size(end - start, len(propositions))
    return sentence.add(InputSpans(propositions)) if InputSpans in whole else sentence


HANLP = Format(
    ("hanlp",),
    lambda reading: opens_with(reading, _KEY),
    _read,
    _document_names,
    max_line=MAX_TEXT_LINE,
    suffixes=SUFFIXES,
)
