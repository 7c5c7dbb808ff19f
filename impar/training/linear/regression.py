"""Conditional and plain logistic regression on the examples of open roles."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from impar.errors import ImparError
from impar.resolvers.linear.model import LinearModel
from impar.resolvers.linear.weights import WeightTable
from impar.training import USEFUL_CREDIT
from impar.training.linear.design import Design, Numbers, Penalty, Vector
from impar.training.linear.examples import Examples

Mask = NDArray[np.bool_]
Loss = Callable[[Vector], tuple[float, Vector]]

_RANK_PENALTY = Penalty(10, 60)
_FILL_PENALTY = Penalty(8, 80)
_TOLERANCE = 2e-5  # a fit has converged when a step lowers the loss by less than this share
_OVERLAP = 0.1  # features come together, so each has only a share of the curvature to itself


class Fit(NamedTuple):
    """The parameters of the choice among candidates, and of the pruner."""

    choice: Vector
    pruner: Vector


class Regression:
    """Fits with a weight on each example, and predicts for all of them."""

    def __init__(self, examples: Examples, groups: Numbers, base: LinearModel) -> None:
        classes = sorted(set(examples.classes))
        kinds = np.array(list(map(classes.index, examples.classes)))
        self._sizes = sizes = np.array(examples.sizes)
        by_candidate = np.repeat(kinds, sizes), np.repeat(groups, sizes)
        self._rank = Design(examples.candidates, classes, *by_candidate, base.rank, _RANK_PENALTY)
        self._fill = Design(examples.roles, classes, kinds, groups, base.fill, _FILL_PENALTY)
        self._pruner = Design(examples.roles, classes, kinds, groups, base.screen, _FILL_PENALTY)
        self._credits = np.array(examples.credits)
        self._starts = np.cumsum(sizes) - sizes
        self._is_fillable = np.maximum.reduceat(self._credits, self._starts) >= USEFUL_CREDIT

    def fit(self, weights: Vector) -> Fit:
        choice = self._fit_choice(weights)
        return Fit(choice, self._fit_pruner(weights, self._predict_choice(choice)[1]))

    def predict(self, fit: Fit) -> tuple[Vector, Vector, Vector]:
        """The log odds of each role's best candidate, its credit, and the pruner's probability."""
        pruner_probabilities = expit(self._pruner.scores(self._pruner.rows, fit.pruner))
        return *self._predict_choice(fit.choice), pruner_probabilities

    def tables(self, fit: Fit) -> tuple[WeightTable, WeightTable, WeightTable]:
        """The tables `rank`, `fill` and `screen`."""
        rank, fill = np.split(fit.choice, [self._rank.size])
        return self._rank.table(rank), self._fill.table(fill), self._pruner.table(fit.pruner)

    def _fit_choice(self, weights: Vector) -> Vector:
        """Make the right candidates likely against their rivals and against leaving it empty."""
        rank, fill, chosen = self._rank, self._fill, weights > 0
        picked, sizes, weights = (
            np.repeat(chosen, self._sizes),
            self._sizes[chosen],
            weights[chosen],
        )
        candidates, roles = rank.rows[picked], fill.rows[chosen]
        is_fillable, starts = self._is_fillable[chosen], np.cumsum(sizes) - sizes
        # Squaring prefers the exact phrase to one that merely holds it.
        soft_labels = self._credits[picked] ** 2 * np.repeat(is_fillable, sizes)
        good = np.flatnonzero(soft_labels)
        owners = np.repeat(np.arange(len(sizes)), sizes)[good]

        def loss(parameters: Vector) -> tuple[float, Vector]:
            scores = rank.scores(candidates, parameters[: rank.size])
            odds = np.exp(np.clip(scores, -100, 100, out=scores), out=scores)
            empty = np.exp(np.clip(-fill.scores(roles, parameters[rank.size :]), -100, 100))
            total = np.add.reduceat(odds, starts) + empty
            earned = odds[good] * soft_labels[good]
            right = np.bincount(owners, earned, len(sizes)) + empty * ~is_fillable
            slopes = odds * np.repeat(weights / total, sizes)
            slopes[good] -= earned * (weights / right)[owners]
            gradient = np.r_[
                rank.gradient(candidates, slopes),
                fill.gradient(roles, weights * (~is_fillable - empty / total)),
            ]
            return float(weights @ np.log(total / right)), gradient

        variances = weights * is_fillable.mean()
        curvature = np.r_[
            rank.curvature(candidates, np.repeat(variances / sizes, sizes)),
            fill.curvature(roles, variances),
        ]
        return minimise(loss, curvature)

    def _predict_choice(self, parameters: Vector) -> tuple[Vector, Vector]:
        """The log odds of each role's best candidate, and the credit that it earns."""
        rank, fill, sizes, starts = self._rank, self._fill, self._sizes, self._starts
        scores = rank.scores(rank.rows, parameters[: rank.size])
        scores += np.repeat(fill.scores(fill.rows, parameters[rank.size :]), sizes)
        top = np.maximum.reduceat(scores, starts)
        winners = np.flatnonzero(scores == np.repeat(top, sizes))
        best = winners[np.searchsorted(winners, starts)]
        scores[best] = 0  # the place now stands for leaving the role empty
        return top - np.logaddexp.reduceat(scores, starts), self._credits[best]

    def _fit_pruner(self, weights: Vector, credits: Vector) -> Vector:
        """Foresee the credit of a role's best candidate without a look at the candidates."""
        pruner = self._pruner

        def loss(parameters: Vector) -> tuple[float, Vector]:
            value, slopes = _log_loss(pruner.scores(pruner.rows, parameters), credits, weights)
            return value, pruner.gradient(pruner.rows, slopes)

        return minimise(loss, pruner.curvature(pruner.rows, weights * credits.mean()))


