"""The one timeline that drives every view."""

import math
import time
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer

from lrviz.lab.frame import Frame
from lrviz.lab.run_group import RunGroup
from lrviz.lab.saved import Saved
from lrviz.lab.trainer import LOOK_AHEAD, Trainer
from lrviz.lab.view_state import Face, ViewState
from lrviz.lab.worker import WorkerPool
from lrviz.ui.state.long_work import LongWork
from lrviz.ui.state.store import Store, usual_tool
from lrviz.ui.state.view_context import FrameSource
from lrviz.ui.state.view_jobs import ViewJobs

T = TypeVar("T")

_FRAME_MS = 16
_LATE = 0.017  # seconds between frames
_SETTLE = 0.15  # seconds without a change, after which large data is counted exactly
_PATIENCE = 0.5  # seconds before a wait is shown
# Seconds that a change, and one in a drag, waits for its model before the views go blank for it.
_LONGEST_WAIT, _LONGEST_REFIT = 0.12, 0.3
_MOST_AWAITED_CELLS = 1_500_000
_TRAILING = 0.3  # seconds
_EARLY_STEPS = 8


def pace(cursor: float, end: int) -> float:
    """Steps a second at 1×: slow at first, where the most happens, and 6 to 10 seconds in all."""
    seconds = min(max(end, 6), 10)
    return (cursor + _EARLY_STEPS) * math.log1p(end / _EARLY_STEPS) / seconds


def cursors(end: int, count: int) -> list[float]:
    """Where the cursor is at that many even moments of playing."""
    shares = (index / max(count - 1, 1) for index in range(count - 1))
    return [_EARLY_STEPS * math.expm1(each * math.log1p(end / _EARLY_STEPS)) for each in shares] + [
        end
    ]


