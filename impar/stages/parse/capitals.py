"""Restores the case of text in capitals, in which spaCy takes nearly every word for a name."""

import re

from impar.lexicon.english import is_word
from impar.lexicon.tables import rows
from impar.resources import word_list

# From a word in capitals to the last one before a small letter.
_CAPITALS = re.compile(r"\b[A-Z][A-Z\s][^a-z]{10,}(?!\w)")
_WORD = re.compile(r"(?:[A-Z]\.){1,4}[A-Z]\b|[^\W\d_]+")
_SENTENCE_END = re.compile(r"""(?<!\.[A-Z])[.!?]["'”)]*\s+["'“(]*$|["“]$""")
_FEWEST_WORDS = 4  # of which one is a function word; a shorter run may well be a name


def with_usual_case(text: str) -> str:
    """The text, of the same length, as it would be written with small letters."""
    return _CAPITALS.sub(_recased, text)


def _recased(run: re.Match[str]) -> str:
    text = run[0]
    words = list(_WORD.finditer(text))
    forms = [word[0].lower() for word in words]
    is_all = len(text) >= len(run.string.strip())
    has_grammar = any(len(form) > 1 and form in _listed("function words") for form in forms)
    if len(words) < _FEWEST_WORDS or not (is_all or has_grammar) or not text.isupper():
        return text
    letters = list(text)
    is_after_name = False
    for word, form in zip(words, forms, strict=True):
        start = run.start() + word.start()
        before = run.string[max(start - 10, 0) : start]
        is_clitic = before[-1:] in ("'", "\u2019") and before[-2:-1].isalpha()
        is_name = not is_clitic and _is_name(form, is_after_name)
        is_first = not before.strip() or bool(_SENTENCE_END.search(before))
        usual = form.capitalize() if is_name or is_first else form
        if form not in _listed("acronyms") and len(usual) == len(word[0]):
            letters[word.start() : word.end()] = usual
        is_after_name = is_name and form != "i" and text[word.end() : word.end() + 1] in " .\n"
    return "".join(letters)


def _is_name(form: str, is_after_name: bool) -> bool:
    if form in _listed("function words"):
        return form == "i"
    if not is_word(form) or f"{form.capitalize()}." in _listed("abbreviated titles"):
        return True
    if is_after_name and (form in _listed("name endings") or rows("names", form)):
        return True
    # A month or a given name may be a rare noun too, but "march" and "bill" are also verbs.
    return not rows("lemmas", form) and bool(
        form in word_list("months") or rows("given-names", form)
    )


def _listed(name: str) -> frozenset[str]:
    return word_list(name, "prose.yaml")
