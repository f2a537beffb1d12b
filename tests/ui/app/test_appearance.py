import subprocess
import sys

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QWidget,
)

from lrviz.lab.experiment import Experiment
from lrviz.ui.app.start import first_window
from lrviz.ui.kit import appearance, theme
from lrviz.ui.panels.keys import KeySheet
from lrviz.ui.views import DRAWER

CONTROL = Qt.KeyboardModifier.ControlModifier
INPUTS = (QAbstractButton, QComboBox, QSlider, QLineEdit, QPlainTextEdit, QAbstractItemView)


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = [
            each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in parts
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted(map(luminance, (one, other)))
    return high / low


@pytest.mark.parametrize("name", theme.THEMES)
def test_text_stands_out_in_every_theme(name):
    colours = theme.THEMES[name]
    for text in (colours.ink, colours.muted, colours.accent):
        for ground in (colours.card, colours.window):
            assert contrast(text, ground) >= (7 if colours.stark else 4.5)


def test_the_keys_resize_the_text_and_keep_the_work(user):
    user.set(shape="moons")
    usual = user.find("model").height()
    for _ in range(3):
        user.press(Qt.Key.Key_Equal, CONTROL)
        user.settle()
    assert theme.zoom == 1.35
    assert user.find("model").height() > 1.2 * usual
    user.press(Qt.Key.Key_0, CONTROL)
    user.settle()
    assert (theme.zoom, user.find("model").height()) == (1, usual)
    user.press(Qt.Key.Key_Z, CONTROL)
    assert user.experiment.synthetic.shape == "blobs"


def test_a_full_screen_is_enlarged_and_no_size_outgrows_the_screen(faults):
    small, large = QSize(1280, 720), QSize(1920, 1080)
    assert [appearance.zoom_for(each, presenting=True) for each in (small, large)] == [1.14, 1.71]
    for _ in appearance.TEXT_SIZES:
        appearance.resize_text(1, small, presenting=False)
    largest = appearance.zoom_for(small, presenting=False)
    assert 1 < largest < 1.3
    appearance.resize_text(-1, small, presenting=False)
    assert appearance.zoom_for(small, presenting=False) < largest


def test_the_layout_is_remembered(user):
    user.window.resize(1300, 750)
    user.open_drawer("roc")
    user.window.shut()
    again = first_window(Experiment.first(), None, {}, False, None, False)
    assert (again.size(), again.store.view_state.drawer) == (QSize(1300, 750), "roc")
    again.shut()


def test_every_control_has_an_accessible_name(user):
    seen = {}

    def look():
        user.settle()
        for each in user.window.findChildren(QWidget):
            if each.isVisible() and isinstance(each, INPUTS) and not isinstance(each, QHeaderView):
                seen[each] = each.accessibleName() or repr(each.parent())

    for settings in ({"l2": 0.1, "held_out": 0.2}, {"classes": 3, "model": "both"}):
        user.set(steps=20, **settings)
        for key in DRAWER:
            user.store.look(drawer=key)
            look()
    user.window.author.add_scene()
    look()
    user.window.author.present()
    look()
    assert len(seen) > 100
    assert [name for name in seen.values() if name.startswith("<")] == []


def test_the_sheet_lists_the_keys_of_the_menus_the_timeline_and_the_hall(user):
    user.press(Qt.Key.Key_F1)
    texts = {each.text() for each in user.window.findChild(KeySheet).findChildren(QLabel)}
    assert texts >= {"Ctrl+E", "Space", "Play or pause", "Restore the scene", "Ctrl+L"}
    assert "F5,  Ctrl+Return" in texts


def test_the_application_has_an_icon(faults):
    image = QApplication.windowIcon().pixmap(64).toImage()
    assert len({image.pixel(x, 32) for x in range(64)}) > 2


def test_the_first_screen_loads_no_library_that_it_does_not_need(tmp_path):
    script = f"""
import os, sys
from PySide6.QtCore import QSettings
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, {str(tmp_path)!r})
from lrviz.ui.app.launch import Experiment, application
app = application()
from lrviz.ui.app.start import first_window
first_window(Experiment.first(), None, {{}}, False, None, False).grab()
print(*sys.modules, flush=True)
os._exit(0)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "pyqtgraph" in loaded
    assert not loaded & {"pandas", "scipy", "ziamath", "qtawesome", "sqlglot"}
