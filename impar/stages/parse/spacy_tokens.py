"""From the tokens that a spaCy pipeline has annotated to sentences of ours."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

from impar.documents import ROOT, Parse, SemanticTags, Sentence
from impar.errors import ImparError
from impar.lexicon.spelling import usual_spelling
from impar.resources import word_list
from impar.stages.parse import emoji

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_NEEDED = {"DEP": "parser", "TAG": "tagger", "LEMMA": "lemmatizer"}
_LABELS = "spacy-labels.yaml"
_REMEDY = "parse with a pipeline such as en_core_web_sm, or give doc.text to impar.resolve_text"


def check_annotations(doc: "Doc", remedy: str) -> None:
    """Refuse the work of a pipeline that is not English, or that lacks a step which we need."""
    check_language(doc, remedy)
    if lacking := lacking_steps(doc):
        raise ImparError(f"the spaCy pipeline has run no {' and no '.join(lacking)}", remedy)


def check_language(doc: "Doc", remedy: str) -> None:
    if doc.lang_ != "en":
        raise ImparError(f"the spaCy pipeline is for '{doc.lang_}', not for English", remedy)


def lacking_steps(doc: "Doc") -> list[str]:
    return [step for name, step in _NEEDED.items() if not doc.has_annotation(name)]


def printed_sentences(doc: "Doc") -> Iterator[list["Token"]]:
    """The tokens of each sentence, without those of white space."""
    return filter(None, ([token for token in span if not token.is_space] for span in doc.sents))


def read_doc(doc: "Doc") -> Iterator[Sentence]:
    """A parsed Doc's sentences. Merging destroys a parse, so one with merged tokens has none."""
    scheme = _scheme(doc)
    for index, tokens in enumerate(printed_sentences(doc)):
        if any(len(token.text.split()) > 1 for token in tokens):
            sentence = _unmerged(index, tokens)
        else:
            sentence = _as_parsed(index, tokens, scheme)
        sentence.word_numbers = word_numbers(sentence)
        yield sentence


def _as_parsed(index: int, tokens: Sequence["Token"], scheme: str) -> Sentence:
    # Nothing may hang from an emoji.
    positions = {token.i: n for n, token in enumerate(tokens) if not emoji.is_emoji(token.text)}
    tags = [token.tag_ if token.i in positions else emoji.TAG for token in tokens]
    labels = [token.dep_ if token.i in positions else emoji.LABEL for token in tokens]
    parse = Parse(
        lemmas=[usual_spelling(token.lemma_ or token.text).lower() for token in tokens],
        tags=tags,
        heads=[
            next((positions[head.i] for head in token.ancestors if head.i in positions), ROOT)
            for token in tokens
        ],
        labels=[label.lower() for label in labels] if scheme == "ud" else labels,
        scheme=scheme,
    )
    offsets = [(token.idx, token.idx + len(token)) for token in tokens]
    sentence = Sentence(index, [token.text for token in tokens], offsets=offsets)
    return sentence.add(parse, SemanticTags([token.ent_type_ for token in tokens]))


def _unmerged(index: int, tokens: Sequence["Token"]) -> Sentence:
    words = [
        (word.text, token.idx + word.idx)
        for token in tokens
        for word in _tokenizer()(token.text)
        if not word.is_space
    ]
    sentence = Sentence(index, [form for form, _ in words])
    sentence.offsets = [(start, start + len(form)) for form, start in words]
    return sentence


@cache
def _tokenizer() -> "Callable[[str], Doc]":
    from spacy.lang.en import English

    return English().make_doc


def _scheme(doc: "Doc") -> str:
    """Whether the labels are those of spaCy's own pipelines, or Universal Dependencies."""
    tokens = [token for token in doc if not token.is_space]
    if odd_tags := {token.tag_ for token in tokens} & word_list("universal tags", _LABELS):
        cause = f"the Doc's tags, such as {min(odd_tags)}, are not the Penn Treebank's"
        raise ImparError(cause, _REMEDY)
    labels = {token.dep_.lower().partition(":")[0] for token in tokens} - {""}
    spacy, ud = word_list("spacy", _LABELS), word_list("ud", _LABELS)
    if labels <= ud and (not labels <= spacy or any(map(_is_like_ud, tokens))):
        return "ud"
    if labels <= spacy:
        return "spacy"
    odd = sorted(labels - spacy - ud) or [min(labels - spacy), min(labels - ud)]
    cause = f"the Doc's dependency labels ({', '.join(odd[:5])}) are neither all spaCy's nor all UD"
    raise ImparError(cause, _REMEDY)


def _is_like_ud(token: "Token") -> bool:
    """Whether it has a subtype, or is a preposition that hangs from its noun."""
    return ":" in token.dep_ or (token.dep_ == "case" and token.tag_ in ("IN", "TO"))


def word_numbers(sentence: Sentence) -> list[int] | None:
    """Count the parts that spaCy cut from "well-known" as one word, as the Treebank does."""
    forms, is_attached = sentence.forms, sentence.is_attached
    opens_word = [token > 0 for token in range(len(forms))]
    for token in range(1, len(forms) - 1):
        is_inside = forms[token] in ("-", "/") and is_attached(token) and is_attached(token + 1)
        if is_inside and forms[token + 1][0].isalnum():
            opens_word[token] = opens_word[token + 1] = False
    return None if all(opens_word[1:]) else list(accumulate(map(int, opens_word)))
