"""What to call a participant: the name behind a pronoun, or its fullest description so far."""

from collections import OrderedDict

from impar.analysis.entities import EntityTracker, Mention
from impar.analysis.entities.memory import REACH
from impar.analysis.syntax import Tree
from impar.analysis.syntax.spans import mention_phrase
from impar.records import Phrase


class Names:
    """Follows the entities of one document."""

    def __init__(self) -> None:
        self._tracker = EntityTracker()
        self._mentions: OrderedDict[int, dict[int, Mention]] = OrderedDict()  # by sentence

    def add(self, tree: Tree) -> None:
        """Take in the next sentence."""
        self._mentions[tree.sentence.index] = self._tracker.add(tree)
        if len(self._mentions) > REACH:
            self._mentions.popitem(last=False)

    def of(self, phrase: Phrase) -> str:
        """The name or fullest description of what a phrase stands for, else its own text."""
        mention = self._mentions.get(phrase.sentence, {}).get(phrase.tokens[0])
        if mention is None or mention.entity.party or mention.entity.label is None:
            return phrase.text
        tree, head = mention.entity.label
        if tree is mention.tree and head == mention.head:
            return phrase.text
        return mention_phrase(tree, head).text
