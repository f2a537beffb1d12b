"""The `.lesson` file: the scenes' texts and experiments, with each dataset stored once."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.files.saving import experiment_file
from lrviz.files.saving.archive import MOST_DATA_BYTES, reading, writing
from lrviz.lab.saved import Saved
from lrviz.lessons.lesson import (
    LONGEST_TITLE,
    MOST_BEATS,
    MOST_SCENES,
    Beat,
    Lesson,
    Scene,
    SceneOutline,
)

SUFFIX = ".lesson"
FORMAT = 2  # added beats and exercises, and its experiments are in format 2
_DESCRIPTION = "lesson.json"


class _Beat(Struct):
    text: str
    views: tuple[str, ...]
    data: int
    experiment: experiment_file.Description


@dataclass(frozen=True)
class _Scene(SceneOutline):
    data: int  # names the folder of its rows
    experiment: experiment_file.Description
    beats: Annotated[tuple[_Beat, ...], Meta(max_length=MOST_BEATS)] = ()


class _Description(Struct):
    format: Literal[1, 2]
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)]
    scenes: Annotated[list[_Scene], Meta(max_length=MOST_SCENES)]


def is_lesson(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def _folder(scene: int, moment: int) -> str:
    return f"scene-{scene}/" + f"beat-{moment}/" * bool(moment)


def write_lesson(lesson: Lesson, path: Path) -> None:
    every = (each.saved.experiment.data for scene in lesson.scenes for each in scene.moments)
    datasets = list(dict.fromkeys(every))

    def stored(saved: Saved) -> tuple[int, experiment_file.Description]:
        return datasets.index(saved.experiment.data), experiment_file.describe(saved)

    scenes = [
        _Scene(
            *stored(scene.saved),
            tuple(_Beat(each.text, each.views, *stored(each.saved)) for each in scene.beats),
            **scene.outline,
        )
        for scene in lesson.scenes
    ]
    with writing(path) as archive:
        archive.put_json(_DESCRIPTION, _Description(2, lesson.title, scenes))
        for number, data in enumerate(datasets):
            experiment_file.put_rows(archive, data, f"{number}/")
        for number, scene in enumerate(lesson.scenes):
            for moment, each in enumerate(scene.moments):
                experiment_file.put_pool(archive, each.saved.experiment, _folder(number, moment))


def read_lesson(path: Path) -> Lesson:
    with reading(path, Phrase("lesson")) as archive:
        if sum(each.file_size for each in archive.infolist()) > MOST_DATA_BYTES:
            raise ValueError(Phrase("{name} is too large", name=path.name))
        description = archive.json(_DESCRIPTION, _Description, FORMAT)
        datasets: dict[int, Dataset] = {}
        scenes: list[Scene] = []

        def restored(stored: _Scene | _Beat, moment: int) -> Saved:
            about, number = stored.experiment, stored.data
            if number not in datasets:
                datasets[number] = experiment_file.rows(archive, about.data, f"{number}/")
            pool = experiment_file.pool(archive, about, _folder(len(scenes), moment))
            return experiment_file.restored(about, datasets[number], pool)

        for scene in description.scenes:
            saved, beats = restored(scene, 0), []
            for moment, each in enumerate(scene.beats, 1):
                beats.append(
                    Beat(_on_the_same_table(restored(each, moment), saved), each.views, each.text)
                )
            scenes.append(Scene(saved, tuple(beats), **scene.outline))
        return Lesson(description.title, tuple(scenes))


def _on_the_same_table(beat: Saved, scene: Saved) -> Saved:
    """A source is equal only to itself, and another one would make the views start afresh."""
    ours, theirs = beat.experiment.source, scene.experiment.source
    same = ours and theirs and vars(ours) == vars(theirs)
    return replace(beat, experiment=replace(beat.experiment, source=theirs)) if same else beat
