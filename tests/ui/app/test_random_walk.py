"""Gestures at random, with training running. LRVIZ_GESTURES and LRVIZ_SEED vary the walk."""

import os
import random
from dataclasses import replace

import msgspec
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QPushButton,
    QSlider,
)
from shiboken6 import isValid

from lrviz.files.exporters.model_file import ModelFile
from lrviz.files.importing.samples import samples
from lrviz.files.saving.experiment_file import read_experiment, write_experiment
from lrviz.lessons.course import titles
from lrviz.ui import LANGUAGES
from lrviz.ui.drawing.plot import Plot
from lrviz.ui.exporting.export_dialog import ExportDialog
from lrviz.ui.kit import appearance, theme
from lrviz.ui.kit.language import tr
from lrviz.ui.panels.keys import timeline_keys
from lrviz.ui.state import store
from lrviz.ui.views import DRAWER

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class Walker:
    def __init__(self, user, dice):
        self.user, self.window, self.bot, self.dice = user, user.window, user.qtbot, dice
        self.weights = {
            self.click: 30,
            self.choose: 12,
            self.slide: 14,
            self.type: 4,
            self.drag: 22,
            self.scroll: 4,
            self.press: 10,
            self.rest: 5,
            self.undo: 2,
            self.turn: 4,
            self.open_a_sample: 2,
            self.export: 2,
            self.teach: 3,
            self.rearrange: 1,
        }

    def step(self):
        self.dice.choices(list(self.weights), self.weights.values())[0]()
        self.bot.wait(1)

    def pick(self, kind):
        found = self.window.page.findChildren(kind)
        shown = [each for each in found if each.isVisible() and each.isEnabled()]
        return self.dice.choice(shown) if shown else None

    def click(self):
        button = self.pick(QAbstractButton)
        if isinstance(button, QPushButton) and button.menu() and button.text() != tr("Samples"):
            self.pick_from(button.menu())
        elif button and not button.text().endswith(
            ("…", tr("Samples"))
        ):  # these wait for an answer
            self.bot.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def pick_from(self, menu):
        menu.aboutToShow.emit()
        if items := [each for each in menu.actions() if not each.isSeparator()]:
            item = self.dice.choice(items)
            self.pick_from(item.menu()) if item.menu() else item.trigger()

    def turn(self):
        if not self.window.presenter.lecture:
            self.user.playback.show_face(self.dice.choice(["watch", "read"]))
            self.user.store.look(drawer=self.dice.choice(list(DRAWER)))

    def choose(self):
        if combo := self.pick(QComboBox):
            keys = Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_End
            self.bot.keyClick(combo, self.dice.choice(keys))

    def slide(self):
        if slider := self.pick(QSlider):
            reach = {"steps": 0.55, "points": 0.9}.get(slider.objectName(), 1)
            at = QPoint(int(reach * self.dice.random() * slider.width()), 10)
            self.bot.mouseClick(slider, LEFT, pos=at)

    def type(self):
        if box := self.pick(QLineEdit):
            box.setFocus()
            box.selectAll()
            texts = ["0", "1", "3", "-2", "0.5", "1e-12", "1e12", "x"]
            self.bot.keyClicks(box, self.dice.choice(texts))
            self.bot.keyClick(box, Qt.Key.Key_Return)

    def place_on(self, plot):
        return self.dice.uniform(*plot.mapping.xs), self.dice.uniform(*plot.mapping.ys)

    def drag(self):
        if plot := self.pick(Plot):
            user, start, end = self.user, self.place_on(plot), self.place_on(plot)
            user.hover(plot, start)
            user.mouse(plot, QEvent.Type.MouseButtonPress, start, LEFT)
            user.mouse(plot, QEvent.Type.MouseMove, end, LEFT)
            QApplication.processEvents()
            user.mouse(plot, QEvent.Type.MouseButtonRelease, end, NONE)

    def scroll(self):
        if plot := self.pick(Plot):
            at, angle = plot.point_at(*self.place_on(plot)), self.dice.randint(-2000, 2000)
            manner = NONE, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
            event = QWheelEvent(at, QPointF(), QPoint(), QPoint(0, angle), *manner)
            QApplication.sendEvent(plot.viewport(), event)

    def press(self):
        keys = [*timeline_keys(self.user.playback), *[Qt.Key.Key_Space] * 4]
        self.bot.keyClick(self.window, self.dice.choice(keys))

    def rest(self):
        self.bot.wait(25)

    def undo(self):
        self.dice.choice([self.user.store.undo, self.user.store.redo])()

    def open_a_sample(self):
        if not self.window.presenter.lecture:
            then = self.dice.choice([self.user.playback.play, None])
            self.window.opener.open(self.dice.choice(samples()), then=then)

    def export(self):
        if self.window.presenter.lecture:
            return
        self.window.export()
        for dialog in self.window.findChildren(ExportDialog):
            if dialog.isVisible():
                now = self.user.experiment
                self.user.wait(lambda dialog=dialog: not (isValid(dialog) and dialog.task.running))
                if not isValid(dialog):  # it closes when a table that was being read arrives
                    continue
                if dialog.isVisible() and dialog.save.isEnabled():
                    model = msgspec.json.decode(dialog._made.content, type=ModelFile)
                    assert (model.features, model.classes) == (now.data.features, now.data.classes)
                    assert model.rows.cases + model.rows.held_out == now.data.cases
                    fitting = now.plans[-1].fitting
                    assert (model.model, model.degree) == (fitting.model, fitting.degree)
                    assert fitting.tuned or (model.penalty.l1, model.penalty.l2) == (
                        fitting.l1,
                        fitting.l2,
                    )
                dialog.reject()

    def teach(self):
        presenter = self.window.presenter
        if presenter.lecture:
            deeds = self.window.page.deeds
            self.dice.choice([*deeds.values(), *[deeds["next"]] * 8])()
        elif self.dice.random() < 0.5:
            presenter.toggle()
        else:
            presenter.show_course(self.dice.choice(list(titles())), self.dice.randrange(3))

    def rearrange(self):
        window, dice = self.window, self.dice
        dice.choice(
            [
                lambda: appearance.choose_theme(dice.choice(list(theme.THEMES))),
                lambda: window.choose_language(dice.choice(list(LANGUAGES))),
                lambda: window.resize_text(dice.randint(-1, 1)),
                lambda: window.resize(dice.randint(600, 1900), dice.randint(400, 1000)),
            ]
        )()


