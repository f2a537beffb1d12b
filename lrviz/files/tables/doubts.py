"""Cells that may be labels, though they read as numbers or as missing."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from lrviz.core.data.labels import STRAY_SHARE, is_yes_or_no

_MOST_LABELS = 100
_MOST_SPELT_TWICE = 20


def label_like(counts: Mapping[str, int]) -> list[str]:
    """Of a column's spellings, with their counts, some that numbers would not keep apart."""
    if not counts or len(counts) > _MOST_LABELS or 2 * len(counts) > max(sum(counts.values()), 20):
        return []
    if all(map(str.isdecimal, counts)):
        return sorted(cell for cell in counts if len(cell) > 1 and cell[0] == "0")[:2]
    return [] if len(counts) > _MOST_SPELT_TWICE else _versions(counts) or _lists(counts)


def _versions(counts: Mapping[str, int]) -> list[str]:
    """Such as 1.1 and 1.10, where neither is a stray."""
    by_value = defaultdict(list)
    for cell in counts:
        if re.fullmatch(r"\d+\.\d*[1-9]\d*", cell):
            by_value[float(cell)].append(cell)
    for cells in by_value.values():
        seen = [counts[cell] for cell in cells]
        if max(seen) <= (1 - STRAY_SHARE) * sum(seen):
            return sorted(cells)
    return []


def _lists(cells: Collection[str]) -> list[str]:
    """Such as the answer “1,2” among the answers 1 and 2."""
    if not all(re.fullmatch(r"[1-9]\d?(,[1-9]\d?)?", cell) for cell in cells):
        return []
    answers = {cell: [*map(int, cell.split(","))] for cell in cells}
    pairs = {cell: each for cell, each in answers.items() if len(each) == 2}
    firsts = {each[0] for each in answers.values()}
    rising = all(first < second for first, second in pairs.values())
    return sorted(cell for cell, each in pairs.items() if rising and each[1] in firsts)[:2]


def are_codes(labels: Collection[object]) -> bool:
    """Whether NA would be one of their kind: short capitals, such as EU and APAC."""
    return bool(labels) and all(
        re.fullmatch("[A-Z]{2,5}", str(each)) and not is_yes_or_no(str(each)) for each in labels
    )
