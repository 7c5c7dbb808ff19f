"""Scores implicit arguments against gold annotations."""

from impar.evaluation.scoring import Score, score_fillers

__all__ = ["Score", "score_fillers"]
