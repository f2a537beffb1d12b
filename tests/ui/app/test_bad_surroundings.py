"""Damaged or unwritable settings, and a kill in the middle of a save."""

import random
import subprocess
import sys

import pytest
from PySide6.QtCore import QSettings

from lrviz.files.saving.experiment_file import read_experiment, write_experiment
from lrviz.lab.experiment import Experiment
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout
from lrviz.ui.app import start
from lrviz.ui.kit import appearance, preferences
from tests.ui.conftest import User

KEYS = ("theme", "text", "language", "geometry", "drawer", "recent", "greeted")
VALUES = (
    "nan",
    "-1",
    "a, b",
    "@Variant(\\0\\0)",
    "@ByteArray(\\xff)",
    "\\x0",
    "\\xd800",
    "x" * 9000,
)
DAMAGE = [random.Random(0).randbytes(3000), b"[General\ntheme"] + [
    "\n".join(["[General]", *(f"{key}={value}" for key in KEYS)]).encode() for value in VALUES
]
KILLED_SAVE = """
import os, sys
from pathlib import Path
from lrviz.files.saving import archive
from lrviz.files.saving.experiment_file import write_experiment
from lrviz.lab.experiment import Experiment
from lrviz.lab.view_state import Layout
from lrviz.lab.saved import Saved
blocks = iter(range(2))
archive.pulse = lambda: next(blocks, None) is None and os._exit(9)
write_experiment(Saved(Experiment.first().change(points=200_000), Layout()), Path(sys.argv[1]))
"""


@pytest.fixture
def started(faults, qtbot):
    windows = []

    def begin():
        appearance.speak()
        appearance.dress()
        windows.append(start.first_window(Experiment.first(), None, {}, False, None, False))
        user = User(windows[-1], qtbot)
        user.settle()
        return user

    yield begin
    for window in windows:
        window.shut()


@pytest.mark.parametrize("content", DAMAGE, ids=range(len(DAMAGE)))
def test_damaged_settings_count_as_absent_and_are_replaced(started, tmp_path, content):
    (tmp_path / "lrviz" / "autosave").mkdir(parents=True)
    (tmp_path / "lrviz" / "lrviz.ini").write_bytes(content)
    user = started()
    assert user.window.size().toTuple() == (1440, 880)
    user.saving_to(tmp_path / "work.lrviz")
    assert user.window.document.save()
    assert preferences.recent_files()[0] == tmp_path / "work.lrviz"


def test_a_damaged_autosave_is_refused_and_the_window_goes_on(started, tmp_path):
    (tmp_path / "lrviz" / "autosave").mkdir(parents=True)
    (tmp_path / "lrviz" / "autosave" / "old.lrviz").write_bytes(DAMAGE[0])
    user = started()
    user.remedy("Recover")
    assert "not a whole lrviz experiment" in user.messages
    assert user.frame.runs


def test_with_an_unwritable_settings_folder_all_works_and_the_user_is_told(started, tmp_path):
    (tmp_path / "file").write_text("")  # no folder can be made in a file, even by root
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "file"))
    user = started()
    user.set(degree=2)
    user.window.resize_text(1)
    assert appearance.text_size() > 1
    assert not user.window.document.autosave.write_now()
    assert "not being autosaved" in user.messages
    user.saving_to(tmp_path / "work.lrviz")
    assert user.window.document.save()
    assert read_experiment(tmp_path / "work.lrviz").experiment.fitting.degree == 2


def test_a_kill_in_the_middle_of_a_save_leaves_the_earlier_file(tmp_path):
    path = tmp_path / "work.lrviz"
    write_experiment(Saved(Experiment.first(), Layout()), path)
    earlier = path.read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED_SAVE, path], check=False).returncode == 9
    assert path.read_bytes() == earlier
