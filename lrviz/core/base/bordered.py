"""A symmetric matrix that is diagonal but for a border, as the levels of one column make it."""

from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.linear import plain_cholesky


class Bordered:
    """The diagonal part comes first, and is eliminated. Leading axes make a stack of them."""

    def __init__(self, diagonal: Floats, border: Floats, corner: Floats) -> None:
        """The `border` is levels × others."""
        self.diagonal, self.border, self.corner = diagonal, border, corner
        self.levels: int = diagonal.shape[-1]

    @cached_property
    def ratios(self) -> Floats:
        return self.border / self.diagonal[..., None]

    @cached_property
    def complement(self) -> Floats:
        """Schur's: what is left of the corner."""
        return self.corner - self.border.mT @ self.ratios if self.levels else self.corner

    @cached_property
    def inverse_corner(self) -> Floats:
        return np.linalg.inv(self.complement)

    def solve(self, vectors: Floats) -> Floats:
        """For vectors that are rows."""
        if not self.levels:
            return vectors @ self.inverse_corner
        first, others = vectors[..., : self.levels], vectors[..., self.levels :]
        others = (others - first @ self.ratios) @ self.inverse_corner
        first = first / self.diagonal[..., None, :] - others @ self.ratios.mT
        return np.concatenate([first, others], axis=-1)

    @property
    def log_determinant(self) -> Floats:
        logs: Floats = np.linalg.slogdet(self.complement)[1]
        return logs + np.log(self.diagonal).sum(axis=-1) if self.levels else logs

    @property
    def least_pivot(self) -> float:
        """As a share of its entry on the diagonal; 0 unless the matrix is positive definite."""
        factor = plain_cholesky(self.complement) if self.diagonal.min() > 0 else None
        return 0 if factor is None else (factor.diagonal() ** 2 / self.corner.diagonal()).min()

    def plus(self, diagonal: Floats) -> "Bordered":
        first, others = np.split(diagonal, [self.levels])
        return Bordered(self.diagonal + first, self.border, self.corner + np.diag(others))

    def dense(self) -> Floats:
        return np.block([[np.diag(self.diagonal), self.border], [self.border.T, self.corner]])
