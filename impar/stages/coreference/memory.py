"""What the coreference passes remember of a document."""

from collections.abc import Iterator, Sequence

from impar.resources import word_list
from impar.stages.coreference.dialogue import Dialogue
from impar.stages.coreference.entities import GENDERS, Entity, EntityMention, EntityTracker

_NAMESAKES = 3
_TRIMMINGS = word_list("titles") | word_list("company forms")


class Memory(EntityTracker):
    """The entities, and the names and head nouns by which to find them."""

    def __init__(self) -> None:
        super().__init__()
        self.dialogue = Dialogue()
        self.given: dict[str, Entity] = {}  # by their ids in the input
        self._names: dict[tuple[str, ...], Entity] = {}
        self._heads: dict[str, list[EntityMention]] = {}

    @property
    def current(self) -> dict[int, EntityMention]:
        return self.window[0]

    def record(self, mention: EntityMention) -> None:
        super().record(mention)
        if mention.kind == "name":
            self._record_name(mention)
        elif mention.kind == "nominal":
            self._heads[mention.word] = [*self.with_head(mention.word)[1 - _NAMESAKES :], mention]

    def recent_entities(self) -> Iterator[Entity]:
        return (mention.entity for mentions in self.window for mention in mentions.values())

    def with_head(self, word: str) -> Sequence[EntityMention]:
        return self._heads.get(word, ())

    def named(self, mention: EntityMention) -> Entity | None:
        """The entity that has this name, or a longer one that it abbreviates."""
        core = _core(mention.words)
        if mention.words[0] in word_list("titles") and len(mention.words) > 1:
            person = self._names.get(("", core[-1]))
            gender = GENDERS.get(mention.words[0])
            return None if person and gender and person.gender not in ("", gender) else person
        return self._names.get(core)

    def called(self, words: tuple[str, ...]) -> Entity | None:
        """The entity that has exactly this name, or a longer one."""
        return self._names.get(_core(words))

    def party(self, pronoun: EntityMention) -> Entity:
        """The writer or reader that "I", "we" or "you" stands for, unless it is someone's turn."""
        if pronoun.word not in self.parties:
            pronoun.entity.party = pronoun.word
        return self.parties.setdefault(pronoun.word, pronoun.entity)

    def _record_name(self, mention: EntityMention) -> None:
        entity, words = mention.entity, mention.words
        core = _core(words)
        self._names[core] = entity
        is_company = words[-1] in word_list("company forms")
        if not is_company:
            # After a title, only these keys are tried: "Mr. Cray" is not "Cray Research".
            self._names["", core[-1]] = entity
        if len(core) > 1:
            for short in _short_forms(core, entity.semantic_kind == "person"):
                self._names.setdefault(short, entity)

    def forget(self, before: int) -> None:
        super().forget(before)
        self._names = {key: e for key, e in self._names.items() if e.last_sentence >= before}
        self.given = {key: e for key, e in self.given.items() if e.last_sentence >= before}
        self._heads = {
            word: kept
            for word, mentions in self._heads.items()
            if (kept := [mention for mention in mentions if mention.sentence >= before])
        }


def _core(words: tuple[str, ...]) -> tuple[str, ...]:
    """A name without its titles and company forms."""
    return tuple(word for word in words if word not in _TRIMMINGS) or words


def _short_forms(core: tuple[str, ...], is_person: bool) -> Iterator[tuple[str, ...]]:
    """A surname or a last word; the first words of a name; its initials."""
    yield core[-1:]
    yield core[:1]
    if not is_person:
        yield core[:2]
        yield ("".join(word[:1] for word in core),)
