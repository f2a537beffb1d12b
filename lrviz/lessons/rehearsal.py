"""A scene with all its moments worked out: the source of its numbers and its right answers."""

import math
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, joined
from lrviz.files.tables.cells import typed_number
from lrviz.lab.experiment import SETTINGS, Experiment
from lrviz.lab.frame import Frame
from lrviz.lab.run_group import RunGroup
from lrviz.lessons.arithmetic import worked_out
from lrviz.lessons.caption_values import SceneNumbers, written
from lrviz.lessons.exercise import Attempt, Exercise
from lrviz.lessons.lesson import Scene

_OF_THE_RUN = re.compile(r"steps\b|last_loss|converged")
# The settings that a control or a view can change, besides the one of its own name.
_ALSO_SETS = {
    "penalty": ("l1", "l2", "firth", "tuned"),
    "terms": ("degree",),
    "sigmoid": ("threshold",),
    "roc": ("threshold",),
    "path": ("l1", "l2", "degree", "tuned"),
}


class Verdict(NamedTuple):
    right: bool
    remark: str = ""  # on a wrong answer


@dataclass(frozen=True, eq=False)
class Rehearsal:
    scene: Scene
    frames: tuple[Frame, ...]  # one for each moment

    @classmethod
    def of(cls, scene: Scene, like: "Rehearsal | None" = None) -> "Rehearsal":
        """Slow, and for any thread. It takes what runs it can from one `like` it."""
        trained, frames = _follows_a_run(scene), []
        known = {
            each.experiment: each.run_group
            for each in (like.frames if like else ())
            if each.run_group.finished or not trained
        }
        for saved in (each.saved for each in scene.moments):
            runs = known.get(saved.experiment) or RunGroup.completed(saved.experiment, trained)
            known[saved.experiment] = runs
            frames.append(Frame(saved.experiment, runs, min(saved.cursor, runs.end), saved.solved))
        return cls(scene, tuple(frames))

    def numbers(self, moment: int = 0) -> SceneNumbers:
        row = self.scene.moments[moment].saved.layout.selected
        return SceneNumbers(self.frames[moment], self.frames[0], self.frames[-1], row)

    @property
    def exercise(self) -> Exercise:
        assert self.scene.exercise is not None
        return self.scene.exercise

    @cached_property
    def number(self) -> float:
        return worked_out(self.exercise.answer, self.numbers())

    @cached_property
    def right_options(self) -> list[int]:
        held = (worked_out(each.when, self.numbers()) > 0 for each in self.exercise.options)
        return [at for at, holds in enumerate(held) if holds]

    @property
    def answer(self) -> str:
        """In words. A sketch's and a goal's is the scene's last picture."""
        if self.exercise.kind == "choice":
            texts = (self.exercise.options[at].text for at in self.right_options)
            return joined(Phrase(" or "), map(self.numbers().filled, texts))
        known = self.exercise.kind == "number" and math.isfinite(self.number)
        return written(self.number) if known else ""

    def attempt_of(self, tried: Experiment, seed: int) -> Attempt:
        """For a goal: what has been changed, of all that the scene offers to change."""
        first, names = self.scene.saved.experiment, self._changeable
        changed = {name: tried.get(name) for name in names if tried.get(name) != first.get(name)}
        return Attempt(
            seed, settings=changed, start=() if names or tried.start == first.start else tried.start
        )

    @cached_property
    def _changeable(self) -> list[str]:
        offered = self.scene.controls + self.scene.views
        names = [name for each in offered for name in (each, *_ALSO_SETS.get(each, ()))]
        return [name for name in dict.fromkeys(names) if name in SETTINGS and name != "reference"]

    def verdict(self, attempt: Attempt) -> Verdict:
        """Slow for a goal, which is run again."""
        judges = {
            "choice": self._choice,
            "number": self._number,
            "sketch": self._sketch,
            "goal": self._goal,
        }
        return judges[self.exercise.kind](attempt)

    def _choice(self, attempt: Attempt) -> Verdict:
        if attempt.option in self.right_options or attempt.option not in range(
            len(self.exercise.options)
        ):
            return Verdict(attempt.option in self.right_options)
        assert attempt.option is not None
        return Verdict(False, self.numbers().filled(self.exercise.options[attempt.option].why))

    def _number(self, attempt: Attempt) -> Verdict:
        readings = {typed_number(attempt.typed, thousands) for thousands in (False, True)}
        gaps = [each - self.number for each in readings if each is not None]
        if not gaps:
            return Verdict(False, Phrase("“{typed}” is not a number.", typed=attempt.typed))
        gap = min(gaps, key=abs)
        near = abs(gap) <= self.exercise.tolerance + 1e-9 * max(abs(self.number), 1)
        return Verdict(near, "" if near else Phrase("Too high.") if gap > 0 else Phrase("Too low."))

    def _sketch(self, attempt: Attempt) -> Verdict:
        frame = self.frames[-1]
        if len(attempt.sketch) < 2 or not (frame.runs and can_be_sketched(frame.experiment)):
            return Verdict(False, Phrase("Draw a line on the plane first."))
        places = frame.split.drawn.columns[frame.experiment.plane.axes].T
        size = np.where(np.ptp(places, axis=0) > 0, np.ptp(places, axis=0), 1.0)
        same = (
            _inside(places / size, np.array(attempt.sketch) / size) == frame.snapshots[0].predicted
        )
        astray = float(min(same.mean(), 1 - same.mean()))
        remark = Phrase(
            "The fit puts {share:.0%} of the points on the other side of your line.", share=astray
        )
        return Verdict(astray <= self.exercise.tolerance, remark)

    def _goal(self, attempt: Attempt) -> Verdict:
        saved, allowed = self.scene.saved, self._changeable
        if attempt.settings.keys() - {*allowed} or (attempt.start and allowed):
            return Verdict(False)
        try:
            tried = saved.experiment.change(**attempt.settings)
            tried = replace(tried, start=attempt.start or tried.start)
            frame = replace(saved, experiment=tried).frame(_follows_a_run(self.scene))
        except (InputError, ValueError, TypeError, KeyError):  # an answers file may hold anything
            return Verdict(False)
        return Verdict(worked_out(self.exercise.answer, replace(self.numbers(), now=frame)) > 0)

    def faults(self) -> list[str]:
        """What an author should mend."""
        exercise, numbers = self.scene.exercise, self.numbers()
        texts = self.scene.texts + (exercise.sums if exercise else [])
        found = list(dict.fromkeys(slip for text in texts for slip in numbers.slips(text)))
        try:
            return found or ([fault] if exercise and (fault := self._fault_of(exercise)) else [])
        except InputError as error:
            return [error.args[0]]

    def _fault_of(self, exercise: Exercise) -> str:
        if exercise.kind == "choice" and not self.right_options:
            return Phrase("No option is right.")
        if exercise.kind == "number" and not (exercise.answer and math.isfinite(self.number)):
            return Phrase("The answer is not a number.")
        if exercise.kind == "sketch" and not can_be_sketched(self.frames[-1].experiment):
            return Phrase("A sketch needs two features and two classes.")
        if exercise.kind == "goal" and self.verdict(Attempt()).right:
            return Phrase("The goal is met from the start.")
        return ""


