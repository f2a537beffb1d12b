"""Opens a table's file, or the one table that is packed in it."""

import gzip
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, BinaryIO, cast

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, listed
from lrviz.files.tables import limits
from lrviz.files.tables.formats import TELLING_BYTES, Format, foreign, format_of
from lrviz.files.tables.options import Progress

_BLOCK_BYTES = 1 << 22
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_OTHER_DOCUMENTS = {
    "word/document.xml": Phrase("a Word document"),
    "ppt/presentation.xml": Phrase("a PowerPoint presentation"),
    "Index/Document.iwa": Phrase("in Apple Numbers' format"),
}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, RuntimeError)


@contextmanager
def opened(path: Path, progress: Progress) -> Iterator[tuple[BinaryIO, Format]]:
    with ExitStack() as stack:
        file = stack.enter_context(_open(path))
        kind = _format(file, path)
        if kind in (Format.GZIP, Format.ZIP):
            packed, file = file, cast("BinaryIO", stack.enter_context(tempfile.TemporaryFile()))
            _unpack(packed, kind, file, path, progress)
            kind = _format(file, path)
        if kind in (Format.GZIP, Format.ZIP):
            raise foreign(path, Phrase("an archive inside an archive"))
        yield file, kind


def _format(file: BinaryIO, path: Path) -> Format:
    file.seek(0)
    kind = format_of(file.read(TELLING_BYTES), path)
    if kind is Format.ZIP:
        with _damage_reported(path), zipfile.ZipFile(file) as archive:
            names = set(archive.namelist())
        for part in names & _OTHER_DOCUMENTS.keys():
            raise foreign(path, _OTHER_DOCUMENTS[part])
        kind = Format.WORKBOOK if names & _WORKBOOK_PARTS else kind
    file.seek(0)
    return kind


def _unpack(packed: BinaryIO, kind: Format, file: BinaryIO, path: Path, progress: Progress) -> None:
    what = Phrase("Unpacked, “{path}”", path=path)
    with _damage_reported(path), ExitStack() as stack:
        source: IO[bytes] | gzip.GzipFile
        if kind is Format.GZIP:
            source = stack.enter_context(gzip.GzipFile(fileobj=packed))
        else:
            archive = stack.enter_context(zipfile.ZipFile(packed))
            member = _only_member(archive, path)
            limits.check_size(what, member.file_size)
            source = stack.enter_context(archive.open(member))
        while block := source.read(_BLOCK_BYTES):
            limits.check_size(what, file.tell() + len(block))
            file.write(block)
            progress(0)


def _only_member(archive: zipfile.ZipFile, path: Path) -> zipfile.ZipInfo:
    """Apart from what macOS adds unseen."""
    members = [
        each
        for each in archive.infolist()
        if not (each.is_dir() or PurePosixPath(each.filename).name.startswith("."))
    ]
    if len(members) != 1:
        raise InputError(
            Phrase(
                "“{path}” holds {count:,} files, and not one table. {names}",
                path=path,
                count=len(members),
                names=listed([each.filename for each in members], 5),
            )
        )
    return members[0]


@contextmanager
def _damage_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise InputError(
            Phrase(
                "“{path}” cannot be unpacked: it is damaged, or has a password ({reason}).",
                path=path,
                reason=str(error),
            )
        ) from error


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
