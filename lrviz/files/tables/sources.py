"""Hands a file or pasted text to the reader for its format."""

import io
from dataclasses import replace
from functools import partial
from pathlib import Path

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.files.tables import limits
from lrviz.files.tables.delimited import read_delimited
from lrviz.files.tables.formats import Format
from lrviz.files.tables.opening import opened
from lrviz.files.tables.options import Progress, ReadOptions
from lrviz.files.tables.table import Table
from lrviz.files.tables.tidy import tidy_file, tidy_frame
from lrviz.files.tables.typed import read_typed

_READING_SHARE = 0.9  # of the progress; the rest is tidying


def from_file(path: Path, options: ReadOptions, progress: Progress = lambda share: None) -> Table:
    with opened(path, progress) as (file, kind):
        read = read_delimited
        if kind is Format.WORKBOOK:
            from lrviz.files.tables.workbook import read_workbook

            read = read_workbook
        elif options.sheet is not None:
            raise InputError(
                Phrase(
                    "“{path}” is not a workbook, so it has no sheet “{sheet}”.",
                    path=path,
                    sheet=options.sheet,
                )
            )
        elif kind is not Format.TEXT:
            return tidy_frame(read_typed(file, kind, options.encoding), options)
        grid = read(file, options, lambda share: progress(_READING_SHARE * share))
    table = tidy_file(grid, lambda share: progress(1 - (1 - _READING_SHARE) * (1 - share)))
    return replace(table, source=partial(from_file, path))


def from_text(text: str, options: ReadOptions) -> Table:
    limits.check_size(Phrase("The text"), len(text))
    file = io.BytesIO(text.encode(errors="replace"))
    grid = read_delimited(file, replace(options, encoding="utf-8"), lambda share: None)
    return replace(tidy_file(grid, lambda share: None), source=partial(from_text, text))
