"""A real window, and a user who works it with real events."""

import threading
import time

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QSettings, Qt, QTimer
from PySide6.QtGui import QAction, QColor, QMouseEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QWidget

from lrviz.files.importing.request import Request
from lrviz.files.importing.selection import Selection
from lrviz.lab.experiment import Experiment
from lrviz.ui.app.launch import application
from lrviz.ui.app.window import Window
from lrviz.ui.kit import appearance, language, runtime
from lrviz.ui.kit.language import said
from lrviz.ui.panels.tools import Tools
from lrviz.ui.views import DRAWER

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def store(self):
        return (self.window.presenter.lecture or self.window).store

    @property
    def playback(self):
        return (self.window.presenter.lecture or self.window).playback

    @property
    def frame(self):
        return self.playback.frame

    @property
    def experiment(self):
        return self.store.experiment

    def view(self, key):
        return self.window.page.view_area.views[key]

    @property
    def tools(self):
        return self.window.page.findChild(Tools)

    def find(self, name):
        (widget,) = [each for each in self.window.findChildren(QWidget, name) if each.isVisible()]
        return widget

    def wait(self, condition):
        deadline = time.monotonic() + 30
        while not condition():  # pytest-qt's own waiting looks only every 10 ms
            assert time.monotonic() < deadline
            self.qtbot.wait(2)

    def settle(self):
        """Until all work is done and painted."""
        self.wait(lambda: not self.window.task.running and self.playback.idle)
        self.qtbot.wait(1)

    def set(self, **settings):
        self.store.change(**settings)
        self.settle()

    def click(self, widget, at=None):
        assert widget.isVisible()
        self.qtbot.mouseClick(widget, LEFT, pos=at or widget.rect().center())
        self.settle()

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)
        self.qtbot.keyClick(self.window.focusWidget() or self.window, key, modifier)

    def solve(self):
        self.click(self.window.page.timeline.solve)

    def choose(self, combo, text):
        combo = self.find(combo) if isinstance(combo, str) else combo
        self.qtbot.mouseClick(combo, LEFT)
        assert combo.findText(text) >= 0, [combo.itemText(at) for at in range(combo.count())]
        combo.view().setCurrentIndex(combo.model().index(combo.findText(text), 0))
        self.qtbot.keyClick(combo.view(), Qt.Key.Key_Return)
        self.settle()

    def type(self, box, text):
        box.setFocus()
        box.selectAll()
        self.qtbot.keyClicks(box, text)
        self.qtbot.keyClick(box, Qt.Key.Key_Return)
        self.settle()

    def open_drawer(self, key):
        """From the strip or, if it is not there, from the menu."""
        area = self.window.page.view_area
        if key not in area.views and area.buttons[key].isVisible():
            self.click(area.buttons[key])
        elif key not in area.views:
            self.menu_item(said(DRAWER[key].name)).trigger()
            self.settle()
        return self.view(key)

    def menu_item(self, text):
        (item,) = [
            each for each in self.window.menuBar().findChildren(QAction) if each.text() == text
        ]
        return item

    def pick(self, button, *texts):
        """From a button's menu, through its submenus."""
        menu = button.menu()
        for text in texts:
            menu.popup(button.mapToGlobal(button.rect().center()))
            item = next(each for each in menu.actions() if each.text().startswith(text))
            if item.menu():
                menu.close()
                menu = item.menu()
        self.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())
        self.settle()

    def mouse(self, plot, kind, place, held):
        at, viewport = plot.point_at(*place), plot.viewport()
        button = NONE if kind == QEvent.Type.MouseMove else LEFT
        event = QMouseEvent(
            kind,
            at,
            QPointF(viewport.mapToGlobal(at)),
            button,
            held,
            Qt.KeyboardModifier.NoModifier,
        )
        QApplication.sendEvent(viewport, event)

    def hover(self, plot, place):
        self.mouse(plot, QEvent.Type.MouseMove, place, NONE)

    def drag(self, plot, start, *places, release=True):
        self.mouse(plot, QEvent.Type.MouseButtonPress, start, LEFT)
        for place in places:
            self.qtbot.wait(12)  # pyqtgraph drops moves that come faster
            self.mouse(plot, QEvent.Type.MouseMove, place, LEFT)
        if release:
            self.mouse(plot, QEvent.Type.MouseButtonRelease, [start, *places][-1], NONE)
        self.settle()

    def colours(self, plot, places):
        image = plot.grab().toImage()
        return [
            QColor(image.pixel(QPoint(*map(int, plot.point_at(*each).toTuple()))))
            for each in places
        ]

    def open(self, path, target=None, settings=None, face="watch", **selection):
        """To be watched, and with many features as a slice, unless `face` is None."""
        self.window.opener.open(Request(path, selection=Selection(target, **selection)), settings)
        self.settle()
        if face and target and self.experiment.source:
            self.playback.show_face(face)
            self.store.look(sliced=True)
            self.settle()

    def saving_to(self, path):
        """Answers the next file dialog."""

        def answer():
            dialog = QApplication.activeModalWidget()
            if not isinstance(dialog, QFileDialog):
                QTimer.singleShot(5, answer)
                return
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            dialog.accept()

        QTimer.singleShot(0, answer)

    @property
    def messages(self):
        return " ".join(banner.notice.text for banner in self.window.banners.shown)

    @property
    def shown_messages(self):
        return " ".join(each.text() for each in self.window.page.banners.findChildren(QLabel))

    def remedy(self, text, banners=None):
        shown = (banners or self.window.banners).shown
        (found,) = [each for banner in shown for each in banner.buttons if text in each.text()]
        self.click(found)


@pytest.fixture
def faults(qapp, tmp_path, monkeypatch):
    """Exceptions that reached the window; a test that expects one takes it out."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path))
    application()
    appearance.dress(1.0)
    language.speak("en")
    caught, report = [], runtime._uncaught
    monkeypatch.setattr(
        runtime, "_uncaught", lambda *fault: (caught.append(fault[1]), report(*fault))
    )
    yield caught
    assert not caught
    assert not [thread for thread in threading.enumerate() if thread.name == "lrviz"]


@pytest.fixture
def user(faults, qtbot):
    window = Window(Experiment.first())
    window.show()
    qtbot.waitActive(window)
    user = User(window, qtbot)
    user.settle()
    yield user
    window.shut()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
