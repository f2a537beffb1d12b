"""The coefficients and the cross-validated loss along a penalty's strength, or the degree."""

import math
from dataclasses import replace
from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, Qt

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.settings import ModelSettings
from lrviz.core.validation.degrees import DegreeLoss, degree_path, degrees_for
from lrviz.core.validation.folds import USUAL_FOLDS
from lrviz.core.validation.path import PathSoFar, PenaltyName, penalty_path
from lrviz.lab.plane import span_of
from lrviz.lab.split import Split
from lrviz.lab.validated import folds_for
from lrviz.lab.worker import pulse
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import coefficient_labels, figure, kept_words
from lrviz.ui.kit.widgets import Choice, button, row, shortened
from lrviz.ui.state.long_work import LongWork
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.state.work_bar import WorkBar, waiting_words
from lrviz.ui.views.base import Pane, View

_ALONG = {"l1": Phrase("L1 strength"), "l2": Phrase("L2 strength"), "degree": Phrase("degree")}
_MOST_LINES, _MOST_NAMED = 150, 12
_FAINT = 1e-4  # without a penalty, high degrees separate some fold and their loss has no bound
_NO_PENALTY = 0.25  # decades before the weakest strength, where the line stands for none


class PathView(View):
    name = Phrase("Penalty path")
    faces, roomy = ("read",), True
    draws_without_runs = True
    path_along = Remembered("", Literal["", *_ALONG])
    tip = Phrase(
        "A stronger penalty shrinks the coefficients. The loss on rows that the fit has not seen "
        "says how strong it should be. Drag the line"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.bar = WorkBar(context.playback)
        self.choice = Choice(
            tr("Along"), tr("What is varied"), partial(setattr, self, "path_along")
        )
        tips = {
            "best": (tr("Best"), tr("Take the one with the least cross-validated loss")),
            "one_se": (tr("One SE"), tr("Take the simplest within a standard error of the best")),
        }
        self.jumps = {
            name: button(*words, partial(self._jump, name), small=True)
            for name, words in tips.items()
        }
        for control in (self.bar, self.choice, *self.jumps.values()):
            self.add_to_header(control)
        self.coefficients, self.losses = _Coefficients(self, "path"), _Losses(self, "path-loss")
        self.panes = [self.coefficients, self.losses]
        self.body.addLayout(halves := row(self.coefficients.plot, self.losses.plot), 1)
        for at in range(2):
            halves.setStretch(at, 1)
        self.path: PathSoFar | None = None
        self.degrees: list[DegreeLoss] = []
        self.marks: dict[str, float] = {}  # where the jumps lead
        self.along, self.waiting, self.value = "l1", "", 0.0
        self.span = 0.0, 1.0

    def refresh(self) -> None:
        experiment, split = self.frame.experiment, self.frame.split
        if not experiment.plans:
            self.leave_blank(tr("Appears once every class has points."))
            return
        fitting = experiment.plans[-1].fitting
        bends = not fitting.terms and len(degrees_for(split.data, fitting)) > 1
        offered = [each for each in _ALONG if bends or each != "degree"]
        usual = fitting.tuned or ("l2" if fitting.l2 and not fitting.l1 else "l1")
        self.along = self.path_along if self.path_along in offered else usual
        self.choice.offer(((each, said(_ALONG[each])) for each in offered), self.along)
        self.path, self.degrees, self.marks = None, [], {}
        long = (
            self._degrees(split, fitting) if self.along == "degree" else self._path(split, fitting)
        )
        self.bar.show_works(long)
        self.waiting = waiting_words(long)
        for name, each in self.jumps.items():
            each.setEnabled(name in self.marks)
        notes: list[str] = list(map(said, self.path.notes)) if self.path else []
        folds = split.sampling.cv or min(USUAL_FOLDS, split.training_count)
        drag = [tr("drag the line")] * self.context.playback.live
        if self.along == "degree" and not (fitting.shrunk or fitting.firth):
            notes.append(tr("with a faint L2, {strength:g}", strength=_FAINT))
        elif (
            self.along == "l1"
            and self.value
            and self.frame.runs
            and (optimum := self.frame.runs[-1].optimum)
        ):
            notes.insert(0, kept_words(optimum.estimate))
        self.hint.set_text(tr("; ").join([tr("{count} folds", count=folds), *(notes or drag)]))
        self.coefficients.plot.setVisible(self.along != "degree")
        for pane in self.panes:
            pane.lay_out()

    def _path(self, split: Split, fitting: ModelSettings) -> LongWork[PathSoFar]:
        penalty: PenaltyName = "l1" if self.along == "l1" else "l2"
        others = replace(fitting, firth=False, tuned="", robust=False).with_strength(penalty, 0)

        def follow(long: LongWork[PathSoFar]) -> PathSoFar:
            folds = folds_for(split.training, split.sampling)
            for path in penalty_path(split.training, others, penalty, None, folds, pulse):
                long.report(len(path.thetas) / len(path.strengths), path)
            return path

        long = self.context.playback.follow("path", (split, others, penalty), follow)
        fitted = self.frame.runs[-1].problem.settings if self.frame.runs else fitting
        self.path, self.value = long.found, getattr(fitted if fitting.tuned else fitting, penalty)
        if path := self.path:
            high, low = np.log10(path.strengths[[0, -1]]).tolist()
            self.span = low - _NO_PENALTY * 2, high + 0.15
            if path.whole:
                self.marks = {name: path.strengths[getattr(path, name)] for name in self.jumps}
        return long

    def _degrees(self, split: Split, fitting: ModelSettings) -> LongWork[list[DegreeLoss]]:
        wanted, self.value = degrees_for(split.data, fitting), fitting.degree
        if not (fitting.shrunk or fitting.firth):
            fitting = replace(fitting, l2=_FAINT)

        def follow(long: LongWork[list[DegreeLoss]]) -> list[DegreeLoss]:
            found: list[DegreeLoss] = []
            folds = folds_for(split.training, split.sampling)
            for each in degree_path(fitting, folds, split.sampling.seed, pulse):
                found = [*found, each]
                long.report(len(found) / len(wanted), found)
            return found

        key = split, replace(fitting, degree=1), len(wanted)
        long = self.context.playback.follow("degrees", key, follow)
        self.degrees, self.span = long.found or [], (0.6, wanted[-1] + 0.4)
        bounded = [(each.validated, each) for each in self.degrees if each.validated is not None]
        if long.done and bounded:
            least, best = min(bounded)
            near = (each for loss, each in bounded if loss <= least + (best.error or 0))
            self.marks = {"best": best.degree, "one_se": next(near).degree}
        return long

    def place_of(self, value: float) -> float:
        if self.along == "degree":
            return value
        place = math.log10(value) if value else -math.inf
        return min(max(place, self.span[0] + _NO_PENALTY), self.span[1] - 0.03)

    def choose_place(self, place: float) -> None:
        if self.along == "degree":
            self._choose(min(max(round(place), 1), int(self.span[1])))
        else:
            none = place < self.span[0] + 1.5 * _NO_PENALTY
            self._choose(0.0 if none else float(f"{10 ** min(place, self.span[1]):.2g}"))

    def _jump(self, name: str) -> None:
        self._choose(
            int(self.marks[name]) if self.along == "degree" else float(f"{self.marks[name]:.3g}")
        )

    def _choose(self, value: float) -> None:
        self.path_along = self.along
        self.context.playback.solve()
        cleared = {} if self.along == "degree" else {"tuned": "", "firth": False}
        self.store.change(**{self.along: value}, **cleared)


class _PathPane(Pane):
    def __init__(self, view: PathView, name: str) -> None:
        self.view = view
        super().__init__(view, name)
        self.plot.viewport().setCursor(Qt.CursorShape.SizeHorCursor)

    def lay_out(self) -> None:
        view = self.view
        whole = ("", *map(str, range(1, int(view.span[1]) + 1))) * (view.along == "degree")
        self.plot.bottom.first_tick = view.span[0] + 2 * _NO_PENALTY
        self.plot.bottom.describe(said(_ALONG[view.along]), whole, view.along != "degree")
        if view.path or view.degrees:
            self.plot.frame(view.span, span_of(self.heights(), 0.14))
        self.plot.redraw()

    def heights(self) -> Floats:
        raise NotImplementedError

    def draw_curves(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        view, colour = self.view, theme.current.threshold
        if not (view.path or view.degrees):
            canvas.message(view.waiting)
            return
        key = view.path, tuple(view.degrees), tuple(view.marks)
        canvas.layer("curves", key, self.draw_curves)
        x, (bottom, top) = view.place_of(view.value), canvas.map.ys
        canvas.upright(x, colour, 2.5)
        canvas.markers([x], [bottom + 0.07 * (top - bottom)], markers.handle_marker(colour))
        if view.along != "degree":
            at = canvas.map.pixel(x, bottom) + QPointF(theme.px(8), -2)
            text = f"{view.value:.3g}" if view.value else tr("no penalty")
            canvas.text(text * (self is view.losses), at, colour, (0, 1))

    def grip(self, pixel: QPointF) -> Drag | None:
        if not (self.view.path or self.view.degrees):
            return None
        return lambda to: self.view.choose_place(self.plot.mapping.place(to)[0])


class _Coefficients(_PathPane):
    def heights(self) -> Floats:
        self.plot.left.describe(tr("standardised coefficient"))
        return np.append(self.view.path.thetas[:, :, 1:] if self.view.path else [], 0.0)

    def _lines(self, path: PathSoFar) -> tuple[Floats, list[tuple[Floats, str, str]]]:
        """The places along, and the largest coefficients with their colours and names."""
        like, size = path.problem.estimate(path.thetas[0]), path.thetas.shape[2]
        values, names = path.thetas.reshape(len(path.thetas), -1).T, coefficient_labels(like)
        order = [at for at in np.argsort(-np.abs(values).max(axis=1)).tolist() if at % size]

        def colour(at: int) -> str:
            return theme.current.ink if like.model.binary else theme.class_ink(at // size)

        lines = [(values[at], colour(at), names[at]) for at in order[:_MOST_LINES]]
        return np.log10(path.strengths[: len(path.thetas)]), lines

    def draw_curves(self, canvas: Canvas) -> None:
        if not self.view.path:
            return
        xs, lines = self._lines(self.view.path)
        canvas.level(0, theme.current.faint, 1)
        for values, colour, _ in lines:
            canvas.line(xs, values, colour, 2 if len(lines) < 20 else 1)
        named: dict[float, tuple[str, list[str]]] = {}  # lines that end together share a label
        for values, colour, name in lines[:_MOST_NAMED]:
            y = canvas.map.y(values[-1])
            near = next((each for each in named if abs(each - y) < theme.px(17)), y)
            named.setdefault(near, (colour, []))[1].append(shortened(name, 18))
        for y, (colour, names) in named.items():
            most = 3 if len("".join(names[:3])) < 24 else 1
            text, at = (
                tr(", ").join([*names[:most], *"…" * (len(names) > most)]),
                QPointF(canvas.map.x(xs[-1]), y),
            )
            canvas.text(text, at, colour, (0.02, 0.5), bold=False, backed=True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.view.path and self.pointer is not None and not self.store.in_gesture:
            (x, y), (xs, lines) = canvas.map.place(self.pointer), self._lines(self.view.path)
            at = int(np.abs(xs - x).argmin())
            for values, colour, name in sorted(lines, key=lambda line: abs(line[0][at] - y))[:1]:
                canvas.line(xs, values, colour, 4)
                canvas.note([(colour, [name, figure(values[at], 3)])], self.pointer)


class _Losses(_PathPane):
    def _validated(self) -> tuple[Floats, Floats, Floats]:
        """Places, losses and their standard errors; NaN where a loss has no bound."""
        if path := self.view.path:
            return np.log10(path.strengths[: len(path.thetas)]), path.cv_loss, path.cv_error
        degrees, _, losses, errors = np.array(self.view.degrees, dtype=float).T
        return degrees, losses, np.nan_to_num(errors)

    def heights(self) -> Floats:
        self.plot.left.describe(tr("log-loss") if self.view.degrees else tr("cross-validated loss"))
        _, losses, errors = self._validated()
        training = np.array([each.training for each in self.view.degrees], dtype=float)
        seen = np.concatenate([losses - errors, losses + errors, training])
        seen[seen > max(4 * np.nanmin([*losses, np.inf]), 1.0)] = np.nan  # far off the top
        return np.compress(np.isfinite(seen), seen)

    def draw_curves(self, canvas: Canvas) -> None:
        colours, (xs, losses, errors) = theme.current, self._validated()
        known, top = np.isfinite(losses), canvas.map.ys[1]
        band = "#26" + colours.ink[1:]
        canvas.between(xs[known], (losses - errors)[known], (losses + errors)[known], band)
        canvas.line(xs[known], losses[known], colours.ink)
        if degrees := self.view.degrees:
            training = np.array([each.training or 0.0 for each in degrees])
            canvas.line(xs, training, colours.second, dashed=True)
            canvas.markers(xs[known], losses[known], _dot(colours.ink, 7))
            at = canvas.map.pixel(xs[-1], training[-1])
            canvas.text(tr("training rows"), at, colours.second, (1, 0))
            for x, y in list(zip(xs[known], losses[known], strict=True))[-1:]:
                at = canvas.map.pixel(x, y)
                canvas.text(tr("cross-validated"), at, colours.ink, (1, 1.5))
            for x in xs[~known]:
                canvas.text("↑ ∞", canvas.map.pixel(x, top), colours.ink, (0.5, 0))
        for name, value in self.view.marks.items():
            x = self.view.place_of(value)
            y = losses[np.abs(xs - x).argmin()]
            canvas.markers([x], [y], _dot(colours.accent, 11))
            text = tr("best") if name == "best" else tr("one SE")
            if name == "best" or value != self.view.marks["best"]:
                canvas.text(
                    text,
                    canvas.map.pixel(x, y) - QPointF(theme.px(2), theme.px(7)),
                    colours.accent,
                    (1, 1),
                )


def _dot(colour: str, size: float) -> markers.Marker:
    return markers.Marker(markers.CIRCLE, size, colour, theme.current.card)
