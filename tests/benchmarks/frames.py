"""Times whole frames of the window at 1440×880, while the worker trains.

A frame is all that the window's thread does between two ticks of its timer: moving the cursor,
computing the frame and painting every view. The peer is a bare pyqtgraph window of the same size
that moves one line over the same points. Give words to run only the cases that contain one.
"""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from lrviz.lab.experiment import Experiment
from lrviz.ui.launch import application
from lrviz.ui.views import DRAWER
from lrviz.ui.window import Window

SECONDS = 5
BUDGET = 1000 / 60
SGD = {"optimiser": "sgd", "rate": 0.02, "steps": 100_000}
CASES = {
    "200 points": ({"points": 200}, None),
    "20,000 points": ({"points": 20_000}, None),
    "20,000 points, spiral at degree 6": (
        {"points": 20_000, "shape": "spiral", "degree": 6, "rate": 0.005},
        None,
    ),
    "1,000,000 points": ({"points": 1_000_000}, None),
    "both models, 5,000 points, 3 classes": ({"points": 5000, "classes": 3, "model": "both"}, None),
    "both models, 5,000 points, 7 classes": ({"points": 5000, "classes": 7, "model": "both"}, None),
}
CASES |= {
    f"10,000 points, {view.name.lower()}": (
        {"points": 10_000}
        | ({} if view.applies(Experiment.first()) else {"classes": 3, "model": "both"}),
        key,
    )
    for key, view in DRAWER.items()
}
DRAGGED = (200, 10_000, 100_000)


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def paint_now():
    for _ in range(3):  # a scene's update takes two posted events to become a paint
        QApplication.sendPostedEvents()


def timed(work):
    start = time.perf_counter()
    work()
    paint_now()
    return 1000 * (time.perf_counter() - start)


def opened(settings, drawer):
    window = Window(Experiment.first().change(**settings))
    window.store.look(drawer=drawer or ("classifiers" if window.store.experiment.has_ovr else None))
    window.show()
    while not (window.playback.frame and all(run.optimum for run in window.playback.frame.runs)):
        wait(0.01)
    wait(0.05)
    return window


def play(settings, drawer):
    window = opened(SGD | settings, drawer)
    playback, costs, starts, busy = window.playback, [], [], []

    def tick():
        starts.append(time.perf_counter())
        busy.append(playback.trainer.busy)
        costs.append(timed(playback._tick))

    playback._timer.timeout.disconnect()
    playback._timer.timeout.connect(tick)
    playback.play()
    # The worker would soon be far enough ahead to rest; keep it at work throughout.
    look_from = playback.trainer.look_from
    playback.trainer.look_from = lambda *_: look_from(SGD["steps"])
    wait(SECONDS)
    data = playback.frame.split.drawn
    window.shut()
    gaps = [1000 * (later - earlier) for earlier, later in pairwise(starts)]
    return np.array(costs), 1000 / np.mean(gaps), np.mean(busy), data


def drag(points):
    """From each move of the mouse to the refitted and repainted window."""
    window = opened({"points": points}, None)
    window.playback.solve()
    wait(0.5)
    plot, data = window.face.stage.views["boundary"].plot, window.playback.frame.split.drawn
    start, left = data.columns[:, data.columns[0].argmax()], Qt.MouseButton.LeftButton

    def send(kind, place, button):
        at = plot.point_at(*place)
        QApplication.sendEvent(
            plot.viewport(), QMouseEvent(kind, at, at, button, left, Qt.KeyboardModifier.NoModifier)
        )

    send(QEvent.Type.MouseButtonPress, start, left)
    costs = []
    for share in np.linspace(0.1, 1.5, 120):
        costs.append(
            timed(
                partial(send, QEvent.Type.MouseMove, start * (1 - share), Qt.MouseButton.NoButton)
            )
        )
        assert window.playback.frame.experiment is window.store.experiment
        assert window.store.experiment.edited
        wait(0.005)
    window.shut()
    return np.array(costs), data


def gif():
    """The whole command, start-up included, for 100 frames at the usual size."""
    with tempfile.TemporaryDirectory() as folder:
        path, start = Path(folder) / "run.gif", time.perf_counter()
        subprocess.run([sys.executable, "-m", "lrviz", "render", "-o", path], check=True)
        print(f"\nGIF: {time.perf_counter() - start:.1f} s, {path.stat().st_size / 1e6:.2f} MB")


def bare_frame(data):
    plot = pg.PlotWidget()
    plot.resize(1440, 880)
    plot.addItem(pg.ScatterPlotItem(*data.columns, size=6))
    line = plot.plot(pen=pg.mkPen(width=3))
    plot.show()
    wait(0.2)
    costs = [timed(lambda at=at: line.setData([-3, 3], [3 - at / 100, -3])) for at in range(60)]
    plot.close()
    return np.median(costs)


def main(words):
    application()
    print("| case | within 16.7 ms | median, ms | 95% | a second | worker busy | against peer |")
    print("|---" * 7 + "|")
    for name, case in CASES.items():
        if not words or any(word in name for word in words):
            costs, rate, busy, data = play(*case)
            median, high = np.percentile(costs, [50, 95])
            cells = f"{(costs <= BUDGET).mean():.1%} | {median:.1f} | {high:.1f}"
            cells += f" | {rate:.0f} | {busy:.0%}"
            print(f"| {name} | {cells} | {median / bare_frame(data):.1f} |", flush=True)
    print("\n| dragging one of | median, ms | 95% | against peer |\n" + "|---" * 4 + "|")
    for points in DRAGGED if not words or "drag" in words else ():
        costs, data = drag(points)
        median, high = np.percentile(costs, [50, 95])
        print(
            f"| {points:,} points | {median:.1f} | {high:.1f} | {median / bare_frame(data):.1f} |"
        )
    if not words or "gif" in words:
        gif()


if __name__ == "__main__":
    main(sys.argv[1:])
