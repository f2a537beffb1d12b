"""Hands a file or pasted text to the reader for its kind, which its first bytes tell."""

import io
import stat
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from lrviz.core.errors import InputError
from lrviz.core.wording import Phrase
from lrviz.files.tables import limits
from lrviz.files.tables.delimited import read_delimited
from lrviz.files.tables.options import Progress, ReadOptions
from lrviz.files.tables.table import Table
from lrviz.files.tables.tidy import tidy_file

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FOREIGN_SIGNATURES = {
    (b"\x1f\x8b", b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd"): Phrase("compressed"),
    (b"%PDF-",): Phrase("a PDF"),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"): Phrase("a picture"),
    (b"PAR1\x15",): Phrase("in Parquet format"),
    (b"$FL2",): Phrase("in SPSS format"),
    (b"<stata_dta>",): Phrase("in Stata format"),
}
_READING_SHARE = 0.9  # of the progress; the rest is tidying


def from_file(path: Path, options: ReadOptions, progress: Progress) -> Table:
    with _open(path) as file:
        start = file.read(16)
        file.seek(0)
        for signatures, kind in _FOREIGN_SIGNATURES.items():
            if start.startswith(signatures):
                raise InputError(
                    Phrase(
                        "“{path}” is {kind}. lrviz reads delimited text, such as CSV, and "
                        "workbooks.",
                        path=path,
                        kind=kind,
                    )
                )
        read = read_delimited
        if start.startswith(_WORKBOOK_SIGNATURES):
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
        grid = read(file, options, lambda share: progress(_READING_SHARE * share))
    return tidy_file(grid, lambda share: progress(1 - (1 - _READING_SHARE) * (1 - share)))


def from_text(text: str, options: ReadOptions) -> Table:
    limits.check_size(Phrase("The text"), len(text))
    file = io.BytesIO(text.encode(errors="replace"))
    grid = read_delimited(file, replace(options, encoding="utf-8"), lambda share: None)
    return tidy_file(grid, lambda share: None)


def _open(path: Path) -> BinaryIO:
    try:
        status = path.stat()
        file = path.open("rb") if stat.S_ISREG(status.st_mode) else None
    except FileNotFoundError:
        raise InputError(Phrase("The file “{path}” does not exist.", path=path)) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            Phrase("The file “{path}” cannot be opened: {reason}.", path=path, reason=reason)
        ) from error
    if file is None:
        if stat.S_ISDIR(status.st_mode):
            raise InputError(Phrase("“{path}” is a folder, not a file.", path=path))
        raise InputError(Phrase("“{path}” is a pipe or a device, not a file.", path=path))
    try:
        if not status.st_size:
            raise InputError(Phrase("The file “{path}” is empty.", path=path))
        limits.check_size(Phrase("The file “{path}”", path=path), status.st_size)
    except InputError:
        file.close()
        raise
    return file
