"""Firth's correction for logit: Jeffreys' prior as a penalty (Firth 1993)."""

import numpy as np

from lrviz.core.arrays import Floats, Ints
from lrviz.core.objective import Objective, Point


class FirthObjective(Objective):
    """The mean loss less ½·ln det(information) / rows."""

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
        return Objective(self.model, self.design, self.targets, self.outputs, idle=self.idle)

    def batch_gradient(self, theta: Floats, rows: Ints) -> Floats:
        plain = self.plain()
        return plain.batch_gradient(theta, rows) + self._correction(theta, plain.hessian(theta))[1]

    def _correction(self, theta: Floats, information: Floats) -> tuple[float, Floats]:
        gradient = np.zeros_like(theta)
        try:
            factor = np.linalg.cholesky(information)
        except np.linalg.LinAlgError:  # so far out that no row has any weight left
            return np.inf, gradient
        whiten, count = np.linalg.inv(factor), self.design.rows
        if self.idle is not None:  # they are not in the model, so they give no row leverage
            whiten[self.idle] = 0.0
        for rows in self.blocks:
            terms = self.design.terms(rows)
            p = self.model.own_probabilities(theta @ terms)
            # Weighted first: far out, the weights are as tiny as the whitened terms are huge.
            leverage = np.square(whiten @ (terms * np.sqrt(p * (1.0 - p) / count))).sum(axis=0)
            gradient += terms @ (leverage * (p - 0.5))
        if self.idle is not None:
            gradient[self.idle] = 0.0
        return -float(np.log(factor.diagonal()).sum()) / count, gradient / count
