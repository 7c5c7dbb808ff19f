"""The gender of a mention, as "he" or "she", or "" if its words do not show it."""

from functools import cache, lru_cache

from impar.lexicon.tables import has_rows
from impar.resources import by_member, load_yaml, word_list
from impar.stages.coreference.mentions import Mention


def gender_of(mention: Mention) -> str:
    """What a pronoun, a title or a noun such as "sister" makes certain."""
    if mention.kind == "pronoun":
        return mention.word if mention.word in ("he", "she") else ""
    if mention.kind == "name":
        return _genders("titles").get(mention.words[0], "") if len(mention.words) > 1 else ""
    return "" if mention.is_plural else _genders("nouns").get(mention.word, "")


@lru_cache(maxsize=1 << 12)
def gender_of_name(words: tuple[str, ...]) -> str:
    """What a given name suggests. It is "either" for a given name of no known gender."""
    names = [word for word in words if word not in word_list("titles")]
    if len(names) == 1 < len(words):  # "Dr. Kelly" has a surname only.
        return ""
    # Words of a post may come first: "Chief Executive Nora Hale".
    for word in names[-3:-1] or names:
        if gender := _genders("given names").get(word):
            return gender
    return "either" if any(has_rows("given-names", word) for word in names[-2:-1] or names) else ""


@cache
def _genders(words: str) -> dict[str, str]:
    return by_member(load_yaml("coreference/genders.yaml")[words])
