"""The tokens that have embeddings: a word with its role, as in "mill-prep_to" (Figure 3)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from impar.resolvers.eventcomp.script import POSITIONS, Script, ScriptEntity, ScriptEvent
from impar.resolvers.eventcomp.settings import Settings

ABSENT = 0  # the number of an empty position, whose embedding is all zeros
_UNKNOWN = "<unknown>"
_VERB = "pred"

_Word = tuple[str, str, str]  # lemma, category, role


class EventVocabulary:
    """Numbers tokens. A word without one falls back to its category, and then to its role alone."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = tokens
        self._numbers = {token: number for number, token in enumerate(tokens)}
        if not all(self._numbers.get(f"{_UNKNOWN}-{role}") for role in (_VERB, *POSITIONS)):
            raise ValueError("its vocabulary has no tokens for unknown words")

    @property
    def has_words(self) -> bool:
        """Whether it holds more than the tokens that words fall back to."""
        return any(token and not token.startswith("<") for token in self.tokens)

    def event(self, event: ScriptEvent[ScriptEntity]) -> list[int]:
        """The numbers of the verb and of the three positions."""
        arguments = [
            ABSENT if entity is None else self.argument(entity, event.role(position))
            for position, entity in enumerate(event.arguments)
        ]
        return [self._number((event.verb, "", _VERB)), *arguments]

    def argument(self, entity: ScriptEntity, role: str) -> int:
        if f"{_UNKNOWN}-{role}" not in self._numbers:
            role = _without_preposition(role)
        return self._number((entity.word, entity.category, role))

    def _number(self, word: _Word) -> int:
        known = self._numbers.get(f"{word[0]}-{word[2]}")
        return known or next(filter(None, map(self._numbers.get, _tokens(word))))


class WordCounts:
    """Counts a corpus, to choose its vocabulary."""

    def __init__(self, scripts: Iterable[Script]) -> None:
        self.verbs: Counter[str] = Counter()
        self.prepositions: Counter[str] = Counter()
        self._arguments: Counter[_Word] = Counter()
        for event in (event for script in scripts for event in script.resolved_events()):
            self.verbs[event.verb] += 1
            if event.preposition:
                self.prepositions[event.preposition] += 1
            for position, entity in enumerate(event.arguments):
                if entity is not None:
                    self._arguments[entity.word, entity.category, event.role(position)] += 1

    def vocabulary(self, settings: Settings) -> EventVocabulary:
        prepositions = [word for word, _ in self.prepositions.most_common(settings.prepositions)]
        roles = [_VERB, *POSITIONS, *(f"prep_{word}" for word in prepositions)]
        words = Counter({(verb, "", _VERB): count for verb, count in self.verbs.items()})
        for (lemma, category, role), count in self._arguments.items():
            words[lemma, category, role if role in roles else _without_preposition(role)] += count
        kept = {f"{_UNKNOWN}-{role}" for role in roles}
        kept.update(_frequent(words.items(), 0, settings.min_count))
        if settings.categories:
            rare = [(w, count) for w, count in words.items() if w[1] and _tokens(w)[0] not in kept]
            kept.update(_frequent(rare, 1, settings.min_count))
        return EventVocabulary(["", *sorted(kept)])


def _tokens(word: _Word) -> tuple[str, str, str]:
    """What may stand for a word, best first."""
    lemma, category, role = word
    return f"{lemma}-{role}", f"<{category}>-{role}", f"{_UNKNOWN}-{role}"


def _frequent(words: Iterable[tuple[_Word, int]], choice: int, least: int) -> Iterator[str]:
    counts: Counter[str] = Counter()
    for word, count in words:
        counts[_tokens(word)[choice]] += count
    return (token for token, count in counts.items() if count >= least)


def _without_preposition(role: str) -> str:
    return role.partition("_")[0]
