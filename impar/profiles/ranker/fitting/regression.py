"""Conditional and plain logistic regression on the examples of open roles."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from impar.profiles.ranker.fitting.design import Design, Penalty, Vector
from impar.profiles.ranker.fitting.examples import Example
from impar.profiles.ranker.parameters import Model
from impar.profiles.ranker.weights import Table

Mask = NDArray[np.bool_]

_RANK_PENALTY = Penalty(8, 20)
_FILL_PENALTY = Penalty(4, 25)
_USEFUL_CREDIT = 0.4  # where no candidate earns this, the right answer is to leave the role empty
_ITERATIONS = 100


class Regression:
    """Fits on any subset of the examples, and predicts for all of them."""

    def __init__(self, examples: Sequence[Example], base: Model) -> None:
        candidates = ((cues, e.classes) for e in examples for cues in e.candidates)
        roles = [(example.cues, example.classes) for example in examples]
        self._rank = Design(candidates, base.rank, _RANK_PENALTY)
        self._fill = Design(roles, base.fill, _FILL_PENALTY)
        self._screen = Design(roles, base.screen, _FILL_PENALTY)
        self._sizes = np.array([len(example.credits) for example in examples])
        self._credits = np.concatenate([example.credits for example in examples])
        self._is_fillable = np.array([max(e.credits) >= _USEFUL_CREDIT for e in examples])

    def fit_choice(self, chosen: Mask) -> Vector:
        """Make the right candidates likely against their rivals and against leaving it empty."""
        rank, fill, sizes = self._rank, self._fill, self._sizes[chosen]
        picked = np.repeat(chosen, self._sizes)
        candidates, roles = rank.rows[picked], fill.rows[chosen]
        is_fillable = self._is_fillable[chosen]
        # Squaring prefers the exact phrase to one that merely holds it.
        worth = self._credits[picked] ** 2 * np.repeat(is_fillable, sizes)
        starts, cut = np.cumsum(sizes) - sizes, rank.expansion.shape[1]

        def loss(parameters: Vector) -> tuple[float, Vector]:
            scores = rank.offsets[picked] + candidates @ (rank.expansion @ parameters[:cut])
            fills = fill.offsets[chosen] + roles @ (fill.expansion @ parameters[cut:])
            odds = np.exp(np.clip(scores + np.repeat(fills, sizes), -200, 200))
            total = np.add.reduceat(odds, starts) + 1
            right = np.add.reduceat(odds * worth, starts) + ~is_fillable
            slopes = odds * (np.repeat(1 / total, sizes) - worth * np.repeat(1 / right, sizes))
            gradient = np.r_[
                rank.expansion.T @ (candidates.T @ slopes),
                fill.expansion.T @ (roles.T @ np.add.reduceat(slopes, starts)),
            ]
            return float(np.log(total / right).sum()), gradient

        return _minimise(loss, cut + fill.expansion.shape[1])

    def predict_choice(self, parameters: Vector) -> tuple[Vector, Vector]:
        """The log odds of each role's best candidate, and the credit that it earns."""
        cut, sizes = self._rank.expansion.shape[1], self._sizes
        scores = _scores(self._rank, parameters[:cut])
        scores += np.repeat(_scores(self._fill, parameters[cut:]), sizes)
        starts = np.cumsum(sizes) - sizes
        best = starts + [part.argmax() for part in np.split(scores, starts[1:])]
        top, scores[best] = scores[best], 0  # the place now stands for leaving the role empty
        return top - np.logaddexp.reduceat(scores, starts), self._credits[best]

    def choice_tables(self, parameters: Vector) -> tuple[Table, Table]:
        """The tables `rank` and `fill`."""
        cut = self._rank.expansion.shape[1]
        return self._rank.table(parameters[:cut]), self._fill.table(parameters[cut:])

    def fit_screen(self, chosen: Mask, credits: Vector) -> Vector:
        """Foresee the credit of a role's best candidate without a look at the candidates."""
        screen, rows, earned = self._screen, self._screen.rows[chosen], credits[chosen]

        def loss(parameters: Vector) -> tuple[float, Vector]:
            scores = screen.offsets[chosen] + rows @ (screen.expansion @ parameters)
            gradient = screen.expansion.T @ (rows.T @ (expit(scores) - earned))
            return _log_loss(scores, earned), gradient

        return _minimise(loss, screen.expansion.shape[1])

    def predict_screen(self, parameters: Vector) -> Vector:
        prospects: Vector = expit(_scores(self._screen, parameters))
        return prospects

    def screen_table(self, parameters: Vector) -> Table:
        return self._screen.table(parameters)


def fit_line(log_odds: Vector, credits: Vector, prior: tuple[float, float]) -> tuple[float, float]:
    """Platt's scaling: the slope and intercept, near `prior`, that best foresee the credit."""
    inputs = np.c_[log_odds, np.ones(len(log_odds))]

    def loss(change: Vector) -> tuple[float, Vector]:
        scores = inputs @ (change + prior)
        return _log_loss(scores, credits), inputs.T @ (expit(scores) - credits)

    slope, intercept = (_minimise(loss, 2) + prior).round(2).tolist()
    return slope, intercept


def _scores(design: Design, parameters: Vector) -> Vector:
    scores: Vector = design.offsets + design.rows @ (design.expansion @ parameters)
    return scores


def _log_loss(scores: Vector, credits: Vector) -> float:
    return float((np.logaddexp(0, scores) - credits * scores).sum())


def _minimise(loss: Callable[[Vector], tuple[float, Vector]], size: int) -> Vector:
    def penalised(parameters: Vector) -> tuple[float, Vector]:
        value, gradient = loss(parameters)
        return value + float(np.square(parameters).sum()) / 2, gradient + parameters

    options = {"maxiter": _ITERATIONS}
    found: Vector = minimize(
        penalised, np.zeros(size), jac=True, method="L-BFGS-B", options=options
    ).x
    return found
