"""One view of a sentence's syntax, whatever parser produced it."""

from impar.analysis.syntax.scheme import Relation, WordClass
from impar.analysis.syntax.tree import Tree

__all__ = ["Relation", "Tree", "WordClass"]
