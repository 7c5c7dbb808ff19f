"""The recent mentions of a document, and the choice of each new one's instance."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import count, islice

from impar.probability import softmax
from impar.stages.event_coreference.mentions import EventMention

REMEMBERED = 150  # mentions, so that memory is flat and cost is in proportion to the text
_ALIKE = 6  # candidates


class EventLinker:
    """Give it the mentions of one document, in order."""

    def __init__(self, threshold: float = 0.5) -> None:
        self._threshold = threshold
        self._recent: deque[EventMention] = deque(maxlen=REMEMBERED)
        self._numbers = count()

    def candidates(self, mention: EventMention) -> list[EventMention]:
        """The nearest earlier mentions of a like event. This one is then an earlier mention too.

        A generic event has no particular occasion to share.
        """
        if mention.status == "generic":
            return []
        found = list(islice(self._alike(mention), _ALIKE))
        self._recent.appendleft(mention)
        return found

    def link(
        self, mention: EventMention, candidates: Sequence[EventMention], log_odds: Sequence[float]
    ) -> int:
        """The mentions of one instance pool their probabilities. Unless one wins, it is new."""
        pooled: dict[int, float] = defaultdict(float)
        for candidate, probability in zip(candidates, softmax(log_odds), strict=True):
            pooled[candidate.instance] += probability
        for candidate in filter(mention.excludes, candidates):
            pooled.pop(candidate.instance, None)
        if pooled and pooled[best := max(pooled, key=pooled.__getitem__)] >= self._threshold:
            mention.instance = best
        else:
            mention.instance = next(self._numbers)
        return mention.instance

    def _alike(self, mention: EventMention) -> Iterator[EventMention]:
        is_unlike = mention.keys.isdisjoint
        return (earlier for earlier in self._recent if not is_unlike(earlier.keys))
