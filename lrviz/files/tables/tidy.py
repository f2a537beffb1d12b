"""Makes a table of a grid: names its columns, drops its footer and converts its numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

import numpy as np
import pandas as pd

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, Plural, listed, quoted
from lrviz.core.data.labels import spell
from lrviz.files.tables.cells import MISSING, read_numeral
from lrviz.files.tables.column import Column, clean_text
from lrviz.files.tables.doubts import are_codes, label_like
from lrviz.files.tables.errors import MissingOrLabel, NumbersOrLabels, Question
from lrviz.files.tables.grid import UNCALCULATED, CellGrid, blank_rows
from lrviz.files.tables.options import Progress, ReadOptions
from lrviz.files.tables.table import Table, Unread

_LONGEST_FOOTER = 20
_SUMMARY = re.compile(
    r"(?:(?:grand )?totals?|sum|summe|gesamt|average|mean|合计|总计|合計|總計|平均)[:：]?",
    re.IGNORECASE,
)
_LARGEST_EXACT_WHOLE = 2**53


def tidy_file(grid: CellGrid, progress: Progress) -> Table:
    """The table in a file, which may have a footer and empty margins."""
    frame, skipped = grid.frame, grid.options.skip_rows
    frame, footer = _split_footer(frame[~frame.index.isin(skipped)] if skipped else frame)
    if frame.empty:
        raise InputError(Phrase("The table is empty: there are no rows of data below its header."))
    notes = list(grid.notes)
    if footer:
        notes.append(
            Plural(
                len(footer),
                "Skipped 1 line below the data: {lines}.",
                "Skipped {n:,} lines below the data: {lines}.",
                lines=listed(footer, 3),
            )
        )

    given = [" ".join(clean_text(name).split()) for name in grid.names]
    given += [""] * (frame.shape[1] - len(given))
    kept = [at for at, name in enumerate(given) if name or not blank_rows(frame[[at]]).all()]
    names = _unique_names([given[at] for at in kept], notes)
    grid = replace(grid, frame=frame[kept], names=names, notes=tuple(notes))
    return _convert(grid, progress)


def tidy_frame(frame: pd.DataFrame, options: ReadOptions) -> Table:
    """A user's own frame, whose rows are counted from 1."""
    notes: list[str] = []
    names = _unique_names([str(name) for name in frame.columns], notes)
    cells = frame.set_axis(pd.RangeIndex(1, len(frame) + 1)).set_axis(range(len(names)), axis=1)
    cells = cells.drop(list(options.skip_rows), errors="ignore") if options.skip_rows else cells
    grid = CellGrid(cells, names, options, notes=tuple(notes))
    table = _convert(grid, lambda share: None, keep_types=True)
    return replace(table, source=partial(tidy_frame, frame))


