"""Every long task, cancelled, overtaken, closed on and failing in its middle."""

import threading
import time
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton

from lrviz.core.data.synthetic import SyntheticSettings
from lrviz.files.exporters import csv_out
from lrviz.files.exporters.films import FILMS
from lrviz.files.importing.request import Request
from lrviz.files.importing.selection import Selection
from lrviz.files.saving.archive import Archive
from lrviz.lab import frame, run, surface
from lrviz.lab.worker import pulse
from lrviz.lessons.course import find_lesson
from lrviz.ui.drawing import density_layer
from lrviz.ui.exporting.export_dialog import ExportDialog
from lrviz.ui.importing import import_dialog, opening
from lrviz.ui.state import task
from lrviz.ui.teaching import handout

SAMPLES = Path(__file__).parents[2] / "samples"
TABLE = "a,b,y\n1,2,no\n2,1,yes\n3,3,no\n4,1,yes\n2,2,yes\n3,1,no\n"


def open_table(user, folder, target="y"):
    (folder / "first.csv").write_text(TABLE)
    user.window.opener.open(Request(folder / "first.csv", selection=Selection(target)))


def export(user, words):
    user.window.export()
    dialog = user.window.findChild(ExportDialog)
    dialog.formats.setCurrentItem(*dialog.formats.findItems(words, Qt.MatchFlag.MatchContains))
    return dialog


def film(user, folder):
    dialog = export(user, "GIF")
    user.type(dialog.sizes["frames"], "2")
    user.saving_to(folder / "out.gif")
    dialog.save.click()


def print_handout(user, folder):
    user.saving_to(folder / "out.pdf")
    handout.export_handout(find_lesson("probability"), "notes", 0, user.playback.pool, user.window)


def changing(**settings):
    return lambda user, _: user.store.change(**settings)


# What is held up, and what leads there.
TASKS = {
    "reading": (Request, "read", open_table),
    "preparing": (opening, "pool_for", open_table),
    "proposing": (import_dialog, "propose", lambda user, folder: open_table(user, folder, None)),
    "opening": (
        Archive,
        "member",
        lambda user, _: user.window.document.open(SAMPLES / "format-1.lrviz"),
    ),
    "generating": (SyntheticSettings, "generate", changing(points=2_000_000)),
    "training": (run.Problem, "pose", changing(degree=2)),
    "solving": (run, "solve", lambda user, _: (user.store.change(degree=2), user.playback.solve())),
    "counting": (frame.Frame, "counted", changing(points=30_000, steps=5)),
    "shading": (density_layer, "density", changing(points=30_000, steps=5)),
    "surveying": (surface, "_survey", lambda user, _: user.store.look(drawer="surface")),
    "exporting": (csv_out, "write_csv", lambda user, _: export(user, "Data with")),
    "encoding": (FILMS[".gif"], "finish", film),
    "printing": (handout, "_part", print_handout),
}
UNASKED = ("counting", "shading", "surveying")  # these keep nobody waiting, and have no Cancel


class Snag:
    """Holds up the first call on a worker's thread, as long work would, until it is cancelled."""

    def __init__(self, original):
        self.original, self.reached, self.left, self.fails = original, False, False, False

    def __call__(self, *arguments, **named):
        if self.reached or threading.current_thread() is threading.main_thread():
            return self.original(*arguments, **named)
        self.reached = True
        try:
            while not self.fails:
                pulse()
                time.sleep(0.002)
            raise ZeroDivisionError
        finally:
            self.left = True


@pytest.fixture(params=TASKS)
def snag(request, user, tmp_path, monkeypatch):
    owner, name, begin = TASKS[request.param]
    snag = Snag(getattr(owner, name))
    snag.task = request.param
    monkeypatch.setattr(task, "_PATIENCE", 0)
    monkeypatch.setattr("lrviz.ui.state.playback._PATIENCE", 0)
    held_up = lambda *arguments, **named: snag(*arguments, **named)  # noqa: E731
    monkeypatch.setattr(owner, name, staticmethod(held_up) if name == "pose" else held_up)
    begin(user, tmp_path)
    user.wait(lambda: snag.reached)
    yield snag
    assert not list(tmp_path.glob("out.*"))


def close_dialogs(user):
    for dialog in user.window.findChildren(QDialog):
        dialog.reject()


def test_cancelling_ends_it_and_the_window_goes_on(user, snag):
    def way_out():
        buttons = (each for each in user.window.findChildren(QPushButton) if each.isVisible())
        return [each for each in buttons if each.text() in ("Cancel", "Close")]

    if snag.task in UNASKED:
        user.store.look(drawer=None)
        user.store.change(points=60)
    else:
        user.wait(way_out)
        way_out()[0].click()
    user.wait(lambda: snag.left)
    close_dialogs(user)
    user.set(shape="moons")
    user.solve()
    assert user.frame.experiment is user.experiment
    assert user.frame.runs[0].optimum.converged
    assert user.experiment.data.rows <= 200


def test_another_file_takes_its_place(user, snag, tmp_path):
    (tmp_path / "second.csv").write_text(TABLE)
    close_dialogs(user)
    user.open(tmp_path / "second.csv", "y")
    user.wait(lambda: snag.left)
    user.settle()
    assert user.frame.experiment.source.name == "second.csv"


def test_closing_the_window_ends_it(user, snag):
    user.window.shut()
    assert snag.left


def test_a_fault_in_it_is_shown_once_and_the_window_goes_on(user, snag, faults):
    snag.fails = True
    user.wait(lambda: "ZeroDivisionError" in user.messages)
    close_dialogs(user)
    user.set(shape="moons", points=100)
    assert [type(each) for each in faults] == [ZeroDivisionError]
    faults.clear()
    assert user.frame.experiment is user.experiment
