"""Links each mention to an entity as the sentences arrive."""

from impar.analysis.entities.entity import Mention
from impar.analysis.entities.memory import Memory
from impar.analysis.entities.mentions import describe, find_mentions
from impar.analysis.entities.passes import PARTIES, PASSES
from impar.analysis.syntax import Tree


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
        # "I" comes last, as its speaker may be named after it.
        for mention in sorted(mentions.values(), key=lambda mention: mention.word in PARTIES):
            for find_entity in PASSES[mention.kind]:
                if entity := find_entity(mention, memory):
                    mention.entity = entity
                    break
            memory.record(mention)
        return mentions

    def _add_given(self, tree: Tree, mentions: dict[int, Mention]) -> dict[int, Mention]:
        # Of two spans with one head ("John", "John and Mary"), the shorter is the head's own.
        spans = sorted(tree.sentence.coreference or (), key=lambda span: span.start - span.end)
        ids = {tree.span_head(span.start, span.end): span.entity for span in spans}
        heads = sorted(mentions.keys() | ids.keys())
        mentions = {head: mentions.get(head) or describe(tree, head) for head in heads}
        self.memory.begin_sentence(tree.sentence.index, mentions)
        for head, mention in mentions.items():
            if head in ids:
                mention.entity = self.memory.given.setdefault(ids[head], mention.entity)
            self.memory.record(mention)
        return mentions
