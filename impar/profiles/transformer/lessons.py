"""From labelled predicates to the lessons of the three networks."""

from collections.abc import Iterator, Sequence

from impar.analysis.instances import Instance, analyse
from impar.analysis.labeller.words import Word
from impar.analysis.syntax import Tree
from impar.annotations.gold import Gold, Mention, Position
from impar.evaluation.matching import credit
from impar.lexicon import Roleset
from impar.profiles.transformer import stated
from impar.profiles.transformer.checkpoint import Checkpoint
from impar.profiles.transformer.encoder import Encoder
from impar.profiles.transformer.implicit import Follower, OpenRoles
from impar.profiles.transformer.network import Panel
from impar.profiles.transformer.reading import Reading, read
from impar.profiles.transformer.training import Answer, Course
from impar.records import Document, Sentence

_WORTH_IF_IMPLICIT = 0.3  # a controlled subject may have been listed as either
_SOMETIMES_INCORPORATED = 0.1
_USEFUL_CREDIT = 0.4  # where no candidate earns this, the right answer is to leave the role empty


class StatedLessons:
    """On predicates and their senses, and on their stated roles."""

    def __init__(self, encoder: Encoder, known: Checkpoint | None = None) -> None:
        self.encoder = encoder
        self.senses = Course(known.senses.vocabulary if known else ())
        self.roles = Course(known.roles.vocabulary if known else ())

    def add_judged(self, document: Document, gold: Gold) -> None:
        """Only a sentence that the input left bare has anything to teach."""
        for reading in read(document.sentences, self.encoder):
            sentence = reading.sentence
            for word, rolesets in stated.words_to_judge(sentence) if sentence.is_bare else ():
                if (position := position_of(document.name, sentence, word.token)) in gold.targets:
                    self._add_target(reading, word, rolesets, gold, position)
        self.end_document()

    def _add_target(
        self, reading: Reading, word: Word, rolesets: list[Roleset], gold: Gold, position: Position
    ) -> None:
        """A rejected word is no predicate or, if the gold names its roleset, has another sense."""
        roleset = next(
            (each for each in rolesets if each.name == gold.rolesets.get(position)), None
        )
        if position in gold.rejected:
            others = [roleset is not None and each is not roleset for each in rolesets]
            self.add_sense(reading, word, rolesets, Answer(others, 1))
        elif roleset is not None:
            self.add_sense(reading, word, rolesets, Answer([r is roleset for r in rolesets], 0))
            if gold.stated:
                self._add_roles(reading, word, roleset, gold, position)

    def add_sense(
        self, reading: Reading, word: Word, rolesets: list[Roleset], answer: Answer, habit: str = ""
    ) -> None:
        questions = stated.sense_questions(word, rolesets, self.encoder, habit)
        self.senses.add(reading, word.token, questions, (), [answer])

    def end_document(self) -> None:
        self.senses.end_lesson()
        self.roles.end_lesson()

    def _add_roles(
        self, reading: Reading, word: Word, roleset: Roleset, gold: Gold, position: Position
    ) -> None:
        roles, asked, options = stated.role_questions(reading, word, roleset, self.encoder)
        questions, answers = [], []
        for role, question in zip(roles, asked, strict=True):
            if role in roleset.roles:
                offered = [options[option].head for option, _ in question.offers]
                explicit = gold.stated.get((*position, role), ())
                implicit = gold.slots.get((*position, role), ())
                worth = dict.fromkeys(_heads(word.tree, implicit), _WORTH_IF_IMPLICIT)
                worth |= dict.fromkeys(_heads(word.tree, explicit), 1.0)
                if not (explicit or implicit):
                    # Labels need not list the role that a noun itself holds.
                    worth[word.token] = (
                        roleset.roles[role].incorporated_rate > _SOMETIMES_INCORPORATED
                    )
                is_stated = bool(explicit) and any(worth.get(head) == 1 for head in offered)
                questions.append(question)
                answers.append(Answer([worth.get(head, 0) for head in offered], not is_stated))
        if questions:
            self.roles.add(reading, word.token, questions, options, answers)


def judged_roles(
    document: Document, gold: Gold, encoder: Encoder, senses: Panel, roles: Panel
) -> Iterator[tuple[Reading, Instance, OpenRoles, list[list[float]]]]:
    """The targets' open roles as a run would meet them, with what each offer would earn."""
    follower = Follower(encoder)
    for reading in read(document.sentences, encoder):
        stated.label(reading, encoder, senses, roles)
        analysed = analyse(reading.sentence)
        follower.begin_sentence(reading, analysed)
        for instance in analysed.instances:
            position = position_of(document.name, reading.sentence, instance.predicate.token)
            # The roles of another sense have other numbers than the labels.
            is_as_judged = gold.rolesets.get(position) in (None, instance.predicate.roleset)
            if (
                position in gold.targets
                and is_as_judged
                and (asked := follower.open_roles(instance))
            ):
                yield reading, instance, asked, list(_credits(asked, gold, position))


def filler_answers(credits: Sequence[Sequence[float]], weight: float = 1) -> list[Answer]:
    """Squaring prefers the exact phrase to one that merely holds it."""
    return [
        Answer([each**2 for each in earned], 0, weight)
        if max(earned) >= _USEFUL_CREDIT
        else Answer([0] * len(earned), 1, weight)
        for earned in credits
    ]


def position_of(document: str, sentence: Sentence, token: int) -> Position:
    numbers = sentence.word_numbers
    return document, sentence.index, numbers[token] if numbers else token


def _credits(asked: OpenRoles, gold: Gold, position: Position) -> Iterator[list[float]]:
    """A stated role that was missed is rightly filled too."""
    for role, question in zip(asked.roles, asked.questions, strict=True):
        slot = (*position, role.name)
        mentions = gold.slots.get(slot) or gold.stated.get(slot)
        yield [credit(asked.phrase(n), mentions) if mentions else 0 for n, _ in question.offers]


def _heads(tree: Tree, mentions: Sequence[Mention]) -> Iterator[int]:
    """The tokens that head those of the mentions that lie in this sentence."""
    words = tree.sentence.word_numbers or range(len(tree.governors))
    for mention in mentions:
        tokens = [token for token, word in enumerate(words) if word in mention.words]
        if tokens and mention.sentence == tree.sentence.index:
            yield from (token for token in tokens if words[token] in mention.heads)
            yield tree.span_head(tokens[0], tokens[-1] + 1)
