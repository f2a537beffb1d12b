"""The whole course, clicked through on the full screen in each language."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from lrviz.lessons.course import find_lesson, titles
from lrviz.ui.kit import language
from lrviz.ui.panels.controls import CONTROLS, TIMELINE
from lrviz.ui.views.view_area import on_show
from tests.ui.conftest import faults, user  # noqa: F401
from tests.ui.words import english_among, in_widgets, watch_painting

CREDITS = re.compile(
    "Kristen Gorman|Gorman|Palmer( Station)?|LTER|Bliss|Bickel|Hammel|Connell|Alpaydin|Kaynak"
)


def test_the_course_uses_the_textbooks_words(faults):  # noqa: F811
    language.speak("zh_CN")
    words = "".join(
        text
        for say in (str, language.translated)
        for name in titles()
        for scene in find_lesson(name, say).scenes
        for text in scene.texts
    )
    assert all(
        each in words for each in ("Regularisation", "confusion matrix", "正则化", "混淆矩阵")
    )
    assert "优势" not in words


@pytest.mark.parametrize("code", ["en", "zh_CN"])
def test_page_down_alone_walks_the_course_and_all_of_it_fits(user, code, monkeypatch):  # noqa: F811
    window = user.window
    language.speak(code)
    painted = watch_painting(monkeypatch)
    window.presenter.show_course(next(iter(titles())))
    window.resize(1120, 630)  # as a full screen is laid out
    lecture, page = window.presenter.lecture, window.page
    for name in titles():
        for at, scene in enumerate(find_lesson(name).scenes):
            user.wait(lambda: lecture.script)
            assert (lecture.name, lecture.at, lecture.stage) == (name, at, 0)
            assert scene.title and scene.caption  # noqa: PT018
            assert set(scene.controls) <= {TIMELINE, *CONTROLS}
            assert set(on_show(scene.saved.experiment, scene.view_state)) == set(scene.views)
            for stage in lecture.script.stages:
                assert page.caption.passages == stage.passages
                assert page.answers.isVisible() == stage.asks
                if stage is lecture.script.stages[-1]:
                    _is_whole(user, painted if code != "en" else None)
                user.press(Qt.Key.Key_PageDown)
    assert not lecture.can_step(1)


def _is_whole(user, painted):  # noqa: F811
    """A scene's last stage, with its beat brought to an end."""
    window, lecture, page = user.window, user.window.presenter.lecture, user.window.page
    place, last = (lecture.name, lecture.at), lecture.scene.moments[-1]
    if lecture.moment:
        lecture.player.finish()
    user.wait(lambda: user.frame.runs and user.frame.experiment == last.saved.experiment)
    user.wait(lambda: user.frame.solved == last.saved.solved)
    window.grab()
    assert set(page.view_area.views) >= set(last.views) - {"boundary"}
    passages = (passage for stage in lecture.script.stages for passage in stage.passages)
    pieces = {each for passage in passages for part in passage.paragraphs for each in part}
    words = " ".join(each for each in pieces if isinstance(each, str))
    assert not re.search(r"[${}\\]", words), place
    assert lecture.script.rehearsal.faults() == [], place
    assert (window.width(), window.height()) == (1120, 630)
    assert page.view_area.minimumSizeHint().width() <= page.view_area.width(), place
    assert page.caption.height() <= page.caption.parentWidget().parentWidget().height(), place
    if painted is not None:
        shown = [*painted, *in_widgets(window), words]
        assert english_among(CREDITS.sub("", each) for each in shown) == []
        painted.clear()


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
            assert replace(ours.fitting, terms="") == replace(theirs.fitting, terms="")
