"""Numbers that glide to where they are wanted, so that the eye can follow a change."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from lrviz.core.base.arrays import Floats

GLIDE_MS = 900


class Glide(QVariantAnimation):
    """How far a change of `aim` has got, from 0 to 1. In a picture it is there at once."""

    def __init__(self, owner: QObject, live: bool, redraw: Callable[[], object]) -> None:
        super().__init__(owner)
        self._live = live
        self.before: Hashable = None
        self.aimed_at: Hashable = None
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(GLIDE_MS)
        self.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.valueChanged.connect(lambda _: redraw())

    def aim(self, at: Hashable, gliding: bool = True) -> None:
        if at != self.aimed_at:
            self.before, self.aimed_at = self.aimed_at, at
            self.stop()
            if gliding and self._live and self.before is not None:
                self.start()

    @property
    def share(self) -> float:
        return float(self.currentValue()) if self.state() == self.State.Running else 1.0

    def between(self, before: Floats, after: Floats) -> Floats:
        return before + self.share * (after - before)