def _split_footer(frame: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """Take totals and footnotes off the end. Both begin with a text that no other row has."""
    footer: list[str] = []
    while len(frame) > 1 and frame.shape[1] > 1 and len(footer) < _LONGEST_FOOTER:
        row = frame.iloc[-1].dropna()
        cells = [text for cell in row if (text := spell(cell))]
        if not cells or cells[0] in MISSING or read_numeral(cells[0]):
            break
        is_apart = frame.index[-1] - frame.index[-2] > 1
        has_numbers = any(map(read_numeral, cells))
        is_note = (len(cells) == 1 and row.index[0] == 0) or (
            is_apart and not has_numbers and len(cells) < frame.shape[1]
        )
        if not (is_note or _SUMMARY.fullmatch(cells[0]) or _is_margin(frame, cells[0])):
            break
        if (frame[row.index[0]] == row.iloc[0]).sum() > 1:
            break
        footer.insert(0, " ".join(cells))
        frame = frame.iloc[:-1]
    return frame, footer


def _is_margin(frame: pd.DataFrame, label: str) -> bool:
    """A last row “All” is a total only where it adds up."""
    if label.casefold() not in ("all", "overall"):
        return False
    last = pd.to_numeric(frame.iloc[:, -1], errors="coerce")
    return bool(last.iloc[-1] == last.iloc[:-1].sum())


def _unique_names(given: Sequence[str], notes: list[str]) -> tuple[str, ...]:
    """Name the unnamed columns x1, x2, …, and a second “a” “a_2”. Given names come first."""
    names, seen, taken = [], set(), set(given)
    suffixes: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for position, text in enumerate(given, 1):
        name = stem = text or f"x{position}"
        if not text or text in seen:
            while name in taken:
                name = f"{stem}_{next(suffixes[stem])}"
        if text and name != text:
            notes.append(
                Phrase(
                    "Column {position} is also named {name}, so is now {renamed}.",
                    position=position,
                    name=quoted(text),
                    renamed=quoted(name),
                )
            )
        seen.add(text)
        taken.add(name)
        names.append(name)
    return tuple(names)


def _convert(grid: CellGrid, progress: Progress, *, keep_types: bool = False) -> Table:
    """Turn columns of numerals into numbers, and other mixed columns into text."""
    options, notes = grid.options, list(grid.notes)
    columns: dict[str, Any] = dict(grid.frame.reset_index(drop=True).set_axis(grid.names, axis=1))
    positions = dict(zip(grid.names, map(int, grid.frame.columns), strict=True))
    gaps = frozenset() if keep_types else MISSING
    numerals: dict[str, Column] = {}
    questions: dict[str, Question] = {}
    declared, uncalculated = set(), {}
    for position, (name, cells) in enumerate(columns.items()):
        pause = partial(progress, position / len(columns))
        pause()
        if keep_types and isinstance(cells.dtype, pd.CategoricalDtype):
            declared.add(name)
            named = {text.casefold() for text in options.missing}
            levels = [each for each in cells.cat.categories if spell(each).casefold() in named]
            columns[name] = cells.cat.remove_categories(levels) if levels else cells
        elif cells.dtype.kind in "iuf":
            columns[name] = _without_codes(cells, options.missing, grid.decimal or ".")
        elif cells.dtype.kind not in "bMm" or not keep_types:
            column = Column(cells, options.missing, gaps, pause)
            if grid.sheets and UNCALCULATED in column.raw:
                uncalculated[name] = int(grid.frame.index[(cells == UNCALCULATED).argmax()])
            is_numeric = column.is_numeric and (column.counts.any() or not options.not_missing)
            if is_numeric and positions[name] not in options.as_text:
                numerals[name] = column
                continue
            labels = set(options.not_missing)
            if _may_be_a_code(column, grid):
                questions[name] = MissingOrLabel(name, listed(sorted(column.spellings), 3))
                labels.add("NA")
            column = Column(cells, options.missing, gaps - labels, pause) if labels else column
            columns[name] = column.texts()
            notes += _remarks(name, column, grid.frame.index)

    marks = {name: _own_mark(column, grid) for name, column in numerals.items()}
    doubted = _label_like(numerals, marks, grid)
    proven = {grid.decimal, *(mark for name, mark in marks.items() if name not in doubted)} - {None}
    common = options.decimal or (proven.pop() if len(proven) == 1 else None)
    unread = {}
    for name, column in numerals.items():
        mark = marks[name] or common or (None if column.ambiguous_rows().any() else ".")
        numbers, typos = column.numbers(mark or ".")
        if name in doubted and options.exact_labels:
            columns[name] = column.texts()
        elif mark is None or typos.any() or name in doubted:
            unread[name], columns[name] = Unread(columns[name], mark, gaps), column.texts()
            if name in doubted:
                questions[name] = NumbersOrLabels(name, listed(doubted[name]))
        else:
            columns[name] = _without_codes(pd.Series(numbers), options.missing, mark)
        if column.numerals.unit == "%":
            notes.append(
                Phrase(
                    "The percentages in {name} were read as fractions: 50% is 0.5.",
                    name=quoted(name),
                )
            )

    if not keep_types:
        columns = {name: _whole_if_possible(cells) for name, cells in columns.items()}
    progress(1)
    frame = pd.DataFrame(columns, index=pd.RangeIndex(len(grid.frame)), copy=False)
    resolved = replace(options, decimal=common)
    return Table(
        frame,
        resolved,
        grid.sheets,
        tuple(notes),
        grid.frame.index,
        unread,
        positions,
        frozenset(declared),
        questions,
        uncalculated,
    )


def _may_be_a_code(column: Column, grid: CellGrid) -> bool:
    """Whether a text column's NA may be one of its labels, and nobody has said."""
    said = {text.upper() for text in (*grid.options.missing, *grid.options.not_missing)}
    has_na = (column.values[column.absent] == "NA").any()
    return bool(has_na) and not (grid.bare_na or "NA" in said) and are_codes(column.spellings)


def _label_like(
    numerals: dict[str, Column], marks: dict[str, str | None], grid: CellGrid
) -> dict[str, list[str]]:
    """The numeric columns that may be labels, with cells that show why."""
    if grid.options.exact_labels is False:
        return {}
    found = {
        name: cells for name, each in numerals.items() if (cells := label_like(each.spellings))
    }
    commas = "," in (grid.decimal, grid.options.decimal) or any(
        marks[name] == "," for name in marks.keys() - found
    )
    return {name: cells for name, cells in found.items() if not (commas and "," in cells[0])}


def _own_mark(column: Column, grid: CellGrid) -> str | None:
    """The decimal mark that a column proves; the given one if the column has both."""
    if grid.decimal and column.numerals.has_converted_fractions:
        return grid.decimal  # part of the column has been read with it
    marks, given = column.numerals.proven_marks, grid.options.decimal
    return given if given in marks else max(marks, key=lambda mark: marks[mark], default=None)


def _without_codes(cells: "pd.Series[Any]", missing: Sequence[str], mark: str) -> "pd.Series[Any]":
    """Blank the numbers, such as -999, that stand for a missing value."""
    numerals = [each for text in missing if (each := read_numeral(text)) and not each.unit]
    if not numerals:
        return cells
    return cells.mask(cells.isin([each.value(each.mark or mark) for each in numerals]))


def _whole_if_possible(cells: Any) -> Any:
    """Whole numbers are integers, however they were spelt and whatever blank rows lay between."""
    if cells.dtype.kind != "f":
        return cells
    numbers = cells.to_numpy()
    for part in (numbers[:100], numbers):
        if not ((np.abs(part) < _LARGEST_EXACT_WHOLE) & (part == np.trunc(part))).all():
            return cells
    return cells.astype(np.int64)


def _remarks(name: str, column: Column, rows: "pd.Index[int]") -> list[str]:
    """What the user should know of a text column."""
    remarks: list[str] = []
    if column.values.tolist() != column.raw:
        present = column.values[~column.absent]
        if merged := len(present) - len(set(present)):
            remarks.append(
                Plural(
                    merged,
                    "In {name}, merged 1 spelling with another that differs only in spaces or "
                    "unseen characters.",
                    "In {name}, merged {n:,} spellings with another that differs only in "
                    "spaces or unseen characters.",
                    name=quoted(name),
                )
            )
    broken = (at for at, each in enumerate(column.values) if isinstance(each, str) and "\n" in each)
    if (first := next(broken, None)) is not None:
        row = rows[int(np.argmax(column.codes == first))]
        remarks.append(
            Phrase(
                "In {name}, the cell in row {row} spans several lines. If it should not, look "
                "there for a stray quote.",
                name=quoted(name),
                row=row,
            )
        )
    return remarks
