"""Finds the terms that earlier terms already determine."""

from typing import Any

import numpy as np

from lrviz.core.arrays import Floats, Mask
from lrviz.core.design import Design
from lrviz.core.linear import plain_cholesky
from lrviz.core.moments import row_blocks

_PLAINLY_APART = 1e-4  # of a term's length: a Gram matrix resolves this much safely
_SAME = 1e-6


def plainly_independent(gram: Floats, constant: Mask | None) -> bool:
    factor = plain_cholesky(gram if constant is None else gram + np.diag(constant))
    return factor is not None and bool(min(factor.diagonal().tolist()) > _PLAINLY_APART)


def find_collinear(design: Design, constant: Mask) -> Mask:
    """Term by term and unpivoted, so that of two twins it is the later that goes."""
    triangle: Any = np.empty((0, design.size))
    for rows in row_blocks(design.rows, design.size):
        triangle = np.linalg.qr(np.vstack([triangle, design.terms(rows).T]), mode="r")

    basis, found = np.zeros((len(triangle), len(triangle))), 0
    collinear = np.zeros(design.size, dtype=bool)
    for index in np.flatnonzero(~constant):
        rest = triangle[:, index] / np.linalg.norm(triangle[:, index])
        for _ in range(2):  # the second round removes the rounding of the first
            rest -= basis[:found] @ rest @ basis[:found]
        length = np.linalg.norm(rest)
        if length < _SAME:
            collinear[index] = True
        else:
            basis[found], found = rest / length, found + 1
    return collinear
