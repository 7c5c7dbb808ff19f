"""Mends the parser's errors that would hide a predicate or its roleset."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from impar.documents import ROOT, Parse, Sentence
from impar.lexicon import rolesets_of
from impar.lexicon.english import IRREGULAR
from impar.resources import load_yaml, word_list
from impar.stages.classifier import look_up

_WORDS = "labeller/repairs.yaml"
_HAD_OR_WOULD = frozenset({"'d", "'D", "\u2019d", "\u2019D"})
_OBJECTS = ("dobj", "obj", "nsubjpass", "nsubj:pass")


class _MutableParse(NamedTuple):
    """A copy of a parse that may be changed."""

    lemmas: list[str]
    tags: list[str]
    heads: list[int]
    labels: list[str]


@lru_cache(maxsize=1 << 16)
def mend_lemma(form: str, tag: str, lemma: str) -> str:
    """`lemma`, unless no frame file knows it and one knows another base of the inflected `form`."""
    part = "v" if tag.startswith("VB") else "n" if tag == "NNS" else None
    if part is None:
        return lemma
    form, rules = form.lower(), load_yaml("labeller/inflections.yaml")
    irregular = list(look_up(IRREGULAR, f"{part} {form}")) or [
        prefix + base
        for prefix in rules["prefixes"]
        if part == "v" and form.startswith(prefix)
        for base in look_up(IRREGULAR, f"v {form.removeprefix(prefix)}")
    ]
    regular = [
        form.removesuffix(ending) + replacement
        for ending, replacement in rules["endings"].get(tag, ())
        if form.endswith(ending)
    ]
    # A past "found" that is its own lemma was not lemmatised, although "to found" is a verb too.
    first = irregular if lemma == form and tag in ("VBD", "VBN") else []
    guesses = [*first, rules["contractions"].get(lemma, lemma), *irregular, *regular]
    if tag == "NNS":
        guesses.append(form)  # "politics" is no plural
    return next((guess for guess in guesses if rolesets_of(guess, part, "unified")), lemma)


@lru_cache(maxsize=1 << 16)
def verb_lemma(form: str) -> str | None:
    """The verb with a roleset of which `form` is a form, whatever it was tagged as."""
    guesses = (mend_lemma(form, tag, form) for tag in ("VBD", "VBG", "VBZ"))
    return next((guess for guess in guesses if rolesets_of(guess, "v", "unified")), None)


def with_mended_lemmas(sentence: Sentence) -> Sentence:
    parse = sentence[Parse]
    lemmas = list(map(mend_lemma, sentence.forms, parse.tags, parse.lemmas))
    return sentence.add(parse._replace(lemmas=lemmas))


def with_mended_parse(sentence: Sentence) -> Sentence:
    """The sentence with better lemmas, and with "'d", prefixes and particles read rightly."""
    _, tags, heads, labels, scheme = sentence[Parse]
    lemmas = list(map(mend_lemma, sentence.forms, tags, sentence[Parse].lemmas))
    parse = _MutableParse(lemmas, list(tags), list(heads), list(labels))
    for token, form in enumerate(sentence.forms):
        if form in _HAD_OR_WOULD and (verb := _participle_after(parse, token)) is not None:
            parse.lemmas[token], parse.tags[token], parse.tags[verb] = "have", "VBD", "VBN"
    # CoNLL-2008 has conventions of its own for the rest.
    if (particle := load_yaml(_WORDS)["particle labels"].get(scheme)) is not None:
        for first in _hyphenated_pairs(sentence):
            _join_hyphenated(parse, sentence.forms, first)
        for token, lemma in _passives_called_adjectives(parse, sentence.forms):
            parse.lemmas[token], parse.tags[token] = lemma, "VBN"
        for token in _particles_called_adverbs(parse):
            parse.labels[token] = particle
    return sentence.add(Parse(*parse, scheme))


def _participle_after(parse: _MutableParse, auxiliary: int) -> int | None:
    """The "sold" of "she'd never sold". No past form can follow "would"."""
    for token in range(auxiliary + 1, len(parse.tags)):
        if parse.tags[token] not in ("RB", "PRP", "DT"):
            return token if parse.tags[token] in ("VBN", "VBD") else None
    return None


def _hyphenated_pairs(sentence: Sentence) -> list[int]:
    """The first token of each word that was cut into two parts and their hyphen."""
    numbers, forms = sentence.word_numbers, sentence.forms
    if not numbers:
        return []
    sizes = Counter(numbers)
    return [
        at
        for at in range(len(forms) - 2)
        if forms[at + 1] == "-" and numbers[at] == numbers[at + 2] and sizes[numbers[at]] == 3
    ]


def _join_hyphenated(parse: _MutableParse, forms: Sequence[str], first: int) -> None:
    """Let the last part stand for the word, under the whole word's lemma if a frame file has it."""
    lemmas, tags, heads, labels = parse
    last, prefix = first + 2, forms[first].lower()
    part = "v" if tags[last].startswith("VB") else "n" if tags[last] in ("NN", "NNS") else None
    if part is None:
        return
    has_prefix = prefix in word_list("prefixes", _WORDS)
    spellings = [f"{prefix}-{lemmas[last]}", *[prefix + lemmas[last]] * has_prefix]
    lemmas[last] = next((s for s in spellings if rolesets_of(s, part, "unified")), lemmas[last])
    if part != "v" or not has_prefix:
        return
    word = range(first, last + 1)
    top = min(word, key=lambda token: (_depth(heads, token), token != last))
    if tags[top] == "VBD" and tags[last] == "VBN":
        tags[last] = "VBD"
    governor, label = heads[top], labels[top]
    heads[:] = [last if head in word else head for head in heads]
    heads[first : last + 1] = last, last, governor
    labels[first : last + 1] = "punct", "punct", label
    tags[first:last] = "AFX", "HYPH"
    # The parser may have taken "Ann co" for a name.
    if first and heads[first - 1] == last and labels[first - 1] in ("compound", "nmod"):
        is_finite = tags[last] in ("VBD", "VBZ", "VBP")
        if is_finite and "nsubj" not in _labels_below(parse, last):
            labels[first - 1] = "nsubj"
    if label in ("acomp", "attr") and tags[last] == "VBN" and lemmas[governor] == "be":
        # "Was re-elected" is a passive, and no copula with an adjective.
        above, label = heads[governor], labels[governor]
        heads[:] = [last if head == governor else head for head in heads]
        heads[last], labels[last] = above, label
        heads[governor], labels[governor] = last, "auxpass"


