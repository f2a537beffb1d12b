"""The `.lesson` file: the scenes' texts and experiments, with each dataset stored once."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.files.saving import experiment_file
from lrviz.files.saving.archive import MOST_DATA_BYTES, reading, writing
from lrviz.lessons.lesson import LONGEST_TITLE, MOST_SCENES, Lesson, Scene, SceneOutline

SUFFIX = ".lesson"
FORMAT = 2  # as its experiments have
_DESCRIPTION = "lesson.json"


@dataclass(frozen=True)
class _Scene(SceneOutline):
    data: int  # names the folder of its rows
    experiment: experiment_file.Description


class _Description(Struct):
    format: Literal[1, 2]
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)]
    scenes: Annotated[list[_Scene], Meta(max_length=MOST_SCENES)]


def is_lesson(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def write_lesson(lesson: Lesson, path: Path) -> None:
    datasets = list(dict.fromkeys(scene.saved.experiment.data for scene in lesson.scenes))
    scenes = [
        _Scene(
            datasets.index(each.saved.experiment.data),
            experiment_file.describe(each.saved),
            **each.outline,
        )
        for each in lesson.scenes
    ]
    with writing(path) as archive:
        archive.put_json(_DESCRIPTION, _Description(2, lesson.title, scenes))
        for number, data in enumerate(datasets):
            experiment_file.put_rows(archive, data, f"{number}/")
        for number, scene in enumerate(lesson.scenes):
            experiment_file.put_pool(archive, scene.saved.experiment, f"scene-{number}/")


def read_lesson(path: Path) -> Lesson:
    with reading(path, Phrase("lesson")) as archive:
        if sum(each.file_size for each in archive.infolist()) > MOST_DATA_BYTES:
            raise ValueError(Phrase("{name} is too large", name=path.name))
        description = archive.json(_DESCRIPTION, _Description, FORMAT)
        datasets: dict[int, Dataset] = {}
        scenes: list[Scene] = []
        for each in description.scenes:
            if each.data not in datasets:
                datasets[each.data] = experiment_file.rows(
                    archive, each.experiment.data, f"{each.data}/"
                )
            pool = experiment_file.pool(archive, each.experiment, f"scene-{len(scenes)}/")
            saved = experiment_file.restored(each.experiment, datasets[each.data], pool)
            scenes.append(Scene(saved, **each.outline))
        return Lesson(description.title, tuple(scenes))
