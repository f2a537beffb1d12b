"""Gestures at random, with training running. LRVIZ_GESTURES and LRVIZ_SEED vary the walk."""

import os
import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QSlider

from lrviz.files.experiment_file import read_experiment, write_experiment
from lrviz.files.samples import samples
from lrviz.ui.keys import timeline_keys
from lrviz.ui.plot import Plot

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
OPENS_A_DIALOG = ("Open…", "Samples", "Export…", "Columns…", "Choose")


def gesture(user, dice):
    def pick(kind):
        shown = [
            each for each in user.window.findChildren(kind) if each.isVisible() and each.isEnabled()
        ]
        return dice.choice(shown) if shown else None

    action = dice.choices(
        ["button", "list", "slider", "type", "plot", "key", "wait", "sample"],
        [30, 12, 14, 4, 25, 8, 6, 1],
    )[0]
    if (
        action == "button"
        and (button := pick(QAbstractButton))
        and not button.text().startswith(OPENS_A_DIALOG)
    ):
        user.qtbot.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
    elif action == "list" and (combo := pick(QComboBox)):
        user.qtbot.keyClick(combo, dice.choice([Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_End]))
    elif action == "slider" and (slider := pick(QSlider)):
        reach = 0.55 if slider.objectName() in ("points", "steps") else 1
        user.qtbot.mouseClick(
            slider, LEFT, pos=QPoint(int(reach * dice.random() * slider.width()), 10)
        )
    elif action == "type" and (box := pick(QLineEdit)):
        box.selectAll()
        user.qtbot.keyClicks(box, dice.choice(["0", "1", "3", "-2", "0.5", "1e-12", "1e12", "x"]))
        user.qtbot.keyClick(box, Qt.Key.Key_Return)
    elif action == "plot" and (plot := pick(Plot)):
        start, end = (
            (dice.uniform(*plot.mapping.xs), dice.uniform(*plot.mapping.ys)) for _ in "ab"
        )
        user.hover(plot, start)
        user.mouse(plot, QEvent.Type.MouseButtonPress, start, LEFT)
        user.mouse(plot, QEvent.Type.MouseMove, end, LEFT)
        QApplication.processEvents()
        user.mouse(plot, QEvent.Type.MouseButtonRelease, end, NONE)
    elif action == "key":
        user.qtbot.keyClick(user.window, dice.choice(list(timeline_keys(user.playback))))
    elif action == "wait":
        user.qtbot.wait(25)
    elif action == "sample":
        user.window.opener.open(dice.choice(samples()))
    user.qtbot.wait(1)


def assert_survives_saving(saved, path):
    write_experiment(saved, path)
    read, before = read_experiment(path), saved.experiment
    assert read.experiment.data.columns.tolist() == before.data.columns.tolist()
    assert read.experiment.data.labels.tolist() == before.data.labels.tolist()
    # Datasets and sources are equal only to themselves.
    alike = replace(read.experiment, data=before.data, source=before.source)
    assert replace(read, experiment=alike) == saved


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_raises_and_undoing_everything_restores_the_first_experiment(
    user, faults, seed, tmp_path
):
    first, dice = user.experiment, random.Random(seed + int(os.environ.get("LRVIZ_SEED", "0")))
    for count in range(int(os.environ.get("LRVIZ_GESTURES", "250"))):
        gesture(user, dice)
        assert not faults
        if count % 10 == 0:
            assert_survives_saving(user.window.document.as_it_stands(), tmp_path / "walk.lrviz")
    user.window.task.cancel()
    assert user.store.history.index() > 20
    while user.store.history.canUndo():
        user.store.undo()
    user.playback.restart()
    user.settle()
    assert user.frame.experiment == first
