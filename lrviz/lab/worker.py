"""Work on plain threads, which can be held still or cancelled between any two blocks of rows."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_this_thread = threading.local()

_AFTERMATH = 0.001  # seconds for the events that a change posts to reach the next paint
# A thread that drops and retakes the lock within microseconds, as NumPy does on small arrays, is
# never asked to hand it over. So a worker sleeps for an instant this often.
_STINT = 0.001


class _Cancelled(BaseException):
    """Unwinds a job. Not an Exception, so that no library on the way swallows it."""


class Gate:
    """Holds the workers still while the window draws.

    Qt lets go of Python's lock on many calls, and a busy thread would make it wait each time.
    """

    def __init__(self) -> None:
        self._open = threading.Event()
        self._open.set()
        self._holds = 0
        self._quiet_until = self._rested = 0.0

    @contextmanager
    def closed(self) -> Iterator[None]:
        self._holds += 1
        self._open.clear()
        try:
            yield
        finally:
            self._holds -= 1
            if not self._holds:
                self._quiet_until = time.perf_counter() + _AFTERMATH
                self._open.set()

    def wait(self) -> None:
        now = time.perf_counter()
        if self._open.is_set() and self._quiet_until < now < self._rested + _STINT:
            return
        # Bounded, so that a window that never rests cannot stop the work altogether.
        while time.perf_counter() < now + 0.1:
            self._open.wait(0.1)
            time.sleep(max(self._quiet_until - time.perf_counter(), 1e-5))
            if self._open.is_set() and self._quiet_until < time.perf_counter():
                break
        self._rested = time.perf_counter()


class Job(Generic[T]):
    """Runs `work` on a thread of its own. Its owner polls it."""

    def __init__(self, work: Callable[[], T], gate: Gate) -> None:
        self.result: T | None = None
        self.error: Exception | None = None
        self.gate = gate
        self.cancelled = False
        self._thread = threading.Thread(target=self._run, args=(work,), name="lrviz", daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self.cancelled = True

    def join(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def _run(self, work: Callable[[], T]) -> None:
        _this_thread.job = self
        try:
            self.gate.wait()  # whoever started it may be drawing
            self.result = work()
        except _Cancelled:
            pass
        except Exception as error:
            self.error = error
        finally:
            del _this_thread.job


class WorkerPool:
    """All the jobs of one window, behind one gate."""

    def __init__(self) -> None:
        self.gate = Gate()
        self._jobs: list[Job[Any]] = []

    def start(self, work: Callable[[], T]) -> Job[T]:
        job = Job(work, self.gate)
        self._jobs = [each for each in self._jobs if each.running] + [job]
        return job

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        for job in self._jobs:
            job.join()


def pulse() -> None:
    """Called often by long work: on a job's thread, waits at the gate and obeys a cancel."""
    if job := getattr(_this_thread, "job", None):
        job.gate.wait()
        if job.cancelled:
            raise _Cancelled