class Playback(FrameSource):
    """Moves the cursor and polls the worker. Its timer runs only while something is happening."""

    live = True

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.pool = WorkerPool()
        # Held until the first frame is up: the first exact fit loads SciPy, which would delay it.
        self.trainer = Trainer(store.experiment, self.pool, held=True)
        self.cursor = 0.0
        self.playing = False
        self.solved = False
        self._left_solved, self._until = True, math.inf
        self.speed = 1.0
        self._store = store
        self._followed = store.experiment
        self._shown: Hashable = None
        self._whole: Frame | None = None  # the last frame that was not pending
        self._late = 0  # recent frames, less those that were on time
        self._ticked = self._moved = self._asked = time.monotonic()
        self._view_jobs = ViewJobs(self.pool, self._await_view_job)
        self._views = store.view_state.face, store.view_state.drawer
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        store.changed.connect(self._follow)
        store.looked.connect(self._look)
        self._wake()

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def play(self, until: float = math.inf) -> None:
        self._until = until
        restarted = self.trainer.follow(self._store.experiment, resume=True)
        if restarted or self.solved or self.cursor >= self._run_group.end:
            self.cursor = 0.0
        self.playing, self.solved = True, False
        self._ticked, self._late = time.monotonic(), 0
        self._store.look(ghost=None)
        self._wake(refitting=restarted)

    def seek(self, step: float) -> None:
        self.cursor = float(min(max(step, 0), self._run_group.end))
        self.playing = self.solved = False
        self._wake()

    def step(self, by: int) -> None:
        if not self.solved:
            self.seek(round(min(self.cursor, self._run_group.end)) + by)
        elif by < 0:
            self.seek(self._run_group.end)

    def restart(self) -> None:
        self.trainer.follow(self._store.experiment, resume=True)
        self.seek(0)

    def solve(self) -> None:
        if self.solved and self._showable:
            return
        unsolved = not all(run.optimum for run in self._run_group.everyone)
        if unsolved:
            self.trainer.follow(self._store.experiment, resume=True)
        self.playing, self.solved = False, True
        self._wake(refitting=unsolved)

    def show_face(self, face: Face) -> None:
        """Reading is of the exact fit. Watching goes on from where it was left."""
        if face == "read" and self._store.view_state.face != face:
            self._left_solved = self.solved
            self.solve()
        elif face != self._store.view_state.face and not self._left_solved:
            self.seek(round(self.cursor))
        self._store.turn_to(face)
        self._wake()

    def load(self, saved: Saved, view_state: ViewState) -> None:
        """Go straight to that moment, with nothing to undo."""
        self._followed = saved.experiment
        self.trainer.follow(saved.experiment, resume=True)
        self.cursor, self.solved, self.playing = saved.cursor, saved.solved, False
        self.trainer.look_from(self.cursor)
        self._await_refit()
        self._store.load(saved.experiment, view_state)

    def take_runs(self, frame: Frame | None) -> None:
        """Its runs, if they are finished, are used where their plans are wanted."""
        self.trainer.ready = frame.run_group if frame and frame.run_group.finished else None

    def restore(self, saved: Saved) -> None:
        """Go to that moment, as one step to undo."""
        self._store.edit(lambda _: saved.experiment)
        self.seek(saved.cursor)
        if saved.solved:
            self.solve()
        self._store.look(**vars(ViewState(**vars(saved.layout), tool=usual_tool(saved.experiment))))

    def pause(self) -> None:
        if self.playing:
            self.seek(round(self.cursor))

    @property
    def saved(self) -> Saved:
        """Everything as it stands."""
        store = self._store
        return Saved(store.experiment, store.view_state.layout, round(self.cursor), self.solved)

    def cancel(self) -> None:
        """Stop the work in hand, and go back to the last model that was on screen."""
        self.trainer.cancel()
        self.playing = self.solved = False
        if shown := self._whole:
            self._store.edit(lambda _: shown.experiment)
            self.cursor, self.solved = round(shown.cursor), shown.solved
        self._wake()

    @property
    def idle(self) -> bool:
        """The frame is final until something changes."""
        return not self._timer.isActive()

    @property
    def waiting(self) -> bool:
        """What was asked for has been on its way for long enough to say so."""
        unsolved = any(run.optimum is None for run in self._run_group.runs)  # which holds up step 1
        behind = not self._showable or (unsolved if self.playing else not self._reached)
        return behind and self.trainer.busy and time.monotonic() - self._asked > _PATIENCE

    def later(self, name: str, key: Hashable, work: Callable[[], T]) -> T | None:
        result: T | None = self._view_jobs.ask(name, key, work, patient=False)
        return result

    def latest(self, name: str, key: Hashable, work: Callable[[], T]) -> T | None:
        result: T | None = self._view_jobs.ask(name, key, work, patient=True)
        return result

    def follow(self, name: str, key: Hashable, work: Callable[[LongWork[T]], T]) -> LongWork[T]:
        return self._view_jobs.follow(name, key, work)

    def stop(self, long: LongWork[Any], keep: bool) -> None:
        self._view_jobs.stop(long, keep)

    def _await_view_job(self) -> None:
        self._shown = None
        self._keep_ticking()

    def close(self) -> None:
        self._timer.timeout.disconnect()
        self._timer.stop()
        self._store.looked.disconnect(self._look)
        self._store.changed.disconnect(self._follow)
        self.trainer.close()
        self.pool.close()

    @property
    def _run_group(self) -> RunGroup:
        return self.trainer.run_group

    @property
    def _showable(self) -> bool:
        return all(run.optimum if self.solved else run.length for run in self._run_group.everyone)

    @property
    def _reached(self) -> bool:
        return self.solved or self._run_group.finished or self._run_group.trained >= self.cursor

    def _moving(self, now: float) -> bool:
        return now - self._moved < _SETTLE and self._run_group.split.sampled

    def _follow(self) -> None:
        before, after = self._followed, self._store.experiment
        self._followed = after
        at_end = self.frame is not None and self.frame.at_end and self.frame.end > 0
        started = self.trainer.follow(after)
        if started:
            self._view_jobs.tidy(everything=after.framing != before.framing)
        other_data = (after.source, after.synthetic.shape) != (
            before.source,
            before.synthetic.shape,
        )
        in_a_scene = self._store.view_state.only is not None  # which may have no Play to go on with
        if other_data and not in_a_scene:  # a table opens at its exact fit
            self.cursor, self.solved = 0.0, after.source is not None
            self._left_solved = True
            self.playing &= not self.solved
        elif after.start != before.start and after.data is before.data:
            self.cursor, self.solved = 0.0, False
        elif started and self.playing:
            self.cursor = 0.0
        elif started and at_end:
            self.cursor = float(self._run_group.end)
        self._wake(refitting=started)

    def _await_refit(self) -> None:
        """So that the model answers the very move that changed it, and not a tick later."""
        dragging = self._store.in_gesture
        hopeless = self._store.experiment.data.columns.size > _MOST_AWAITED_CELLS
        patience = _LONGEST_REFIT if dragging else _LONGEST_WAIT * (not hopeless)
        deadline = time.monotonic() + patience
        while self.trainer.busy and not self.trainer.held and time.monotonic() < deadline:
            if self._showable and (dragging or self._reached):
                break
            time.sleep(1e-4)

    def _wake(self, refitting: bool = False) -> None:
        self._moved = self._asked = time.monotonic()
        self.strained &= self.playing
        if not self.solved:
            self._store.turn_to("watch")
        # While the optimum follows a drag, or is being read, steps would be thrown away.
        resting = self.solved and (self._store.in_gesture or self._store.view_state.face == "read")
        self.trainer.look_from(*((0, 0) if resting else (self.cursor, LOOK_AHEAD)))
        self._keep_ticking()
        if refitting:
            self._await_refit()
        if refitting or not (self.playing and self._store.in_gesture):  # else the tick will do
            self._publish()

    def _keep_ticking(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _look(self) -> None:
        state = self._store.view_state
        if state.face == "read" and not self.solved:  # as a scene may ask
            self.solve()
        before, self._views = self._views, (state.face, state.drawer)
        if self._views != before:
            self._view_jobs.keep_to(self._redraw)
        elif self.playing:  # the coming tick will do
            self._shown = None
        else:
            self._redraw()

    def _redraw(self) -> None:
        with self.pool.gate.closed():
            self.framed.emit()

    def _tick(self) -> None:
        now = time.monotonic()
        if self.trainer.held and (self.frame or self.solved):
            self.trainer.release()
        busy = self.trainer.busy or any(job.running for job in self._view_jobs.jobs)
        if self.playing and self._showable:
            self._advance(min(now - self._ticked, 0.1))
            self._late = self._late + 1 if now - self._ticked > _LATE else max(self._late - 1, 0)
            self._moved = now
        self._ticked = now
        self.strained = self.playing and (self.strained or self._late > 3)
        if not (self.playing or busy or self._moving(now)):
            self._timer.stop()
        self._publish()
        for job in (*self.trainer.jobs, *self._view_jobs.jobs):
            if error := job.error:
                job.error = None
                self.cancel()
                raise error

    def _advance(self, seconds: float) -> None:
        run_group = self._run_group
        room, stride = (
            max(run_group.trained - self.cursor, 0),
            self.speed * pace(self.cursor, run_group.end),
        )
        if (
            not run_group.finished
        ):  # behind a slow worker the cursor glides, and does not stop and go
            stride = min(stride, room / _TRAILING)
        self.cursor = float(
            min(self.cursor + seconds * stride, self.cursor + room, run_group.end, self._until)
        )
        ended = run_group.finished and self.cursor >= run_group.end
        self.playing = not ended and self.cursor < self._until
        self.trainer.look_from(self.cursor)

    def _publish(self) -> None:
        """Make a frame if anything has changed. It is never one of another plan."""
        run_group, now = self._run_group, time.monotonic()
        if run_group.finished:
            self.cursor = min(self.cursor, max(run_group.end, 0))
        frame, experiment = self.frame, self._store.experiment
        same_runs = frame is not None and frame.run_group == run_group
        if not self._showable:
            frame = Frame(experiment, RunGroup(run_group.split, (), ()))
        elif self._reached or not same_runs or now - self._asked > _SETTLE:
            cursor = 0.0 if self.solved else min(self.cursor, run_group.trained)
            frame = Frame(experiment, run_group, cursor, self.solved, self._moving(now))
            if run_group.split.sampled and run_group.runs and not frame.moving:
                frame = self.later("count", frame, frame.counted) or replace(frame, moving=True)
        progress = [(run.length, run.stop, run.optimum) for run in run_group.everyone]
        view_jobs = [job.running for job in self._view_jobs.jobs] + self._view_jobs.moments
        shown = (frame, run_group.split.prepared, *progress, *view_jobs, self.playing, self.waiting)
        if shown != self._shown:
            self._shown = shown
            if frame != self.frame:  # else keep what the old one has computed
                self.frame = frame
                self._whole = self._whole if frame and frame.pending else frame
            self._redraw()
