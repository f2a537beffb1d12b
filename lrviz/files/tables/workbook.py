"""Reads a sheet of an Excel or OpenDocument workbook. Formulas give their stored results."""

import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import IO, BinaryIO

import numpy as np
import pandas as pd
import python_calamine as calamine

from lrviz.core.errors import InputError
from lrviz.core.labels import spell
from lrviz.core.wording import Phrase, quoted
from lrviz.files.lookup import find
from lrviz.files.tables import limits
from lrviz.files.tables.grid import Grid, blank_rows
from lrviz.files.tables.layout import HEAD_ROWS, find_layout
from lrviz.files.tables.options import Progress, ReadOptions

_BLOCK_BYTES = 1 << 20
_CHUNK_CELLS = 100_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"[^>]*(?<!/)><(?!/)')
_DAMAGE = (
    calamine.CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,  # an unknown way of packing
    OSError,
    RuntimeError,  # an archive with a password
    UnicodeError,
)


def read_workbook(file: BinaryIO, options: ReadOptions, progress: Progress) -> Grid:
    for _ in _check_archive(file):
        progress(0)
    with _damage_reported():
        file.seek(0)
        book = calamine.CalamineWorkbook.from_filelike(file)
    with book:
        sheets = [
            each for each in book.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet
        ]
        names = tuple(each.name for each in sheets)
        if options.sheet is None:
            shown = [
                each.name for each in sheets if each.visible == calamine.SheetVisibleEnum.Visible
            ]
            sheet = _first_table(book, shown or list(names))
        else:
            sheet = _load(book, names[find(str(options.sheet), names, "sheet", numbered=True)])

    head = _head(sheet)
    if not any(map(any, head)):
        raise InputError(Phrase("The sheet {name} is empty.", name=quoted(sheet.name)))
    layout = find_layout(head, options.header, options.missing)
    notes = layout.notes
    if options.sheet is None and len(names) > 1:
        notes = (
            Phrase(
                "Read the sheet {name}, one of {count}.", name=quoted(sheet.name), count=len(names)
            ),
            *notes,
        )

    frame = _cells(sheet, progress).iloc[layout.start :]
    resolved = replace(
        options, sheet=sheet.name, encoding=None, delimiter=None, header=bool(layout.names)
    )
    frame = frame[~blank_rows(frame)].infer_objects()
    return Grid(frame, layout.names, resolved, None, notes, names)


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
                "limit of {most:,} cells, or is an archive that needs unpacking.",
                most=limits.MOST_CELLS,
            )
        ) from error


def _check_archive(file: BinaryIO) -> Iterator[None]:
    """Refuse a workbook that would fill memory, before calamine loads it. Yields as it goes."""
    file.seek(0)
    if file.read(2) != b"PK":
        return
    with _damage_reported(), zipfile.ZipFile(file) as archive:
        parts = archive.infolist()
        limits.check_size(Phrase("Unpacked, the workbook"), sum(part.file_size for part in parts))
        for part in parts:
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", part.filename):
                with archive.open(part) as sheet:
                    yield from _check_span(sheet)


def _check_span(sheet: IO[bytes]) -> Iterator[None]:
    """calamine allocates the whole rectangle, so one far cell can cost hundreds of gigabytes."""
    rows = columns = 0
    tail = b""
    while block := sheet.read(_BLOCK_BYTES):
        if cells := _FILLED_CELL.findall(tail + block):
            letters = max({letters for letters, _ in cells}, key=lambda each: (len(each), each))
            number = sum((code - 64) * 26**place for place, code in enumerate(reversed(letters)))
            rows, columns = max(rows, int(cells[-1][1])), max(columns, number)
            limits.check_shape(rows, columns)
        tail = block[-200:]
        yield


def _load(book: calamine.CalamineWorkbook, name: str) -> calamine.CalamineSheet:
    with _damage_reported():
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    limits.check_shape(sheet.height, sheet.width)
    return sheet


def _first_table(book: calamine.CalamineWorkbook, names: list[str]) -> calamine.CalamineSheet:
    """The first sheet with a column of numbers, which a cover sheet lacks; else the largest."""
    if not names:
        raise InputError(Phrase("The workbook is empty."))
    largest = None
    for name in names:
        sheet = _load(book, name)
        if sheet.height > 4 and sheet.width > 1:
            head = _head(sheet)
            if any(map(any, head)) and find_layout(head, None, ()).numeric:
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


def _cells(sheet: calamine.CalamineSheet, progress: Progress) -> pd.DataFrame:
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
    return pd.DataFrame(cells, pd.RangeIndex(top + 1, top + 1 + sheet.height), dtype=object)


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
