import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from lrviz.core.base.errors import InputError
from lrviz.lessons.course import find_lesson, titles
from lrviz.lessons.lesson_file import read_lesson, write_lesson

RELEASED = Path(__file__).parent.parent / "samples" / "format-1.lesson"


@pytest.mark.parametrize("name", titles())
def test_a_lesson_of_the_course_survives_saving(name, tmp_path):
    lesson = find_lesson(name)
    write_lesson(lesson, path := tmp_path / "copy.lesson")
    read = read_lesson(path)
    assert read.title == lesson.title
    for before, after in zip(lesson.scenes, read.scenes, strict=True):
        assert after.outline == before.outline
        for one, other in zip(before.moments, after.moments, strict=True):
            ours, theirs = one.saved.experiment, other.saved.experiment
            assert theirs.data.columns.tolist() == ours.data.columns.tolist()
            alike = replace(theirs, data=ours.data, source=ours.source)
            assert vars(other) | {"saved": replace(other.saved, experiment=alike)} == vars(one)
    datasets = {scene.saved.experiment.data for scene in lesson.scenes}
    assert len({scene.saved.experiment.data for scene in read.scenes}) == len(datasets)


def test_the_released_format_opens_whole():
    lesson = read_lesson(RELEASED)
    first, second = lesson.scenes
    assert (lesson.title, first.title, first.prompt) == ("Two scenes 两个场景", "One", "Play")
    assert (first.caption, first.saved.cursor) == ("$z$ has {rows} rows", 7)
    assert (first.views, first.controls) == (("boundary", "loss"), ("timeline", "rate"))
    assert second.saved.experiment.data is first.saved.experiment.data
    assert (second.saved.solved, second.saved.experiment.fitting.degree) == (True, 2)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda about: about.update(format=99), "needs a newer lrviz"),
        (lambda about: about["scenes"][0].update(data=9), "not a whole lrviz lesson"),
        (lambda about: about["scenes"][0].update(caption="x" * 9000), "1,500"),
        (lambda about: about["scenes"][1]["experiment"]["plane"].update(x=5), "do not fit"),
    ],
)
def test_a_damaged_lesson_is_refused_with_its_cause(damage, cause, tmp_path):
    path = tmp_path / "bad.lesson"
    with zipfile.ZipFile(RELEASED) as good, zipfile.ZipFile(path, "w") as bad:
        about = json.loads(good.read("lesson.json"))
        damage(about)
        for name in good.namelist():
            bad.writestr(name, json.dumps(about) if name == "lesson.json" else good.read(name))
    with pytest.raises(InputError, match=cause):
        read_lesson(path)


def test_format_2_opens_with_its_weights():
    (scene,) = read_lesson(RELEASED.with_name("format-2.lesson")).scenes
    assert (scene.title, scene.saved.experiment.data.counts.tolist()) == ("Beetles", [190, 291])
