"""What every view is: a card that is shown frames."""

import math
from collections.abc import Callable, Hashable
from functools import partial
from typing import Literal, TypeVar

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from lrviz.core.base.errors import InputError
from lrviz.core.results.inference import Inference
from lrviz.core.results.result import Result
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Frame, Snapshot
from lrviz.lab.view_state import Face, ViewState
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.plot import Drag, Plot
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import labelled
from lrviz.ui.kit.widgets import Card, Choice, boxed, button, column, label, scrolled
from lrviz.ui.state.store import Store
from lrviz.ui.state.view_context import ViewContext

T = TypeVar("T")
_QUICK_CELLS = 300_000  # of the design: a pass over them is over before a thread could show it
ViewPlace = Literal["main", "side", "drawer"]
TableRows = list[tuple[str, list[str]]]  # each row's colour and cells


@guarded
class View(Card):
    name: str  # it, the short name and the tip are phrases, to be `said`
    short_name = ""  # for the strip, if the name is too long for it
    tip: str
    place: ViewPlace = "drawer"
    faces: tuple[Face, ...] = ("watch",)  # whose strip offers it; the View menu offers all
    shows_intervals = False  # of the coefficients
    height_share = width_share = 62  # of a column of views, and of a row
    square = False  # it stands beside the plane, and not under it
    companion = "loss"  # the view that then stays under it
    roomy = False  # in the drawer it needs more than the usual height
    follows_size = False  # what it shows depends on its room
    draws_without_runs = False
    shows_coefficients = False
    frame: Frame  # set before the view is first visible

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(said(self.name))
        self.context, self.store, self.key = context, context.store, key
        self.holds_much = False  # its frame keeps large data alive
        self._reason = ""
        self._header_controls: list[QWidget] = []
        self.title.setToolTip(said(self.tip))
        self.setAccessibleName(said(self.name))
        self.filler = button(
            "",
            tr("Fill the window with this view, or go back"),
            self._toggle_full,
            "arrow-expand",
            quiet=True,
        )
        self.filler.setIconSize(QSize(theme.px(14), theme.px(14)))
        self.header.addWidget(self.filler)
        self.controls_only(self.filler)
        self._blank = label(role="muted", wrap=True)
        self._blank.setAlignment(Qt.AlignmentFlag.AlignCenter)
        outer, self.body = self.body, column(spacing=4)
        self._content = boxed(self.body)
        outer.addWidget(self._content, 1)
        outer.addWidget(self._blank, 1)
        self._blank.hide()

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return True

    @classmethod
    def leads(cls, experiment: Experiment, view_state: ViewState) -> bool:
        """Whether it can be the main view. Of several, the last in the registry is."""
        return cls.place == "main" and cls.applies(experiment)

    @classmethod
    def featured(cls, experiment: Experiment, face: Face) -> bool:
        """Whether that face's strip has it."""
        return face in cls.faces

    def share(self, column: bool) -> int:
        return self.height_share if column else self.width_share

    @property
    def showing(self) -> bool:
        """Or else a line says why it is blank."""
        return not self._content.isHidden()

    def show_frame(self, frame: Frame) -> None:
        shown = bool(frame.runs) or (self.draws_without_runs and frame.split.prepared)
        withheld = self.shows_coefficients and any(each.withheld for each in frame.snapshots)
        shown &= not withheld
        if shown:
            self.frame, self.holds_much, self._reason = frame, frame.split.sampled, ""
            self.refresh()
        else:
            self.hint.set_text("")
            reason = (
                tr("Training…") if frame.pending else tr("Appears once every class has points.")
            )
            self._blank.setText(tr("The coefficients are withheld.") if withheld else reason)
        if shown and self._reason:
            self._blank.setText(self._reason)
            shown = False
        if self.showing != shown:
            self._content.setVisible(shown)
            self._blank.setVisible(not shown)
            for control in self._header_controls:
                control.setEnabled(shown)

    def hasHeightForWidth(self) -> bool:
        """Or a label that wraps would make it take more than its share."""
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.follows_size and hasattr(self, "frame"):
            QTimer.singleShot(0, self, self._show_again)  # once its plots have their size too

    def _show_again(self) -> None:
        if self.isVisible() and (frame := self.context.playback.frame):
            self.show_frame(frame)

    def so_far(self, optimum: Result | None) -> tuple[Result | None, str]:
        """The exact fit. Until slow intervals have come it lacks them, and words say how far."""
        if not (optimum and (inference := optimum.inference) and inference.profiled):
            return optimum, ""
        long = self.context.playback.follow(
            "intervals", optimum, lambda long: inference.uncertainty_with(long.report)
        )
        words = tr("working out the intervals: {share:.0%}", share=long.share)
        return (optimum, "") if long.done else (optimum.provisional, words)

    def attempt(
        self, name: str, work: Callable[[Inference], T], *key: Hashable, passes: int = 1
    ) -> T | InputError | None:
        """Work on the exact fit, that costs about so many `passes` over its rows."""
        optimum = self.frame.runs[-1].optimum
        optimum = self.so_far(optimum)[0] if self.shows_intervals else optimum
        if not (optimum and optimum.inference):
            return None
        problem = optimum.problem
        cells = problem.data.rows * optimum.estimate.theta.size * passes
        quick = cells < _QUICK_CELLS and not problem.settings.firth and len(problem.terms) < 100
        return self.context.playback.attempt(
            name, (optimum, key), partial(work, optimum.inference), quick
        )

    def worked_out(
        self, name: str, work: Callable[[Inference], T], *key: Hashable, passes: int = 1
    ) -> T | None:
        """As `attempt`. Until it is there, or if it refuses, the view is blank and says so."""
        found = self.attempt(name, work, *key, passes=passes)
        if found is None or isinstance(found, InputError):
            self.leave_blank(tr("working it out…") if found is None else said(found))
            return None
        return found

    def leave_blank(self, reason: str) -> None:
        """For `refresh` to call."""
        self._reason = reason
        self.hint.set_text("")

    def last_snapshot(self) -> Snapshot:
        """For a view of a single model: of two it takes softmax, and its title says so."""
        snapshot, both = self.frame.snapshots[-1], self.frame.experiment.side_by_side
        title = labelled(self.name, snapshot.estimate.model.label) if both else said(self.name)
        self.title.setText(title)
        return snapshot

    def rows_judged(self) -> str:
        """Which rows the measures are from."""
        split = self.frame.split
        held_out = split.held_out if self.store.view_state.on_held_out else None
        count = held_out.cases if held_out else split.training_count
        if split.data.frequencies is not None:
            if held_out:
                return tr("{count:,} held-out cases", count=count)
            return tr("{count:,} training cases", count=count)
        rows = (
            tr("{rows:,} held-out rows", rows=count)
            if held_out
            else tr("{rows:,} training rows", rows=count)
        )
        return rows if split.data.weights is None else tr("{rows}, weighted", rows=rows)

    def invite(self, text: str) -> None:
        """A hint about a gesture, which a picture has no use for."""
        self.hint.set_text(text if self.context.playback.live else "")

    def controls_only(self, widget: QWidget) -> None:
        """Leave it out of pictures."""
        if not self.context.playback.live:
            widget.setFixedSize(0, 0)

    def refresh(self) -> None:
        """Bring everything up to date with `frame` and the view state."""
        raise NotImplementedError

    def add_to_header(self, widget: QWidget) -> None:
        self.header.insertWidget(self.header.count() - 1, widget)
        self._header_controls.append(widget)
        if isinstance(widget, Choice):
            widget.in_header = True
        self.controls_only(widget)

    def _toggle_full(self) -> None:
        self.store.look(full=None if self.store.view_state.full else self.key)


