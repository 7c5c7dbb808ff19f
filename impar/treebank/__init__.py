"""Penn Treebank trees: their words, heads and `terminal:height` pointers."""

from impar.treebank.constituents import Constituents
from impar.treebank.folder import Treebank

__all__ = ["Constituents", "Treebank"]
