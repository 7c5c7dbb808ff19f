"""Who speaks to whom: from `Speakers`, else from quotation marks and verbs of speech."""

import re
from collections.abc import Sequence

from impar.resources import word_list
from impar.stages.coreference.entities import Entity, EntityMention
from impar.stages.speakers import Speakers
from impar.syntax import Tree

_OPENING, _CLOSING, _STRAIGHT = {"``", "“"}, {"''", "”"}, '"'
_MARKS = frozenset({*_OPENING, *_CLOSING, _STRAIGHT})
_LONGEST_QUOTE = 12  # sentences; after that its closing mark is taken to be missing
_PAUSE = 4  # sentences without speech after which the last speaker is no longer the hearer
_CAST = 50  # named turn-takers who are remembered
_NAME_PARTS = re.compile(r"[A-Z]?[^\W_A-Z]+|[A-Z]+(?![a-z])")


class Dialogue:
    """The turn that the latest sentence belongs to. Either party may be unknown."""

    def __init__(self) -> None:
        self.speaker: Entity | None = None
        self.hearer: Entity | None = None
        self.quoted: Sequence[bool] = ()  # for each token; empty if none is
        self.reporter: EntityMention | None = None  # "he" in '"Anything good?" he asked'
        self.cast: dict[str, Entity] = {}  # by their names in `Speakers`
        self.evidence = ""  # for the speaker of the quotation
        self._goes_on = False  # the sentence began within a quotation
        self._opened: int | None = None  # the sentence in which the open quotation began
        self._last_speech = -_PAUSE - 1

    def is_quoted(self, token: int) -> bool:
        return bool(self.quoted) and self.quoted[token]

    def begin_sentence(self, tree: Tree) -> None:
        self._goes_on = self._opened is not None
        self.quoted, self.reporter = self._quoted_tokens(tree), None

    def follow(self, tree: Tree, mentions: dict[int, EntityMention], turn: Speakers) -> None:
        """Find the parties, once the sentence's mentions of third persons have their entities."""
        sentence = tree.sentence
        pause = sentence.index - self._last_speech
        if turn.speaker:
            self.speaker = self.cast.get(turn.speaker)
            self.hearer = self.cast.get(turn.addressee)
        elif self.quoted or pause == 1:
            self._follow_quotation(tree, mentions, pause)
        elif pause > _PAUSE:
            self.speaker = self.hearer = None
        if self.quoted:
            self._last_speech = sentence.index

    def identify(self, name: str, entity: Entity) -> None:
        """Note the entity of one who takes turns."""
        self.cast.pop(name, None)
        self.cast[name] = entity
        if len(self.cast) > _CAST:
            del self.cast[next(iter(self.cast))]

    def _follow_quotation(self, tree: Tree, mentions: dict[int, EntityMention], pause: int) -> None:
        self.reporter, told = self._attribution(tree, mentions)
        if self.reporter is not None:
            self.evidence = f"a {self.reporter.kind} reports it"
            if self.reporter.entity is not self.speaker:
                self.speaker, self.hearer = self.reporter.entity, self.speaker
        elif self.quoted and not self._goes_on:
            self.evidence = "an answer" if self.hearer else "the last speaker goes on"
            if pause == 1 and self.hearer is not None:
                self.speaker, self.hearer = self.hearer, self.speaker
            elif pause > 1:
                self.speaker = self.hearer = None
        addressed = told or next(filter(self._is_vocative, mentions.values()), None)
        if addressed is not None and addressed.entity is not self.speaker:
            self.hearer = addressed.entity

    def _attribution(
        self, tree: Tree, mentions: dict[int, EntityMention]
    ) -> tuple[EntityMention | None, EntityMention | None]:
        """The subject of a verb of speech outside the marks, and the one whom it addresses."""
        verbs = word_list("speech verbs") | word_list("verbs of dialogue")
        for verb, lemma in enumerate(tree.lemmas):
            if lemma not in verbs or tree.classes[verb] != "verb" or self.is_quoted(verb):
                continue
            if not self.quoted and tree.child(verb, "complement") is not None:
                continue  # it reports words of its own sentence, not the quotation before
            near = [mentions[child] for child in tree.children[verb] if child in mentions]
            near = [m for m in near if not self.is_quoted(m.head) and m.relation != "conjunct"]
            # Parsers often take the "Dick" of "said Dick" for an object.
            subjects = [m for m in near if m.relation == "subject"] or [
                m for m in near if m.relation == "object" and m.kind == "name"
            ]
            if subjects:
                told = (m for m in near if m is not subjects[0] and _is_addressed(m))
                return subjects[0], next(told, None)
        return None, None

    def _is_vocative(self, mention: EntityMention) -> bool:
        """Whether it is "Dick" in '"I am glad, Dick."'"""
        if mention.kind != "name" or not self.is_quoted(mention.head):
            return False
        tree, head = mention.tree, mention.head
        start = head - len(mention.words) + 1
        around = (*tree.classes[max(start - 1, 0) : start], *tree.classes[head + 1 : head + 2])
        return (
            around == ("punctuation", "punctuation")
            and mention.entity.semantic_kind == "person"
            and tree.relations[head] != "conjunct"
        )

    def _quoted_tokens(self, tree: Tree) -> Sequence[bool]:
        forms, index = tree.forms, tree.sentence.index
        if self._opened is not None and index - self._opened > _LONGEST_QUOTE:
            self._opened = None
        if self._opened is None and _MARKS.isdisjoint(forms):
            return ()
        quoted = []
        for token, form in enumerate(forms):
            if form in _MARKS:
                # A straight mark goes by its place, so that a missing one does not upset the rest.
                is_inside = 0 < token < len(forms) - 1
                opens = self._opened is None if is_inside else token == 0 < len(forms) - 1
                self._opened = index if (opens if form == _STRAIGHT else form in _OPENING) else None
            quoted.append(self._opened is not None)
        # A quoted term or title has no verb, and is nobody's turn.
        is_speech = quoted[0] or any(
            is_in and word_class == "verb"
            for is_in, word_class in zip(quoted, tree.classes, strict=True)
        )
        return quoted if is_speech else ()


def name_parts(name: str) -> tuple[str, ...]:
    """The words of a turn-taker's name: "DonaldTrump" and "Donald Trump" are alike."""
    return tuple(part.lower() for part in _NAME_PARTS.findall(name))


def _is_addressed(mention: EntityMention) -> bool:
    is_told = mention.relation in ("object", "indirect")
    is_person = mention.entity.semantic_kind == "person"
    return is_person and (is_told or mention.tree.markers.get(mention.head) == "to")
