"""The stage that gives every scheme's parse one shape of tree."""

from collections.abc import Iterable, Iterator

from impar.documents import Parse, Sentence
from impar.stages import Stage
from impar.syntax import Tree


def _add_trees(sentences: Iterable[Sentence], _: object) -> Iterator[Sentence]:
    for sentence in sentences:
        if sentence.input_roles.are_complete:
            yield sentence.add(Tree(sentence))
        else:  # A wrong lemma or link would hide a predicate from the labeller.
            from impar.stages.roles.light.repairs import with_mended_parse

            yield sentence.add(Tree(with_mended_parse(sentence)))


STAGE = Stage(requires=(Parse,), provides=Tree, run=_add_trees)
