"""The plain spellings that pretrained models are shown in place of the user's."""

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


@cache
def _spellings() -> tuple[re.Pattern[str], dict[str, str]]:
    groups = load_yaml("spellings.yaml").values()
    spellings = {odd: usual for group in groups for odd, usual in group.items()}
    return re.compile(alternatives(spellings)), spellings
