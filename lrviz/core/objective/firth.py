"""Firth's correction for logit: Jeffreys' prior as a penalty (Firth 1993)."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.linear import plain_cholesky, triangle_of
from lrviz.core.objective.objective import Objective, Point


class FirthObjective(Objective):
    """The mean loss less ½·ln det(information) / cases.

    The determinant is relative to its largest, at zero, so that no choice of units shifts it.
    """

    @property
    def hessian_cost(self) -> float:
        # The Hessian given leaves out the penalty's, so secant updates do better than a new one.
        return 20.0

    def evaluate(self, theta: Floats, hessian: bool = False) -> Point:
        plain = super().evaluate(theta, hessian=True)
        assert plain.hessian is not None
        value, gradient = self._correction(theta, plain.hessian)
        information = plain.hessian if hessian else None
        return Point(theta, plain.value + value, plain.gradient + gradient, information)

    def loss(self, theta: Floats, value: float | None = None) -> float:
        return self.plain().loss(theta)

    def plain(self) -> Objective:
        return Objective(
            self.model, self.design, self.targets, 1, weights=self.weights, idle=self.idle
        )

    def batch_gradient(self, theta: Floats, rows: Ints, weights: Floats | None) -> Floats:
        plain = self.plain()
        correction = self._correction(theta, plain.hessian(theta))[1]
        return plain.batch_gradient(theta, rows, weights) + correction

    def weighted_terms(self, theta: Floats) -> Iterator[tuple[Floats, Floats, Floats]]:
        """Blocks of terms, their scores, and the roots of their weights in the mean information."""
        for rows in self.blocks:
            terms = self.design.terms(rows)
            scores = theta @ terms
            odds = np.exp(-np.abs(scores) / 2)
            shares = self.case_weights(rows) / self.cases
            yield terms, scores, odds / (1 + odds * odds) * np.sqrt(shares)

    def factor(self, theta: Floats, information: Floats) -> Floats:
        """The information's upper triangular factor; from the rows, if it has lost digits."""
        factor = plain_cholesky(information)
        if factor is not None and (factor.diagonal() ** 2 > 1e-6 * information.diagonal()).all():
            return factor
        used = self.used_terms
        blocks = (terms * roots * used[:, None] for terms, _, roots in self.weighted_terms(theta))
        return triangle_of([*blocks, np.diag(~used) * 1.0], self.size)

    @cached_property
    def _most_log_determinant(self) -> float:
        zero = np.zeros(self.size)
        return _half_log_determinant(self.factor(zero, self.plain().hessian(zero)))

    def _correction(self, theta: Floats, information: Floats) -> tuple[float, Floats]:
        gradient, factor = np.zeros_like(theta), self.factor(theta, information)
        if not np.abs(factor.diagonal()).min() > 1e-140:  # so far out that no row has any weight
            return np.inf, gradient
        whiten, count = np.linalg.inv(factor).T, self.cases
        if self.idle is not None:  # they are not in the model, so they give no row leverage
            whiten[self.idle] = 0.0
        for terms, scores, roots in self.weighted_terms(theta):
            # Weighted first: far out, the weights are as tiny as the whitened terms are huge.
            leverage = np.square(whiten @ (terms * roots)).sum(axis=0)
            gradient += terms @ (leverage * np.tanh(scores / 2) / 2)
        if self.idle is not None:
            gradient[self.idle] = 0.0
        shortfall = self._most_log_determinant - _half_log_determinant(factor)
        return shortfall / count, gradient / count


def _half_log_determinant(factor: Floats) -> float:
    return float(np.log(np.abs(factor.diagonal())).sum())
