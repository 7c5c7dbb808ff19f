"""Whether a string is an English word, for text that has no tags yet."""

from collections.abc import Iterator
from functools import cache, lru_cache

from impar.lexicon.tables import rows
from impar.resources import load_pairs, load_yaml, word_list

IRREGULAR = "labeller/irregular.tsv"  # a part of speech and a form, then its lemmas


@lru_cache(maxsize=1 << 16)
def is_word(form: str) -> bool:
    """Whether a form in lower case is a common word, or a form of one."""
    if form in word_list("function words", "prose.yaml") or form in _irregular_forms():
        return True
    return any(rows("lemmas", stem) or rows("nouns", stem) for stem in _stems(form))


def base_forms(form: str) -> list[str]:
    """What a form in lower case may be an inflection of."""
    pairs = load_pairs(IRREGULAR).items()
    irregular = (lemmas.partition("=")[0] for key, lemmas in pairs if key.split()[1] == form)
    return [*irregular, *_stems(form)]


def _stems(form: str) -> Iterator[str]:
    yield form
    for ending, replacement in load_yaml("prose.yaml")["endings"]:
        if form.endswith(ending) and len(stem := form.removesuffix(ending) + replacement) > 2:
            yield stem
            if stem[-1] == stem[-2]:  # "stopped"
                yield stem[:-1]


@cache
def _irregular_forms() -> frozenset[str]:
    return frozenset(key.split()[1] for key in load_pairs(IRREGULAR))
