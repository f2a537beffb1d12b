"""Reading a model in the window: from a click in the terms panel to the paint."""

import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from PySide6.QtCore import QTimer

from lrviz.files.importing.request import Request
from lrviz.files.importing.selection import Selection
from tests.benchmarks.screen import bare_frame, opened, painted, wait, wait_until
from tests.benchmarks.timing import goal, is_chosen, print_headings, print_row
from tests.problems import random_rows


def on_a_table(rows, folder):
    """Eighteen columns of numbers and two of text."""
    X, y = random_rows(0, rows, 20)
    table = pd.DataFrame(X.round(3)).add_prefix("c").assign(y=y)
    for name in ("c3", "c9"):
        table[name] = np.array([*"pqrs"])[np.digitize(table[name], [-1, 0, 1])]
    table.to_parquet(path := Path(folder) / "table.parquet")
    window = opened({})
    window.opener.open(Request(path, selection=Selection("y")))
    wait_until(lambda: window.store.experiment.source and window.playback.idle)
    return window


def longest_stall(window, work):
    """Milliseconds, from the start of the work until all has settled."""
    beats, timer = [time.perf_counter()], QTimer(interval=1)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    work()
    wait_until(lambda: window.playback.idle)
    wait(0.02)
    timer.stop()
    return 1000 * np.diff(beats).max(), 1000 * (beats[-1] - beats[0]) - 20


def clicks(window, count):
    """For each: milliseconds to the repainted fit, and on to the whole face."""
    playback, times = window.playback, []
    for turn in range(count):
        tick, start = window.page.terms.rows[f"c{turn // 2}"].tick, time.perf_counter()
        painted(tick.click)
        wait_until(lambda: not playback.frame.pending)
        fitted = time.perf_counter()
        wait_until(lambda: playback.idle)
        times.append((fitted - start, time.perf_counter() - fitted))
    return 1000 * np.median(times, axis=0)


def main(words):
    print_headings("case", "ms", "× a bare frame", "goal")
    with tempfile.TemporaryDirectory() as folder:
        if is_chosen("10,000", words):
            window = on_a_table(10_000, folder)
            (fit, rest), peer = (
                clicks(window, 20),
                bare_frame(window.store.experiment.data, window.size()),
            )
            for name, cost, most in (
                ("a click to the repainted fit", fit, 50),
                ("on to the whole face", rest, 300),
            ):
                print_row(
                    f"10,000 × 20: {name}",
                    f"{cost:.0f}",
                    f"{cost / peer:.1f}",
                    goal(cost, most=most, unit=" ms"),
                )
            window.shut()
        if is_chosen("1,000,000", words):
            window = on_a_table(1_000_000, folder)
            peer = bare_frame(window.playback.frame.split.drawn, window.size())
            works = {"a click in the terms": window.page.terms.rows["c0"].tick.click}
            works |= {
                f"opening {key}": window.page.view_area.buttons[key].click
                for key in ("influence", "roc", "calculator")
            }
            for name, work in works.items():
                stall, whole = longest_stall(window, work)
                title = f"1,000,000 × 20: longest stall, {name} (done in {whole / 1000:.1f} s)"
                print_row(
                    title, f"{stall:.0f}", f"{stall / peer:.1f}", goal(stall, most=100, unit=" ms")
                )
            window.shut()
