"""Very many rows as counts in cells, with those that a picture of counts would lose kept apart."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.data.moments import row_blocks
from lrviz.lab.places import Axes
from lrviz.lab.plane import Span
from lrviz.lab.split import Split
from lrviz.lab.worker import pulse

MOST_SINGLES = 2500
_NEIGHBOURHOOD = 4  # cells along the side of a block
_FEW = 6  # rows of a class in nine blocks


@dataclass(frozen=True, eq=False)
class Density:
    spans: tuple[Span, Span]
    counts: Ints  # classes × up × across, of the rows that are no singles
    singles: Ints  # rows with few others of their class near by
    xs: Floats  # of the singles
    ys: Floats


def density(split: Split, axes: Axes, spans: tuple[Span, Span], shape: tuple[int, int]) -> Density:
    """Over at least that many cells, across and up."""
    data, classes = split.data, len(split.data.classes)
    across, up = (-(-each // _NEIGHBOURHOOD) * _NEIGHBOURHOOD for each in shape)
    outside = classes * up * across
    cells = np.empty(data.rows, dtype=np.int32)
    counts = np.zeros(outside + 1, dtype=np.intp)
    blocks = row_blocks(data.rows, 2)
    for block in blocks:
        pulse()
        xs, ys = axes.places(data, np.arange(*block.indices(data.rows)))
        x, y = _cell(xs, spans[0], across), _cell(ys, spans[1], up)
        inside = (x >= 0) & (x < across) & (y >= 0) & (y < up)
        cells[block] = np.where(inside, (data.labels[block] * float(up) + y) * across + x, outside)
        np.add.at(counts, cells[block], 1)

    grid = counts[:-1].reshape(classes, up, across)
    lonely = np.append(_lonely(grid).ravel(), False)
    found = []
    for block in blocks:
        pulse()
        found.append(block.start + np.flatnonzero(lonely.take(cells[block])))
    if data.weights is not None:  # the lightest row counts as one
        counts[:] = np.bincount(cells, data.weights / data.weights.min(), len(counts)).clip(
            max=1e15
        )
    counts[lonely] = 0
    singles = np.concatenate(found)
    return Density(spans, grid, singles, *axes.places(data, singles))


def _cell(values: Floats, span: Span, count: int) -> Floats:
    values -= span[0]
    values *= count / (span[1] - span[0])
    return np.floor(values, out=values)


def _lonely(counts: Ints) -> Mask:
    """The cells of a class that is rare in the picture, and those with few of their class near."""
    classes, up, across = counts.shape
    side = _NEIGHBOURHOOD
    blocks = counts.reshape(classes, -1, side, across).sum(axis=2)
    blocks = blocks.reshape(classes, up // side, -1, side).sum(axis=3)
    near = sliding_window_view(np.pad(blocks, ((0, 0), (1, 1), (1, 1))), (3, 3), (1, 2))
    company = near.sum(axis=(3, 4))
    company[blocks.sum(axis=(1, 2)) <= MOST_SINGLES // classes] = 0
    few = company <= _FEW
    rows_with = np.bincount(company[few], blocks[few], minlength=1).cumsum()
    chosen: Mask = company < np.searchsorted(rows_with, MOST_SINGLES, side="right")
    return chosen.repeat(side, axis=1).repeat(side, axis=2)
