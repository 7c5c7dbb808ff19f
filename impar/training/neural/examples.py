"""From labelled predicates to the examples of the labeller's and the resolver's networks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from impar.annotations.gold import Gold, Markable, Position
from impar.documents import Sentence
from impar.evaluation.matching import credit
from impar.lexicon.rolesets import Roleset
from impar.neural.batches import Anchor
from impar.neural.checkpoint import Networks
from impar.neural.encoded import Encoded
from impar.neural.encoder import Encoder
from impar.resolvers.neural.queries import OpenRoles, QueryBuilder, askable_roles, pruner_anchor
from impar.stages.roles.frames import Frames
from impar.stages.roles.light.predicates import unlabelled_words
from impar.stages.roles.light.words import Word
from impar.stages.roles.neural import role_queries, sense_queries
from impar.syntax import Tree
from impar.training import USEFUL_CREDIT, is_example, position_of
from impar.training.neural.trainer import Dataset, Target

_IF_IMPLICIT = 0.3  # the soft label, as a controlled subject may have been listed as either
_SOMETIMES_INCORPORATED = 0.1


class LabellerDatasets:
    """On predicates and their senses, and on their explicit roles."""

    def __init__(self, encoder: Encoder, known: Networks | None = None) -> None:
        self.encoder = encoder
        self.senses = Dataset(known["senses"].vocabulary if known else ())
        self.roles = Dataset(known["roles"].vocabulary if known else ())

    def add_judged(self, name: str, sentences: Iterable[Sentence], gold: Gold) -> None:
        """Only the words that the input left to a labeller have anything to teach."""
        for sentence in sentences:
            numbers = sentence.word_numbers or range(len(sentence.forms))
            for word, rolesets in unlabelled_words(sentence[Tree]):
                if (position := (name, sentence.index, numbers[word.token])) in gold.targets:
                    self._add_target(sentence[Encoded], word, rolesets, gold, position)
        self.end_document()

    def add_sense(
        self,
        sentence: Encoded,
        word: Word,
        rolesets: list[Roleset],
        target: Target,
        corpus: str = "",
    ) -> None:
        queries = sense_queries(word, rolesets, self.encoder, corpus)
        self.senses.add(Anchor(sentence, word.token, queries), [target])

    def end_document(self) -> None:
        self.senses.end_document()
        self.roles.end_document()

    def _add_target(
        self, sentence: Encoded, word: Word, rolesets: list[Roleset], gold: Gold, position: Position
    ) -> None:
        """A rejected word is no predicate or, if the gold names its roleset, has another sense."""
        roleset = next(
            (each for each in rolesets if each.name == gold.rolesets.get(position)), None
        )
        if position in gold.rejected:
            others = [roleset is not None and each is not roleset for each in rolesets]
            self.add_sense(sentence, word, rolesets, Target(others, 1))
        elif roleset is not None:
            self.add_sense(sentence, word, rolesets, Target([r is roleset for r in rolesets], 0))
            if gold.explicit:
                self._add_roles(sentence, word, roleset, gold, position)

    def _add_roles(
        self, sentence: Encoded, word: Word, roleset: Roleset, gold: Gold, position: Position
    ) -> None:
        roles, anchor = role_queries(sentence, word, roleset, self.encoder)
        queries, targets = [], []
        for role, query in zip(roles, anchor.queries, strict=True):
            if role in roleset.roles:
                heads = [anchor.candidates[candidate].head for candidate, _ in query.pairs]
                explicit = gold.explicit.get((*position, role), ())
                implicit = gold.slots.get((*position, role), ())
                labels = dict.fromkeys(_heads(word.tree, implicit), _IF_IMPLICIT)
                labels |= dict.fromkeys(_heads(word.tree, explicit), 1.0)
                if not (explicit or implicit):
                    # Labels need not list the role that a noun itself holds.
                    labels[word.token] = (
                        roleset.roles[role].incorporated_rate > _SOMETIMES_INCORPORATED
                    )
                is_explicit = bool(explicit) and any(labels.get(head) == 1 for head in heads)
                queries.append(query)
                targets.append(Target([labels.get(head, 0) for head in heads], not is_explicit))
        if queries:
            self.roles.add(anchor._replace(queries=queries), targets)


def judged_roles(
    name: str, sentences: Iterable[Sentence], gold: Gold, builder: QueryBuilder
) -> Iterator[tuple[Sentence, OpenRoles, list[list[float]]]]:
    """The targets' open roles as a run would meet them, with what each pair would earn."""
    for sentence in sentences:
        builder.begin_sentence(sentence)
        for instance in sentence[Frames].instances:
            roles = askable_roles(instance) if is_example(name, instance, gold) else ()
            if asked := builder.open_roles(instance, roles):
                yield sentence, asked, list(_credits(asked, gold, position_of(name, instance)))


def add_pruner_examples(
    dataset: Dataset,
    sentence: Sentence,
    asked: OpenRoles,
    targets: Sequence[Target],
    encoder: Encoder,
) -> None:
    """`targets` are the filler network's, for the same roles."""
    for role, (_, of_none, weight) in zip(asked.roles, targets, strict=True):
        anchor = pruner_anchor(sentence, asked.instance, role, encoder)
        dataset.add(anchor, [Target([1 - of_none], of_none, weight)])


def filler_targets(credits: Sequence[Sequence[float]], weight: float = 1) -> list[Target]:
    """Squaring prefers the exact phrase to one that merely holds it."""
    return [
        Target([each**2 for each in earned], 0, weight)
        if max(earned) >= USEFUL_CREDIT
        else Target([0] * len(earned), 1, weight)
        for earned in credits
    ]


def _credits(asked: OpenRoles, gold: Gold, position: Position) -> Iterator[list[float]]:
    """An explicit role that was missed is rightly filled too."""
    phrase = cache(asked.phrase)
    for role, query in zip(asked.roles, asked.anchor.queries, strict=True):
        slot = (*position, role.name)
        mentions = gold.slots.get(slot) or gold.explicit.get(slot)
        yield [credit(phrase(n), mentions) if mentions else 0 for n, _ in query.pairs]


def _heads(tree: Tree, mentions: Sequence[Markable]) -> Iterator[int]:
    """The tokens that head those of the mentions that lie in this sentence."""
    words = tree.sentence.word_numbers or range(len(tree.governors))
    for mention in mentions:
        tokens = [token for token, word in enumerate(words) if word in mention.words]
        if tokens and mention.sentence == tree.sentence.index:
            yield from (token for token in tokens if words[token] in mention.heads)
            yield tree.span_head(tokens[0], tokens[-1] + 1)
