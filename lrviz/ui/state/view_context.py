"""What every panel and view is given to work with."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from lrviz.core.base.errors import InputError
from lrviz.lab.frame import Frame
from lrviz.ui.state.long_work import LongWork
from lrviz.ui.state.store import Store

T = TypeVar("T")


class FrameSource(QObject):
    """Hands views their frames. As it stands it makes pictures; `Playback` makes it live."""

    framed = Signal()
    live = False
    strained = False  # frames are late, so the lesser views should take turns

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.frame: Frame | None = None
        self._done: dict[str, tuple[Hashable, Any]] = {}

    def project(self, frame: Frame) -> None:
        self.frame = frame
        self.framed.emit()

    def later(self, name: str, key: Hashable, work: Callable[[], T]) -> T | None:
        """The result of slow work. When live, None for now, and a frame once it is done."""
        if name not in self._done or self._done[name][0] != key:
            self._done[name] = key, work()
        result: T = self._done[name][1]
        return result

    def latest(self, name: str, key: Hashable, work: Callable[[], T]) -> T | None:
        """As `later`, but work in hand is finished, and the last result stands in meanwhile."""
        return self.later(name, key, work)

    def attempt(
        self, name: str, key: Hashable, work: Callable[[], T], at_once: bool = False
    ) -> T | InputError | None:
        """As `later`, for work that may refuse with a reason, or be too quick for a thread."""

        def outcome() -> tuple[T | InputError]:
            try:
                return (work(),)
            except InputError as error:
                return (error,)

        found = (FrameSource if at_once else type(self)).later(self, name, key, outcome)
        return found[0] if found else None

    def follow(self, name: str, key: Hashable, work: Callable[[LongWork[T]], T]) -> LongWork[T]:
        """As `later`, for work that reports as it goes."""
        long = self.later(name, key, LongWork(work).carry_out)
        assert long is not None
        return long

    def stop(self, long: LongWork[Any], keep: bool) -> None:
        """Unless it is kept as it stands, it begins again when it is next asked for."""

    def seek(self, step: float) -> None:
        """Pause at that step."""

    def play(self) -> None:
        """Play on, or from the start."""

    def solve(self) -> None:
        """Show the exact optimum, and follow it through changes."""


@dataclass(frozen=True)
class ViewContext:
    store: Store
    playback: FrameSource