def can_be_sketched(experiment: Experiment) -> bool:
    return len(experiment.data.features) == len(experiment.data.classes) == 2


def _follows_a_run(scene: Scene) -> bool:
    shown = {*scene.controls, *(view for each in scene.moments for view in each.views)}
    words = "".join(scene.texts + (scene.exercise.sums if scene.exercise else []))
    return (
        not all(each.saved.solved for each in scene.moments)
        or bool(shown & {"timeline", "loss", "surface", "step"})
        or bool(_OF_THE_RUN.search(words))
    )


def _inside(places: Floats, stroke: Floats) -> Mask:
    """Of a stroke that closes on itself, or else on one side of it, carried on straight."""
    points, outline = places @ [1, 1j], stroke @ [1, 1j]
    way, length = outline[-1] - outline[0], np.abs(np.diff(outline)).sum()
    if abs(way) > 0.35 * length:
        far = 100 * way / abs(way)
        ends = outline[-1] + far, outline[0] - far
        outline = np.append(outline, [ends[0], ends[0] + 1j * far, ends[1] + 1j * far, ends[1]])
    corners = outline - points[:, None]
    turns = np.angle(np.roll(corners, -1, axis=1) * corners.conj()).sum(axis=1)
    inside: Mask = np.abs(turns) > np.pi
    return inside
