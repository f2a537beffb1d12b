"""What the window's benchmarks share: an open window, waiting, painting, and the bare peer."""

import time

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from lrviz.lab.experiment import Experiment
from lrviz.ui.app.launch import application
from lrviz.ui.app.window import Window


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def wait_until(condition):
    while not condition():
        wait(0.001)


def painted(work):
    """Milliseconds for the work and for the painting that it calls for."""
    start = time.perf_counter()
    work()
    for _ in range(3):  # a scene's update takes two posted events to become a paint
        QApplication.sendPostedEvents()
    return 1000 * (time.perf_counter() - start)


def opened(settings, drawer=None):
    application()
    window = Window(Experiment.first().change(**settings))
    if drawer:
        window.store.look(drawer=drawer)
    window.show()
    playback = window.playback
    wait_until(lambda: playback.frame and all(run.optimum for run in playback.frame.runs))
    wait(0.3)
    return window


def bare_frame(data, size):
    """Milliseconds for a bare pyqtgraph window to move one line over those points."""
    plot = pg.PlotWidget()
    plot.resize(size)
    plot.addItem(pg.ScatterPlotItem(*data.columns[[0, -1]], size=6))
    line = plot.plot(pen=pg.mkPen(width=3))
    plot.show()
    wait(0.2)
    costs = [painted(lambda at=at: line.setData([-3, 3], [3 - at / 100, -3])) for at in range(40)]
    plot.close()
    return np.median(costs)
