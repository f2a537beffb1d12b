"""A file split as the reader split it, with nothing converted, so that 007 and 1.50 stay so."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

import pandas as pd

from lrviz.core.data.labels import spell
from lrviz.files.tables import text
from lrviz.files.tables.delimited import head_lines, split_head
from lrviz.files.tables.dialect import SPACES
from lrviz.files.tables.formats import Format
from lrviz.files.tables.layout import find_layout
from lrviz.files.tables.opening import opened
from lrviz.files.tables.options import ReadOptions
from lrviz.files.tables.parser import Parser
from lrviz.files.tables.table import Table

_FILLER = "\ufdd0"  # a code point that Unicode keeps out of texts


def written_cells(path: Path, table: Table) -> pd.DataFrame:
    """Indexed by row number, rows of empty cells and footnotes included."""
    with opened(path, lambda share: None) as (file, kind):
        if kind is Format.TEXT:
            return _written_text(file, table.options)
        if kind is Format.WORKBOOK:
            return _written_sheet(file, table.options)
    return table.frame.set_axis(table.row_numbers)


def _written_text(file: BinaryIO, options: ReadOptions) -> pd.DataFrame:
    with text.decoded(file, options.encoding or "utf-8") as stream:
        lines = head_lines(stream)
        dialect, rows, line_numbers = split_head(lines, options.delimiter)
        layout = find_layout(rows, options)
        # The parser drops a row of empty cells as it does a blank line, unless that is filled.
        edge = re.escape(dialect.delimiter)
        empty_row = re.compile(rf'\n(?:""|(?={edge}))(?=(?:{edge}|"")*\r?\n)'.encode())
        blocks = text.utf8_blocks(stream, line_numbers[layout.start], 1 << 22, dialect.quote)
        fillers = 0

        def filled(block: bytes) -> bytes:
            nonlocal fillers
            block, count = empty_row.subn(rb"\g<0>" + _FILLER.encode(), b"\n" + block)
            fillers += count
            return block[1:]

        as_text = dict.fromkeys(range(layout.width), "object")
        parser = Parser(dialect, layout.width, ".", as_text, (), 0 not in layout.numeric)
        blocks = blocks if dialect.delimiter == SPACES else map(filled, blocks)
        cells, _ = parser.parse_all(blocks, layout.start + 1)
    return _named(cells.replace(_FILLER, "", regex=True) if fillers else cells, layout.names)


def _written_sheet(file: BinaryIO, options: ReadOptions) -> pd.DataFrame:
    from lrviz.files.tables.workbook import read_workbook

    grid = read_workbook(file, options, lambda share: None)
    rows = grid.frame.reindex(range(grid.frame.index[0], grid.frame.index[-1] + 1))
    cells = rows.map(
        lambda each: each if isinstance(each, str) else spell(each), na_action="ignore"
    )
    return _named(cells, grid.names)


def _named(cells: pd.DataFrame, header: Sequence[str]) -> pd.DataFrame:
    """Under the names of the header, and without the margins: empty columns with no name."""
    names = dict(enumerate(header))
    kept = [at for at in range(cells.shape[1]) if names.get(at) or cells[at].notna().any()]
    return cells[kept].set_axis([names.get(at, f"x{at + 1}") for at in kept], axis=1)
