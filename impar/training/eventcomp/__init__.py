"""Trains EventComp (Cheng & Erk 2018). Its modules import gensim and PyTorch."""

from impar.resolvers.eventcomp import require


def require_training() -> None:
    require("training an event model", "numpy", "gensim", "torch")
