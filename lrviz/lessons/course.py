"""The lessons that ship with lrviz: TOML that describes each scene by its settings."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from lrviz.core.base.errors import InputError
from lrviz.core.data.dataset import Dataset, Feature
from lrviz.core.data.synthetic import SyntheticSettings
from lrviz.files.importing.samples import sample_named
from lrviz.files.importing.selection import to_dataset
from lrviz.lab.experiment import Experiment, Source, Start
from lrviz.lab.fitting import choose_model
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout
from lrviz.lessons.lesson import Beat, Lesson, Scene, SceneOutline
from lrviz.lessons.lesson_file import is_lesson, read_lesson

Say = Callable[[str], str]  # from English to the language wanted


class _Axis(Struct, forbid_unknown_fields=True):
    """A generated coordinate in a story's units."""

    name: str
    middle: float = 0.0
    unit: float = 1.0


class _Story(Struct, tag="story", tag_field="kind", forbid_unknown_fields=True):
    """Generated points under invented names."""

    name: str
    synthetic: SyntheticSettings
    target: str
    classes: tuple[str, ...]
    features: tuple[_Axis, ...]
    seed: int = 0
    added: tuple[tuple[float, ...], ...] = ()  # rows: the features' values, then the class's number

    def experiment(self, say: Say) -> Experiment:
        made, count = self.synthetic.generate(self.seed), len(self.features)
        added = np.array(self.added).reshape(-1, count + 1).T
        scaled = [
            axis.middle + axis.unit * values
            for axis, values in zip(self.features, made.columns, strict=False)
        ]
        data = replace(
            made,
            features=tuple(Feature(axis.name) for axis in self.features),
            columns=np.hstack([scaled, added[:count]]),
            labels=np.append(made.labels, added[count].astype(np.intp)),
            classes=self.classes,
            target=self.target,
        )
        source = Source(say("{story}, synthetic").format(story=say(self.name)))
        return Experiment.first().with_data(_renamed(data, say), source, synthetic=self.synthetic)


class _Sample(Struct, tag="sample", tag_field="kind", forbid_unknown_fields=True):
    """Columns of a real data set."""

    sample: str
    target: str
    features: tuple[str, ...] | None = None
    classes: tuple[str, ...] | None = None
    positive: str | None = None
    names: dict[str, str] = {}  # plainer ones for columns and levels

    def experiment(self, say: Say) -> Experiment:
        request = sample_named(self.sample)
        request = request.choosing(
            target=self.target, features=self.features, classes=self.classes, positive=self.positive
        )
        data = to_dataset(request.read(), request.selection)
        data = choose_model(data, None, self.positive is not None)[0]
        if self.features:
            data = _renamed(
                data, lambda name: name if name.isdigit() else say(self.names.get(name, name))
            )
        return Experiment.first().with_data(data, Source(say(request.title), say(request.credit)))


class _Beat(Struct, forbid_unknown_fields=True):
    """How it differs from the moment before it."""

    text: str = ""
    settings: dict[str, Any] = {}
    layout: dict[str, Any] = {}
    views: tuple[str, ...] = ()
    start: Start = ()
    pin: bool = False  # the model before it
    cursor: float | None = None  # that the run is played to
    solved: bool | None = None

    def beat(self, before: Beat, say: Say) -> Beat:
        saved, settings = before.saved, dict(self.settings)
        experiment = saved.experiment.pinned() if self.pin else saved.experiment
        if settings:
            experiment = experiment.change(**_named(settings, say)).spoken(say)
        saved = Saved(
            replace(experiment, start=self.start or experiment.start),
            Layout.of(saved.layout.flat | self.layout),
            saved.cursor if self.cursor is None else self.cursor,
            saved.solved and self.cursor is None if self.solved is None else self.solved,
        )
        return Beat(saved, self.views or before.views, self.text and say(self.text))


def _columns_named(layout: dict[str, Any], say: Say) -> dict[str, Any]:
    return layout | {key: say(layout[key]) for key in layout.keys() & {"effects_by"}}


