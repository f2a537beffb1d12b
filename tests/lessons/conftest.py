from dataclasses import replace
from functools import cache

import pytest

from lrviz.lessons.course import find_lesson

_lesson = cache(find_lesson)


@pytest.fixture(scope="session")
def scene():
    """`scene("descent", 2)` is the frame of that lesson's second scene, with its runs finished.

    Settings give the scene as it is once its "Try it" has been followed.
    """

    @cache
    def frame(name, number, **settings):
        saved = _lesson(name).scenes[number - 1].saved
        return replace(saved, experiment=saved.experiment.change(**settings)).frame()

    return frame
