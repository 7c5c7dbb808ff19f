"""Reads the names in a label, and tells a person's from an organisation's."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from impar.documents import Sentence
from impar.lexicon.english import is_word
from impar.lexicon.tables import has_rows
from impar.resources import word_list

_WORD = re.compile(r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*")
_ADDRESS = re.compile(r"(?:[<\[](?:mailto:)?)?([\w.+-]{1,64}@([\w.-]+\w))[>\]]?")
_SEPARATOR = re.compile(r"\s*[,|()]\s*|\s+(?:[-\u2013—@]|at)\s+")
_SEVERAL = re.compile(r"@.*[,;] *\S|; *\S| and ")


class Name(NamedTuple):
    """A name as the text spells it. The empty one is false."""

    text: str = ""
    mention: tuple[int, int] | None = None  # the sentence and token of its last word

    def __bool__(self) -> bool:
        return bool(self.text)

    @property
    def words(self) -> list[str]:
        return words_of(self.text)


class Party(NamedTuple):
    """What a label says of a speaker or an addressee."""

    name: Name = Name()
    organisation: Name = Name()
    role: str = ""  # a post or a department
    domain: str = ""  # of a mail address, without its ending


def listed(name: str) -> frozenset[str]:
    return word_list(name, "speakers.yaml")


def words_of(text: str) -> list[str]:
    """In lower case, and without titles."""
    titles = word_list("titles", "layout.yaml")
    return [word for word in _WORD.findall(text.lower()) if word not in titles]


def party_of(text: str, sentence: Sentence) -> Party:
    """From "Ann Lee <ann@acme.com>", "Lee, Ann", "Support (Ann)" or "Ann Lee, Buyer, Acme Ltd"."""
    address = _ADDRESS.search(text)
    labels = address[2].lower().split(".") if address else []
    domain = max(labels[:-1][-2:], key=len, default="")
    display = _ADDRESS.sub("", text).replace('"', "").strip(" '~@*")
    before, _, last = display.rpartition(" ")
    if before and last in word_list("turn verbs", "layout.yaml"):
        display = before
    parts = [part for part in _SEPARATOR.split(display) if _WORD.search(part) or part[:1] == "+"]
    if not parts:
        # "sales@acme.com" is nobody's name.
        is_personal = address is not None and not is_word(address[1].partition("@")[0].lower())
        return Party(
            find(address[1], sentence) if address and is_personal else Name(), domain=domain
        )
    is_inverted = len(parts) > 1 and " " not in parts[0] and f"{parts[0]}, {parts[1]}" in display
    if is_inverted and is_person(parts[0], True) and is_person(parts[1], True):
        parts[:2] = [f"{parts[0]}, {parts[1]}"]
    name = parts[0]
    if _is_function(name) or (len(words_of(name)) == 1 and not is_person(name) and "(" in display):
        name = next((part for part in parts if part[0].isupper() and is_person(part)), name)
    others = [part for part in parts if part != name]
    organisation = next(filter(None, map(organisation_in, others)), "")
    role = next((part for part in others if _is_function(part)), "")
    return Party(find(name, sentence), find(organisation, sentence), role, domain)


def names_several(text: str) -> bool:
    parts = _ADDRESS.sub("", text).split(",")
    return bool(_SEVERAL.search(text)) or sum(is_person(p) and " " in p.strip() for p in parts) > 1


def is_person(text: str, is_expected: bool = False) -> bool:
    """Where a name `is_expected`, it may be made of common words, as "Hope Baker" is."""
    words = words_of(text)
    if not words or "@" in text or "&" in text or _is_function(text) or is_organisation(text):
        return False
    if listed("collectives").issuperset(words):
        return False
    if is_expected or len(words) < len(_WORD.findall(text)) or has_rows("given-names", words[0]):
        return True
    last = next((word for word in reversed(words) if len(word) > 1), "")
    return not (last and is_word(last))


def is_organisation(text: str) -> bool:
    words = words_of(text)
    return len(words) > 1 and not listed("organisation words").isdisjoint(words)


def organisation_in(text: str) -> str:
    """The name in "Acme Customer Care", and none in "Customer Care" or "Head of Sales"."""
    words = text.split()
    if not listed("posts").isdisjoint(words_of(text)) or not text[:1].isupper():
        return ""
    while words and words[-1].lower() in listed("departments"):
        words.pop()
    name = " ".join(words)
    if any(map(str.isdigit, name)) or len(name) < 3 or not words_of(name):
        return ""
    particles = word_list("name particles", "layout.yaml")
    if any(word.islower() and word not in particles for word in words):
        return ""
    is_proper = not all(map(is_word, words_of(name)))
    return name if is_proper or is_organisation(name) else ""


def _is_function(text: str) -> bool:
    words = words_of(text)
    return any(not listed(kind).isdisjoint(words) for kind in ("departments", "posts", "customers"))


def are_alike(first: Name, second: Name) -> bool:
    """Whether two names may be one person's: "Ann Lee" and "Ms Lee", "ann.lee", or "A.L."."""
    short, full = sorted((first.words, second.words), key=lambda words: len("".join(words)))
    if not short:
        return False
    initials = "".join(word[0] for word in full)
    if len(full) > 1 and initials.startswith("".join(short)):
        return True
    return all(any(whole.startswith(word) for whole in full) for word in short)


