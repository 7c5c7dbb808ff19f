"""Emoji, which spaCy cuts apart and takes for nouns. They are treated as punctuation."""

import re

TAG, LABEL = "NFP", "punct"  # as the English Web Treebank has them

_PICTURE = r"\U0001f000-\U0001faff\u231a\u231b\u23e9-\u23fa\u2600-\u266c\u2670-\u27bf\u2b00-\u2b55"
_MODIFIER = r"\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"
_ELEMENT = rf"(?:[{_PICTURE}]|[^\w\s]\ufe0f|[\d#*]\ufe0f?\u20e3)[{_MODIFIER}]*"
# The sequences of Unicode's UTS #51: a flag, or elements with joiners between them.
EMOJI = re.compile(rf"[\U0001f1e6-\U0001f1ff]{{2}}|{_ELEMENT}(?:\u200d{_ELEMENT})*")
_LOOSE_PARTS = re.compile(rf"[\u200d{_MODIFIER}]")


def is_emoji(form: str) -> bool:
    """Whether a token holds nothing but emoji, or the parts that a tokeniser made of one."""
    return not form.isascii() and not _LOOSE_PARTS.sub("", EMOJI.sub("", form))
