"""Means and standard deviations of columns, in one pass over cache-sized blocks."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset

_BLOCK_CELLS = 1 << 17  # a megabyte, so that a block is still cached when it is read again
_LONGEST_BLOCK = 1 << 14
_SHORTEST_BLOCK = 1 << 9
_EXTREME = 1e100  # squares of a spread past this, or under its inverse, leave the range of floats
_ONES = np.ones(_LONGEST_BLOCK)


def row_blocks(rows: int, width: int) -> list[slice]:
    """Of a round length, since the logit takes its logarithms eight rows at a time."""
    length = max(_SHORTEST_BLOCK, min(_LONGEST_BLOCK, _BLOCK_CELLS // width // 64 * 64))
    return [slice(start, start + length) for start in range(0, rows, length)]


def short_blocks(rows: int, width: int) -> list[slice]:
    """For work that copies each block: a large copy is slow to get from the system."""
    return row_blocks(rows, 5 * width)


def mean_and_variance(
    blocks: Iterable[Floats], rows: int, weights: Floats | None
) -> tuple[Floats, Floats]:
    """From plain sums, so the variance loses digits where the mean dwarfs the spread.

    The `weights` have mean 1.
    """
    total: Any = 0.0
    squares: Any = 0.0
    start = 0
    for block in blocks:  # BLAS sums fast whichever way the block lies in memory
        stop = start + block.shape[1]
        own = _ONES[: stop - start] if weights is None else weights[start:stop]
        total = total + block @ own
        squares = squares + (np.vecdot(block, block) if weights is None else np.square(block) @ own)
        start = stop
    mean = total / rows
    return mean, squares / rows - mean * mean


def column_moments(data: Dataset) -> tuple[Floats, Floats]:
    """Exact means and population deviations. Refuses values that are not finite."""
    columns, features, weights = data.columns, data.features, data.relative_weights
    width, rows = columns.shape
    with np.errstate(all="ignore"):
        blocks = (columns[:, block] for block in row_blocks(rows, width))
        mean, variance = mean_and_variance(blocks, rows, weights)
        sound = (variance > 1e-5 * mean * mean + _EXTREME**-2) & (variance < _EXTREME**2)
        deviation = np.sqrt(variance)
    if not sound.all():
        for index in np.flatnonzero(~sound).tolist():
            check_finite(columns[index], features[index].name)
            with np.errstate(all="ignore"):
                offsets = columns[index] - columns[index, 0]
            reach = np.abs(offsets).max()
            if reach and not 1 / _EXTREME < reach < _EXTREME:
                raise InputError(
                    Phrase(
                        "The values of “{name}” span {reach:.0e}, and lrviz takes {least:.0e} to "
                        "{most:.0e}. Rescale the column.",
                        name=features[index].name,
                        reach=reach,
                        least=1 / _EXTREME,
                        most=_EXTREME,
                    )
                )
            shift = np.average(offsets, weights=weights)
            mean[index] = columns[index, 0] + shift
            deviation[index] = np.average(np.square(offsets - shift), weights=weights) ** 0.5
    return mean, deviation


def check_finite(column: Floats, name: str) -> None:
    faulty = np.flatnonzero(~np.isfinite(column))
    if len(faulty):
        place = {"name": name, "row": faulty[0] + 1}
        raise InputError(
            Phrase(
                "“{name}” has a missing value (NaN) in row {row:,}. Drop or fill such rows first.",
                **place,
            )
            if np.isnan(column[faulty[0]])
            else Phrase(
                "“{name}” has an infinite value in row {row:,}. Drop or fill such rows first.",
                **place,
            )
        )
