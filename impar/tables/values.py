"""Whether a phrase suits a column's type, and whether two values are the same."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from impar.lexicon.categories import AGENT_KINDS, kind_of
from impar.lexicon.english import is_word
from impar.lexicon.tagger import name_tag, noun_tag
from impar.resources import word_list
from impar.tables.dates import YEAR, tells_when
from impar.tables.english import words
from impar.tables.money import Sum, find_sums
from impar.tables.schema import ColumnType

Form = Literal[
    "name",
    "description",
    "clause",
    "speaker",  # "I" and "you"
    "firm",  # "we" and "the company"
    "sum",
    "number",  # without a currency or a noun
]

_WORD = re.compile(r"['\u2019]s\b|\w+(?:[.,:/&@-]\w+)*|[,;:(%]")
_POSSESSIVES = ("'s", "\u2019s")
_POSSESSIVE = re.compile(r"['\u2019]s?(?= )")
_LOOSE_END = re.compile(r"(?:^|\s)(?:of|in|at|for|to|by|from|with|and|under)$")
_ASIDE = re.compile(r",? (?:which|who|whose|where)\b|, (?:an?|the|its|\d\d,) | \(| --| \u2014|;")
_NO_NOUN = re.compile(r"\W*$|[,;] | (?:and|in|for|to|from|plus) ")
_UNKNOWN_CURRENCY = re.compile(r"[A-Z]{1,3}\d[\d., ]+(?:m|bn|[mb]illion)?")  # "R64 million"
_ADJUNCT = re.compile(r" (?:on|for|over|after|during|earlier|last) (?=\S)")
_HOLDER = re.compile(r",? (?:of|at|for|with) |['\u2019]s ")


class Value(NamedTuple):
    """What a cell may hold."""

    text: str
    form: Form
    kind: str  # of the head, as in resources/categories.yaml; "" if unknown
    head: str
    content: frozenset[str]  # the words that tell it from another
    sum: Sum | None = None


@lru_cache(maxsize=1 << 14)
def typed(phrase: str, column_type: ColumnType) -> Value | None:
    """The part of a phrase that is a value of this type."""
    if column_type == "money":
        return _money(phrase)
    value = _describe(_LOOSE_END.sub("", _ASIDE.split(phrase, maxsplit=1)[0]).strip(" ,:"))
    if value is None or value.form == "sum":
        return None
    if column_type == "thing":
        is_time = value.kind == "time" and len(value.content) < 3
        return None if is_time or value.form == "speaker" else value
    value = _without_adjunct(value)
    is_party = value.kind in AGENT_KINDS or value.head in words("party nouns")
    if value.form == "name":
        is_party = value.kind not in ("time", "message")
    has_sum = any(found.unit for found in find_sums(value.text))
    return value if is_party and value.form != "clause" and not has_sum else None


def _without_adjunct(party: Value) -> Value:
    """Less what the parser hung on it in "sued Acme on Monday" and "sued the author for libel"."""
    for link in _ADJUNCT.finditer(party.text):
        rest = party.text[link.end() :]
        is_common = rest[0].islower()
        is_bare = is_common and rest.split()[0] not in words("determiners")
        if tells_when(rest) or is_bare or (is_common and party.form == "name"):
            return _describe(party.text[: link.start()]) or party
    return party


def split_post(value: Value) -> tuple[Value, Value] | None:
    """The post and the organisation in "chairman of Acme" and in "Acme's chairman"."""
    if value.form == "name" and not is_word(value.head):
        return None
    for link in _HOLDER.finditer(value.text):
        post, holder = value.text[: link.start()], value.text[link.end() :]
        if link[0].strip() in _POSSESSIVES:
            post, holder = holder, post
        rest, organisation = typed(post, "thing"), typed(holder, "party")
        is_post = rest and (rest.kind == "person" or rest.head in words("post nouns"))
        if rest and is_post and organisation and _is_organisation(organisation):
            return rest, organisation
    return None


def _is_organisation(value: Value) -> bool:
    """Unlike the department in "head of finance" and in "Director of Marketing"."""
    if value.form == "name":
        return len(value.content) > 1 or not is_word(value.head)
    is_definite = value.text.split()[0].lower() in words("definite determiners")
    return is_definite and value.kind != "person" and value.head not in words("post nouns")


def agree(one: Value, other: Value) -> bool:
    """Whether the words show them to be the same."""
    if one.sum and other.sum:
        if one.sum.value is None:
            return one.content == other.content
        currencies = {one.sum.currency, other.sum.currency} - {""}
        return one.sum.value == other.sum.value and len(currencies) < 2
    is_nested = one.content <= other.content or other.content <= one.content
    if one.form == other.form == "name":
        return is_nested
    return is_nested and one.head == other.head


def contradict(one: Value, other: Value) -> bool:
    """Whether values that do not agree are too specific to be two wordings of one thing."""
    if one.sum and other.sum:
        currencies = {one.sum.currency, other.sum.currency} - {""}
        return one.sum.per == other.sum.per and len(currencies) < 2
    if one.form == other.form == "name":
        return True
    return not (is_anaphoric(one) or is_anaphoric(other))


def may_be_a_firm(value: Value) -> bool:
    """Whether it may stand for an organisation that is named elsewhere, as "this maker" does."""
    is_definite = value.text.lower().startswith(("the ", "this "))
    is_described = value.form == "description" and is_definite and value.head in words("firm nouns")
    return value.form == "firm" or is_described


def is_anaphoric(value: Value) -> bool:
    """Whether it may be a short way back to a participant, as "the unit" and "the money" are."""
    if value.form != "description":
        return value.form in ("firm", "speaker")
    first = value.text.split()[0].lower()
    is_short = first in words("definite determiners") and len(value.content) == 1
    return is_short or (first == "the" and value.head in words("firm nouns"))


def names_a_kind(value: Value) -> bool:
    """Whether it has neither a determiner nor a number, as "traders" and "grain" have not."""
    first = value.text.split()[0].lower()
    is_counted = first in words("determiners") | words("number words") or first[0].isdigit()
    is_bare = value.form == "description" and not is_counted and not _POSSESSIVE.search(value.text)
    return is_bare and (value.kind != "person" or value.head not in value.text.lower().split())


def is_amount_of_a_thing(value: Value) -> bool:
    """As in "$30 billion of bonds", which tells of trade rather than of one item."""
    return value.sum is None and any(each.unit and not each.start for each in find_sums(value.text))


def _money(phrase: str) -> Value | None:
    whole = _describe(phrase)
    if whole is None:
        return None
    is_money_noun = whole.head in words("money nouns")
    for found in find_sums(phrase):
        # Only a currency makes money of the number in "5 shares" and in "the 2019 fee".
        before, after = phrase[: found.start], phrase[found.end :]
        is_opening = not before or (is_money_noun and before.endswith(" of "))
        if found.unit or (is_opening and _NO_NOUN.match(after) and not YEAR.fullmatch(phrase)):
            return sum_value(phrase, found)
    if _UNKNOWN_CURRENCY.fullmatch(phrase):
        return sum_value(phrase, Sum(0, len(phrase), None, "", "", ""))
    return whole._replace(form="description", kind="asset") if is_money_noun else None


def sum_value(text: str, found: Sum) -> Value:
    """A sum that was found in `text`."""
    written = text[found.start : found.end]
    form: Form = "sum" if found.unit else "number"
    return Value(written, form, "amount", "", frozenset(written.lower().split()), found)


def _describe(phrase: str) -> Value | None:
    """None for a pronoun that names nothing."""
    tokens = _WORD.findall(phrase)
    lower = [token.lower() for token in tokens]
    if not tokens or (len(tokens) == 1 and lower[0] in words("other pronouns")):
        return None
    if len(tokens) == 1 and tokens[0] != "US":
        if lower[0] in words("firm pronouns"):
            return Value(phrase, "firm", "organisation", "we", frozenset(["we"]))
        if lower[0] in words("speaker pronouns"):
            person = "you" if lower[0][0] in "yu" else "i"
            return Value(phrase, "speaker", "person", person, frozenset([person]))
    position = _head(tokens, lower)
    head = _singular(lower[position])
    content = frozenset(_singular(word) for word in lower if _is_content(word)) or frozenset([head])
    form, kind = _classify(phrase, tokens, position, head)
    is_definite = lower[0] in words("definite determiners") or tokens[0][0].isupper()
    if is_definite and head in words("firm nouns") and content <= words("firm nouns"):
        form, kind = "firm", "organisation"  # "the company", "Board of Directors"
    return Value(phrase, form, kind, head, content)


def _classify(phrase: str, tokens: list[str], position: int, head: str) -> tuple[Form, str]:
    word, first = tokens[position], tokens[0].lower()
    sums = find_sums(phrase)
    if sums and sums[0].unit and sums[0].start == 0 and sums[0].end >= len(phrase) - 1:
        return "sum", "amount"
    if first == "to" or first in word_list("clause openers") - {"that"}:
        return "clause", "clause"
    # A capital says little of a sentence's first word.
    is_common = position == 0 and is_word(word.lower()) and not _is_name(word)
    if word[0].isupper() and not is_common:
        names = tuple(token.lower() for token in tokens[: position + 2] if token[0].isupper())
        return "name", kind_of(name_tag(names))
    if word[0].isdigit() or head in words("number words"):
        return "number", "amount"
    return "description", kind_of(noun_tag(head)) or ("" if is_word(head) else "organisation")


def _is_name(word: str) -> bool:
    """Whether a capitalised word that stands alone is likelier a name than a common noun."""
    lower = word.lower()
    return _singular(lower) == lower and not (
        kind_of(noun_tag(lower)) in AGENT_KINDS or lower in words("party nouns")
    )


def _head(tokens: list[str], lower: list[str]) -> int:
    """The last word before a modifier. In "two of the drivers" it is the noun."""
    head = 0
    for position, word in enumerate(lower[1:], 1):
        is_partitive = word == "of" and (
            lower[head] in words("number words") | words("determiners") or lower[head].isdigit()
        )
        is_boundary = (
            not word[0].isalnum()
            or word in word_list("prepositions") | word_list("clause openers")
            or tokens[position] in words("participles after nouns")
            or word in words("firm pronouns") | words("subject pronouns")
            or (word in ("and", "or") and tokens[head][0].isupper())
        )
        if word in _POSSESSIVES or is_partitive:
            continue
        if is_boundary and lower[head] not in words("determiners"):
            break
        is_label = word[0].isdigit() and lower[head] not in words("determiners")  # "order 88213"
        if not is_label and (word not in word_list("company forms") or tokens[position].islower()):
            head = position
    return head


def _is_content(word: str) -> bool:
    is_function = word in words("determiners") or word in word_list("prepositions")
    is_trimming = word in words("honorifics") or word in word_list("company forms")
    return word[0].isalnum() and not (is_function or is_trimming)


@lru_cache(maxsize=1 << 14)
def _singular(word: str) -> str:
    if word in words("money nouns") or word.endswith(("ss", "us")):
        return word
    for ending, replacement in (("ies", "y"), ("s", ""), ("es", ""), ("men", "man")):
        stem = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(stem) > 2 and noun_tag(stem):
            return stem
    return word
