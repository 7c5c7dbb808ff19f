"""Links each mention to an entity as the sentences arrive."""

from impar.analysis.entities.dialogue import name_parts
from impar.analysis.entities.entity import Mention
from impar.analysis.entities.memory import Memory
from impar.analysis.entities.mentions import describe, find_mentions
from impar.analysis.entities.passes import PARTIES, PASSES
from impar.analysis.syntax import Tree
from impar.records import Sentence


class EntityTracker:
    """The entities of one document. The input's own coreference replaces our passes."""

    def __init__(self) -> None:
        self.memory = Memory()

    def add(self, tree: Tree) -> dict[int, Mention]:
        """The mentions of the next sentence by their heads, in text order."""
        memory, mentions = self.memory, find_mentions(tree)
        if tree.sentence.coreference is not None:
            return self._add_given(tree, mentions)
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

    def _link(self, mention: Mention) -> None:
        for find_entity in PASSES[mention.kind]:
            if entity := find_entity(mention, self.memory):
                mention.entity = entity
                break
        self.memory.record(mention)

    def _cast_by_name(self, sentence: Sentence) -> None:
        """Tie the speaker and the addressee that the input gives to mentions of their names."""
        for name in (sentence.speaker, sentence.addressee):
            if name and (entity := self.memory.called(name_parts(name))):
                self.memory.dialogue.identify(name, entity)

    def _add_given(self, tree: Tree, mentions: dict[int, Mention]) -> dict[int, Mention]:
        memory, sentence = self.memory, tree.sentence
        # Of two spans with one head ("John", "John and Mary"), the shorter is the head's own.
        spans = sorted(sentence.coreference or (), key=lambda span: span.start - span.end)
        given = {tree.span_head(span.start, span.end): span for span in spans}
        heads = sorted(mentions.keys() | given.keys())
        mentions = {head: mentions.get(head) or describe(tree, head) for head in heads}
        memory.begin_sentence(sentence.index, mentions)
        self._cast_by_name(sentence)
        for head, mention in mentions.items():
            if head in given:
                mention.entity = memory.given.setdefault(given[head].entity, mention.entity)
                if name := {"I": sentence.speaker, "you": sentence.addressee}.get(mention.word):
                    memory.dialogue.identify(name, mention.entity)
            memory.record(mention)
        memory.dialogue.follow(tree, mentions)
        return mentions
