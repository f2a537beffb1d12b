"""A design that keeps each text column as one code a row, and not as a term for each level."""

from collections.abc import Callable
from functools import cached_property
from itertools import combinations, pairwise

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.bordered import Bordered
from lrviz.core.data.design import Design, Pulse, Rows, StreamedDesign, no_pulse
from lrviz.core.data.scaled_terms import ScaledTerms

_LONGEST_BLOCK = 1 << 15  # so that what a pass makes of it stays in the cache


class LevelDesign(Design):
    """Its matrix has the other terms, standardised, and then the codes, as integers' bits.

    A coded term is 0 or 1 here: its centring and scaling are folded into the coefficients. What is
    called *raw* is in those terms, and in the order of `Bordered`: the widest column's come first.
    """

    def __init__(self, terms: ScaledTerms, matrix: Floats, pulse: Pulse = no_pulse) -> None:
        super().__init__(matrix, pulse)
        self._terms, self.size, self._coded = terms, len(terms), terms.listed.coded
        self._others = terms.listed.uncoded_positions
        self._shift: Floats = np.append(0.0, terms.centre)
        self._scale: Floats = np.append(1.0, terms.scale)
        self._shift[self._others], self._scale[self._others] = 0.0, 1.0
        self.widest = self._coded[0].count

    @classmethod
    def of(cls, terms: ScaledTerms, columns: Floats, pulse: Pulse = no_pulse) -> "LevelDesign":
        listed, others = terms.listed, terms.listed.uncoded_positions[1:] - 1
        matrix = np.ones((1 + len(others) + len(listed.coded), columns.shape[1]))
        raw = listed.uncoded.evaluate(columns, terms.origin, terms.unit)
        np.subtract(raw, terms.centre[others, None], out=raw)
        np.divide(raw, terms.scale[others, None], out=matrix[1 : 1 + len(others)])
        for row, each in zip(matrix[1 + len(others) :], listed.coded, strict=True):
            row.view(np.int64)[:] = each.codes(columns[each.feature])
        return cls(terms, matrix, pulse)

    def passes(self, outputs: int, hessian: bool) -> list[slice]:
        length = _LONGEST_BLOCK * (8 if hessian else 1) // max(len(self._matrix) // 8, outputs, 1)
        length = max(length // 64 * 64, 512)
        return [slice(start, start + length) for start in range(0, self.rows, length)]

    def _parts(self, block: Floats) -> tuple[Floats, Ints]:
        return block[: len(self._others)], block[len(self._others) :].view(np.int64)

    def scorer(self, theta: Floats) -> Callable[[Floats], Floats]:
        weights = self._folded(theta)
        tables = [np.pad(weights[:, each.positions], ((0, 0), (0, 1))) for each in self._coded]

        def scores(block: Floats) -> Floats:
            others, codes = self._parts(block)
            total: Floats = np.dot(weights[:, self._others], others)
            for table, own in zip(tables, codes, strict=True):
                total += table.take(own, axis=1, mode="clip")
            return total

        return scores

    def _folded(self, theta: Floats) -> Floats:
        weights = theta / self._scale
        weights[:, 0] -= weights @ self._shift
        return weights

    def pull(self, residual: Floats, block: Floats) -> Floats:
        (others, codes), pulls = self._parts(block), np.empty((len(residual), self.size))
        pulls[:, self._others] = residual @ others.T
        for each, own in zip(self._coded, codes, strict=True):
            pulls[:, each.positions] = [_sums(own, line, each.count) for line in residual]
        return pulls

    def gradient(self, pulls: Floats) -> Floats:
        return (pulls - pulls[:, :1] * self._shift) / self._scale

    def standardised(self, block: Floats) -> Floats:
        others, codes = self._parts(block)
        terms = np.zeros((self.size, block.shape[1]))
        terms[self._others] = others
        for each, own in zip(self._coded, codes, strict=True):
            rows = np.flatnonzero(own < each.count)
            terms[each.positions.start + own[rows], rows] = 1.0
        terms -= self._shift[:, None]
        terms /= self._scale[:, None]
        return terms

    def take(self, rows: Rows) -> "LevelDesign":
        return LevelDesign(self._terms, self.block(rows), self.pulse)

    def in_single_precision(self) -> Design:
        return self

    def gram(self, weights: Floats | None = None) -> Floats:
        weights = np.ones(self.rows) if weights is None else weights
        return self.products(self._matrix, weights) / self.rows

    def products(self, block: Floats, weights: Floats) -> Floats:
        """Of every two standardised terms, summed under these weights."""
        back = np.argsort(self._order)
        raw = self.raw_products(weights, block).dense().take(back, axis=0).take(back, axis=1)
        return self.gradient(self.gradient(raw).T)

    def raw_products(self, weights: Floats, block: Floats | None = None) -> Bordered:
        others, codes = self._parts(self.block(slice(None)) if block is None else block)
        counts = [each.count for each in self._coded]
        edges = np.cumsum([0, *counts]) - self.widest
        parts = [slice(*each) for each in pairwise(edges)]
        last, size = slice(edges[-1], None), self.size - self.widest
        border, corner = np.empty((self.widest, size)), np.zeros((size, size))
        weighted = others * weights
        sums = [
            np.transpose([_sums(own, line, count) for line in weighted])
            for own, count in zip(codes, counts, strict=True)
        ]
        border[:, last] = sums[0]
        for part, own in zip(parts[1:], sums[1:], strict=True):
            corner[part, last] = own
        for one, other in combinations(range(len(counts)), 2):
            shape = counts[one] + 1, counts[other] + 1
            table = _sums(codes[one] * shape[1] + codes[other], weights, shape[0] * shape[1])
            (corner[parts[one]] if one else border)[:, parts[other]] = table.reshape(shape)[
                :-1, :-1
            ]
        corner += corner.T
        for part, own in zip(parts[1:], sums[1:], strict=True):
            corner[part, part] = np.diag(own[:, 0])
        corner[last, last] = weighted @ others.T
        return Bordered(sums[0][:, 0], border, corner)

    @cached_property
    def _order(self) -> Ints:
        every = np.arange(self.size)
        return np.concatenate([*(every[each.positions] for each in self._coded), self._others])

    def raw_coefficients(self, theta: Floats) -> Floats:
        return self._folded(theta)[:, self._order]

    def standardised_coefficients(self, raw: Floats) -> Floats:
        weights = np.empty_like(raw)
        weights[:, self._order] = raw
        weights[:, 0] += weights @ self._shift
        return weights * self._scale

    def raw_slopes(self, slopes: Floats) -> Floats:
        """From derivatives by the standardised coefficients."""
        return (slopes * self._scale + slopes[:, :1] * self._shift)[:, self._order]

    def raw_ridge(self, l2: Floats) -> Floats:
        return (l2 * self._scale**2)[self._order]

    def raw_terms(self) -> tuple[Ints, Floats]:
        """The widest column's codes, and all the other terms."""
        others, codes = self._parts(self._matrix)
        spelt = zip(self._coded[1:], codes[1:], strict=True)
        levels = (own == np.arange(each.count)[:, None] for each, own in spelt)
        return codes[0], np.vstack([*levels, others])


def _sums(codes: Ints, values: Floats, count: int) -> Floats:
    return np.bincount(codes, values, count)[:count].astype(float, copy=False)


def lay_out(
    terms: ScaledTerms, columns: Floats, most_cells: int, pulse: Pulse = no_pulse
) -> Design:
    """Hold the terms in memory if they take no more than `most_cells`, and stream them if not."""
    if terms.listed.coded and len(terms.listed.uncoded) <= 4 * len(columns) + 8:
        return LevelDesign.of(terms, columns, pulse)
    if len(terms) * columns.shape[1] > most_cells:
        return StreamedDesign(terms, columns, pulse)
    return Design(terms.standardise(terms.raw(columns)), pulse)
