"""The training examples in a gold sentence: each choice, with the labels that are right."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from impar.documents import ROOT
from impar.lexicon import Roleset
from impar.stages.classifier import NONE, Choice, LabelFeatures, features_of
from impar.stages.roles.light.arguments import ADJUNCTS, argument_choices
from impar.stages.roles.light.predicates import (
    PREDICATE,
    PRIOR,
    is_free_nominalisation,
    is_mistagged,
    is_plain_verb,
    possible_predicates,
    predicate_choice,
    sense_choice,
)
from impar.stages.roles.light.words import SELF, ArgumentCandidate, Word
from scripts.build.labeller.sentences import (
    EXAMPLES,
    FRAMES,
    MASC,
    GoldArgument,
    GoldFrame,
    GoldSentence,
)

Task = Literal["predicate", "sense", "role"]

# Features with this prefix absorb one corpus's own conventions, and are then thrown away.
CORPUS_TAG = "corpus "
# Senses are too many for a column each, so a shared feature is learned as FEATURE + this + SENSE.
FOR_LABEL = "\t"

_CONTROLLERS = ("subject", "object", "indirect", "possessor", "agent")


class ChoiceExample(NamedTuple):
    task: Task
    choice: Choice
    targets: Collection[str]


def examples_of(gold: GoldSentence) -> Iterator[ChoiceExample]:
    corpus, inventory = gold.corpus, gold.tree.inventory
    for word, rolesets in possible_predicates(gold.tree):
        if corpus != FRAMES and inventory == "unified" and rolesets[0].source != "unified":
            continue  # its annotators had no frame for this word
        if is_mistagged(word):
            continue
        frame = gold.frames.get(word.token)
        if frame is None:
            if _is_surely_no_predicate(word, corpus):
                yield from _predicate_example(word, rolesets, NONE)
        elif frame.is_rejected:
            yield from _rejection(word, rolesets, frame.roleset)
        else:
            yield from _confirmation(word, rolesets, frame, corpus)


def acceptable_roles(word: Word, arguments: Sequence[GoldArgument]) -> dict[int, set[str]]:
    """The targets for the head of each candidate that is an argument.

    A role must go to the first mention that the syntax ties to the predicate, and may go to others.
    """
    sure: dict[int, set[str]] = {}
    possible: dict[int, set[str]] = {}
    given = set()
    for argument in arguments:
        if (holder := _holder(word, argument)) is None:
            continue
        is_first = argument.role not in given or argument.role in ADJUNCTS
        if is_first and (argument.is_explicit or _is_tied(word, holder)):
            given.add(argument.role)
            sure.setdefault(holder.head, set()).add(argument.role)
        else:
            possible.setdefault(holder.head, {NONE}).add(argument.role)
    return possible | sure


def _is_surely_no_predicate(word: Word, corpus: str) -> bool:
    """Examples and frames judge only some words, and MASC marks "be" where PropBank does not.

    NomBank marks no noun that lacks explicit roles, so it would teach the model to pass over the
    very nouns that leave most unsaid.
    """
    if corpus in (EXAMPLES, FRAMES) or (corpus, word.lemma) == (MASC, "be"):
        return False
    return not is_free_nominalisation(word)


def _rejection(word: Word, rolesets: list[Roleset], name: str) -> Iterator[ChoiceExample]:
    """A rejected verb nearly always has another sense, and a rejected noun names a thing."""
    others = [roleset.name for roleset in rolesets if roleset.name != name]
    if word.part_of_speech == "v" and others:
        yield ChoiceExample("sense", _sense_choice(word, rolesets, FRAMES), others)
    else:
        yield from _predicate_example(word, rolesets, NONE)


def _confirmation(
    word: Word, rolesets: list[Roleset], frame: GoldFrame, corpus: str
) -> Iterator[ChoiceExample]:
    if corpus != EXAMPLES and (corpus, word.lemma) != (MASC, "be"):
        yield from _predicate_example(word, rolesets, PREDICATE)
    for roleset in rolesets:
        if roleset.name == frame.roleset:
            if len(rolesets) > 1:
                yield ChoiceExample("sense", _sense_choice(word, rolesets, corpus), [roleset.name])
            yield from _role_examples(word, roleset, frame.arguments, corpus)


def _predicate_example(word: Word, rolesets: list[Roleset], label: str) -> Iterator[ChoiceExample]:
    if not is_plain_verb(word):
        yield ChoiceExample("predicate", predicate_choice(word, rolesets), [label])


def _sense_choice(word: Word, rolesets: list[Roleset], corpus: str) -> Choice:
    choice = sense_choice(word, rolesets)
    groups = [choice.features, *map(features_of, choice.templates)]
    own = {}
    for sense in choice.labels:
        features = [f"{name}{FOR_LABEL}{sense}" for group in groups for name in group.shared]
        features += [name for group in groups for name in group.own.get(sense, ())]
        if corpus == EXAMPLES:
            # They show a rare sense as often as a common one, so they must not teach how common.
            features = [f"{CORPUS_TAG}{sense}", *(f for f in features if not f.startswith(PRIOR))]
        own[sense] = features
    return choice._replace(templates=(), features=LabelFeatures(own=own))


def _role_examples(
    word: Word, roleset: Roleset, arguments: Sequence[GoldArgument], corpus: str
) -> Iterator[ChoiceExample]:
    if corpus == EXAMPLES and any(_holder(word, argument) is None for argument in arguments):
        return  # the parse is wrong
    roles = acceptable_roles(word, arguments)
    for candidate, choice in argument_choices(word, roleset):
        targets = roles.get(candidate.head, {NONE})
        if targets == {NONE} and _goes_unmarked(word, candidate, arguments, corpus):
            continue
        if corpus in (EXAMPLES, FRAMES) and NONE in targets:
            targets = targets.union(ADJUNCTS)  # they have only numbered roles
        if corpus in (EXAMPLES, MASC):
            corpus_tag = (
                f"{CORPUS_TAG}{corpus} {word.part_of_speech} {candidate.path} {candidate.slot}"
            )
            choice = choice._replace(features=LabelFeatures([*choice.features.shared, corpus_tag]))
        yield ChoiceExample("role", choice, targets)


def _goes_unmarked(
    word: Word, candidate: ArgumentCandidate, arguments: Sequence[GoldArgument], corpus: str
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


def _holder(word: Word, argument: GoldArgument) -> ArgumentCandidate | None:
    """The candidate that is the argument's head or, failing that, is the top of its span."""
    governors, span = word.tree.governors, argument.span
    places = {token: each for each in word.candidates for token in (each.head, each.site)}
    if argument.head in places:
        return places[argument.head]
    return next((places[t] for t in span if t in places and governors[t] not in span), None)


def _is_tied(word: Word, candidate: ArgumentCandidate) -> bool:
    """Whether it is a dependent, a controller, or the subject of a support verb."""
    *upward, last = candidate.path.split("^")
    if not upward:
        return True
    if word.part_of_speech == "v":
        return last in _CONTROLLERS or not last
    return last == "subject" and upward[0] in ("object", "predicative") and len(upward) == 1
