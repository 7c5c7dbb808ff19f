"""What the coreference passes remember of a document."""

from collections import deque
from collections.abc import Iterator, Sequence

from impar.analysis.entities.dialogue import Dialogue
from impar.analysis.entities.entity import Entity, Mention, is_headline
from impar.analysis.syntax import Tree
from impar.lexicon.categories import AGENT_KINDS
from impar.lexicon.tagger import name_words
from impar.resources import by_member, load_yaml, word_list

WINDOW = 4  # sentences whose mentions are all kept
REACH = 100  # an entity that goes unmentioned for this many sentences may be forgotten

_NAMESAKES = 3
_FADING = 0.85  # of prominence, with each sentence
_PROMINENCE = {"subject": 1.0, "possessor": 0.7, "object": 0.5, "apposition": 0.1, "compound": 0.3}
_GENDERS = by_member(load_yaml("words.yaml")["titles by gender"])
_TRIMMINGS = word_list("titles") | word_list("company forms")


class Memory:
    """Its size does not grow with the length of the document."""

    def __init__(self) -> None:
        self.sentence = 0
        self.window: deque[dict[int, Mention]] = deque(maxlen=WINDOW)  # latest first
        self.current: dict[int, Mention] = {}
        self.parties: dict[str, Entity] = {}
        self.dialogue = Dialogue()
        self.given: dict[str, Entity] = {}  # by their ids in the input
        self._head_counts: dict[str, int] = {}
        self._names: dict[tuple[str, ...], Entity] = {}
        self._heads: dict[str, list[Mention]] = {}
        self._next_purge = REACH

    def begin_sentence(self, index: int, mentions: dict[int, Mention]) -> None:
        self.sentence, self.current = index, mentions
        self.window.appendleft(mentions)
        if index >= self._next_purge:
            self._forget(index - REACH)
            self._next_purge = index + REACH

    def record(self, mention: Mention) -> None:
        """Count a mention towards the entity that it has been given."""
        entity, kind = mention.entity, mention.kind
        entity.prominence = self.prominence(entity) + _PROMINENCE.get(mention.relation, 0.35)
        entity.last_sentence = self.sentence
        entity.subjects += mention.relation == "subject"
        if kind == "pronoun":
            entity.pronouns += 1
            if mention.word in ("he", "she"):
                entity.gender = mention.word
            if entity.party and mention.relation != "possessor":
                entity.label = (mention.tree, mention.head)
            return
        label = entity.label
        if label is None or (kind == "name" and (not entity.names or _is_garbled(*label))):
            entity.label = (mention.tree, mention.head)
        self._head_counts[mention.word] = self._head_counts.get(mention.word, 0) + 1
        entity.head_count = self._head_counts.get(entity.word, 0)
        if kind == "name":
            self._record_name(mention)
        else:
            entity.nominals += 1
            if mention.relation == "apposition" and mention.semantic_kind in AGENT_KINDS:
                entity.semantic_kind = mention.semantic_kind
            self._heads[mention.word] = [*self.with_head(mention.word)[1 - _NAMESAKES :], mention]

    def prominence(self, entity: Entity) -> float:
        """Its mentions, weighted by their syntactic roles and faded by their distance."""
        return entity.prominence * _FADING ** (self.sentence - entity.last_sentence)

    def recent_entities(self) -> Iterator[Entity]:
        return (mention.entity for mentions in self.window for mention in mentions.values())

    def with_head(self, word: str) -> Sequence[Mention]:
        return self._heads.get(word, ())

    def named(self, mention: Mention) -> Entity | None:
        """The entity that has this name, or a longer one that it abbreviates."""
        core = _core(mention.words)
        if mention.words[0] in word_list("titles") and len(mention.words) > 1:
            person = self._names.get(("", core[-1]))
            gender = _GENDERS.get(mention.words[0])
            return None if person and gender and person.gender not in ("", gender) else person
        return self._names.get(core)

    def called(self, words: tuple[str, ...]) -> Entity | None:
        """The entity that has exactly this name, or a longer one."""
        return self._names.get(_core(words))

    def party(self, pronoun: Mention) -> Entity:
        """The writer or reader that "I", "we" or "you" stands for, unless it is someone's turn."""
        if pronoun.word not in self.parties:
            pronoun.entity.party = pronoun.word
        return self.parties.setdefault(pronoun.word, pronoun.entity)

    def _record_name(self, mention: Mention) -> None:
        entity, words = mention.entity, mention.words
        entity.names += 1
        if words[0] in word_list("titles") and len(words) > 1:
            entity.semantic_kind, entity.gender = "person", _GENDERS.get(words[0], entity.gender)
        core = _core(words)
        self._names[core] = entity
        is_company = words[-1] in word_list("company forms")
        if not is_company:
            # After a title, only these keys are tried: "Mr. Cray" is not "Cray Research".
            self._names["", core[-1]] = entity
        if len(core) > 1:
            for short in _short_forms(core, entity.semantic_kind == "person"):
                self._names.setdefault(short, entity)

    def _forget(self, before: int) -> None:
        self._names = {key: e for key, e in self._names.items() if e.last_sentence >= before}
        self.given = {key: e for key, e in self.given.items() if e.last_sentence >= before}
        self._heads = {
            word: kept
            for word, mentions in self._heads.items()
            if (kept := [mention for mention in mentions if mention.sentence >= before])
        }
        self._head_counts = {
            word: n for word, n in self._head_counts.items() if word in self._heads
        }


def _is_garbled(tree: Tree, head: int) -> bool:
    """Whether the name at this place may hold words of a heading."""
    return name_words(tree, head)[0] in word_list("heading words") or is_headline(tree)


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