def _depth(heads: Sequence[int], token: int) -> int:
    depth = 0
    while (token := heads[token]) != ROOT:
        depth += 1
    return depth


def _labels_below(parse: _MutableParse, token: int) -> set[str]:
    return {label for head, label in zip(parse.heads, parse.labels, strict=True) if head == token}


def _passives_called_adjectives(
    parse: _MutableParse, forms: Sequence[str]
) -> Iterator[tuple[int, str]]:
    """The parser saw the passive in "was refunded", and the tagger did not."""
    for label, token in zip(parse.labels, parse.heads, strict=True):
        if label in ("auxpass", "aux:pass") and token != ROOT and parse.tags[token] == "JJ":
            form = forms[token].lower()
            if not rolesets_of(form, "j", "unified") and (lemma := verb_lemma(form)):
                yield token, lemma


def _particles_called_adverbs(parse: _MutableParse) -> Iterator[int]:
    """As "back" in "rolled back the change". Without an object, as in "went out", it is a path."""
    lemmas, tags, heads, labels = parse
    particles = word_list("particles", _WORDS)
    for token, verb in enumerate(heads):
        if (
            lemmas[token] in particles
            and labels[token] == "advmod"
            and ROOT != verb < token
            and tags[verb].startswith("VB")
            and token not in heads
            and rolesets_of(f"{lemmas[verb]}_{lemmas[token]}", "v", "unified")
            and not _labels_below(parse, verb).isdisjoint(_OBJECTS)
        ):
            yield token
