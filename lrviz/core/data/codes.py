"""Finds values such as 99999 or −999, which stand for “unknown” and not for a number."""

import re

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.data.dataset import Dataset

_CODE = re.compile(r"-9|-?(?:9+[6-9]|88+|77+|66+)(?:\.9+)?")
# How far from the other values, in multiples of their range.
_FAR_FOR_A_CODE = 1.5
_FAR_FOR_ANY = 100
_OUTERMOST = 4
_PROBED_ROWS = 200


def suspicious_codes(data: Dataset, deviations: Floats) -> dict[int, list[float]]:
    """By feature. Only columns in which a few rows show a wide gap, or far less spread than the
    `deviations` of all rows, are read whole, so a code that is too rare to matter may pass."""
    probed = np.sort(data.columns[:, :: data.rows // _PROBED_ROWS + 1])
    spans = probed[:, -1] - probed[:, 0]
    gaps = (probed[:, 1:] - probed[:, :-1]).max(axis=1, initial=0)
    # Ordinary values span 2 deviations at the least, and mostly 5 or more.
    doubtful = ((3 * gaps > spans) & (spans > 1)) | (spans < 3 * deviations)
    if not doubtful.any():
        return {}
    # A column of two common values has both marks, and no code.
    edge = probed.shape[1] // 20
    two = (gaps == spans) & (probed[:, -1 - edge] - probed[:, edge] == spans)
    doubtful = doubtful & (deviations > 0.5) & ~(two & (spans > 1.99 * deviations))
    return {
        index: codes
        for index in doubtful.nonzero()[0].tolist()
        if not data.features[index].levels and (codes := codes_in(data, index))
    }


def codes_in(data: Dataset, feature: int) -> list[float]:
    column = data.columns[feature]
    if all(data.cases_among(column == end) < 2 for end in (column.min(), column.max())):
        return []
    values = np.unique(column)
    outer = np.union1d(values[:_OUTERMOST], values[-_OUTERMOST:]).tolist()
    like_codes = [each for each in outer if _CODE.fullmatch(f"{each:.15g}")]
    for suspects, far, fewest_others in (
        (like_codes, _FAR_FOR_A_CODE, 2),
        (outer[:1], _FAR_FOR_ANY, 5),
        (outer[-1:], _FAR_FOR_ANY, 5),
    ):
        others = np.setdiff1d(values, suspects, assume_unique=True)
        if len(others) >= fewest_others:
            low, high = others[0], others[-1]
            codes = [each for each in suspects if max(low - each, each - high) > far * (high - low)]
            if data.cases_among(np.isin(column, codes)) > 1:
                return codes
    return []
