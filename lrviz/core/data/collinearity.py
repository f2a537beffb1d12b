"""Finds the terms that earlier terms already determine."""

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.linear import plain_cholesky
from lrviz.core.data.bulk import BulkDesign, CappedDesign, bulk_terms
from lrviz.core.data.design import Design, Pulse
from lrviz.core.data.scaled_terms import ScaledTerms

PLAINLY_APART = 1e-4  # of a term's length: a Gram matrix resolves this much safely
_SAME = 1e-6


def plainly_independent(gram: Floats, left_out: Mask | None) -> bool:
    factor = plain_cholesky(gram if left_out is None else gram + np.diag(left_out))
    return factor is not None and bool(min(factor.diagonal().tolist()) > PLAINLY_APART)


def find_collinear(standard: ScaledTerms, columns: Floats, pulse: Pulse) -> Mask:
    """With the constant terms, and the multiples of any, whose expansions would bring it back."""
    terms, far = bulk_terms(standard, columns)
    design = BulkDesign(terms, columns, pulse)
    collinear = _determined(CappedDesign(design, np.ones(len(terms), dtype=bool)))
    if far and collinear.any():  # a term that goes may have dwarfed the others in the far rows
        collinear &= _determined(CappedDesign(design, ~collinear))
    return terms.listed.with_multiples(collinear)


def _determined(design: Design) -> Mask:
    """Term by term and unpivoted, so that of two twins it is the later that goes."""
    triangle = design.triangle()
    basis, found = np.zeros((len(triangle), len(triangle))), 0
    determined = np.zeros(design.size, dtype=bool)
    for index, term in enumerate(triangle.T):
        rest = term / (np.linalg.norm(term) or 1.0)
        for _ in range(2):  # the second round removes the rounding of the first
            rest -= basis[:found] @ rest @ basis[:found]
        length = np.linalg.norm(rest)
        if length < _SAME:
            determined[index] = True
        else:
            basis[found], found = rest / length, found + 1
    return determined
