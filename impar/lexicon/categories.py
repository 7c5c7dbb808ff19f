"""Semantic tags, and the kinds and categories into which `resources/categories.yaml` sorts them."""

from functools import lru_cache

from impar.resources import by_member, load_yaml

_CATEGORIES: dict[str, dict[str, str]] = load_yaml("categories.yaml")
CATEGORY_OF_KIND = {kind: category for category, kinds in _CATEGORIES.items() for kind in kinds}
KINDS = tuple(CATEGORY_OF_KIND)
AGENT_KINDS = tuple(_CATEGORIES["COGNITIVE"])
_KIND_OF_TAG = by_member({kind: _CATEGORIES[c][kind] for kind, c in CATEGORY_OF_KIND.items()})


@lru_cache(maxsize=1024)
def kind_of(tag: str) -> str:
    """The kind of an entity type or supersense, or "" if it has none."""
    parts = tag.lower().split(":")
    return _KIND_OF_TAG.get(parts[1] if len(parts) > 1 else parts[0], "")


@lru_cache(maxsize=1024)
def category_of(tag: str) -> str:
    """The category of an entity type or supersense, or "" if it has none."""
    return CATEGORY_OF_KIND.get(kind_of(tag), "")
