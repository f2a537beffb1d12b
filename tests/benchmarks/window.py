"""Times processes that open the window or draw its views, against a peer's in the same run."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from tests.benchmarks.timing import cost_of, print_headings, print_row

# Ends the process once a plot has been painted, and then `ready()` holds.
UNTIL_PAINTED = """
import atexit, os, pyqtgraph as pg
from PySide6.QtCore import QTimer
paint, ready = pg.GraphicsView.paintEvent, lambda: True
def check():
    if ready():
        atexit._run_exitfuncs()
        os._exit(0)
    QTimer.singleShot(20, check)
def painting(view, event):
    paint(view, event)
    pg.GraphicsView.paintEvent = paint
    QTimer.singleShot(0, check)
pg.GraphicsView.paintEvent = painting
"""
BARE = """
plot = pg.plot(*points, pen=None, symbol="o")
plot.resize(1440, 880)
pg.exec()
"""
FEW_POINTS = "import numpy as np; points = np.random.default_rng(0).normal(size=(2, 200))"
UNTIL_PLAYED = """
from PySide6.QtWidgets import QApplication
def ready():
    (window,) = (each for each in QApplication.topLevelWidgets() if hasattr(each, "playback"))
    frame = window.playback.frame
    return frame.split.data.rows > 1000 and frame.runs[0].optimum and frame.cursor >= 5
"""
PEER_FIT = """
import pandas as pd
from sklearn.linear_model import LogisticRegression
table = pd.read_csv("table.csv")
LogisticRegression(solver="newton-cholesky").fit(table[["a", "b"]], table["bought"])
"""


def lrviz(*arguments):
    return f"from lrviz.cli import main; assert not main({list(arguments)!r})"


def write_table(folder, rows):
    random = np.random.default_rng(3)
    a, b = random.normal(size=(2, rows)).round(4)
    bought = pd.Categorical.from_codes(1 * (a - b > random.logistic(size=rows)), ["no", "yes"])
    pd.DataFrame({"a": a, "b": b, "bought": bought}).to_csv(folder / "table.csv", index=False)


def main(words):
    bare = "bare pyqtgraph", UNTIL_PAINTED + FEW_POINTS + BARE
    table = UNTIL_PAINTED + UNTIL_PLAYED + lrviz("table.csv", "--target", "bought", "--play")
    cases = {
        "start-up to the first painted plot": (5, UNTIL_PAINTED + lrviz(), *bare),
        "`render` a PNG": (3, lrviz("render", "-o", "a.png"), *bare),
        "`render` a GIF of 100 frames": (2, lrviz("render", "-o", "a.gif"), *bare),
        "`render` a handout": (2, lrviz("render", "--lesson", "descent", "-o", "a.pdf"), *bare),
        "open 10,000,000 rows, fit, play 5 steps": (1, table, "pandas, scikit-learn", PEER_FIT),
    }
    print_headings("process", "s", "MB", "peer", "its s", "its MB", "time", "memory")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for name, (turns, code, peer_name, peer) in cases.items():
            if any(word in name for word in words or [""]):
                if code is table:
                    write_table(folder, 10_000_000)
                costs = [[cost_of(folder, each) for each in (code, peer)] for _ in range(turns)]
                ours, theirs = np.min(costs, axis=0)
                spelt = [(f"{each[0]:.2f}", f"{each[1]:,.0f}") for each in (ours, theirs)]
                ratios = (f"{each:.1f}×" for each in ours / theirs)
                print_row(name, *spelt[0], peer_name, *spelt[1], *ratios)
