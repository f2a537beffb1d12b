"""Why this case? From the average case's score to its own, a bar for each column."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor

from lrviz.core.base.arrays import Floats
from lrviz.lab.contributions import mean_terms, parts_of
from lrviz.lab.frame import Frame
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import figure
from lrviz.ui.views.base import CellPainter
from lrviz.ui.views.rows import written

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


class WaterfallStep(NamedTuple):
    name: str
    start: float
    end: float


class Waterfall:
    """Among many classes, of the likeliest one's lead over the next."""

    def __init__(self, frame: Frame, case: Floats, lines: int) -> None:
        snapshot = frame.snapshots[-1]
        estimate, features = snapshot.estimate, frame.split.data.features
        scores, about = (
            estimate.scores(case)[:, 0],
            mean_terms(estimate.terms, snapshot.run.split.training),
        )
        self._sides, signs = (1 - estimate.positive, estimate.positive), np.ones(1)
        self._cut, whole = estimate.model.score_at(snapshot.decision.threshold), tr("this case")
        if not estimate.model.binary:
            self._sides = second, first = tuple(np.argsort(scores)[-2:].tolist())
            signs, self._cut = np.eye(len(scores))[first] - np.eye(len(scores))[second], 0.0
            whole = tr(
                "{name} against {baseline}",
                name=estimate.classes[first],
                baseline=estimate.classes[second],
            )

        def name(used: tuple[int, ...]) -> str:
            if len(used) > 1:
                return " × ".join(features[at].name for at in used)
            return f"{features[used[0]].name} = {written(features[used[0]], case[used[0], 0])}"

        raw = estimate.terms.raw(case)[:, 0] - about
        added = (signs @ estimate.terms.fold(estimate.theta)[1]) * raw
        parts = [
            (name(used), float(added[terms].sum()))
            for used, terms in parts_of(estimate.terms.listed).items()
        ]
        parts.sort(key=lambda part: -abs(part[1]))
        most = max(lines - 3, 3)
        if len(rest := parts[most:]) > 1:
            parts[most:] = [(tr("{count:,} more", count=len(rest)), sum(each for _, each in rest))]
        level = float(signs @ scores - added.sum())
        self.steps = [WaterfallStep(tr("the average case"), level, level)]
        for text, amount in parts:
            self.steps.append(WaterfallStep(text, level, level := level + amount))
        self.steps.append(WaterfallStep(whole, level, level))

    def paint(self, pen: CellPainter, width: float, line: int) -> None:
        painter, colours = pen.painter, theme.current
        longest = max(painter.fontMetrics().horizontalAdvance(each.name) for each in self.steps)
        first, last = min(longest + theme.px(20), 0.5 * width), theme.px(62)
        levels = [step.end for step in self.steps]
        cut = min(max(self._cut, min(levels) - 4), max(levels) + 4)
        low, high = min(*levels, cut), max(*levels, cut)

        def x(score: float) -> float:
            return (
                first + last + 12 + (width - first - last - 24) * (score - low) / (high - low or 1)
            )

        if cut == self._cut:
            painter.setPen(QColor(colours.threshold))
            painter.drawLine(QLineF(x(cut), 0, x(cut), line * len(self.steps)))
        for at, (name, start, end) in enumerate(self.steps):
            top, is_end = at * line, at in (0, len(self.steps) - 1)
            pen.cell(QRectF(0, top, first, line), name, side=_LEFT, bold=is_end, shrinks=True)
            number = figure(end, 3) if is_end else "+" * (end > start) + figure(end - start, 3)
            pen.cell(QRectF(first, top, last, line), number, side=_RIGHT, bold=is_end)
            colour = colours.ink if is_end else theme.class_colour(self._sides[end > start])
            left, right = sorted((x(start), x(end)))
            painter.fillRect(
                QRectF(left - 1.5, top + 3, right - left + 3, line - 6), QColor(colour)
            )
