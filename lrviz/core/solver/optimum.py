"""The lowest point of one objective, and what the rows say about the coefficients there."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.base.linear import exceeds, plain_cholesky
from lrviz.core.objective.firth import FirthObjective
from lrviz.core.objective.objective import Objective
from lrviz.core.solver.separation import WELL_CURVED, Separation


@dataclass(frozen=True, eq=False)
class Optimum:
    """One-vs-rest has one for each class."""

    objective: Objective
    theta: Floats
    value: float
    found: bool  # or else `theta` is only the best that was seen, and no number is reported
    separation: Separation | None = None
    basis: Floats | None = None  # from the objective's coefficients to those of the terms
    known_root: Floats | None = None
    rivals: tuple[Floats, ...] = ()  # other peaks of Firth's likelihood, nearly as high

    @property
    def coefficients(self) -> Floats:
        return self.by_terms(self.theta)

    @cached_property
    def information(self) -> Floats:
        """The observed information, summed over the cases, in the bounded directions."""
        objective = self.objective
        information = self.loss_hessian * objective.cases
        objective.pin_idle(information, objective.cases)
        information = objective.of_contrasts(information)
        if self.separation is None:
            return information
        bounded = self.separation.bounded
        return bounded.T @ information @ bounded

    @cached_property
    def loss_hessian(self) -> Floats:
        return self.objective.information(self.theta) / self.objective.cases

    @property
    def well_conditioned(self) -> bool:
        most = self.information.diagonal().max(initial=self.objective.cases)
        return exceeds(self.information, WELL_CURVED * most)

    @cached_property
    def root(self) -> Floats:
        """R with R·Rᵀ the covariance of the objective's reported coefficients."""
        if self.known_root is not None:
            return self.known_root
        self._check_rows_unchanged()
        factor = plain_cholesky(self.information)
        assert factor is not None  # the solver has shown it to be well conditioned
        root = np.linalg.inv(factor)
        root = self.separation.bounded @ root if self.separation else root
        if self.objective.idle is not None and root.size:
            root.reshape(-1, self.objective.design.size, root.shape[1])[:, self.objective.idle] = (
                0.0
            )
        return root

    def by_terms(self, directions: Floats) -> Floats:
        return directions if self.basis is None else self.basis @ directions

    def _check_rows_unchanged(self) -> None:
        """Large arrays are not copied, so their owner may have written to them since the fit."""
        rounding = 1e-4 if isinstance(self.objective, FirthObjective) else 1e-8  # a determinant
        if not abs(self.objective.evaluate(self.theta).value - self.value) < rounding:
            raise InputError(
                "The array was changed in place after the fit, so its standard errors cannot be "
                "computed. Fit again, or read the coefficients before changing it."
            )