def _named(settings: dict[str, Any], say: Say) -> dict[str, Any]:
    """A formula has its columns between backticks, which are named as the data's are."""
    if "terms" not in settings:
        return settings
    return settings | {
        "terms": re.sub("`(.*?)`", lambda name: f"`{say(name[1])}`", settings["terms"])
    }


@dataclass(frozen=True)
class _Scene(SceneOutline):
    data: str | None = None  # one of the lesson's; without it, the settings generate the points
    settings: dict[str, Any] = field(default_factory=dict)
    pins: tuple[dict[str, Any], ...] = ()  # how each differs from the settings
    start: Start = ()
    by_passes: bool = False
    focus: int | None = None
    layout: dict[str, Any] = field(default_factory=dict)
    cursor: float = 0.0
    solved: bool = False
    beats: tuple[_Beat, ...] = ()

    def scene(self, base: Experiment, say: Say, id: str) -> Scene:
        experiment = base.change(**_named(self.settings, say)).spoken(say)
        pins = tuple(pin for each in self.pins for pin in experiment.change(**each).pinned().pins)
        experiment = replace(
            experiment, pins=pins, start=self.start, by_passes=self.by_passes, focus=self.focus
        )
        moments = [
            Beat(
                Saved(
                    experiment,
                    Layout.of(_columns_named(self.layout, say)),
                    self.cursor,
                    self.solved,
                ),
                self.views,
            )
        ]
        for each in self.beats:
            moments.append(each.beat(moments[-1], say))
        outline = self.outline | _spoken(self, say, "title", "caption", "prompt")
        if asked := self.exercise:
            options = tuple(
                replace(each, **_spoken(each, say, "text", "why")) for each in asked.options
            )
            texts = _spoken(asked, say, "question", "hint", "why")
            outline["exercise"] = replace(asked, id=id, options=options, **texts)
        return Scene(moments[0].saved, tuple(moments[1:]), **outline)


def _spoken(owner: object, say: Say, *names: str) -> dict[str, Any]:
    return {name: say(text) for name in names if (text := getattr(owner, name))}


class _Lesson(Struct, forbid_unknown_fields=True):
    title: str
    scenes: tuple[_Scene, ...]
    data: dict[str, _Story | _Sample] = {}


@cache
def _course() -> dict[str, _Lesson]:
    """By name, in order: a file is called `NUMBER-NAME.toml`."""
    paths = sorted(Path(str(files("lrviz.resources") / "lessons")).glob("*.toml"))
    return {
        path.stem.partition("-")[2]: msgspec.convert(
            tomllib.loads(path.read_text(encoding="utf-8")), _Lesson
        )
        for path in paths
    }


def titles() -> dict[str, str]:
    """Of the course's lessons, by name, in English."""
    return {name: lesson.title for name, lesson in _course().items()}


def exercise_ids(name: str) -> list[str]:
    return [f"{name}-{at}" for at, each in enumerate(_course()[name].scenes, 1) if each.exercise]


def course_name(asked: str) -> str | None:
    """The course's lesson of that name or number, if there is one."""
    numbered = {str(number): name for number, name in enumerate(_course(), 1)}
    name = numbered.get(asked.lstrip("0"), asked.lower())
    return name if name in _course() else None


def find_lesson(asked: str, say: Say = str) -> Lesson:
    """One of the course, or a saved file."""
    if is_lesson(Path(asked)):
        return read_lesson(Path(asked))
    name = course_name(asked)
    if name is None:
        raise InputError(f"There is no lesson “{asked}”. There are: {', '.join(_course())}.")
    lesson = _course()[name]
    bases = {None: Experiment.first()} | {
        key: each.experiment(say) for key, each in lesson.data.items()
    }
    numbered = enumerate(lesson.scenes, 1)
    scenes = (each.scene(bases[each.data], say, f"{name}-{at}") for at, each in numbered)
    return Lesson(say(lesson.title), tuple(scenes))


def _renamed(data: Dataset, say: Say) -> Dataset:
    return replace(
        data,
        features=tuple(
            Feature(say(each.name), tuple(map(say, each.levels))) for each in data.features
        ),
        classes=tuple(map(say, data.classes)),
        target=say(data.target),
    )