class Gestures:
    """What a plot asks of its subject, which overrides those that it answers."""

    store: Store
    plot: Plot
    pointer: QPointF | None = None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def hover(self, pixel: QPointF | None) -> None:
        self.pointer = pixel
        self.plot.redraw()

    def grip(self, pixel: QPointF) -> Drag | None:
        return None

    def pan(self, pixel: QPointF) -> Drag | None:
        return None

    def zoom(self, pixel: QPointF, closer: float) -> None:
        pass

    def take_hold(self) -> None:
        self.store.begin_gesture()

    def let_go(self) -> None:
        self.store.end_gesture()

    def double_click(self) -> None:
        """On nothing that can be dragged."""


class PlotView(View, Gestures):
    """A view that draws on one plot."""

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.plot = Plot(key, self)
        self.plot.setAccessibleName(said(self.name))
        self.body.addWidget(self.plot, 1)


class Pane(Gestures):
    """One of a view's several plots."""

    def __init__(self, view: View, name: str) -> None:
        self.store = view.store
        self.plot = Plot(name, self)
        self.plot.setAccessibleName(said(view.name))


class SheetView(View):
    """A view that paints a table: live numbers cost far less this way than in an item view."""

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.sheet = _Sheet(self)
        self.scroller = scrolled(self.sheet)
        self.body.addWidget(self.scroller, 1)
        if not context.playback.live:  # a picture cannot be scrolled
            self.scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def paint(self, pen: "CellPainter", exposed: QRect) -> None:
        raise NotImplementedError

    def click(self, at: QPointF) -> None:
        """On the sheet."""

    @property
    def line(self) -> int:
        """The height of a row."""
        return self.fontMetrics().height() + theme.px(4)


