"""One view of a sentence's syntax, whatever parser produced it."""

from impar.syntax.scheme import Relation, WordClass
from impar.syntax.tree import Tree

__all__ = ["Relation", "Tree", "WordClass"]
