"""People's noun phrases, coreference and links between phrases, one document a line."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from impar.annotations.fields import Fields
from impar.errors import ImparError

_REMEDY = "give wikinews/links.jsonl.gz, as `make data` writes it"


class Links(NamedTuple):
    phrases: Mapping[str, tuple[int, int, int]]  # by name: sentence, start and end
    entities: Mapping[str, Sequence[str]]  # for each phrase, all that corefer with it
    pairs: frozenset[tuple[str, str]]  # an anchor and its complement, by any preposition

    def are_linked(self, anchors: Iterable[str], phrase: str) -> bool:
        """Whether one of the anchors has the phrase as complement, or another of its entity."""
        entity = self.entities.get(phrase, (phrase,))
        return any((anchor, member) in self.pairs for anchor in anchors for member in entity)


def parse_links(line: str) -> tuple[str, Links]:
    record = Fields.parse(line, _REMEDY)
    phrases, entities = record.get("phrases", dict), record.get("entities", list)
    try:
        links = Links(
            {name: (int(s), int(start), int(end)) for name, (s, start, end) in phrases.items()},
            {name: tuple(map(str, members)) for members in entities for name in members},
            frozenset((anchor, other) for anchor, _, other in record.get("links", list)),
        )
    except (TypeError, ValueError):
        raise ImparError("a phrase, an entity or a link is malformed", _REMEDY) from None
    return record.get("document", str), links
