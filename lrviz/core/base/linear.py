"""Linear algebra. LAPACK is called directly: on small matrices its wrappers cost the most."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np

from lrviz.core.base.arrays import Floats


@cache
def _lapack() -> Any:
    from scipy.linalg import lapack

    return lapack


def weighted_gram(terms: Floats, weights: Floats) -> Floats:
    if len(terms) < 10:
        return (terms * weights) @ terms.T
    rooted = terms * np.sqrt(weights)  # a matrix times its own transpose takes half the work
    return rooted @ rooted.T


def cholesky(matrix: Floats) -> Floats | None:
    """The upper factor, or None if the matrix is not positive definite."""
    if len(matrix) >= 64:  # SciPy's BLAS would start threads that fight NumPy's for the cores
        return plain_cholesky(matrix)
    factor, failed = _lapack().dpotrf(matrix)
    return None if failed else factor


def plain_cholesky(matrix: Floats) -> Floats | None:
    """The same without SciPy, which takes a quarter of a second to load."""
    try:
        return np.linalg.cholesky(matrix).T
    except np.linalg.LinAlgError:
        return None


def damped_cholesky(matrix: Floats) -> Floats:
    """The factor after the least ridge that makes a semi-definite matrix definite."""
    factor, ridge = cholesky(matrix), 0.0
    while factor is None:
        ridge = 100 * ridge or 1e-15 * abs(float(matrix.trace())) + 1e-30
        if not ridge < np.inf:
            raise FloatingPointError("the curvature is not finite")
        factor = cholesky(matrix + ridge * np.eye(len(matrix)))
    return factor


def solve_factored(factor: Floats, vector: Floats) -> Floats:
    solution: Floats = _lapack().dpotrs(factor, vector)[0]
    return solution


def exceeds(matrix: Floats, least: float) -> bool:
    """Whether every eigenvalue of a symmetric matrix is above that."""
    lowered = matrix.copy()
    lowered.flat[:: len(lowered) + 1] -= least
    return not matrix.size or cholesky(lowered) is not None


def triangle_of(blocks: Iterable[Floats], size: int) -> Floats:
    """R of the QR factorisation of rows that come in blocks, each laid out `size` × rows."""
    triangle: Any = np.zeros((size, size))
    for block in blocks:
        triangle = np.linalg.qr(np.vstack([block.T, triangle]), mode="r")
    return np.asarray(triangle)


def null_space(gram: Floats, tolerance: float) -> tuple[Floats, Floats]:
    """Orthonormal columns for the directions that a Gram matrix cannot see, and for the rest."""
    values, vectors = np.linalg.eigh(gram)
    unseen = values <= tolerance
    return vectors[:, unseen], vectors[:, ~unseen]
