"""A student in the course: beats, the four kinds of exercise, progress and the glossary."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QSettings, Qt, QTimer
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QInputDialog, QMessageBox, QToolTip

from lrviz.lessons.answers import read_answers
from lrviz.ui.teaching import progress
from lrviz.ui.teaching.glossary import GlossaryDialog, terms_in

ON, BACK = Qt.Key.Key_PageDown, Qt.Key.Key_PageUp


def asked(user, name, number):
    user.window.presenter.show_course(name, number - 1)
    user.wait(lambda: user.window.presenter.lecture.script)
    user.press(ON)
    user.settle()
    return user.window.page.answers


def test_a_beat_glides_a_control_to_its_value_and_page_up_goes_back(user):
    asked(user, "probability", 8)
    lecture, seen = user.window.presenter.lecture, []
    lecture.store.changed.connect(lambda: seen.append(user.experiment.decision.threshold))
    user.press(ON)
    user.wait(lambda: not lecture.player.moving)
    assert seen == sorted(seen)
    assert len(set(seen)) > 3
    assert seen[-1] == 0.9
    user.press(ON)
    assert "only the decision is stricter" in user.window.page.caption.accessibleDescription()
    user.press(BACK)
    user.press(BACK)
    assert (lecture.asking, user.experiment.decision.threshold) == (True, 0.5)


def test_a_run_plays_after_its_question_which_nothing_gives_away(user):
    asked(user, "separation", 1)
    assert (user.frame.cursor, user.window.page.banners.shown) == (0, [])
    user.press(ON)
    user.wait(lambda: user.playback.playing and user.frame.cursor > 1)
    user.press(ON)  # which brings the beat to its end
    user.press(BACK)
    user.wait(lambda: user.frame.at_end)
    assert "separated perfectly" in user.shown_messages


def test_a_wrong_choice_is_told_why_and_a_key_chooses(user):
    answers = asked(user, "descent", 6)
    user.click(answers.options[0])
    assert answers.feedback.text().startswith("✗ A step that is too long")
    user.press(Qt.Key.Key_2)
    assert answers.feedback.text().startswith("✓")
    kept = progress.answered("descent-6")
    assert (kept.first.option, kept.last.option, kept.tries) == (0, 1, 2)


def test_a_number_gets_a_hint_and_new_numbers_have_another_answer(user):
    answers, lecture = asked(user, "descent", 1), user.window.presenter.lecture
    user.type(answers.typed, "many")
    assert progress.answered("descent-1") is None
    user.type(answers.typed, "9")
    assert answers.feedback.text() == "✗ Too high. Subtract the mean first, and then divide."
    before = lecture.script.rehearsal.number
    user.click(answers.fresh)
    user.wait(lambda: lecture.script)
    assert lecture.script.rehearsal.number != before
    user.type(answers.typed, f"{lecture.script.rehearsal.number:.2f}")
    assert progress.answered("descent-1").right
    assert progress.answered("descent-1").last.seed == lecture.seed > 0


def test_a_sketch_is_judged_by_the_rows_that_it_parts(user):
    answers, plot = asked(user, "probability", 6), user.find("boundary")
    for stroke, mark in (([(7, 6), (10, 7), (13, 8)], "✗"), ([(12, 5.5), (10, 7), (8, 8.5)], "✓")):
        user.drag(plot, *stroke)
        user.click(answers.check)
        assert answers.feedback.text()[0] == mark
    assert not user.experiment.edited


def test_a_goal_is_noticed_when_it_is_met(user):
    answers = asked(user, "descent", 5)
    for rate, words in ((0.5, "Not yet."), (5.0, "✓ Goal met.")):
        user.set(rate=rate)
        user.wait(lambda: not answers.busy)
        assert answers.feedback.text().startswith(words)
    assert " 1/6" in user.window.page.lessons.currentText()


def test_an_answer_given_after_seeing_it_says_so_and_the_next_student_starts_afresh(user):
    answers = asked(user, "descent", 6)
    user.press(ON)
    user.press(BACK)
    user.click(answers.options[1])
    assert progress.answered("descent-6").last.seen
    user.menu_item("Start a&fresh…").trigger()
    user.click(user.window.findChild(QMessageBox).button(QMessageBox.StandardButton.Yes))
    assert progress.answered("descent-6") is None
    user.click(asked(user, "descent", 6).options[1])
    assert not progress.answered("descent-6").last.seen


def test_a_caption_goes_once_a_beat_has_outdated_it_and_an_answer_has_its_question(user):
    asked(user, "bootstrap", 1)
    user.press(ON)
    user.press(ON)
    words = user.window.page.caption.accessibleDescription()
    assert ("These 100" in words, "With ten times the points" in words) == (False, True)


def test_a_lesson_is_resumed_where_it_was_left(user):
    asked(user, "threshold", 3)
    user.window.presenter.leave()
    user.window.presenter.show_course("threshold")
    assert user.window.presenter.lecture.at == 2


_KILLED = """
import os, signal, sys
from PySide6.QtCore import QSettings
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
from lrviz.lessons.exercise import Attempt
from lrviz.ui.app.launch import application
from lrviz.ui.teaching import progress
app = application()
progress.record("ovr-2", Attempt(option=2), True)
os.kill(os.getpid(), signal.SIGTERM)
"""


def test_an_answer_survives_a_kill(faults, tmp_path):
    assert subprocess.run([sys.executable, "-c", _KILLED, tmp_path], check=False).returncode
    QSettings().sync()
    assert progress.course_menu()["ovr"].endswith(" 1/3")


def test_answers_are_saved_as_one_file_under_the_students_name(user, tmp_path):
    user.click(asked(user, "descent", 6).options[1])

    def give_name():
        dialog = QApplication.activeModalWidget()
        assert isinstance(dialog, QInputDialog)
        dialog.setTextValue("Student 1")
        user.saving_to(tmp_path / "mine.answers")
        dialog.accept()

    QTimer.singleShot(0, give_name)
    user.menu_item("&Save my answers…").trigger()
    saved = read_answers(tmp_path / "mine.answers")
    assert (saved.student, saved.answers["descent-6"].last.option) == ("Student 1", 1)


def test_pointing_at_a_term_explains_it(user):
    title = user.view("loss").title
    at = title.mapTo(user.window, QPoint(5, 8))
    QApplication.sendEvent(
        user.window, QHelpEvent(QEvent.Type.ToolTip, at, user.window.mapToGlobal(at))
    )
    assert "how badly the model fits" in QToolTip.text()
    QToolTip.hideText()


@pytest.mark.parametrize(
    ("text", "at", "names"),
    [
        ("the odds ratio", None, ["odds ratio"]),
        ("odds and losses", None, ["odds", "loss"]),
        ("odds and losses", 11, ["loss"]),
        ("glossary", None, []),
    ],
)
def test_the_longest_term_under_the_pointer_is_found(faults, text, at, names):
    assert [each.name for each in terms_in(text, at)] == names


def test_the_glossary_is_searched_in_either_language(user):
    user.window.choose_language("zh_CN")
    user.menu_item("术语表(&G)").trigger()
    dialog = user.window.findChild(GlossaryDialog)
    user.qtbot.keyClicks(dialog.search, "confusion")
    assert dialog.text.toPlainText().startswith("混淆矩阵 (confusion matrix)")
    dialog.close()
