"""Times whole frames of the window while the worker trains. Words choose among the cases.

A frame is all that the window's thread does for one tick of its timer: a move of the mouse if the
case has one, moving the cursor, computing the frame and painting every view.
"""

import math
import time
from dataclasses import dataclass, field
from functools import cache, partial

import numpy as np
import pandas as pd
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from lrviz.files.importing.request import Request
from lrviz.files.importing.samples import sample_named
from lrviz.files.importing.selection import Selection
from lrviz.files.tables import read_frame
from lrviz.lab.experiment import Experiment
from lrviz.lessons.course import titles
from lrviz.ui.views import DRAWER
from tests.benchmarks.screen import bare_frame, opened, painted, wait, wait_until
from tests.benchmarks.shapes import fashion
from tests.benchmarks.timing import print_headings, print_row

SECONDS = 4
BUDGET = 1000 / 60
MILLION = {"points": 1_000_000}
BOTH = {"classes": 3, "model": "both"}
SGD = {"optimiser": "sgd", "rate": 0.02, "steps": 100_000}
LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
PLAIN = Qt.KeyboardModifier.NoModifier


def send(plot, kind, at):
    button = NONE if kind == QEvent.Type.MouseMove else LEFT
    QApplication.sendEvent(
        plot.viewport(), QMouseEvent(kind, at, plot.mapToGlobal(at), button, LEFT, PLAIN)
    )


def panning(views):
    plot = next(iter(views.values())).plot
    start = plot.point_at(*plot.mapping.place(QPointF(30, 150)))
    send(plot, QEvent.Type.MouseButtonPress, start)
    return lambda phase: send(
        plot, QEvent.Type.MouseMove, start + QPointF(1 - math.cos(phase), math.sin(phase)) * 90
    )


def turning(views):
    plot = views.get("3d", views.get("lift", views.get("surface"))).plot
    start = QPointF(plot.rect().center())
    send(plot, QEvent.Type.MouseButtonPress, start)
    return lambda phase: send(
        plot, QEvent.Type.MouseMove, start + QPointF(60 * phase, 30 * math.sin(phase))
    )


def zooming(views):
    plot = next(iter(views.values())).plot
    at = QPointF(plot.rect().center())

    def turn(phase):
        angle, still = QPoint(0, round(60 * math.sin(phase))), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(at, plot.mapToGlobal(at), QPoint(), angle, NONE, PLAIN, still, False)
        QApplication.sendEvent(plot.viewport(), event)

    return turn


def dragging_the_threshold(views):
    plot = views["sigmoid"].plot
    send(plot, QEvent.Type.MouseButtonPress, plot.point_at(0, 0.5))
    return lambda phase: send(
        plot, QEvent.Type.MouseMove, plot.point_at(0, 0.5 + 0.4 * math.sin(phase))
    )


@dataclass(frozen=True)
class Case:
    settings: dict = field(default_factory=dict)
    drawer: str | None = None
    gesture: object = None
    presented: bool = False
    states: dict = field(default_factory=dict)
    table: object = None  # makes the request for it


CASES = {
    "200 points": Case(),
    "20,000 points": Case({"points": 20_000}),
    "20,000 points, spiral at degree 6": Case(
        {"points": 20_000, "shape": "spiral", "degree": 6, "rate": 0.005}
    ),
    "5,000 points, both models, 7 classes": Case(BOTH | {"points": 5000, "classes": 7}),
    "presenting 200 points": Case(presented=True),
    "presenting both models": Case(BOTH, presented=True),
}
for name, settings in {
    "two classes": {},
    "one-vs-rest": BOTH | {"model": "ovr"},
    "softmax": BOTH | {"model": "softmax"},
    "both models": BOTH,
}.items():
    CASES[f"1,000,000 points, {name}"] = Case(MILLION | settings)
    for gesture in (panning, zooming, *[dragging_the_threshold] * (not settings)):
        doing = gesture.__name__.replace("_", " ")
        CASES[f"1,000,000 points, {name}, {doing}"] = Case(MILLION | settings, gesture=gesture)
for key, view in DRAWER.items():
    if key not in (
        "images",
        "simplex",
        "likelihood",
        "3d",
        "lift",
        "network",
        "forest",
        "effects",
        "marginal",
        "influence",
    ):
        settings = {} if view.applies(Experiment.first()) else BOTH
        CASES[f"1,000,000 points, view {key}"] = Case(MILLION | settings, key)
TEN_THOUSAND, THREE, RINGS = {"points": 10_000}, {"classes": 3}, {"shape": "circles", "degree": 2}
CASES |= {
    f"10,000 points, {name}": Case(TEN_THOUSAND | settings, key, gesture, states=states)
    for name, settings, key, gesture, states in (
        ("likelihood", {}, "likelihood", None, {}),
        ("log-odds", {}, None, None, {"scale": "log-odds"}),
        ("3D", {}, "3d", None, {}),
        ("3D, turning", {}, "3d", turning, {}),
        ("3D of three classes, turning", THREE, "3d", turning, {}),
        ("the loss in 3D, turning", {}, "surface", turning, {"surface_in_3d": True}),
        ("the lift, turning", RINGS, "lift", turning, {}),
        ("network", {}, "network", None, {}),
        ("simplex", THREE, "simplex", None, {}),
    )
}


