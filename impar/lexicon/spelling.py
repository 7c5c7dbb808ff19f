"""The spellings that pretrained models and frame files know, in place of the user's."""

import re
import unicodedata
from functools import cache, lru_cache

from impar.resources import alternatives, load_yaml


@lru_cache(maxsize=1 << 16)
def usual_spelling(form: str) -> str:
    pattern, spellings = _spellings()
    # NFKC undoes the ligatures and loose accents of text that was copied from a PDF.
    plain = unicodedata.normalize("NFKC", form)
    return pattern.sub(lambda match: spellings[match[0]], plain) or form or "_"


def american_spelling(lemma: str) -> str:
    """A guess: "apologize" for "apologise". It leaves "four" alone, as too short."""
    for british, american in load_yaml("words.yaml")["american endings"].items():
        if lemma.endswith(british) and len(stem := lemma.removesuffix(british)) > 2:
            return f"{stem}{american}"
    return lemma


@cache
def _spellings() -> tuple[re.Pattern[str], dict[str, str]]:
    groups = load_yaml("spellings.yaml").values()
    spellings = {odd: usual for group in groups for odd, usual in group.items()}
    return re.compile(alternatives(spellings)), spellings
