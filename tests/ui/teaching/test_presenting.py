import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QCursor, QKeySequence

from lrviz.lab.experiment import Experiment
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout
from lrviz.lessons.course import find_lesson, titles
from lrviz.lessons.lesson import Lesson, Scene
from lrviz.ui.app.start import first_window
from lrviz.ui.kit import theme
from lrviz.ui.panels.keys import timeline_deeds
from lrviz.ui.teaching.lesson_page import lesson_keys

KEY = Qt.Key
FIRST = Saved(Experiment.first(), Layout(), cursor=20)
LESSON = Lesson(
    "Two scenes",
    (
        Scene(
            FIRST,
            views=("boundary", "loss"),
            controls=("timeline", "rate"),
            title="One",
            caption="Of {rows} rows.",
        ),
        Scene(Saved(FIRST.experiment.change(shape="moons"), Layout(), solved=True), views=("roc",)),
    ),
)


@pytest.fixture
def lecturer(user):
    user.window.presenter.show(LESSON)
    user.settle()
    user.press(KEY.Key_F5)
    user.settle()
    return user


def test_a_scene_shows_only_its_own_views_and_controls_at_its_cursor(lecturer):
    lesson_page = lecturer.window.page
    assert lecturer.window.isFullScreen()
    assert not lecturer.window.menuBar().isVisible()
    assert list(lesson_page.view_area.views) == ["boundary", "loss"]
    assert lecturer.frame.cursor == 20
    assert lecturer.find("rate")
    assert not lesson_page.findChild(type(lecturer.find("rate")), "degree").isVisible()
    assert lesson_page.caption.accessibleDescription() == "One\nOf 200 rows."


def test_a_clicker_turns_blanks_and_leaves(lecturer):
    window, lesson_page = lecturer.window, lecturer.window.page
    lecturer.find("rate").setFocus()  # a slider would take these keys for its own
    lecturer.press(KEY.Key_PageDown)
    lecturer.settle()
    assert list(lesson_page.view_area.views) == ["roc"]
    assert lecturer.frame.solved
    assert not lesson_page.timeline.isVisible()
    lecturer.press(KEY.Key_B)
    image = window.grab().toImage()
    assert {image.pixel(x, 300) for x in range(0, image.width(), 20)} == {0xFF000000}
    lecturer.press(KEY.Key_PageUp)  # only brings the picture back
    assert (lesson_page.overlay.blank, window.presenter.lecture.at) == (False, 1)
    lecturer.press(KEY.Key_PageUp)
    assert window.presenter.lecture.at == 0
    lecturer.press(KEY.Key_Escape)
    assert window.presenter.lecture
    assert not window.isFullScreen()
    lecturer.press(KEY.Key_Escape)
    assert window.presenter.lecture is None


def test_a_question_is_tried_on_the_spot_and_one_key_restores_the_scene(lecturer):
    own = lecturer.window.store.experiment
    lecturer.press(KEY.Key_A)
    lecturer.choose("model", "Probit")
    lecturer.drag(lecturer.find("boundary"), tuple(own.data.columns[:, 0]), (3, -3))
    assert lecturer.experiment.edited
    assert "decisions" in lecturer.window.page.view_area.views
    lecturer.press(KEY.Key_R)
    lecturer.settle()
    assert (lecturer.frame.experiment, lecturer.frame.cursor) == (FIRST.experiment, 20)
    assert list(lecturer.window.page.view_area.views) == ["boundary", "loss"]
    assert lecturer.window.store.experiment is own
    assert not lecturer.window.document.modified


def test_a_scene_is_carried_to_the_main_window_and_can_be_undone(lecturer):
    own = lecturer.window.store.experiment
    lecturer.press(KEY.Key_PageDown)
    lecturer.press(KEY.Key_W)
    lecturer.settle()
    assert (lecturer.experiment.synthetic.shape, lecturer.frame.solved) == ("moons", True)
    lecturer.store.undo()
    assert lecturer.experiment is own


