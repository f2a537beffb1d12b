"""What views share about single rows: their names, and the calculator's case."""

import math
from collections.abc import Callable

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import chance
from lrviz.core.data.dataset import Feature
from lrviz.lab.frame import Frame
from lrviz.lab.view_state import Layout, ViewState
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.state.remembered import Remembered

Typed = dict[str, float | str | None]  # by the features' names; None for what is not a number
CASE = Remembered[Typed]({}, Typed, name="case")
_MOST_LISTED = 8


def row_name(frame: Frame, row: int) -> str:
    """Of a drawn row."""
    number = int(frame.split.drawn.numbers[row]) if frame.experiment.source else 0
    return tr("row {number}", number=number) if number else tr("this point is")


def written(feature: Feature, value: float) -> str:
    if feature.levels:
        return feature.levels[int(value)]
    return format(value, ",.6g" if abs(value) >= 10_000 else ".6g").replace("-", "−")


def row_note(frame: Frame, row: int) -> list[tuple[str, list[str]]]:
    """A drawn row's class, its probability, and its first cells."""
    data, snapshot = frame.split.drawn, frame.snapshots[-1]
    label, colours = int(data.labels[row]), theme.current
    shown = snapshot.estimate.positive if snapshot.estimate.model.binary else label
    probability = snapshot.estimate.probabilities(snapshot.scores[:, [row]])[shown, 0]
    cells = zip(data.features[:_MOST_LISTED], data.columns[:, row].tolist(), strict=False)
    return [
        (theme.class_ink(label), [row_name(frame, row), data.classes[label]]),
        (colours.ink, [f"P({data.classes[shown]})", chance(probability)]),
        *((colours.muted, [feature.name, written(feature, value)]) for feature, value in cells),
    ]


def selected_row(frame: Frame, layout: Layout) -> int | None:
    row = layout.selected
    return row if row is not None and row < frame.split.drawn.rows else None


def case_of(frame: Frame, layout: Layout) -> Floats:
    """The calculator's: the selected row, or else what was typed. NaN for what is not a number."""
    experiment, typed = frame.experiment, CASE.of(layout)
    if (row := selected_row(frame, layout)) is not None:
        return frame.split.drawn.columns[:, [row]]

    def value(feature: Feature, typical: float) -> float:
        given = typed.get(feature.name, "")
        if feature.levels:
            return feature.levels.index(given) if given in feature.levels else typical
        if isinstance(given, str):
            return float(f"{typical:.4g}") if abs(typical) < 1e4 else round(typical)
        return given if given is not None and abs(given) < 1e40 else math.nan

    return np.array([*map(value, experiment.data.features, experiment.plane.held)], float)[:, None]


def mark_case(
    canvas: Canvas, frame: Frame, state: ViewState, place: Callable[[Floats], tuple[float, float]]
) -> None:
    """While the calculator is open."""
    if not state.opens("calculator"):
        return
    case, colours = case_of(frame, state), theme.current
    if frame.snapshots[0].estimate.terms.listed.defined(case)[0]:
        x, y = place(case)
        canvas.markers([x], [y], markers.Marker(markers.STAR, 17, colours.ink, colours.card, 1.5))
        at = canvas.map.pixel(x, y)
        if canvas.rect.contains(at):
            canvas.text(tr("this case"), at, colours.ink, (0.5, 1.6), backed=True)
