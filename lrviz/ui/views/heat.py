"""The K×n coefficient matrix as it is trained, coloured by each term's weight."""

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt

from lrviz.core.base.wording import Phrase
from lrviz.lab.experiment import Experiment
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure, term_labels
from lrviz.ui.views.base import CellPainter, SheetView

_NARROWEST, _WIDEST = 66, 150
_SIDE = 96
_GAP = 12


class HeatView(SheetView):
    name = Phrase("Heat table")
    faces, shows_coefficients = (), True
    tip = Phrase(
        "A row of coefficients for each class, in the data's units. A cell is deeper the more its "
        "standardised term moves the score: in the class's colour if up, in grey if down."
    )

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return not experiment.binary

    def refresh(self) -> None:
        snapshots = self.frame.snapshots
        classes, terms = snapshots[0].estimate.theta.shape
        self.hint.set_text(tr("coloured raises the class's score, grey lowers it"))
        names = term_labels(snapshots[0].estimate.terms)
        longest = 0.75 * self.fontMetrics().horizontalAdvance(max(names, key=len)) + theme.px(_GAP)
        wide = round(min(max(longest, theme.px(_NARROWEST)), theme.px(_WIDEST)))
        self.sheet.setMinimumSize(
            len(snapshots) * (theme.px(_SIDE + _GAP) + terms * wide),
            (classes + 1) * (self.line - 2),
        )
        self.sheet.update()

    def paint(self, pen: CellPainter, exposed: QRect) -> None:
        snapshots, colours = self.frame.snapshots, theme.current
        width, side = self.sheet.width() / len(snapshots), theme.px(_SIDE)
        for index, snapshot in enumerate(snapshots):
            estimate, left = snapshot.estimate, index * width
            values = estimate.terms.in_units(estimate.theta)
            weights = snapshot.run.standardised(estimate)
            depths = np.round(0.55 * np.abs(weights) / max(np.abs(weights).max(), 3), 2)
            wide = min((width - side - theme.px(_GAP)) / values.shape[1], theme.px(_WIDEST))
            high = min(self.sheet.height() / (len(values) + 1), 2 * self.line)
            pen.cell(
                QRectF(left, 0, side, high),
                said(estimate.model.label),
                side=Qt.AlignmentFlag.AlignLeft,
                bold=True,
            )
            for label, name in enumerate(estimate.classes):
                box = QRectF(left, (label + 1) * high, side, high)
                pen.cell(
                    box, name, theme.class_ink(label), side=Qt.AlignmentFlag.AlignLeft, bold=True
                )
            for term, name in enumerate(term_labels(estimate.terms)):
                box = QRectF(left + side + term * wide, 0, wide, high)
                if box.right() < exposed.left() or box.left() > exposed.right():
                    continue
                margin = theme.px(_GAP) / 2
                pen.cell(box.adjusted(margin, 0, -margin, 0), name, colours.muted, shrinks=True)
                for label, value in enumerate(values[:, term].tolist()):
                    hue = theme.class_colour(label) if weights[label, term] > 0 else colours.muted
                    fill = theme.mix(colours.card, hue, float(depths[label, term]))
                    pen.cell(box.translated(0, (label + 1) * high), figure(value, 3), fill=fill)