def find(text: str, sentence: Sentence) -> Name:
    tokens = tokens_of(text, sentence)
    words = [token for token in tokens if any(map(str.isalnum, sentence.forms[token]))]
    return Name(text, (sentence.index, words[-1]) if words else None)


def tokens_of(text: str, sentence: Sentence) -> list[int]:
    """Those that spell this text, at its last place in the sentence."""
    letters = "".join(text.split())
    start = "".join(sentence.forms).rfind(letters)
    display = "".join(sentence.forms).find(f"{letters}<")  # rather than the address after it
    start = display if display >= 0 else start
    if start < 0 or not letters:
        return []
    ends = accumulate(map(len, sentence.forms))
    return [
        token
        for token, end in enumerate(ends)
        if start < end and end - len(sentence.forms[token]) < start + len(letters)
    ]


def proper_names(sentence: Sentence) -> Iterator[Name]:
    """Each run of capitalised words, less any function word that it starts with."""
    forms, start = [*sentence.forms, ""], None
    for token, form in enumerate(forms):
        is_hyphen = form == "-" and start is not None and sentence.is_attached(token)
        is_function_word = form.lower() in word_list("function words", "prose.yaml")
        if (form[:1].isupper() and not is_function_word) or is_hyphen:
            start = token if start is None else start
        elif start is not None:
            yield Name(sentence.text(start, token), (sentence.index, token - 1))
            start = None


def vocative(sentence: Sentence) -> Name:
    """As in "@ann", "Ann, can you?" and "Thanks, Ann."."""
    forms = [*sentence.forms, ""]
    for token, form in enumerate(forms[:3]):
        if form[:1] == "@" and form[1:2].isalpha() and form[1:] not in listed("collectives"):
            return Name(form[1:], (sentence.index, token))
    openers = listed("vocative openers")
    for name in proper_names(sentence):
        text = " ".join(word for word in name.text.split() if word.lower() not in openers)
        tokens = tokens_of(text, sentence)
        if not tokens or not is_person(text):
            continue
        before, after = [form.lower() for form in forms[: tokens[0]]], forms[tokens[-1] + 1 :]
        is_greeted = bool(before) and openers.issuperset(set(before) - {","})
        is_asked = (
            not before and after[0] == "," and not listed("signs of a request").isdisjoint(after)
        )
        if is_asked or (is_greeted and after[0] in (",", ".", "!", "")):
            return Name(text, name.mention)
    return Name()
