"""The coefficient table in LaTeX: `table`s to `\\input`, which need no package."""

import re
from collections.abc import Iterator
from itertools import groupby

from lrviz.files.exporters import report
from lrviz.files.exporters.latex_text import DEFINITIONS, escaped
from lrviz.files.exporters.model_file import Coefficient, ModelFile

_ROWS_A_PAGE = 30  # a table cannot break across pages
# In points, for the narrowest of the standard classes' pages.
_LINE, _LEAST_FOR_NAMES, _DIGIT, _GAP = 345, 60, 4.3, 6
_RATIOS = ("odds_ratio", "odds_ratio_low", "odds_ratio_high", "p_value")


def render(model: ModelFile) -> bytes:
    """Odds ratios get a table of their own: beside the estimates they would overrun the margin."""
    filled, title = report.filled_fields(model), report.title(model)
    ratios = [each for each in _RATIOS if each in filled] if "odds_ratio_low" in filled else []
    lines = [*DEFINITIONS]
    lines += _tables(model, title, [each for each in filled if each not in ratios])
    if ratios:
        lines += _tables(model, f"{title}: odds ratios", ratios)
    lines[-1:-1] = (rf"{escaped(line)}\par" for line in report.fact_lines(model))
    return "\n".join([*lines, ""]).encode()


def _tables(model: ModelFile, title: str, fields: list[str]) -> Iterator[str]:
    for first in range(0, len(model.coefficients), _ROWS_A_PAGE):
        rows = model.coefficients[first : first + _ROWS_A_PAGE]
        digits = next((each for each in (6, 4) if _spare(rows, fields, each) > 0), 2)
        names = f"{_LINE - _LEAST_FOR_NAMES - _spare(rows, fields, digits) + _GAP:.0f}pt"
        yield r"\begin{table}[htbp]"
        yield rf"\centering\fontsize{{8}}{{10}}\selectfont\setlength{{\tabcolsep}}{{{_GAP / 2}pt}}"
        yield rf"\caption{{{escaped(title)}{' (continued)' if first else ''}}}"
        yield rf"\begin{{tabular}}{{p{{\dimexpr\linewidth-{names}}}{'r' * len(fields)}}}"
        yield from (r"\hline", _row("term", [escaped(report.HEADINGS[each]) for each in fields]))
        for label, group in groupby(rows, lambda row: row.label):
            yield r"\hline"
            if model.positive is None:
                yield _row(rf"\textbf{{{escaped(label)}}}", [""] * len(fields))
            for row in group:
                numbers = (report.number(getattr(row, each), each, digits) for each in fields)
                yield _row(escaped(row.term), list(map(_number, numbers)))
        yield from (r"\hline", r"\end{tabular}", r"\par\medskip\raggedright", r"\end{table}")


def _spare(rows: list[Coefficient], fields: list[str], digits: int) -> float:
    """The width that these numbers leave over, beyond the least that the names need."""

    def width(field: str) -> float:
        texts = (report.number(getattr(row, field), field, digits) for row in rows)
        lengths = (len(text) + 0.6 * text.count("-") + 2.5 * ("e" in text) for text in texts)
        return _DIGIT * max(*lengths, 1.15 * len(report.HEADINGS[field])) + _GAP

    return _LINE - _LEAST_FOR_NAMES - sum(map(width, fields))


def _row(name: str, cells: list[str]) -> str:
    return " & ".join([rf"\raggedright {name}", *cells]) + r" \tabularnewline"


def _number(text: str) -> str:
    if text == report.number(None):
        return "--"
    return "$" + re.sub(r"e\+?(-?)0*(\d+)", r"{\\times}10^{\1\2}", text).replace("<", "{<}") + "$"
