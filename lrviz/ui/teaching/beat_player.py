"""Carries the experiment from where it is to a beat's: controls glide, and then the run plays."""

import math
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QVariantAnimation

from lrviz.core.base.errors import InputError
from lrviz.lab.experiment import SETTINGS, Experiment
from lrviz.lab.frame import Frame
from lrviz.lessons.lesson import Beat
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.store import Store

_GLIDE_MS = 1400
_MOST_GLIDING_CELLS = 60_000  # of the data; more cannot be fitted again in every frame


def between(start: Experiment, end: Experiment, share: float) -> Experiment:
    """Numbers that span decades glide by ratios."""
    settings = {}
    for name in _gliding(start, end):
        one, other = start.get(name), end.get(name)
        low, high = sorted((one, other))
        value = one + share * (other - one)
        if name in ("l1", "l2", "rate", "decay") or high > 8 * low > 0:
            one, other = (each or high / 300 for each in (one, other))
            value = one * (other / one) ** share
        if isinstance(SETTINGS[name].default, int):  # onward, so that the first frame has moved
            rounded = math.ceil(value) if other > one else math.floor(value)
            settings[name] = min(max(rounded, low), high)
        else:
            settings[name] = float(f"{value:.3g}")
    if _points_move(start, end):
        columns = start.data.columns + share * (end.data.columns - start.data.columns)
        end = end.revised(replace(end.data, columns=columns))
    return end.change(**settings) if settings else end


def _gliding(start: Experiment, end: Experiment) -> list[str]:
    return [
        name
        for name, each in SETTINGS.items()
        if each.stops and name not in ("steps", "classes") and start.get(name) != end.get(name)
    ]


def _points_move(start: Experiment, end: Experiment) -> bool:
    one, other = start.data, end.data
    numeric = not any(each.levels for each in other.features)
    alike = one.features == other.features and one.rows == other.rows
    return end.edited and alike and numeric and bool((one.columns != other.columns).any())


class BeatPlayer(QVariantAnimation):
    def __init__(self, store: Store, playback: Playback) -> None:
        super().__init__(playback)
        self._store, self._playback = store, playback
        self._ends: tuple[Experiment, Experiment] | None = None
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(_GLIDE_MS)
        self.setEasingCurve(QEasingCurve.Type.OutSine)
        self.valueChanged.connect(self._glide)
        self.finished.connect(self._arrive)

    @property
    def moving(self) -> bool:
        return self._ends is not None or self._playback.playing

    def play(self, beat: Beat, before: Beat, frame: Frame | None) -> None:
        """`frame` is the beat's own, if it has been worked out."""
        store, playback, saved = self._store, self._playback, beat.saved
        start, end = store.experiment, saved.experiment
        self._saved, self._frame = saved, frame
        same_run = end.plans == before.saved.experiment.plans == start.plans
        further = before.saved.solved or saved.cursor > before.saved.cursor
        self._plays = not saved.solved and saved.cursor > 0 and (further or not same_run)
        if self._plays and not (
            same_run and playback.cursor < saved.cursor and not playback.solved
        ):
            playback.seek(0)
        elif saved.solved:
            playback.solve()
        store.look(**vars(beat.view_state) | {"sketch": store.view_state.sketch})
        if (
            _gliding(start, end) or _points_move(start, end)
        ) and end.data.columns.size <= _MOST_GLIDING_CELLS:
            self._ends = start, end
            store.begin_gesture()
            self.start()
        else:
            self._arrive()

    def finish(self) -> None:
        """Be there at once."""
        if self._ends:
            self.stop()
            self._arrive()
        if self._playback.playing:
            self._playback.seek(self._saved.cursor)

    def halt(self) -> None:
        self._ends = None
        self.stop()

    def _glide(self, share: float) -> None:
        if self._ends and share < 1:
            with suppress(InputError):  # on the way there may be a model that cannot be had
                self._store.become(between(*self._ends, share))

    def _arrive(self) -> None:
        store, playback, saved, self._ends = self._store, self._playback, self._saved, None
        layout = vars(saved.layout) | {"sketch": store.view_state.sketch}
        playback.take_runs(self._frame)
        store.edit(lambda _: saved.experiment)
        store.end_gesture()
        store.look(**layout)  # which a change of data may have reset
        if self._plays:
            playback.play(until=saved.cursor)
        elif saved.solved:
            playback.solve()
        else:
            playback.seek(saved.cursor)
