"""The standardised terms of many rows, laid out terms × rows and read in cache-sized blocks."""

from collections.abc import Callable
from typing import Any

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.base.linear import triangle_of, weighted_gram
from lrviz.core.data.moments import row_blocks, short_blocks
from lrviz.core.data.scaled_terms import ScaledTerms

_MOST_COPIED = 50_000_000  # cells
Rows = slice | Ints
Pulse = Callable[[], None]  # called between blocks; it may wait, or raise to abandon the work


def no_pulse() -> None:
    """For work that nobody interrupts."""


class Design:
    """Terms held in memory."""

    def __init__(self, matrix: Floats, pulse: Pulse = no_pulse) -> None:
        self._matrix = matrix
        self.size: int = len(matrix)
        self.rows: int = matrix.shape[1]
        self.pulse = pulse

    def passes(self, outputs: int, hessian: bool) -> list[slice]:
        """The blocks of a pass that makes so many scores a row."""
        if hessian:
            return short_blocks(self.rows, self.size * outputs)
        return row_blocks(self.rows, self.size + outputs)

    def block(self, rows: Rows) -> Floats:
        """These rows, in the form that the methods below take."""
        self.pulse()
        if isinstance(rows, slice):
            return self._matrix[:, rows]
        if self._matrix.flags.c_contiguous:
            return self._matrix.take(rows, axis=1)
        return self._matrix.T[rows].T

    def scorer(self, theta: Floats) -> Callable[[Floats], Floats]:
        """The function from a block to its scores."""
        return theta.__matmul__

    def pull(self, residual: Floats, block: Floats) -> Floats:
        """A block's part of the gradient, in the form that `gradient` takes the sum of."""
        return residual @ block.T

    def gradient(self, pulls: Floats) -> Floats:
        return pulls

    def standardised(self, block: Floats) -> Floats:
        return block

    def gram(self, weights: Floats | None = None) -> Floats:
        """The mean product of every two terms, under weights of mean 1."""
        if weights is None:
            return self._matrix @ self._matrix.T / self.rows
        return weighted_gram(self._matrix, weights) / self.rows

    def scores(self, vectors: Floats, rows: slice, own: Mask | None = None) -> Floats:
        """Vectors × outputs × rows, less the score of each row's `own` output if that is given."""
        return leads(vectors, self.terms(rows), own)

    def triangle(self) -> Floats:
        """R with RᵀR the summed products of the terms, which keeps twice the digits of those."""
        return triangle_of(map(self.terms, row_blocks(self.rows, self.size)), self.size)

    def whitening(self, used: Mask) -> Floats:
        """Terms × used terms: combinations of them that are orthonormal, the intercept first."""
        triangle = np.linalg.qr(self.triangle()[:, used], mode="r")
        basis: Floats = np.eye(self.size)[:, used] @ np.linalg.inv(triangle) * self.rows**0.5
        return basis

    def terms(self, rows: Rows) -> Floats:
        return self.standardised(self.block(rows))

    @property
    def kind(self) -> np.dtype[Any]:
        return self._matrix.dtype

    def in_single_precision(self) -> "Design":
        """A copy that passes are twice as quick on; itself, if that would dwarf the table."""
        if self.size * self.rows > max(2 * self._matrix.size, _MOST_COPIED):
            return self
        matrix = np.empty((self.rows, self.size), np.float32).T
        for rows in row_blocks(self.rows, self.size):
            self._copy_terms(rows, matrix[:, rows])
        return Design(matrix, self.pulse)

    def _copy_terms(self, rows: slice, out: Floats) -> None:
        out[:] = self.terms(rows)

    def take(self, rows: Rows) -> "Design":
        return Design(self.terms(rows), self.pulse)


class StreamedDesign(Design):
    """Terms made from the columns block by block, with the scaling folded into the coefficients.

    Copying a large table costs as much as several passes over it, and a fit needs only a few.
    """

    def __init__(self, terms: ScaledTerms, columns: Floats, pulse: Pulse = no_pulse) -> None:
        super().__init__(columns, pulse)
        self.size = len(terms)
        self._terms = terms

    def block(self, rows: Rows) -> Floats:
        return self._terms.raw(super().block(rows))

    def scorer(self, theta: Floats) -> Callable[[Floats], Floats]:
        intercepts, weights = self._terms.fold(theta)

        def scores(block: Floats) -> Floats:
            products = weights @ block
            products += intercepts
            return products

        return scores

    def pull(self, residual: Floats, block: Floats) -> Floats:
        return np.concatenate([residual.sum(axis=1, keepdims=True), residual @ block.T], axis=1)

    def gradient(self, pulls: Floats) -> Floats:
        pulls[:, 1:] -= pulls[:, :1] * self._terms.centre
        pulls[:, 1:] /= self._terms.scale
        return pulls

    def standardised(self, block: Floats) -> Floats:
        return self._terms.standardise(block)

    def _copy_terms(self, rows: slice, out: Floats) -> None:
        scale = self._terms.scale
        if (np.abs(np.log10(scale[np.isfinite(scale)])) > 30).any():  # beyond single precision
            super()._copy_terms(rows, out)
            return
        out[0] = 1.0
        np.subtract(self.block(rows), self._terms.centre[:, None], out=out[1:])
        out[1:] /= scale[:, None].astype(out.dtype)

    def gram(self, weights: Floats | None = None) -> Floats:
        raw = np.zeros((self.size - 1, self.size))
        for rows in row_blocks(self.rows, self.size):
            block = self.block(rows)
            if weights is None:
                raw += self.pull(block, block)
            else:
                raw += np.column_stack([block @ weights[rows], weighted_gram(block, weights[rows])])
        ones = np.concatenate([[self.rows], raw[:, 0]])
        # Standardise one side of each product, and then the other.
        return self.gradient(self.gradient(np.vstack([ones, raw])).T) / self.rows


def leads(vectors: Floats, terms: Floats, own: Mask | None) -> Floats:
    scores = vectors @ terms
    if own is not None:
        scores -= (scores * own).sum(axis=1, keepdims=True)
    return scores
