"""Run by scripts/try-wheel, with nothing but an installed lrviz: all its resources are there."""

import sys
import time
from pathlib import Path

from PySide6.QtTest import QTest

import lrviz
from lrviz.files.importing.samples import samples
from lrviz.lab.experiment import Experiment
from lrviz.lessons.course import titles
from lrviz.ui.app import start
from lrviz.ui.app.launch import application
from lrviz.ui.kit import language


def wait(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        QTest.qWait(5)
        time.sleep(0.005)


assert Path(lrviz.__file__).is_relative_to(sys.prefix)
assert not application().windowIcon().pixmap(32).isNull()
language.speak("zh_CN")
window = start.first_window(Experiment.first(), None, {}, False, None, False)
faults = []
sys.excepthook = lambda *fault: (faults.append(fault), sys.__excepthook__(*fault))
try:
    assert window.page.timeline.play.text() == "播放"
    for sample in samples():
        window.opener.open(sample)
        wait(lambda: not window.task.running and window.playback.idle)
        assert window.playback.frame.experiment.source.name == sample.name
    for name in titles():
        window.presenter.show_course(name)
        wait(lambda: window.presenter.lecture.script)
        assert max(window.presenter.lecture.script.stages[0].text) >= "一"
        window.grab()
finally:
    window.shut()
assert not faults
assert len(samples()) == 6
assert len(titles()) == 16
print("The installed lrviz works.")
