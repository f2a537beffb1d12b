"""Terms on the scale of the bulk of the rows, for when a few lie far from the rest.

A code such as 99999 or a heavy tail does that, above all in its powers. Standardising then squeezes
the other rows into one point, and their differences are lost to rounding.
"""

from dataclasses import replace

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.data.design import Design, Pulse, Rows, leads
from lrviz.core.data.scaled_terms import ScaledTerms

MOST_SCORING_ERROR = 1e-3  # in a fitted row's probability, which is scored in double precision
_FAR = 1e3  # bulks, in the highest power
_BULK = 2.5  # units from the origin
_LARGEST = 1e100
_CAP = 1e2
_MOST_ROUNDING = 1e-11


def bulk_terms(standard: ScaledTerms, columns: Floats) -> tuple[ScaledTerms, bool]:
    """The same terms about each column's bulk, and whether any row is far from it."""
    power = max(standard.listed.most_factors, 1)
    origin, unit, farthest = np.zeros(len(columns)), np.ones(len(columns)), 0.0
    for index, movable in enumerate(standard.listed.movable):
        # Each value counts once, so that a code is not taken for the bulk however common it is.
        if movable and len(values := np.unique(columns[index])) > 1:
            origin[index] = values[(len(values) - 1) // 2]
            distances = np.abs(values[values != origin[index]] - origin[index])
            near, reach = np.quantile(distances, [0.25, 1.0], method="lower")
            wanted = max(min(4 * near, reach), reach / _LARGEST ** (1 / power))
            unit[index] = 2.0 ** np.round(np.log2(wanted))  # dividing by it rounds nothing
            farthest = max(farthest, reach / unit[index] / _BULK)
    terms = replace(standard.unscaled(), origin=origin, unit=unit, plain=False)
    return terms, farthest**power > _FAR


class BulkDesign(Design):
    """Bulk terms, made block by block."""

    def __init__(self, terms: ScaledTerms, columns: Floats, pulse: Pulse) -> None:
        super().__init__(columns, pulse)
        self.size = len(terms)
        self._terms = terms

    def block(self, rows: Rows) -> Floats:
        return self._terms.standardise(self._terms.raw(super().block(rows)))

    def scores(self, vectors: Floats, rows: slice, own: Mask | None = None) -> Floats:
        """Where large products cancel, the row is worked out again in extended precision."""
        terms, doubles = self.block(rows), vectors.astype(float)
        scores = leads(doubles, terms, own)
        rounding = np.finfo(float).eps * np.abs(doubles).max(axis=(0, 1)) @ np.abs(terms)
        if len(doubtful := np.flatnonzero(rounding > _MOST_ROUNDING)):
            columns = self._matrix[:, rows][:, doubtful].astype(np.longdouble)
            terms = self._terms.standardise(self._terms.raw(columns))
            own = None if own is None else own[:, doubtful]
            scores[..., doubtful] = leads(vectors.astype(np.longdouble), terms, own)
        return scores


class CappedDesign(Design):
    """A design with its far rows shortened, in a basis of its terms if one is given.

    A shorter row keeps the sign of its score, so this changes neither separation nor collinearity,
    and both can be judged within double precision.
    """

    def __init__(self, whole: Design, measured: Mask, basis: Floats | None = None) -> None:
        """A row's length is that of its largest `measured` term."""
        self._whole, self._measured, self._basis = whole, measured, basis
        self.size = whole.size if basis is None else basis.shape[1]
        self.rows, self.pulse = whole.rows, whole.pulse

    def block(self, rows: Rows) -> Floats:
        whole = self._whole.terms(rows)
        terms: Floats = whole / np.maximum(np.abs(whole[self._measured]).max(axis=0) / _CAP, 1.0)
        return terms if self._basis is None else self._basis.T @ terms
