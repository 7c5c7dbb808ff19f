"""Scores implicit arguments against gold annotations."""

from impar.evaluation.files import read_gold, read_targets
from impar.evaluation.matching import credit
from impar.evaluation.records import Gold
from impar.evaluation.scoring import Score, score, score_fillers

__all__ = ["Gold", "Score", "credit", "read_gold", "read_targets", "score", "score_fillers"]
