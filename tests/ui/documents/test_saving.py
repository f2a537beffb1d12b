import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from lrviz.files.importing.samples import samples
from lrviz.files.saving.experiment_file import read_experiment, write_experiment
from lrviz.lab.experiment import Experiment
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout
from lrviz.ui.app.window import Window
from lrviz.ui.kit import preferences

FORMAT_1 = Path(__file__).parents[2] / "samples" / "format-1.lrviz"
CONTROL = Qt.KeyboardModifier.ControlModifier
CRASH = """
import os, sys
from PySide6.QtCore import QSettings
from lrviz.lab.experiment import Experiment
from lrviz.ui.app.launch import application
from lrviz.ui.app.window import Window
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
application()
windows = [Window(Experiment.first()) for _ in range(2)]
for degree, window in enumerate(windows, 2):
    window.store.change(degree=degree)
    window.document.autosave.write_now()
os._exit(9)
"""


def answer(user, button):
    (box,) = [each for each in user.window.findChildren(QMessageBox) if each.isVisible()]
    user.qtbot.mouseClick(box.button(button), Qt.MouseButton.LeftButton)


def test_save_then_open_gives_the_same_frame(user, tmp_path):
    user.set(optimiser="minibatch", seed=5, held_out=0.2, threshold=0.3, degree=2)
    user.click(user.window.page.pin)
    user.set(rate=0.05)
    user.store.look(tool="paint", drawer="roc", states={"log_loss": True})
    user.settle()
    user.drag(user.find("boundary"), (3, -3))
    user.store.look(tool="move", ghost=None)
    user.playback.seek(37)
    user.settle()
    theta, picture = user.frame.binary.estimate.theta, user.window.page.view_area.grab().toImage()
    user.saving_to(tmp_path / "work")
    user.press(Qt.Key.Key_S, CONTROL)
    assert not user.window.isWindowModified()

    user.store.edit(lambda _: Experiment.first())
    user.store.look(drawer=None, states={})
    user.open(tmp_path / "work.lrviz")
    answer(user, QMessageBox.StandardButton.Discard)
    user.settle()
    assert user.frame.binary.estimate.theta.tolist() == theta.tolist()
    assert user.window.page.view_area.grab().toImage() == picture


def test_a_file_that_changed_on_disk_is_replaced_only_on_request(user, tmp_path):
    def press(text):
        box = QApplication.activeModalWidget()
        if not isinstance(box, QMessageBox):
            QTimer.singleShot(5, lambda: press(text))
            return
        next(each for each in box.buttons() if text in each.text()).click()

    path = tmp_path / "work.lrviz"
    user.saving_to(path)
    assert user.window.document.save()
    write_experiment(Saved(Experiment.first().change(degree=4), Layout()), path)
    user.set(degree=2)
    for text, degree in (("Cancel", 4), ("Replace", 2)):
        QTimer.singleShot(0, lambda text=text: press(text))
        assert user.window.document.save() == (degree == 2)
        assert read_experiment(path).experiment.fitting.degree == degree
    user.set(degree=3)
    assert user.window.document.save()


def test_painted_points_keep_their_autosave_under_other_data(user):
    user.store.look(tool="paint")
    user.drag(user.find("boundary"), (3, -3))
    user.window.document.autosave.write_now()
    user.window.opener.open(samples()[0])
    user.settle()
    user.window.shut(keep_autosave=True)
    copies = preferences.autosave_folder().glob("*.lrviz")
    assert sorted(read_experiment(each).experiment.data.rows for each in copies) == [150, 201]


def test_the_calculators_case_is_saved(user, tmp_path):
    view = user.open_drawer("calculator")
    user.type(view.findChildren(QLineEdit)[0], "1.25")
    verdict = view.verdict.text()
    write_experiment(user.playback.saved, tmp_path / "case.lrviz")
    user.type(view.findChildren(QLineEdit)[0], "-3")
    user.open(tmp_path / "case.lrviz")
    assert view.verdict.text() == verdict
    assert next(each for each in view.findChildren(QLineEdit) if each.isVisible()).text() == "1.25"


def test_format_1_opens_whole(user):
    user.open(FORMAT_1)
    experiment, data = user.frame.experiment, user.frame.experiment.data
    assert (data.rows, data.classes, data.features[1].levels) == (
        30,
        ("no", "yes"),
        ("north", "south"),
    )
    assert (experiment.source.name, experiment.decision.threshold, experiment.edited) == (
        "towns.csv",
        0.4,
        True,
    )
    assert (len(experiment.pins), user.frame.cursor, user.store.view_state.drawer) == (
        1,
        9,
        "surface",
    )
    assert data.columns[:, 3].tolist() == [3.5, 1.0, 9.0]


def rewritten(path, change):
    with zipfile.ZipFile(FORMAT_1) as source, zipfile.ZipFile(path, "w") as copy:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith(".json"):
                description = json.loads(content)
                change(description)
                content = json.dumps(description)
            copy.writestr(name, content)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(FORMAT_1.read_bytes()[:900]), "not a whole"),
        (lambda path: path.write_text("a,b\n1,2\n"), "not a whole"),
        (lambda path: zipfile.ZipFile(path, "w").close(), "not a whole"),
        (lambda path: rewritten(path, lambda saved: saved.update(format=99)), "newer"),
        (
            lambda path: rewritten(path, lambda saved: saved["data"].update(rows=10**12)),
            "not a whole",
        ),
        (lambda path: rewritten(path, lambda saved: saved["plane"].update(x=7)), "do not fit"),
        (lambda path: rewritten(path, lambda saved: saved["fitting"].update(degree=99)), "degree"),
    ],
)
def test_a_damaged_file_gets_a_message_and_the_experiment_stays(user, tmp_path, damage, cause):
    before = user.experiment
    damage(tmp_path / "bad.lrviz")
    user.open(tmp_path / "bad.lrviz")
    assert cause in user.messages
    assert user.experiment == before


def test_closing_with_unsaved_work_asks(user, tmp_path):
    user.set(degree=2)
    user.window.close()
    answer(user, QMessageBox.StandardButton.Cancel)
    assert user.window.isVisible()
    user.window.close()
    user.saving_to(tmp_path / "work.lrviz")
    answer(user, QMessageBox.StandardButton.Save)
    assert (user.window.isVisible(), (tmp_path / "work.lrviz").exists()) == (False, True)
    assert not list(preferences.autosave_folder().glob("*"))


def test_closing_with_nothing_to_lose_does_not_ask(user):
    user.window.close()
    assert not user.window.isVisible()


def test_after_a_crash_the_work_of_both_windows_is_offered_and_a_live_windows_is_not(
    user, tmp_path
):
    assert subprocess.run([sys.executable, "-c", CRASH, tmp_path], check=False).returncode == 9
    live = Window(Experiment.first())
    live.store.change(degree=6)
    assert live.document.autosave.write_now()
    user.window.document.offer_recovery()
    live.shut()
    assert len(user.window.banners.shown) == 2

    user.click(user.window.banners.shown[0].buttons[0])
    first = user.experiment.fitting.degree
    user.remedy("Recover")
    answer(user, QMessageBox.StandardButton.Discard)
    user.settle()
    assert {first, user.experiment.fitting.degree} == {2, 3}
    assert user.window.isWindowModified()
    assert len(list(preferences.autosave_folder().glob("*.lrviz"))) == 1
