"""Keeps a copy of unsaved work. Each window locks a file of its own, so a copy with no living
lock is from a crash."""

import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.lab.worker import Job, WorkerPool
from lrviz.ui.kit import preferences
from lrviz.ui.kit.language import said

T = TypeVar("T")
_EVERY_MS = 3000
SET_ASIDE = "-edits"  # ends the name of a copy of points that other data replaced


@dataclass(frozen=True)
class DocumentKind(Generic[T]):
    """Of file."""

    suffix: str
    read: Callable[[Path], T]
    write: Callable[[T, Path], None]
    gist: Callable[[T], object]  # the part that is worth a new copy when it changes


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale when its process is gone, and never by age
    return lock


@dataclass(frozen=True, eq=False)
class Orphan:
    path: Path
    when: str
    lock: QLockFile  # held while it is on offer, so that only one window offers it

    def release(self) -> None:
        self.lock.unlock()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()


def orphans(suffix: str) -> list[Orphan]:
    found = []
    for path in sorted(preferences.autosave_folder().glob(f"*{suffix}")):
        if (lock := _lock_for(path)).tryLock(0):
            with suppress(OSError):  # its owner may have just closed
                when = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
                found.append(Orphan(path, when, lock))
    return found


class Autosave(QObject, Generic[T]):
    failed = Signal(str)

    def __init__(
        self,
        kind: DocumentKind[T],
        unsaved: Callable[[], T | None],
        pool: WorkerPool,
        parent: QObject,
        mark: str = "",
    ) -> None:
        super().__init__(parent)
        self._kind, self._unsaved, self._pool = kind, unsaved, pool
        self._path = preferences.autosave_folder() / f"{uuid.uuid4().hex}{mark}{kind.suffix}"
        self._lock = _lock_for(self._path)
        self._written: object = None
        self._job: Job[None] | None = None
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self.start_writing)
        self._timer.start()

    def write_now(self) -> bool:
        """True once the work is safe."""
        for _ in range(2):  # a write in progress, and then this one
            self.start_writing()
            if self._job:
                self._job.join()
        return self._job is None or self._job.error is None

    def close(self, keep: bool) -> None:
        self._timer.stop()
        if keep:
            self.write_now()
        else:
            self._remove()
        self._lock.unlock()

    def start_writing(self) -> None:
        """In the background, if there is anything new."""
        if self._job and self._job.running:
            return
        if self._job and self._job.error:
            self.failed.emit(said(self._job.error))
            self._written = None
        saved = self._unsaved()
        if saved is None:
            self._remove()
        elif self._kind.gist(saved) != self._written:
            self._written = self._kind.gist(saved)
            self._job = self._pool.start(partial(self._write, saved))

    def _write(self, saved: T) -> None:
        try:  # the data may be private
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(
                Phrase(
                    "Cannot make {folder}: {reason}.",
                    folder=self._path.parent,
                    reason=error.strerror,
                )
            ) from error
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        self._kind.write(saved, self._path)

    def _remove(self) -> None:
        if self._job:
            self._job.cancel()
            self._job.join()
            self._job = self._written = None
            with suppress(OSError):
                self._path.unlink()
