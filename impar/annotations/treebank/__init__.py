"""Penn Treebank trees: their words, heads and `terminal:height` pointers."""

from impar.annotations.treebank.constituents import Constituents
from impar.annotations.treebank.folder import Treebank

__all__ = ["Constituents", "Treebank"]
