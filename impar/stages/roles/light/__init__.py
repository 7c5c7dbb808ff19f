"""The light labeller: explicit roles from a parse. docs/labeller.md describes the model."""

from collections.abc import Iterable, Iterator

from impar.documents import Predicate, Sentence
from impar.stages import Stage
from impar.stages.roles.frames import Frames, frames_of
from impar.stages.roles.light.arguments import label_arguments
from impar.stages.roles.light.modifiers import with_light_verb_modifiers
from impar.stages.roles.light.predicates import choose_roleset, is_predicate, unlabelled_words
from impar.syntax import Tree


def find_predicates(tree: Tree) -> list[Predicate]:
    """The predicates that the input left to a labeller, with their roles."""
    predicates = []
    for word, rolesets in unlabelled_words(tree):
        if is_predicate(word, rolesets):
            roleset = choose_roleset(word, rolesets)
            arguments = label_arguments(word, roleset)
            predicates.append(Predicate(word.token, roleset.name, arguments, is_ours=True))
    return with_light_verb_modifiers(tree, predicates)


def _label(sentences: Iterable[Sentence], _: object) -> Iterator[Sentence]:
    for sentence in sentences:
        tree = sentence[Tree]
        yield sentence.add(frames_of(tree, find_predicates(tree)))


STAGE = Stage(requires=(Tree,), provides=Frames, run=_label)
