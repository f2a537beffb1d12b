"""Work that a view shows while it fills in, and that the user can stop."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from lrviz.core.base.errors import InputError
from lrviz.lab.worker import pulse

T = TypeVar("T")
_PATIENCE = 0.4  # seconds before it is shown to be going on
_SHOWN_EVERY = 0.1  # seconds


class LongWork(Generic[T]):
    """One thread carries it out while the window reads."""

    def __init__(self, work: Callable[["LongWork[T]"], T]) -> None:
        self._work = work
        self.found: T | None = None  # so far
        self.refusal: InputError | None = None
        self.share = 0.0
        self.done = self.stopped = False
        self._started = time.monotonic()

    def carry_out(self) -> "LongWork[T]":
        try:
            self.found = self._work(self)
        except InputError as error:
            self.found, self.refusal = None, error
        self.done = True
        return self

    def report(self, share: float, found: T | None = None) -> None:
        """For the work to call."""
        pulse()
        self.share, self.found = share, found

    @property
    def slow(self) -> bool:
        return not self.done and time.monotonic() - self._started > _PATIENCE

    @property
    def moment(self) -> int:
        """Changes whenever it is worth drawing again."""
        going = not (self.done or self.stopped)
        return int((time.monotonic() - self._started) / _SHOWN_EVERY) if going else -1
