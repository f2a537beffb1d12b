"""The transport: play, step, scrub, solve, and where the run stands."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from lrviz.core.base.wording import Phrase, joined
from lrviz.lab.frame import Frame
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, Readout, Slider, button, explain, row
from lrviz.ui.state.playback import Playback

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0)


def standing(frame: Frame) -> str:
    if not frame.runs:
        return tr("Training…") if frame.pending else tr("nothing to train on")
    if frame.solved:
        optima = [run.optimum for run in frame.runs if run.optimum]
        return said(min(optima, key=lambda each: each.converged).outcome)
    step, per_epoch = round(frame.cursor), frame.runs[0].batches.per_epoch
    epoch = (
        f"{step:,}" if per_epoch == 1 else f"{step / per_epoch:,.{2 if per_epoch < 1000 else 3}f}"
    )
    stops = dict.fromkeys(run.stop.value for run in frame.runs if run.stop and frame.at_end)
    outcome = said(joined(Phrase(", "), stops))
    if frame.run_group.by_passes:  # the runs are at different steps, and one may have ended
        passes = tr("pass {now} of {end:,.4g}", now=epoch, end=frame.end / per_epoch)
        return "  ·  ".join(filter(None, [passes, outcome]))
    return _progress(step, frame.end, epoch, outcome)


def _progress(step: int, end: int, epoch: str, outcome: str) -> str:
    parts = [
        tr("step {step:,} of {end:,}", step=step, end=end),
        tr("epoch {epoch}", epoch=epoch),
        outcome,
    ]
    return "  ·  ".join(filter(None, parts))


class Timeline(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self._offers_pause = False
        self.restart = button("", tr("Back to the start (Home)"), playback.restart, "skip-previous")
        self.back = button(
            "", tr("One step back (Left)"), partial(playback.step, -1), "step-backward"
        )
        self.play = button(
            tr("Play"), tr("Watch the model learn (Space)"), playback.toggle, "play", primary=True
        )
        self.play.setMinimumWidth(theme.px(92))
        self.forward = button(
            "", tr("One step forward (Right)"), partial(playback.step, 1), "step-forward"
        )
        self.solve = button(
            tr("Solve"), tr("Jump to the exact optimum (End)"), playback.solve, "bullseye-arrow"
        )
        self.scrubber = Slider()
        explain(self.scrubber, tr("Step"), tr("Drag to any step of the run"))
        self.scrubber.valueChanged.connect(playback.seek)
        self.status = Readout()
        longest = _progress(500, 500, "500", tr("no finite optimum"))
        self.status.setMaximumWidth(self.fontMetrics().horizontalAdvance(longest) + theme.px(8))
        self.speed = Choice(
            tr("Speed"), tr("How fast the run plays"), partial(setattr, playback, "speed")
        )
        self.speed.offer([(speed, f"{speed:g}×") for speed in SPEEDS], playback.speed)
        self.speed.setFixedWidth(self.fontMetrics().horizontalAdvance("0.25×") + theme.px(40))
        layout = row(
            self.restart,
            self.back,
            self.play,
            self.forward,
            self.speed,
            self.solve,
            self.scrubber,
            self.status,
        )
        layout.setStretchFactor(self.scrubber, 1)
        layout.setStretchFactor(self.status, 2)
        self.setLayout(layout)
        playback.framed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        playback, frame = self._playback, self._playback.frame
        if self._offers_pause != playback.playing:
            self._offers_pause = playback.playing
            text = tr("Pause") if playback.playing else tr("Play")
            self.play.setText(text)
            self.play.setAccessibleName(text)
            theme.set_glyph(self.play, "pause" if playback.playing else "play")
        if frame is None:
            return
        self.status.set_text(standing(frame))
        with QSignalBlocker(self.scrubber):
            self.scrubber.setMaximum(frame.end)
            if not self.scrubber.isSliderDown():
                self.scrubber.setValue(frame.end if frame.solved else round(frame.cursor))