def assert_all_is_of_the_current_experiment(user):
    now, shown = user.experiment, user.frame
    frames = [view.frame for view in user.window.page.view_area.views.values() if view.showing]
    for frame in (shown, *frames):
        assert frame.split.data is now.data
        assert tuple(run.plan for run in frame.runs) == (() if frame.pending else now.plans)
        assert {pin.run.plan for pin in frame.pinned} <= set(now.pinned_plans)


def assert_survives_saving(saved, path):
    write_experiment(saved, path)
    read, before = read_experiment(path), saved.experiment
    assert read.experiment.data.columns.tobytes() == before.data.columns.tobytes()
    assert (read.experiment.data.labels == before.data.labels).all()
    # Datasets and sources are equal only to themselves.
    alike = replace(read.experiment, data=before.data, source=before.source)
    assert replace(read, experiment=alike) == saved


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_raises_and_undoing_everything_restores_the_first_experiment(
    user, faults, seed, tmp_path, monkeypatch
):
    monkeypatch.setattr(store, "_MOST_UNDO_BYTES", 10**10)
    first, history = user.experiment, user.store.history
    walker = Walker(user, random.Random(seed + int(os.environ.get("LRVIZ_SEED", "0"))))
    for count in range(int(os.environ.get("LRVIZ_GESTURES", "80"))):
        walker.step()
        assert not faults
        assert_all_is_of_the_current_experiment(user)
        if count % 10 == 0:
            assert_survives_saving(user.playback.saved, tmp_path / "walk.lrviz")
    user.window.presenter.leave()
    user.window.task.cancel()
    assert history.count() > 5
    if history.count() == history.undoLimit():  # the first steps have been dropped
        user.store.edit(lambda _: first)
    else:
        while history.canUndo():
            user.store.undo()
    user.playback.restart()
    user.settle()
    assert user.frame.experiment == first
