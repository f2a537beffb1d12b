"""The lessons that ship with lrviz: TOML that describes each scene by its settings."""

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
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout
from lrviz.lessons.lesson import Lesson, Scene, SceneOutline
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
    features: tuple[str, ...]
    classes: tuple[str, ...] | None = None
    positive: str | None = None
    names: dict[str, str] = {}  # plainer ones for columns and levels

    def experiment(self, say: Say) -> Experiment:
        request = sample_named(self.sample)
        request = request.choosing(
            target=self.target, features=self.features, classes=self.classes, positive=self.positive
        )
        data = to_dataset(request.read(), request.selection)
        data = _renamed(data, lambda name: say(self.names.get(name, name)))
        return Experiment.first().with_data(data, Source(say(request.title), say(request.credit)))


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

    def scene(self, base: Experiment, say: Say) -> Scene:
        experiment = base.change(**self.settings).spoken(say)
        pins = tuple(pin for each in self.pins for pin in experiment.change(**each).pinned().pins)
        experiment = replace(
            experiment, pins=pins, start=self.start, by_passes=self.by_passes, focus=self.focus
        )
        saved = Saved(experiment, Layout.of(self.layout), self.cursor, self.solved)
        outline: dict[str, Any] = {
            name: say(each) if isinstance(each, str) else each
            for name, each in self.outline.items()
        }
        return Scene(saved, **outline)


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
    scenes = (each.scene(bases[each.data], say) for each in lesson.scenes)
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
