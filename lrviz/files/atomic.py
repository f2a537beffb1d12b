"""Writing that leaves either the earlier file or the whole new one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase


def same_file(one: Path, other: Path) -> bool:
    """Also through a link, or in another letter case where the file system ignores that."""
    try:
        return one.samefile(other)
    except OSError:  # one of them is not there
        return False


def version_of(path: Path) -> tuple[int, ...] | None:
    """Changes whenever the file is written; None if it is not there."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once the block has ended without an exception."""
    target = path.resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        if target.exists() and not target.is_file():
            raise InputError(
                Phrase("Cannot write {path}: it is a folder, a pipe or a device.", path=path)
            )
        # Moving a file into place asks only the folder, and root may write anything.
        if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
            raise InputError(Phrase("Cannot write {path}: it is write-protected.", path=path))
        with draft.open("xb") as file:
            if target.is_file():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError(
            Phrase("Cannot write {path}: {reason}.", path=path, reason=error.strerror or error)
        ) from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()
