"""Lessons: scenes in order, each an experiment with something to say about it."""

from dataclasses import dataclass, fields, replace
from functools import cache, partial
from typing import Any

import numpy as np

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.lab.experiment import Experiment
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import ViewState
from lrviz.lessons.exercise import Exercise

MOST_SCENES, MOST_BEATS = 200, 12
LONGEST_TITLE = 120
LONGEST_TEXT = 1500


@dataclass(frozen=True, eq=False, kw_only=True)
class SceneOutline:
    """All of a scene but its experiment, which each kind of file gives in its own way."""

    views: tuple[str, ...]
    controls: tuple[str, ...] = ()
    title: str = ""
    caption: str = ""
    prompt: str = ""  # the thing to try
    exercise: Exercise | None = None

    def __post_init__(self) -> None:
        if len(self.title) > LONGEST_TITLE or len(self.caption + self.prompt) > LONGEST_TEXT:
            raise InputError(
                Phrase(
                    "A scene's title may have {title} characters, and its texts {text:,} together.",
                    title=LONGEST_TITLE,
                    text=LONGEST_TEXT,
                )
            )

    @property
    def outline(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(SceneOutline)}


@dataclass(frozen=True, eq=False)
class Beat:
    """A step of a scene: what it moves on to, and the words that then appear."""

    saved: Saved
    views: tuple[str, ...]
    text: str = ""

    def __post_init__(self) -> None:
        if len(self.text) > LONGEST_TEXT:
            raise InputError(Phrase("A beat may have {text:,} characters.", text=LONGEST_TEXT))

    @property
    def view_state(self) -> ViewState:
        return ViewState(**vars(self.saved.layout), only=self.views)


@dataclass(frozen=True, eq=False)
class Scene(SceneOutline):
    saved: Saved
    beats: tuple[Beat, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.beats) > MOST_BEATS:
            raise InputError(Phrase("A scene may have {most} beats.", most=MOST_BEATS))

    @property
    def moments(self) -> tuple[Beat, ...]:
        """As it opens, and then after each beat."""
        return Beat(self.saved, self.views), *self.beats

    @property
    def texts(self) -> list[str]:
        asked = self.exercise.texts if self.exercise else []
        return [self.title, self.caption, self.prompt, *(each.text for each in self.beats), *asked]

    def reseeded(self, seed: int) -> "Scene":
        """With other generated points, or with a fifth of a table's cases left out by lot."""
        if not (seed and self.exercise and self.exercise.fresh):
            return self
        fewer = cache(partial(_fewer, seed=seed))

        @cache
        def fresh(experiment: Experiment) -> Experiment:
            if experiment.source is None and not experiment.edited:
                return experiment.change(seed=(experiment.sampling.seed + seed) % 2**31)
            return experiment.restricted(fewer)

        first, *beats = (
            replace(each, saved=replace(each.saved, experiment=fresh(each.saved.experiment)))
            for each in self.moments
        )
        return replace(self, saved=first.saved, beats=tuple(beats))

    @property
    def has_words(self) -> bool:
        return any(self.texts)

    @property
    def view_state(self) -> ViewState:
        return self.moments[0].view_state


def _fewer(data: Dataset, seed: int) -> Dataset:
    gone = data.hold_out(0.2, seed)
    return data.part(np.logical_not(gone) if data.frequencies is None else data.frequencies - gone)


@dataclass(frozen=True)
class Lesson:
    title: str = ""
    scenes: tuple[Scene, ...] = ()

    def __post_init__(self) -> None:
        if len(self.scenes) > MOST_SCENES:
            raise InputError(Phrase("A lesson may have {most} scenes.", most=MOST_SCENES))

    @property
    def exercises(self) -> dict[int, Exercise]:
        """By the numbers of their scenes, from 1."""
        return {at: each.exercise for at, each in enumerate(self.scenes, 1) if each.exercise}

    def spliced(self, start: int, stop: int, *scenes: Scene) -> "Lesson":
        """With these scenes in the place of those from `start` up to `stop`."""
        return replace(self, scenes=(*self.scenes[:start], *scenes, *self.scenes[stop:]))