def clothes():
    table = fashion(20_000, None)
    frame = pd.DataFrame(table.terms).add_prefix("pixel").assign(kind=table.y)
    return Request(read_frame(frame), selection=Selection("kind"), title="Fashion-MNIST")


CASES["the digits, as pictures"] = Case(table=partial(sample_named, "digits"))
CASES["Fashion-MNIST, 20,000 rows, as pictures"] = Case({"l2": 0.01}, table=clothes)


def play(case):
    """The cost of each frame, the gaps between them, and the points for the peer."""
    window = opened(SGD | case.settings, case.drawer)
    window.store.remember(**case.states)
    if case.table:
        window.opener.open(case.table(), SGD | case.settings)
        wait_until(lambda: window.store.experiment.source and window.playback.idle)
    if case.presented:
        window.presenter.toggle()
        wait(1)
    playback, costs, starts = (window.presenter.lecture or window).playback, [], []
    move = case.gesture(window.page.view_area.views) if case.gesture else lambda phase: None

    def tick():
        starts.append(time.perf_counter())
        costs.append(painted(lambda: (move(len(costs) / 12), playback._tick())))

    playback._timer.timeout.disconnect()
    playback._timer.timeout.connect(tick)
    playback.trainer.ready = None
    playback.play()
    # The worker would soon be far enough ahead to rest; keep it at work throughout.
    look_from = playback.trainer.look_from
    playback.trainer.look_from = lambda *_: look_from(SGD["steps"])
    wait(SECONDS)
    data, size = playback.frame.split.drawn, window.size()
    window.shut()
    return np.array(costs), 1000 * np.diff(starts), bare_frame(data, size)


def drag(points, drawer=None):
    """From each move of the mouse to the refitted and repainted window."""
    window = opened({"points": points}, drawer)
    window.playback.solve()
    wait(0.5)
    plot, data = window.page.view_area.views["boundary"].plot, window.store.experiment.data
    start, costs = data.columns[:, data.columns[0].argmax()], []
    send(plot, QEvent.Type.MouseButtonPress, plot.point_at(*start))
    for share in np.linspace(0.1, 1.5, 120):
        at = plot.point_at(*start * (1 - share))
        costs.append(painted(partial(send, plot, QEvent.Type.MouseMove, at)))
        assert window.playback.frame.experiment is window.store.experiment
        assert window.store.experiment.edited
        wait(0.005)
    drawn, size = window.playback.frame.split.drawn, window.size()
    window.shut()
    return np.array(costs), bare_frame(drawn, size)


@cache
def through_the_course():
    """By Page Down alone: milliseconds to each new scene, caption and all, after a short read; to
    each beat's first picture; and between the pictures of a beat's first half second."""
    window = opened({})
    window.presenter.show_course(next(iter(titles())))
    window.presenter.toggle()
    lecture, times = window.presenter.lecture, []
    costs = {"scene": [], "beat": [], "gap": []}
    lecture.playback.framed.connect(lambda: times.append(time.perf_counter()))

    def whole():
        frame = lecture.playback.frame
        surface = window.page.view_area.views.get("surface")
        shown = frame.experiment == lecture.store.experiment and lecture.script
        return shown and (surface is None or surface.surface)

    def step_until(condition):
        return painted(lambda: (window.page.deeds["next"](), wait_until(condition)))

    while lecture.can_step(1):
        wait(0.5 if lecture.stage == 0 else 0.05)
        times.clear()
        if lecture.stage + 1 == len(lecture.script.stages):
            costs["scene"].append(step_until(whole))
        elif lecture.script.stages[lecture.stage + 1].moment == lecture.moment:
            lecture.step(1)
        else:
            costs["beat"].append(step_until(lambda: times or not lecture.player.moving))
            wait(0.5)
            costs["gap"] += list(1000 * np.diff(times[1:])) * lecture.player.moving
    data, size = lecture.playback.frame.split.drawn, window.size()
    window.shut()
    return costs, bare_frame(data, size)


def in_the_course(kind):
    costs, peer = through_the_course()
    return np.array(costs[kind]), peer


ANSWERS = {f"dragging one of {each:,} points": partial(drag, each) for each in (200, 10**4, 10**5)}
ANSWERS["dragging one of 200 points, with its fan"] = partial(drag, 200, "resamples")
ANSWERS["the course: a change of scene"] = partial(in_the_course, "scene")
ANSWERS["the course: a beat's start"] = partial(in_the_course, "beat")
ANSWERS["the course: a beat's next frame"] = partial(in_the_course, "gap")


def main(words):
    def chosen(cases):
        return [(name, cases[name]) for name in cases if any(w in name for w in words or [""])]

    print_headings("playing", "a second", "within 16.7 ms", "median, ms", "longest gap", "× peer")
    for name, case in chosen(CASES):
        costs, gaps, peer = play(case)
        rate, share, median = 1000 / gaps.mean(), (costs <= BUDGET).mean(), np.median(costs)
        print_row(
            name,
            f"{rate:.0f}",
            f"{share:.0%}",
            f"{median:.1f}",
            f"{gaps.max():.0f}",
            f"{median / peer:.1f}",
        )
    print()
    print_headings("answering", "median, ms", "95%", "longest", "× peer")
    for name, answer in chosen(ANSWERS):
        costs, peer = answer()
        figures = *np.percentile(costs, [50, 95, 100]), np.median(costs) / peer
        print_row(name, *(f"{each:.1f}" for each in figures))
