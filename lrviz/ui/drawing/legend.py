"""Names the runs in a corner, where they are too many to be named on their lines."""

from PySide6.QtCore import QPointF

from lrviz.lab.frame import Frame
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said

MOST_NAMED_ON_LINES = 2


def draw_legend(canvas: Canvas, frame: Frame, corner: QPointF) -> None:
    if frame.pinned:
        rows = [(theme.pin_colour(pin.place), [f"╍ {said(pin.name)}"]) for pin in frame.pinned]
        current = (theme.current.ink, [f"━ {said(frame.experiment.run_names[-1])}"])
        canvas.note([*rows, current], corner, scale=0.85, widest=280)
