"""Mends the lemmas that would hide a predicate: missing ones, and a lemmatiser's "popp"."""

from functools import lru_cache

from impar.documents import Parse, Sentence
from impar.lexicon import rolesets_of
from impar.resources import load_yaml
from impar.stages.roles.light.choices import look_up


@lru_cache(maxsize=1 << 16)
def mend_lemma(form: str, tag: str, lemma: str) -> str:
    """`lemma`, unless no frame file knows it and one knows another base of the inflected `form`."""
    part = "v" if tag.startswith("VB") else "n" if tag == "NNS" else None
    if part is None:
        return lemma
    form, rules = form.lower(), load_yaml("labeller/inflections.yaml")
    irregular = list(look_up("irregular", f"{part} {form}"))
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


def with_mended_lemmas(sentence: Sentence) -> Sentence:
    parse = sentence[Parse]
    lemmas = list(map(mend_lemma, sentence.forms, parse.tags, parse.lemmas))
    return sentence.add(parse._replace(lemmas=lemmas))
