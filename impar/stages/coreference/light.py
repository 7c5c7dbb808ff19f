"""Links each mention to an entity as the sentences arrive."""

from collections.abc import Iterable, Iterator

from impar.documents import InputChains, Sentence, Turn
from impar.stages import Stage
from impar.stages.coreference import Coreference, Link, Speech
from impar.stages.coreference.dialogue import name_parts
from impar.stages.coreference.entities import EntityMention, singleton, with_entity
from impar.stages.coreference.memory import Memory
from impar.stages.coreference.mentions import PARTIES, find_mentions
from impar.stages.coreference.passes import PASSES
from impar.syntax import Tree


class _Linker:
    """The entities of one document. The input's own coreference replaces our passes."""

    def __init__(self) -> None:
        self.memory = Memory()

    def add(self, tree: Tree) -> Coreference:
        mentions = {head: with_entity(each) for head, each in find_mentions(tree).items()}
        link = self._take_given if InputChains in tree.sentence else self._apply_passes
        mentions, dialogue = link(tree, mentions), self.memory.dialogue
        links = {h: Link(m.entity.number or 0, m.entity.party) for h, m in mentions.items()}
        speaker, hearer = (
            None if each is None else each.number for each in (dialogue.speaker, dialogue.hearer)
        )
        reporter = None if dialogue.reporter is None else dialogue.reporter.head
        return Coreference(mentions, links, Speech(speaker, hearer, dialogue.quoted, reporter))

    def _apply_passes(
        self, tree: Tree, mentions: dict[int, EntityMention]
    ) -> dict[int, EntityMention]:
        memory = self.memory
        memory.begin_sentence(tree.sentence.index, mentions)
        # "I" and "you" come last, as the speaker may be named after them.
        parties = []
        for mention in mentions.values():
            if mention.word in PARTIES and mention.kind == "pronoun":
                mention.entity = memory.party(mention)
                parties.append(mention)
            else:
                self._link(mention)
        self._cast_by_name(tree.sentence)
        memory.dialogue.follow(tree, mentions)
        for mention in parties:
            self._link(mention)
        return mentions

    def _link(self, mention: EntityMention) -> None:
        for find_entity in PASSES[mention.kind]:
            if entity := find_entity(mention, self.memory):
                mention.entity = entity
                break
        self.memory.record(mention)

    def _cast_by_name(self, sentence: Sentence) -> None:
        """Tie the speaker and the addressee that the input gives to mentions of their names."""
        for name in sentence.get(Turn) or ():
            if name and (entity := self.memory.called(name_parts(name))):
                self.memory.dialogue.identify(name, entity)

    def _take_given(
        self, tree: Tree, mentions: dict[int, EntityMention]
    ) -> dict[int, EntityMention]:
        memory, sentence = self.memory, tree.sentence
        # Of two spans with one head ("John", "John and Mary"), the shorter is the head's own.
        spans = sorted(sentence[InputChains].mentions, key=lambda span: span.start - span.end)
        given = {tree.span_head(span.start, span.end): span for span in spans}
        heads = sorted(mentions.keys() | given.keys())
        mentions = {head: mentions.get(head) or singleton(tree, head) for head in heads}
        memory.begin_sentence(sentence.index, mentions)
        self._cast_by_name(sentence)
        turn = sentence.get(Turn) or Turn()
        for head, mention in mentions.items():
            if head in given:
                mention.entity = memory.given.setdefault(given[head].label, mention.entity)
                if name := dict(zip(("I", "you"), turn, strict=True)).get(mention.word):
                    memory.dialogue.identify(name, mention.entity)
            memory.record(mention)
        memory.dialogue.follow(tree, mentions)
        return mentions


def _link(sentences: Iterable[Sentence], _: object) -> Iterator[Sentence]:
    linker = _Linker()
    return (sentence.add(linker.add(sentence[Tree])) for sentence in sentences)


STAGE = Stage(requires=(Tree,), provides=Coreference, run=_link)
