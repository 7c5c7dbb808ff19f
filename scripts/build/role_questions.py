"""The choices that a lesson puts to the role labeller, each with the answers that it allows."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from impar.documents import ROOT
from impar.lexicon import Roleset
from impar.stages.roles.light.arguments import CIRCUMSTANCES, argument_choices
from impar.stages.roles.light.choices import NONE, Choice, Features, features_of
from impar.stages.roles.light.neighbours import SELF, Neighbour
from impar.stages.roles.light.predicates import (
    PREDICATE,
    is_free_nominalisation,
    is_mistagged,
    is_plain_verb,
    possible_predicates,
    predicate_choice,
)
from impar.stages.roles.light.senses import PRIOR, sense_choice
from impar.stages.roles.light.words import Word
from scripts.build.role_lessons import EXAMPLES, FRAMES, MASC, Answer, Argument, Lesson

Topic = Literal["predicate", "sense", "role"]

# Features with this prefix soak up the habits of one corpus, and are then thrown away.
HABIT = "habit "
# Senses are too many for a column each, so a shared feature is learned as FEATURE + this + SENSE.
FOR_OPTION = "\t"

_CONTROLLERS = ("subject", "object", "indirect", "possessor", "agent")


class Question(NamedTuple):
    topic: Topic
    choice: Choice
    answers: Collection[str]


def questions(lesson: Lesson) -> Iterator[Question]:
    corpus, inventory = lesson.corpus, lesson.tree.inventory
    for word, rolesets in possible_predicates(lesson.tree):
        if corpus != FRAMES and inventory == "unified" and rolesets[0].source != "unified":
            continue  # its annotators had no frame for this word
        if is_mistagged(word):
            continue
        answer = lesson.answers.get(word.token)
        if answer is None:
            if _is_surely_no_predicate(word, corpus):
                yield from _predicate_question(word, rolesets, NONE)
        elif answer.is_rejected:
            yield from _rejection(word, rolesets, answer.roleset)
        else:
            yield from _confirmation(word, rolesets, answer, corpus)


def acceptable_roles(word: Word, arguments: Sequence[Argument]) -> dict[int, set[str]]:
    """The answers for the head of each candidate that is an argument.

    A role must go to the first mention that the syntax ties to the predicate, and may go to others.
    """
    sure: dict[int, set[str]] = {}
    possible: dict[int, set[str]] = {}
    given = set()
    for argument in arguments:
        if (holder := _holder(word, argument)) is None:
            continue
        is_first = argument.role not in given or argument.role in CIRCUMSTANCES
        if is_first and (argument.is_stated or _is_tied(word, holder)):
            given.add(argument.role)
            sure.setdefault(holder.head, set()).add(argument.role)
        else:
            possible.setdefault(holder.head, {NONE}).add(argument.role)
    return possible | sure


def _is_surely_no_predicate(word: Word, corpus: str) -> bool:
    """Examples and frames judge only some words, and MASC marks "be" where PropBank does not.

    NomBank marks no noun that lacks stated roles, so it would teach the model to pass over the
    very nouns that leave most unsaid.
    """
    if corpus in (EXAMPLES, FRAMES) or (corpus, word.lemma) == (MASC, "be"):
        return False
    return not is_free_nominalisation(word)


def _rejection(word: Word, rolesets: list[Roleset], name: str) -> Iterator[Question]:
    """A rejected verb nearly always has another sense, and a rejected noun names a thing."""
    others = [roleset.name for roleset in rolesets if roleset.name != name]
    if word.part_of_speech == "v" and others:
        yield Question("sense", _sense_choice(word, rolesets, FRAMES), others)
    else:
        yield from _predicate_question(word, rolesets, NONE)


def _confirmation(
    word: Word, rolesets: list[Roleset], answer: Answer, corpus: str
) -> Iterator[Question]:
    if corpus != EXAMPLES and (corpus, word.lemma) != (MASC, "be"):
        yield from _predicate_question(word, rolesets, PREDICATE)
    for roleset in rolesets:
        if roleset.name == answer.roleset:
            if len(rolesets) > 1:
                yield Question("sense", _sense_choice(word, rolesets, corpus), [roleset.name])
            yield from _role_questions(word, roleset, answer.arguments, corpus)


def _predicate_question(word: Word, rolesets: list[Roleset], answer: str) -> Iterator[Question]:
    if not is_plain_verb(word):
        yield Question("predicate", predicate_choice(word, rolesets), [answer])


def _sense_choice(word: Word, rolesets: list[Roleset], corpus: str) -> Choice:
    choice = sense_choice(word, rolesets)
    groups = [choice.features, *map(features_of, choice.clues)]
    own = {}
    for sense in choice.options:
        features = [f"{name}{FOR_OPTION}{sense}" for group in groups for name in group.shared]
        features += [name for group in groups for name in group.own.get(sense, ())]
        if corpus == EXAMPLES:
            # They show a rare sense as often as a common one, so they must not teach how common.
            features = [f"{HABIT}{sense}", *(f for f in features if not f.startswith(PRIOR))]
        own[sense] = features
    return choice._replace(clues=(), features=Features(own=own))


def _role_questions(
    word: Word, roleset: Roleset, arguments: Sequence[Argument], corpus: str
) -> Iterator[Question]:
    if corpus == EXAMPLES and any(_holder(word, argument) is None for argument in arguments):
        return  # the parse is wrong
    roles = acceptable_roles(word, arguments)
    for candidate, choice in argument_choices(word, roleset):
        answers = roles.get(candidate.head, {NONE})
        if answers == {NONE} and _goes_unmarked(word, candidate, arguments, corpus):
            continue
        if corpus in (EXAMPLES, FRAMES) and NONE in answers:
            answers = answers.union(CIRCUMSTANCES)  # they have only numbered roles
        if corpus in (EXAMPLES, MASC):
            habit = f"{HABIT}{corpus} {word.part_of_speech} {candidate.path} {candidate.slot}"
            choice = choice._replace(features=Features([*choice.features.shared, habit]))
        yield Question("role", choice, answers)


def _goes_unmarked(
    word: Word, candidate: Neighbour, arguments: Sequence[Argument], corpus: str
) -> bool:
    """Whether the corpus would be silent even if the candidate had a role.

    The frames leave out a noun that is its own argument, and PropBank control through a noun.
    """
    if corpus == FRAMES:
        return candidate.slot == SELF
    tree, governor = word.tree, word.tree.governors[word.token]
    is_infinitive = word.part_of_speech == "v" and tree.markers.get(word.token) == "to"
    if not is_infinitive or governor == ROOT or tree.classes[governor] != "noun":
        return False
    is_controller = candidate.path.endswith(("^subject", "^possessor"))
    return is_controller and all(argument.role != "A0" for argument in arguments)


def _holder(word: Word, argument: Argument) -> Neighbour | None:
    """The candidate that is the argument's head or, failing that, is the top of its span."""
    governors, span = word.tree.governors, argument.span
    places = {token: each for each in word.candidates for token in (each.head, each.site)}
    if argument.head in places:
        return places[argument.head]
    return next((places[t] for t in span if t in places and governors[t] not in span), None)


def _is_tied(word: Word, candidate: Neighbour) -> bool:
    """Whether it is a dependent, a controller, or the subject of a support verb."""
    *upward, last = candidate.path.split("^")
    if not upward:
        return True
    if word.part_of_speech == "v":
        return last in _CONTROLLERS or not last
    return last == "subject" and upward[0] in ("object", "predicative") and len(upward) == 1
