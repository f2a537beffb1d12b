"""Reads a sheet of an Excel or OpenDocument workbook. Formulas give their stored results."""

import re
import threading
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import islice
from typing import BinaryIO, TypeVar
from xml.etree.ElementTree import ParseError

import numpy as np
import pandas as pd
import python_calamine as calamine
from numpy.typing import NDArray

from lrviz.core.base.errors import InputError
from lrviz.core.base.lookup import find
from lrviz.core.base.wording import Phrase, quoted
from lrviz.core.data.labels import spell
from lrviz.files.tables import limits
from lrviz.files.tables.grid import UNCALCULATED, CellGrid, blank_rows
from lrviz.files.tables.layout import HEAD_ROWS, find_layout
from lrviz.files.tables.options import AUTOMATIC, Progress, ReadOptions
from lrviz.files.tables.sheet_markup import SheetMarkup, sheet_parts

T = TypeVar("T")
_CHUNK_CELLS = 100_000
_DAMAGE = (
    calamine.CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,  # a part is lacking
    ParseError,
    NotImplementedError,  # an unknown way of packing
    OSError,
    RuntimeError,  # an archive with a password
    UnicodeError,
)


def read_workbook(file: BinaryIO, options: ReadOptions, progress: Progress) -> CellGrid:
    markups = _scan_archive(file, progress)
    with _damage_reported():
        file.seek(0)
        content = BytesIO(file.read())
        book = _awaited(partial(calamine.CalamineWorkbook.from_filelike, content), progress)
    sheets = [each for each in book.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
    names, load = tuple(each.name for each in sheets), partial(_load, book, progress)
    if options.sheet is None:
        shown = [each.name for each in sheets if each.visible == calamine.SheetVisibleEnum.Visible]
        sheet = _first_table(load, shown or list(names))
    else:
        sheet = load(names[find(str(options.sheet), names, "sheet", numbered=True)])
    del book, load, content

    head = _head(sheet)
    if not any(map(any, head)):
        raise InputError(Phrase("The sheet {name} is empty.", name=quoted(sheet.name)))
    (top, left), merged = sheet.start or (0, 0), _merged_down(sheet)
    markup = markups.get(sheet.name, SheetMarkup())
    for first, last, column in merged:
        for row in head[first + 1 : last + 1]:
            row[column] = head[first][column]
    layout = find_layout(head, options, top + 1)
    notes = layout.notes
    if options.sheet is None and len(names) > 1:
        notes = (
            Phrase(
                "Read the sheet {name}, one of {count}.", name=quoted(sheet.name), count=len(names)
            ),
            *notes,
        )

    cells = _cells(sheet, progress)
    for first, last, column in merged:
        cells[first : last + 1, column] = cells[first, column]
    if any(last >= layout.start for _, last, _ in merged):
        notes += (Phrase("A merged cell's value was given to each of its rows."),)
    for number, column in markup.uncalculated:
        if 0 < number - top <= len(cells) and 0 < column - left <= sheet.width:
            cells[number - top - 1, column - left - 1] = UNCALCULATED
    numbers = pd.RangeIndex(top + 1, top + 1 + len(cells))
    frame = pd.DataFrame(cells, numbers, dtype=object).iloc[layout.start :]
    resolved = replace(
        options, sheet=sheet.name, encoding=None, delimiter=None, header=bool(layout.names)
    )
    frame = frame[~blank_rows(frame)].infer_objects()
    return CellGrid(
        frame, layout.names, resolved, None, (*notes, *_remarks(markup, frame, left)), names
    )


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except calamine.PasswordError as error:
        raise InputError(Phrase("The workbook has a password. Save a copy without one.")) from error
    except BaseException as error:
        # A panic in calamine's Rust has no class that could be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise InputError(
            Phrase(
                "The file cannot be read as a workbook. It is damaged, or spans more than the "
                "limit of {most:,} cells.",
                most=limits.MOST_CELLS,
            )
        ) from error


