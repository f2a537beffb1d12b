"""Reads the tables that people really have. pandas is imported only once one is read."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lrviz.files.tables.errors import AmbiguousNumber, BadCell, MissingOrLabel
from lrviz.files.tables.options import AUTOMATIC, Progress, ReadOptions
from lrviz.files.tables.table import Table

if TYPE_CHECKING:
    import pandas as pd

__all__ = [
    "AmbiguousNumber",
    "BadCell",
    "ReadOptions",
    "Table",
    "read_file",
    "read_frame",
    "read_table",
    "read_text",
]


def read_file(
    path: str | os.PathLike[str],
    options: ReadOptions = AUTOMATIC,
    progress: Progress | None = None,
) -> Table:
    """Read a table's file. To cancel, raise an exception from `progress`."""
    from lrviz.files.tables import sources

    return sources.from_file(Path(path), options, progress or (lambda share: None))


def read_text(text: str, options: ReadOptions = AUTOMATIC) -> Table:
    """Read pasted cells."""
    from lrviz.files.tables import sources

    return sources.from_text(text, options)


def read_frame(frame: "pd.DataFrame", options: ReadOptions = AUTOMATIC) -> Table:
    """Wrap a frame, which is left unchanged. None of its text is missing unless so named."""
    from lrviz.files.tables.tidy import tidy_frame

    return tidy_frame(frame, options)


def read_table(path: str | os.PathLike[str], **options: Any) -> "pd.DataFrame":
    """Read a table's file into a DataFrame.

    The options are `sheet`, `encoding`, `delimiter`, `decimal`, `header`, `missing`, `not_missing`,
    `exact_labels` and `skip_rows`; those left out are worked out. `attrs["notes"]` of the result
    says what was skipped. A numeric column with a typo, or with cells such as 01, stays text. What
    can be read in two ways, or has no value yet, raises `InputError`.
    """
    table = read_file(path, ReadOptions(**options))
    for name, unread in table.unread.items():
        if unread.decimal is None:
            table.numbers(name)  # raises, with the cell in question
    for name in table.uncalculated:
        table.check_calculated(name)
    for question in table.questions.values():
        if isinstance(question, MissingOrLabel):
            raise question
    frame = table.plain_frame()
    frame.attrs["notes"] = tuple(map(str, table.notes))
    return frame
