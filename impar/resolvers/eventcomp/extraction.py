"""From documents to scripts."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from impar.documents import Document, InputChains
from impar.resolvers.eventcomp.clauses import find_clauses
from impar.resolvers.eventcomp.script import Event, Mention, Script
from impar.stages import annotate
from impar.stages.coreference import Coreference, entities
from impar.stages.coreference.entities import singleton
from impar.syntax import Tree

# A longer document is cut into scripts of this many sentences, which bounds memory and time.
PASSAGE_SENTENCES = 500


def read_scripts(documents: Iterable[Document]) -> Iterator[Script]:
    """The script of each document."""
    for document in documents:
        for _, passage in groupby(document.sentences, lambda s: s.index // PASSAGE_SENTENCES):
            builder, tracker = ScriptBuilder(document.name), entities.EntityTracker()
            for sentence in annotate(passage, [Coreference]):
                builder.add(sentence[Tree], tracker.follow(sentence.index, sentence[Coreference]))
            yield builder.script


class ScriptBuilder:
    """Grows a script sentence by sentence."""

    def __init__(self, name: str) -> None:
        self.script = Script(name)
        self._chains: dict[entities.Entity, int] = {}

    def add(
        self,
        tree: Tree,
        linked: Mapping[int, entities.EntityMention],
        more: Iterable[Event[int]] = (),
    ) -> dict[int, int]:
        """Add a sentence's mentions, its verbs' events and any `more`.

        Returns the mention that each token heads.
        """
        sentence, script = tree.sentence, self.script
        script.has_coreference |= InputChains in sentence
        clauses = sorted([*find_clauses(tree), *more], key=lambda event: event.token)
        arguments = {head for clause in clauses for head in clause.arguments if head is not None}
        numbers = {}
        for head in sorted(linked.keys() | arguments):
            found = linked.get(head) or singleton(tree, head)
            chain = self._chains.setdefault(found.entity, len(self._chains))
            numbers[head] = len(script.mentions)
            mention = Mention(chain, sentence.index, found.word, found.semantic_kind, found.kind)
            script.mentions.append(mention)
        script.events += [clause.translated(numbers) for clause in clauses]
        return numbers