def _scan_archive(file: BinaryIO, progress: Progress) -> dict[str, SheetMarkup]:
    """By sheet. Refuses a workbook that would fill memory, before calamine loads it."""
    file.seek(0)
    if file.read(2) != b"PK":
        return {}
    found = {}
    with _damage_reported(), zipfile.ZipFile(file) as archive:
        parts = archive.infolist()
        limits.check_size(Phrase("Unpacked, the workbook"), sum(part.file_size for part in parts))
        names, asks = sheet_parts(archive)
        for part in parts:
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", part.filename):
                markup = found[names.get(part.filename, "")] = SheetMarkup(
                    asks_to_be_calculated=asks
                )
                with archive.open(part) as sheet:
                    for _ in markup.scan(sheet):
                        progress(0)
    return found


def _merged_down(sheet: calamine.CalamineSheet) -> list[tuple[int, int, int]]:
    """The first and last row and the column of each merged cell that is tall, within the sheet."""
    top, left = sheet.start or (0, 0)
    try:
        ranges = sheet.merged_cell_ranges or ()
    except calamine.MergedCellsNotSupported:
        return []
    return [
        (first - top, last - top, column - left)
        for (first, column), (last, _) in ranges
        if top <= first < min(last, top + sheet.height) and left <= column < left + sheet.width
    ]


def _remarks(markup: SheetMarkup, frame: pd.DataFrame, left: int) -> Iterator[str]:
    if rows := int(frame.index.isin(markup.hidden_rows).sum()):
        yield Phrase("Rows that the sheet hides were read too: {count:,}.", count=rows)
    if columns := sum(left + at + 1 in markup.hidden_columns for at in range(frame.shape[1])):
        yield Phrase("Columns that the sheet hides were read too: {count:,}.", count=columns)


def _awaited(call: Callable[[], T], progress: Progress) -> T:
    """calamine cannot be stopped, so it works on a thread that a cancelled reading abandons."""
    outcome: Future[T] = Future()

    def work() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    while not wait([outcome], 0.02).done:
        progress(0)
    return outcome.result()


def _load(book: calamine.CalamineWorkbook, progress: Progress, name: str) -> calamine.CalamineSheet:
    def load() -> calamine.CalamineSheet:
        try:
            return book.get_sheet_by_name(name, load_merged_cells=True)
        except calamine.MergedCellsNotSupported:  # in OpenDocument and .xlsb
            return book.get_sheet_by_name(name, load_merged_cells=False)

    with _damage_reported():
        sheet = _awaited(load, progress)
    limits.check_shape(sheet.height, sheet.width)
    return sheet


def _first_table(
    load: Callable[[str], calamine.CalamineSheet], names: list[str]
) -> calamine.CalamineSheet:
    """The first sheet with a column of numbers, which a cover sheet lacks; else the largest."""
    if not names:
        raise InputError(Phrase("The workbook is empty."))
    largest = None
    for name in names:
        sheet = load(name)
        if sheet.height > 4 and sheet.width > 1:
            head = _head(sheet)
            if any(map(any, head)) and find_layout(head, AUTOMATIC).numeric:
                return sheet
        if largest is None or sheet.height * sheet.width > largest.height * largest.width:
            largest = sheet
    assert largest is not None
    return largest


def _head(sheet: calamine.CalamineSheet) -> list[list[str]]:
    count = max(20, min(HEAD_ROWS, _CHUNK_CELLS // max(sheet.width, 1)))
    with _damage_reported():
        rows = sheet.to_python(nrows=count, preserve_errors=True)
    return [["" if cell == "" else spell(_plain(cell)) for cell in row] for row in rows]


def _cells(sheet: calamine.CalamineSheet, progress: Progress) -> NDArray[np.object_]:
    assert sheet.start is not None
    top = sheet.start[0]
    cells = np.empty((sheet.height, sheet.width), dtype=object)
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    rows = islice(rows, top, None)
    step = max(1, _CHUNK_CELLS // sheet.width)
    for first in range(0, sheet.height, step):
        with _damage_reported():
            cells[first : first + step] = [
                [cell if type(cell) is float else _plain(cell) for cell in row[-sheet.width :]]
                for row in islice(rows, step)
            ]
        progress(min(1, (first + step) / sheet.height))
    return cells


def _plain(cell: object) -> str | float | None:
    """A cell as a number, or as the text that a CSV of the sheet would have."""
    match cell:
        case bool():
            return str(cell).upper()
        case int() | float():
            return cell
        case calamine.CellError():
            return "#N/A"
        case _:
            return str(cell) or None
