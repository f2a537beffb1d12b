"""What the text of one cell stands for: nothing, a number or a date."""

import math
import re
from typing import NamedTuple

MISSING = frozenset({
    "", "?", ".", "NA", "na", "N/A", "n/a", "N/a", "n.a.", "<NA>", "NaN", "nan", "NAN", "-nan",
    "NULL", "null", "\\N", "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!",
    "#SPILL!", "#CALC!", "#ERROR!", "#NV", "#WERT!", "#BEZUG!", "#ZAHL!",
})  # fmt: skip
_ERROR_VALUES = tuple(text for text in MISSING if text.startswith("#"))

_ASCII_FORMS = dict(
    zip("０１２３４５６７８９．，％＋－−’\xa0\u202f\u2009", "0123456789.,%+--'   ", strict=True)
)
_ORNAMENTS = " '%$€£¥￥"
_NUMERAL = re.compile(
    r"([-+]?)([$€£¥￥]?) ?([-+]?)([\d.,](?:[\d.,' ]*[\d.,])?)([eE][-+]?\d+)? ?([%$€£¥￥]?)",
    re.ASCII,
)
_DIGITS = {
    decimal: re.compile(
        rf"(?:\d+|[1-9]\d{{0,2}}([{group}' ])(?:\d{{3}}\1|\d\d,)*\d{{3}})(?:[{decimal}]\d*)?"
        rf"|[{decimal}]\d+"
    )
    for decimal, group in (".,", ",.")
}
_INFINITY = re.compile(r"[-+]?inf(?:inity)?", re.IGNORECASE | re.ASCII)

_MONTH = (
    r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
    r"(?:r?uary?|ch|z|il|[eiy]|ust|t|t?ember|ober)?\.?"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?"
_TIME = r"\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt|[-+]\d\d:?\d\d)?"
_DATE = re.compile(
    rf"""(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?[ ])?
    (?: \d{{4}}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.][ ]?\d\d?[-/.][ ]?(?:\d\d){{1,2}}
      | (?:19|20)\d\d[-/][01]?\d | [01]?\d[-/](?:19|20)\d\d | \d{{2,4}}年\d\d?月(?:\d\d?日)?
      | {_DAY}[-/ ]?{_MONTH}(?:[-/, ]*\d{{2,4}})? | {_MONTH}[-/ ](?:{_DAY}[-/, ]+)?\d{{1,4}}
      | \d{{4}}[-/ ]{_MONTH}(?:[-/ ]\d\d?)?
    )(?:[t, ]+(?-x:{_TIME}))? | (?-x:{_TIME})""",
    re.IGNORECASE | re.VERBOSE,
)


class Numeral(NamedTuple):
    """A number as each decimal mark reads it. At least one of the two readings exists."""

    by_point: float | None
    by_comma: float | None
    unit: str = ""  # a percent or currency sign

    def value(self, mark: str) -> float | None:
        return self.by_point if mark == "." else self.by_comma

    @property
    def mark(self) -> str | None:
        """The decimal mark that this spelling proves."""
        return "." if self.by_comma is None else "," if self.by_point is None else None

    @property
    def ambiguous(self) -> bool:
        return self.mark is None and self.by_point != self.by_comma


def read_numeral(text: str) -> Numeral | None:
    """The number that a cell without outer spaces spells, if it spells one."""
    text = ascii_forms(text)
    match = _NUMERAL.fullmatch(text)
    if not match:
        return Numeral(float(text), float(text)) if _INFINITY.fullmatch(text) else None
    sign, prefix, late_sign, digits, exponent, suffix = match.groups("")
    if (sign and late_sign) or (prefix and suffix):
        return None

    def value(decimal: str) -> float | None:
        shape = _DIGITS[decimal].fullmatch(digits)
        if not shape or (shape[1] and exponent):
            return None
        points = (digits.replace(shape[1], "") if shape[1] else digits).replace(decimal, ".")
        if "," in points or points.count(".") > 1:
            return None
        number = float(bare_number(text, decimal))
        return number / 100 if suffix == "%" else number

    by_point, by_comma = value("."), value(",")
    if by_point is None and by_comma is None:
        return None
    return Numeral(by_point, by_comma, prefix or suffix)


def ascii_forms(text: str) -> str:
    """With the wide and typographic characters of numbers as their plain ones."""
    if not text.isascii():
        for form, plain in _ASCII_FORMS.items():  # on long texts, far quicker than `translate`
            text = text.replace(form, plain)
    return text


def bare_number(numeral: str, mark: str) -> str:
    """What `float` takes, from a numeral in ASCII forms that this decimal mark can read."""
    for ornament in _ORNAMENTS + ("," if mark == "." else "."):
        numeral = numeral.replace(ornament, "")
    return numeral.replace(",", ".")


def is_comment(text: str) -> bool:
    """Whether a line above a table, or its first cell, begins as comments do."""
    return text.startswith(("#", "%", "//", "@", "```")) and not text.startswith(_ERROR_VALUES)


def is_date(text: str) -> bool:
    """Whether the text is a date or a time of day."""
    return bool(_DATE.fullmatch(text))


def typed_number(text: str, thousands: bool = False) -> float | None:
    """As a table's cell is read. Where a comma could mark either, it marks decimals, unless the
    box shows `thousands`."""
    numeral = read_numeral(text.strip())
    if numeral is None:
        return None
    number = numeral.value(numeral.mark or ("," if "," in text and not thousands else "."))
    return number if number is not None and math.isfinite(number) else None
