"""The cells of a table as its source gave them, before they are tidied."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from lrviz.core.base.arrays import Mask
from lrviz.files.tables.options import ReadOptions

UNCALCULATED = "=?"  # stands in a cell whose formula has no result


@dataclass(frozen=True, eq=False)
class CellGrid:
    frame: pd.DataFrame  # indexed by the row numbers that the user sees; cells may be of mixed type
    names: tuple[str, ...]  # empty without a header; a column without a name has ""
    options: ReadOptions
    decimal: str | None = None  # the mark of the numbers that are converted already
    notes: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    bare_na: bool = False  # its labels are in quotes and NA is not, as R writes a missing value


def blank_rows(frame: pd.DataFrame) -> Mask:
    """The rows that hold nothing but empty cells and spaces."""
    blank = np.ones(len(frame), dtype=bool)
    # Numeric columns are quick to test, and after one of them few rows are left to look at.
    for _, column in sorted(frame.items(), key=lambda item: item[1].dtype.kind not in "if"):
        if column.dtype.kind in "if":
            blank &= column.isna().to_numpy()
        elif blank.any():
            rows = np.flatnonzero(blank)
            cells = column.iloc[rows].to_numpy()
            written = pd.notna(cells)
            blank[rows[written]] = [str(cell).isspace() for cell in cells[written]]
    return blank
