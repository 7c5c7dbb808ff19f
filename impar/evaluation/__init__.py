"""Scores implicit arguments against gold annotations."""

from impar.evaluation.scoring import Score, score, score_fillers

__all__ = ["Score", "score", "score_fillers"]