def test_the_spotlight_dims_all_but_the_pointers_surroundings(lecturer):
    window, spot = lecturer.window, QPoint(150, 300)
    QCursor.setPos(window.mapToGlobal(spot))
    lecturer.press(KEY.Key_S)
    image = window.grab().toImage()
    assert image.pixelColor(spot).lightness() == 255
    assert image.pixelColor(spot + QPoint(0, 200)).lightness() < 128


def test_work_done_while_presenting_ones_own_experiment_is_kept(user):
    user.press(KEY.Key_F5)
    user.settle()
    assert user.window.isFullScreen()
    user.choose("model", "Probit")
    user.press(KEY.Key_Escape)
    user.settle()
    assert user.window.presenter.lecture is None
    assert (user.experiment.fitting.model, user.window.document.modified) == ("probit", True)
    assert theme.zoom == 1


def test_turning_back_from_a_lessons_start_reaches_the_end_of_the_one_before(user):
    first, second, *_ = titles()
    user.window.presenter.show_course(second)
    user.settle()
    user.press(KEY.Key_PageUp)
    lecture = user.window.presenter.lecture
    assert (lecture.name, lecture.at) == (first, len(find_lesson(first).scenes) - 1)


def test_only_the_first_start_points_to_the_course(faults, qtbot):
    for expected in (1, 0):
        window = first_window(Experiment.first(), None, {}, False, None, False)
        assert len(window.banners.shown) == expected
        if expected:
            qtbot.mouseClick(window.banners.shown[0].buttons[0], Qt.MouseButton.LeftButton)
            assert window.presenter.lecture.name == "probability"
        window.shut()


def test_another_shape_in_a_solved_scene_is_solved_too(user):
    saved = Saved(FIRST.experiment.change(degree=2), Layout(), solved=True)
    scene = Scene(saved, views=("boundary",), controls=("shape",))
    user.window.presenter.show(Lesson("", (scene,)))
    user.settle()
    user.choose("shape", "Circles")
    assert user.frame.solved
    assert user.frame.binary.confusion(held_out=False).accuracy > 0.9


def test_generated_classes_keep_the_language_when_they_are_drawn_afresh(user):
    user.window.choose_language("zh_CN")
    user.window.presenter.show_course("utility")
    user.set(noise=0.3)
    assert user.experiment.data.classes == ("不买", "购买")


def test_a_small_window_stays_in_the_full_screen_and_comes_back_at_its_size(user, monkeypatch):
    monkeypatch.setattr("lrviz.ui.app.window._SETTLING_MS", 0)
    window = user.window
    window.resize(1150, 700)
    user.settle()
    size = window.size()
    window.presenter.show(find_lesson("descent"), "descent", at=4, full=True)
    user.qtbot.wait(50)
    assert (window.presenter.presenting, window.isFullScreen()) == (True, True)
    window.presenter.escape()
    user.qtbot.wait(50)
    assert window.size() == size
    window.resize(10, 10)
    user.settle()
    assert window.width() > 600


def test_leaving_the_full_screen_through_the_system_ends_the_presenting(lecturer):
    lecturer.window.showNormal()
    lecturer.wait(lambda: not lecturer.window.presenter.presenting)
    assert lecturer.window.menuBar().isVisible()
    assert theme.zoom == 1


def test_every_key_has_a_form_that_a_mac_laptop_has_and_only_quit_has_a_role(user):
    items = [each for each in user.window.menuBar().findChildren(QAction) if each.shortcuts()]
    forms = [
        *([key.toString() for key in each.shortcuts()] for each in items),
        *(
            [QKeySequence(key).toString() for key in keys]
            for keys, _, _ in timeline_deeds(user.playback)
        ),
        *(keys for _, keys in lesson_keys().values()),
    ]
    lacking = re.compile(r"Home|End|Pg|Ins|Del|F\d")
    assert [keys for keys in forms if all(map(lacking.search, keys))] == []
    assert [each.text() for each in items if each.menuRole() != QAction.MenuRole.NoRole] == [
        "&Quit"
    ]
