"""The whole course, clicked through on the full screen in each language."""

import re

import pytest
from PySide6.QtCore import Qt

from lrviz.lessons.course import find_lesson, titles
from lrviz.ui.drawing.prose import Formula
from lrviz.ui.kit import language
from lrviz.ui.panels.controls import CONTROLS, TIMELINE
from lrviz.ui.views.view_area import on_show
from tests.ui.conftest import faults, user  # noqa: F401
from tests.ui.words import english_among, in_widgets, watch_painting

CREDITS = re.compile("Kristen Gorman|Gorman|Palmer( Station)?|LTER")


def test_the_course_has_eleven_lessons_of_three_to_six_scenes():
    sizes = [len(find_lesson(name).scenes) for name in titles()]
    assert len(sizes) == 11
    assert all(3 <= size <= 6 for size in sizes)


@pytest.mark.parametrize("code", ["en", "zh_CN"])
def test_every_scene_is_whole_and_fits_the_smallest_screen(user, code, monkeypatch):  # noqa: F811
    window = user.window
    language.speak(code)
    painted = watch_painting(monkeypatch)
    window.presenter.show_course(next(iter(titles())))
    window.resize(1120, 630)  # as a full screen is laid out
    lecture, lesson_page = window.presenter.lecture, window.page
    places = [(name, at) for name in titles() for at in range(len(find_lesson(name).scenes))]
    for name, at in places:
        user.wait(lambda: lecture.script and lecture.playback.frame and lecture.playback.idle)
        assert (lecture.name, lecture.at) == (name, at)
        window.grab()
        scene, script = lecture.scene, lecture.script
        assert scene.title and scene.caption and scene.prompt  # noqa: PT018
        assert set(lesson_page.view_area.views) >= set(scene.views) - {"boundary"}
        assert set(on_show(scene.saved.experiment, scene.view_state)) == set(scene.views)
        assert set(scene.controls) <= {TIMELINE, *CONTROLS}
        pieces = [
            each for part in (*script.title, *script.caption, *script.prompt) for each in part
        ]
        words = "".join(each for each in pieces if not isinstance(each, Formula))
        assert not re.search(r"[${}\\]| \?", words), (name, at)
        assert (window.width(), window.height()) == (1120, 630)
        assert lesson_page.view_area.minimumSizeHint().width() <= lesson_page.view_area.width(), (
            name,
            at,
        )
        assert lesson_page.caption.height() <= lesson_page.caption.parentWidget().height(), (
            name,
            at,
        )
        if code != "en":
            shown = [*painted, *in_widgets(window), words]
            assert english_among(CREDITS.sub("", each) for each in shown) == []
        user.press(Qt.Key.Key_PageDown)


def test_both_languages_ask_for_the_same_runs(faults):  # noqa: F811
    language.speak("zh_CN")
    for name in titles():
        english, chinese = find_lesson(name), find_lesson(name, language.translated)
        for one, other in zip(english.scenes, chinese.scenes, strict=True):
            ours, theirs = one.saved.experiment, other.saved.experiment
            assert one.caption != other.caption
            assert ours.data.columns.tolist() == theirs.data.columns.tolist()
            assert ours.data.labels.tolist() == theirs.data.labels.tolist()
            assert ours.data.positive == theirs.data.positive
            assert ours.fitting == theirs.fitting
