"""A scene made ready to show: the words and the moment of each of its stages."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from lrviz.core.base.errors import InputError
from lrviz.lab.frame import Frame
from lrviz.lab.surface import axes_for, survey
from lrviz.lessons.caption_values import ASKED
from lrviz.lessons.exercise import Exercise
from lrviz.lessons.lesson import Scene
from lrviz.lessons.rehearsal import Rehearsal
from lrviz.ui.drawing.prose import Paragraph, paragraphs
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import labelled
from lrviz.ui.views.surface import SurfaceView

_QUICK_RUN = 50_000_000  # rows times steps
_STEP_COST = 5000  # of a step itself, in rows


@dataclass(frozen=True, eq=False)
class Passage:
    """With a heading it stands in a box."""

    style: Literal["title", "text", "box"]
    text: str
    heading: str
    paragraphs: tuple[Paragraph, ...]

    @classmethod
    def of(cls, text: str, heading: str = "", title: bool = False) -> tuple["Passage", ...]:
        """None for no words. Slow where a formula is new."""
        style: Literal["title", "text", "box"] = "title" if title else "box" if heading else "text"
        return (cls(style, text, heading, paragraphs(text)),) if text.strip() else ()


class Stage(NamedTuple):
    """What one press of Page Down leads to."""

    passages: tuple[Passage, ...]
    moment: int
    asks: bool = False

    @property
    def text(self) -> str:
        return "\n".join(each.text for each in self.passages)


def count_stages(scene: Scene) -> int:
    return 1 + len(scene.beats) + 2 * bool(scene.exercise)


@dataclass(frozen=True, eq=False)
class Script:
    """The numbers in its words are those of the scene as it is set."""

    scene: Scene
    rehearsal: Rehearsal | None  # unless that is slow and no number needs it
    stages: tuple[Stage, ...]

    @classmethod
    def of(cls, scene: Scene, rehearsal: Rehearsal | None = None) -> "Script":
        """Slow, and for any thread."""
        if rehearsal is None and (
            _is_quick(scene) or scene.exercise or ASKED.search("".join(scene.texts))
        ):
            rehearsal = Rehearsal.of(scene)
        for moment, frame in zip(
            scene.moments, rehearsal.frames if rehearsal else (), strict=False
        ):
            if frame.runs and "surface" in moment.views:
                run = frame.runs[-1]
                survey(run, axes_for(run, SurfaceView.surface_axes.of(moment.saved.layout)))
        return cls(scene, rehearsal, _stages(scene, rehearsal))

    def frame(self, stage: int) -> Frame | None:
        return self.rehearsal.frames[self.stages[stage].moment] if self.rehearsal else None

    def filled(self, text: str) -> str:
        return self.rehearsal.numbers().filled(text) if self.rehearsal else text


def _is_quick(scene: Scene) -> bool:
    experiment = scene.saved.experiment
    work = sum(plan.training.steps for plan in experiment.plans + experiment.pinned_plans)
    return (experiment.data.rows + _STEP_COST) * work <= _QUICK_RUN


def _stages(scene: Scene, rehearsal: Rehearsal | None) -> tuple[Stage, ...]:
    """The caption, the question, each beat, and the answer. The thing to try comes last."""

    def filled(text: str, moment: int = 0) -> str:
        return rehearsal.numbers(moment).filled(text) if rehearsal else text

    title = Passage.of(filled(scene.title), title=True)
    caption, told, exercise = (
        Passage.of(filled(scene.caption)),
        tuple[Passage, ...](),
        scene.exercise,
    )
    stages, question = [Stage(title + caption, 0)], tuple[Passage, ...]()
    if exercise:
        question = Passage.of(filled(exercise.question), heading_of(exercise, scene))
        stages.append(Stage(title + caption + question, 0, asks=True))
    for moment, beat in enumerate(scene.beats, 1):
        if exercise and beat.saved.experiment != scene.saved.experiment:
            caption = ()  # it speaks of what is no longer on show
        told += Passage.of(filled(beat.text, moment))
        stages.append(Stage(title + caption + (told or question), moment))
    if exercise and rehearsal:
        heading = labelled(tr("Answer"), answer) if (answer := _answer(rehearsal)) else tr("Answer")
        why = Passage.of(filled(exercise.why) or "…", heading)
        again = Passage.of(filled(exercise.question))
        stages.append(Stage(title + (told or caption) + again + why, len(scene.beats)))
    last = stages.pop()
    return *stages, last._replace(
        passages=last.passages + Passage.of(filled(scene.prompt), tr("Try it"))
    )


def _answer(rehearsal: Rehearsal) -> str:
    try:
        return said(rehearsal.answer)
    except InputError:  # the editor says what is wrong with it
        return "?"


def heading_of(exercise: Exercise, scene: Scene) -> str:
    if exercise.kind == "goal":
        return tr("Your goal")
    foretold = exercise.kind == "sketch" or "{after." in "".join(exercise.sums)
    return tr("Predict") if foretold and scene.beats else tr("Question")
