"""How labels are spelt and ordered, and which one is the positive class."""

import math
import re
from collections.abc import Sequence

import numpy as np

STRAY_SHARE = 0.2  # of a label's cells: other spellings that make up less are slips
_FLOATS = (float, np.floating)
_AFFIRMATIVE = frozenset({
    "yes", "y", "true", "t", "case", "positive", "pos", "+", "success", "pass", "passed",
    "present", "event", "ja", "oui", "si", "sí", "sim", "wahr", "vrai", "是", "有", "阳性",
})  # fmt: skip
_NEGATIVE = frozenset({
    "no", "n", "false", "none", "negative", "neg", "control", "absent", "nein", "non", "否", "无",
})  # fmt: skip
_NEGATIONS = ("no", "not", "non", "un", "didnot", "nicht", "kein", "不", "未", "非", "无", "没")


def spell(value: object) -> str:
    """A label as text: without outer spaces, and a whole number without decimals."""
    if isinstance(value, _FLOATS) and float(value).is_integer():
        return str(int(value))
    return str(value).strip()


def is_yes_or_no(label: str) -> bool:
    return label.casefold() in _AFFIRMATIVE | _NEGATIVE


def order_key(label: str) -> tuple[float, str]:
    """Sorts numbers by value, and after them text alphabetically, ignoring case."""
    try:
        number = float(label)
    except ValueError:
        number = math.inf
    return (number if math.isfinite(number) else math.inf), label.casefold()


def guess_positive(classes: Sequence[str], declared: bool = False) -> int:
    """The class whose probability a reader most likely wants; the last, failing any clue.

    Against an order that was `declared`, only a word for yes is clue enough.
    """
    if all(map(str.isdecimal, classes)):
        return len(classes) - 1
    words = [re.sub(r"[\s_-]", "", label.casefold()) for label in classes]

    def standing(index: int) -> tuple[bool, bool, int]:
        word = words[index]
        negates = word.startswith(_NEGATIONS) and any(
            word.startswith(prefix) and word[len(prefix) :] in words for prefix in _NEGATIONS
        )
        return word in _AFFIRMATIVE, declared or not (negates or word in _NEGATIVE), index

    return max(range(len(classes)), key=standing)
