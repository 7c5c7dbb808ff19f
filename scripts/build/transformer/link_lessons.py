"""A second task for the filler networks: which phrases did people link a noun to?"""

from collections import defaultdict
from collections.abc import Mapping

from impar.annotations.gold import Position
from impar.annotations.links import Links
from impar.profiles.transformer.encoder import Encoder
from impar.profiles.transformer.implicit import OpenRoles
from impar.profiles.transformer.sheets import Question
from impar.profiles.transformer.training import Answer

_WEIGHT = 0.5  # of all the links of one noun


class LinkTeacher:
    """Knows the links of one document, if it has any. Only marked phrases are right or wrong."""

    def __init__(self, document: str, links: Mapping[str, Links], encoder: Encoder) -> None:
        self._links = links.get(document, Links({}, {}, frozenset()))
        self._gloss = encoder.gloss("related to")
        self._ending_at: dict[Position, list[str]] = defaultdict(list)
        for name, (sentence, _, end) in self._links.phrases.items():
            self._ending_at[document, sentence, end - 1].append(name)
        self.anchors = dict.fromkeys(self._ending_at, "")

    def ask(self, predicate: Position, asked: OpenRoles) -> tuple[list[Question], list[Answer]]:
        """A question for each link, so that a network cannot get by on the easiest."""
        anchors, linked, unlinked = self._ending_at[predicate], list[int](), list[int]()
        for option, candidate in enumerate(asked.candidates if anchors else ()):
            mention = candidate.mention
            if names := self._ending_at[predicate[0], mention.tree.sentence.index, mention.head]:
                is_linked = any(self._links.are_linked(anchors, name) for name in names)
                (linked if is_linked else unlinked).append(option)
        questions = [
            Question(self._gloss, ["task: links"], [(each, ()) for each in (option, *unlinked)])
            for option in linked
        ]
        return questions, [
            Answer([1] + [0] * len(unlinked), 0, _WEIGHT / len(linked)) for _ in linked
        ]
