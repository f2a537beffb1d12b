"""How large a table may be."""

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase

MOST_BYTES = 2 * 1000**3
MOST_ROWS = 20_000_000
MOST_COLUMNS = 10_000
# Cells that are not written take memory too, so a small file with one long row could fill it.
MOST_CELLS = 100_000_000
LONGEST_LINE = 4_000_000
MOST_TRAILING_DELIMITERS = 64  # beyond those of the header


def check_size(what: str, size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(
            Phrase(
                "{what} takes {size:,.2f} GB, and the limit is {most:g} GB.",
                what=what,
                size=size / 1000**3,
                most=MOST_BYTES / 1000**3,
            )
        )


def check_shape(rows: int, columns: int, written_cells: int = 0) -> None:
    """A table may span any number of cells that its file has the bytes to write out."""
    cells, most_cells = rows * columns, max(MOST_CELLS, written_cells)
    if rows > MOST_ROWS:
        raise InputError(
            Phrase(
                "The table spans {count:,} rows, and the limit is {most:,}.",
                count=rows,
                most=MOST_ROWS,
            )
        )
    if columns > MOST_COLUMNS:
        raise InputError(
            Phrase(
                "The table spans {count:,} columns, and the limit is {most:,}.",
                count=columns,
                most=MOST_COLUMNS,
            )
        )
    if cells > most_cells:
        raise InputError(
            Phrase(
                "The table spans {count:,} cells, and the limit is {most:,}.",
                count=cells,
                most=most_cells,
            )
        )
