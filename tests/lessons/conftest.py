from dataclasses import replace
from functools import cache

import pytest

from lrviz.lessons.course import find_lesson

_lesson = cache(find_lesson)


@pytest.fixture(scope="session")
def scene():
    """`scene("descent", 2)` is the frame of that lesson's second scene, with its runs finished.

    `beat` is the state after that many beats, and settings change it further.
    """

    @cache
    def frame(name, number, beat=0, **settings):
        saved = _lesson(name).scenes[number - 1].moments[beat].saved
        return replace(saved, experiment=saved.experiment.change(**settings)).frame()

    return frame
