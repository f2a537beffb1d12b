"""Reads delimited text: studies its first lines, and sets the parser up for the rest."""

import io
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, Plural
from lrviz.files.tables import limits, text
from lrviz.files.tables.cells import MISSING, read_numeral
from lrviz.files.tables.dialect import Dialect, find_dialect
from lrviz.files.tables.doubts import label_like
from lrviz.files.tables.grid import CellGrid
from lrviz.files.tables.layout import HEAD_ROWS, Row, column_of, find_layout
from lrviz.files.tables.options import Progress, ReadOptions
from lrviz.files.tables.parser import Parser

_HEAD_CHARACTERS = 200_000
_FEWEST_HEAD_LINES = 20
_JUDGED_CELLS = 400
_BLOCK_BYTES = 1 << 22
_BLOCK_BYTES_A_COLUMN = 1 << 12  # pandas has work for each column of each block
_SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?[,;\t]*\n", re.IGNORECASE | re.ASCII)
_MARKUP = re.compile(r"\s*(?:\[?\s*\{\s*\"|<\?xml|<!doctype|<html|<table)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
# Spreadsheets separate with these where the point marks thousands, so 1.234 needs proof.
_CONTINENTAL_DELIMITERS = ";\t"
_NO_MARK = "\x01"  # as the decimal mark, it leaves every fraction as text for a closer look


def read_delimited(file: BinaryIO, options: ReadOptions, progress: Progress) -> CellGrid:
    size = file.seek(0, io.SEEK_END)
    line_count, beyond_ascii = text.survey(file, progress)
    encoding = options.encoding or text.find_encoding(file, beyond_ascii)
    with text.decoded(file, encoding) as stream:
        with text.decoding(encoding):
            lines = head_lines(stream)
        dialect, rows, line_numbers = split_head(lines, options.delimiter)
        layout = find_layout(rows, options)
        skipped_lines = line_numbers[layout.start]
        columns = layout.width - (layout.names[-1:] == ("",))
        limits.check_shape(line_count - skipped_lines, columns, size)

        data = rows[layout.start :]
        # The parser would make numbers of these, and lose their spelling.
        written = {at for at in layout.numeric if label_like(_spellings(data, at))}
        converted = layout.numeric - written - set(options.as_text)
        mark = options.decimal or _find_decimal_mark(data, layout.numeric - written, dialect)
        parser = Parser(
            dialect,
            layout.width,
            _NO_MARK if mark is None or mark == dialect.delimiter else mark,
            _text_types(data, layout.width, converted),
            [*MISSING, *(cell for cell in options.missing if not read_numeral(cell))],
            first_is_text=0 not in layout.numeric,
        )

        def blocks() -> Iterator[bytes]:
            block_size = max(_BLOCK_BYTES, _BLOCK_BYTES_A_COLUMN * layout.width)
            for block in text.utf8_blocks(stream, skipped_lines, block_size, dialect.quote):
                progress(file.tell() / size)
                yield block

        frame, comments = parser.parse_all(blocks(), layout.start + 1)

    notes = layout.notes
    if not options.encoding and not encoding.startswith("utf"):
        notes += (
            Phrase(
                "Took the encoding to be {encoding}. If names look garbled, say which it is.",
                encoding=encoding,
            ),
        )
    if comments:
        notes += (
            Plural(
                comments,
                "Skipped 1 comment line among the data.",
                "Skipped {n:,} comment lines among the data.",
            ),
        )
    resolved = replace(
        options,
        sheet=None,
        encoding=encoding,
        delimiter=dialect.delimiter,
        header=bool(layout.names),
    )
    head = "".join(lines[skipped_lines:])
    bare_na = bool(re.search('"[A-Z]{2,5}"', head)) and '"NA"' not in head
    return CellGrid(frame, layout.names, resolved, mark, notes, bare_na=bare_na)


def head_lines(stream: io.TextIOWrapper) -> list[str]:
    lines: list[str] = []
    characters = written = 0
    while written < HEAD_ROWS and (
        characters < _HEAD_CHARACTERS or len(lines) < _FEWEST_HEAD_LINES
    ):
        if not (line := text.whole_line(stream)):
            break
        lines.append(line if lines else line.removeprefix("\ufeff"))
        characters += len(line)
        written += not line.isspace()

    head = "".join(lines)
    if len(_CONTROL.findall(head)) > 1 + len(head) / 50:
        raise InputError(text.NOT_TEXT)
    if _MARKUP.match(head):
        raise InputError(
            Phrase("This is JSON, XML or HTML. Save the table as CSV or as a workbook.")
        )
    return [line.replace("\0", "") for line in lines]


def split_head(lines: list[str], delimiter: str | None) -> tuple[Dialect, list[Row], list[int]]:
    """The dialect, the first rows, and how many lines come before each row and after the last."""
    if lines and (declared := _SEPARATOR_LINE.fullmatch(lines[0])):
        delimiter, lines[0] = delimiter or ReadOptions(delimiter=declared[1]).delimiter, "\n"
    if not any(line.strip() for line in lines):
        raise InputError(Phrase("The table is empty."))
    dialect = find_dialect(lines, delimiter)
    split = list(dialect.split(lines))
    rows: list[Row] = [row for row, _ in split]
    if not any(map(any, rows)):
        raise InputError(Phrase("The table is empty, or a quote in its first row is never closed."))
    limits.check_shape(0, max(len(row) - (not row[-1]) for row in rows if row))
    return dialect, rows, [0, *(line for _, line in split)]


def _find_decimal_mark(
    rows: Sequence[Row], numeric: Collection[int], dialect: Dialect
) -> str | None:
    """The decimal mark, if the first rows settle it."""
    judged = rows[: max(5, _JUDGED_CELLS // max(len(numeric), 1))]
    cells = {cell for column in numeric for cell in column_of(judged, column)}
    numerals = {cell: numeral for cell in cells if (numeral := read_numeral(cell))}
    marks = list({numeral.mark for numeral in numerals.values()} - {None})
    if not marks and dialect.delimiter not in _CONTINENTAL_DELIMITERS:
        marks = ["."] if any("." in cell for cell in numerals) else []
    return marks[0] if len(marks) == 1 else None


def _spellings(rows: Sequence[Row], column: int) -> Counter[str]:
    return Counter(cell for cell in column_of(rows, column) if cell not in MISSING)


def _text_types(rows: Sequence[Row], width: int, numeric: Collection[int]) -> dict[int, str]:
    """Labels that repeat are read fastest as categories, and other text slowest so."""
    return {
        column: "category" if 2 * len(set(column_of(rows, column))) <= len(rows) else "object"
        for column in range(width)
        if column not in numeric
    }