class CellPainter:
    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        self._style: tuple[float, bool] | None = None
        self.texts: list[tuple[QRectF, str]] = []
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def cell(
        self,
        box: QRectF,
        text: str,
        colour: str | None = None,
        fill: str | None = None,
        side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
        scale: float = 1.0,
        bold: bool = False,
        shrinks: bool = False,
    ) -> None:
        painter = self.painter
        self.texts.append((box, text))
        if fill and box.height() > theme.px(26):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 5, 5)
        elif fill:
            painter.fillRect(box.toRect().adjusted(1, 1, 0, 0), QColor(fill))
        self._use_font(scale, bold)
        painter.setPen(QColor(colour or theme.current.ink))
        number = text[:1].isdigit() or text.startswith(("−", "+"))  # cut short, it would mislead
        least = 0.6 if number else 0.75 if shrinks else scale
        while (cramped := self._metrics.horizontalAdvance(text) > box.width()) and scale > least:
            scale -= 0.1
            self._use_font(scale, bold)
        if cramped:
            room = math.ceil(box.width()) + 1
            text = self._metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room)
        painter.drawText(box, side.value | _ONE_LINE, text)

    def table(self, rows: TableRows, exposed: QRect, first: float, wide: float, line: int) -> None:
        """Names at the left and numbers after them; only the cells that can be seen."""
        for index in range(exposed.top() // line, min(exposed.bottom() // line + 1, len(rows))):
            colour, (name, *cells) = rows[index]
            self.cell(
                QRectF(0, index * line, first, line), name, colour, side=Qt.AlignmentFlag.AlignLeft
            )
            for across, text in enumerate(cells):
                box = QRectF(first + across * wide + 6, index * line, wide - 6, line)
                if box.right() > exposed.left() and box.left() < exposed.right():
                    self.cell(box, text, colour, side=Qt.AlignmentFlag.AlignRight, shrinks=True)

    def _use_font(self, scale: float, bold: bool) -> None:
        if (scale, bold) != self._style:
            self._style = scale, bold
            self.painter.setFont(theme.font(scale, bold))
            self._metrics = self.painter.fontMetrics()


_ONE_LINE = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextSingleLine.value


@guarded
class _Sheet(QWidget):
    def __init__(self, view: SheetView) -> None:
        super().__init__()
        self._view = view
        self._texts: list[tuple[QRectF, str]] = []

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._view.click(event.position())
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._view.paint(pen := CellPainter(painter), event.rect())
            self._texts = pen.texts

    def words_at(self, point: QPointF) -> tuple[str, None]:
        self.repaint()  # the last paint may have been of a part
        return next((text for box, text in self._texts if box.contains(point)), ""), None