def platt_scaling(
    log_odds: Vector, credits: Vector, prior: tuple[float, float]
) -> tuple[float, float]:
    """Platt's scaling: the slope and intercept, near `prior`, that best foresee the credit."""
    inputs = np.c_[log_odds, np.ones(len(log_odds))]

    def loss(change: Vector) -> tuple[float, Vector]:
        value, slopes = _log_loss(inputs @ (change + prior), credits, np.ones(len(credits)))
        return value, inputs.T @ slopes

    slope, intercept = (minimise(loss, np.zeros(2)) + prior).round(2).tolist()
    return slope, intercept


def logistic_regression(rows: NDArray[np.float64], credits: Vector, weights: Vector) -> Vector:
    """The parameters that best predict each row's credit, under a standard normal prior."""

    def loss(parameters: Vector) -> tuple[float, Vector]:
        value, slopes = _log_loss(rows @ parameters, credits, weights)
        return value, rows.T @ slopes

    return minimise(loss, weights @ rows**2)


def _log_loss(scores: Vector, credits: Vector, weights: Vector) -> tuple[float, Vector]:
    """Its value, and its slope at each score."""
    value = weights @ (np.logaddexp(0, scores) - credits * scores)
    return float(value), weights * (expit(scores) - credits)


def minimise(loss: Loss, curvature: Vector) -> Vector:
    """L-BFGS on the penalised loss, in units that make common and rare features move alike."""
    units = (1 + _OVERLAP * curvature) ** -0.5

    def penalised(position: Vector) -> tuple[float, Vector]:
        parameters = position * units
        value, gradient = loss(parameters)
        return value + float(parameters @ parameters) / 2, (gradient + parameters) * units

    first = np.zeros(len(units))
    found = minimize(penalised, first, jac=True, method="L-BFGS-B", options={"ftol": _TOLERANCE})
    if found.status == 1:
        raise ImparError("the fit did not converge", "check that the labels belong to this text")
    parameters: Vector = found.x * units
    return parameters
