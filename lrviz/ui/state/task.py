"""One piece of slow work at a time, off the window's thread."""

import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from lrviz.core.base.errors import InputError
from lrviz.lab.worker import Job, WorkerPool, pulse

T = TypeVar("T")
_PATIENCE = 0.4  # seconds before the work is shown to be going on


def run_through(steps: Generator[float, None, T]) -> T:
    """Take all the steps at once, where no window has to stay alive."""
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            result: T = finished.value
            return result


class Task(QObject):
    """Starting it again cancels what it was doing, so a stale result has nowhere to land."""

    progressed = Signal(object)  # itself: while the work is slow, and when it has ended
    given_up = Signal()

    def __init__(self, pool: WorkerPool, parent: QObject) -> None:
        super().__init__(parent)
        self.title = ""
        self.share: float | None = None
        self._pool = pool
        self._job: Job[Any] | None = None
        self._steps: Generator[float, None, Any] | None = None
        self._started = 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def slow(self) -> bool:
        return self.running and time.monotonic() - self._started > _PATIENCE

    def start(
        self,
        title: str,
        work: Callable[[], T],
        done: Callable[[T], object],
        refused: Callable[[InputError], object],
    ) -> None:
        self._begin(title, done, refused)
        self._job = self._pool.start(work)
        self._timer.start(15)

    def start_here(
        self,
        title: str,
        steps: Generator[float, None, T],
        done: Callable[[T], object],
        refused: Callable[[InputError], object],
    ) -> None:
        """For work on the window's thread: a step between events, each yielding its share."""
        self._begin(title, done, refused)
        self._steps = steps
        self._timer.start(0)

    def _begin(
        self, title: str, done: Callable[[Any], object], refused: Callable[[InputError], object]
    ) -> None:
        self.cancel()
        self.title, self.share, self._started = title, None, time.monotonic()
        self._done, self._refused = done, refused

    def report(self, share: float) -> None:
        """For the work to call, from its own thread."""
        pulse()
        self.share = share

    def give_up(self) -> None:
        """At the user's wish."""
        self.cancel()
        self.given_up.emit()

    def cancel(self) -> None:
        if job := self._end():
            job.cancel()

    def _end(self) -> Job[Any] | None:
        job, self._job, self._steps = self._job, None, None
        self._timer.stop()
        self.progressed.emit(self)
        return job

    def _poll(self) -> None:
        if self._steps:
            self._take_step(self._steps)
        elif self._job and self._job.running:
            if self.slow:
                self.progressed.emit(self)
        elif (job := self._end()) and not job.cancelled:  # as it is when the window closes
            if job.error is None:
                self._done(job.result)
            elif isinstance(job.error, InputError):
                self._refused(job.error)
            else:
                raise job.error

    def _take_step(self, steps: Generator[float, None, Any]) -> None:
        try:
            self.share = next(steps)
            self.progressed.emit(self)
        except StopIteration as finished:
            self._end()
            self._done(finished.value)
        except Exception as error:
            self._end()
            if not isinstance(error, InputError):
                raise
            self._refused(error)
