"""Draws the window's own views away from the screen, as pictures and animations."""

import html
from collections.abc import Generator
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter, QPicture
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from lrviz.core.base.errors import InputError
from lrviz.files.exporters.films import FILMS, Film, Pixels
from lrviz.lab.frame import Frame
from lrviz.lab.picture import LEAST_FOR_LAYOUT, Picture
from lrviz.lab.run_group import RunGroup
from lrviz.lab.view_state import Layout, ViewState
from lrviz.ui.drawing.plot import Plot
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import GAP, Card, Readout, boxed, column, row
from lrviz.ui.panels.timeline import standing
from lrviz.ui.state.playback import cursors
from lrviz.ui.state.store import Store
from lrviz.ui.state.view_context import FrameSource, ViewContext
from lrviz.ui.views import DRAWER
from lrviz.ui.views.caption import Caption
from lrviz.ui.views.script import Script
from lrviz.ui.views.view_area import ViewArea, offered_views


class OffscreenRenderer(QWidget):
    """`view` names one view to fill the picture; None takes the whole layout.

    With a `script`, the words of its `stage` stand beside the views.
    """

    def __init__(
        self,
        frame: Frame,
        layout: Layout,
        view: str | None,
        picture: Picture,
        script: Script | None = None,
        stage: int = 0,
    ) -> None:
        super().__init__()
        offered = offered_views(frame.experiment)
        if view is not None and view not in offered:
            raise InputError(f"This experiment has no view “{view}”. It has: {', '.join(offered)}.")
        wide, high = LEAST_FOR_LAYOUT
        if view is None and (picture.width < wide or picture.height < high):
            raise InputError(
                tr(
                    "The whole layout needs {wide} × {high}. Choose one view, or a smaller scale.",
                    wide=wide,
                    high=high,
                )
            )
        self._frame, self._picture = frame, picture
        store = Store(frame.experiment, self)
        drawer = view if view in DRAWER else layout.drawer
        store.view_state = replace(ViewState(**vars(layout)), full=view, drawer=drawer)
        self._frames = FrameSource(self)
        self._caption = Readout(Qt.AlignmentFlag.AlignRight)
        view_area = ViewArea(ViewContext(store, self._frames))
        contents = column(row(*self._aside(script, stage), view_area), self._caption, spacing=2)
        contents.setContentsMargins(GAP, GAP, GAP, 2)
        self.setLayout(contents)
        contents.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setFixedSize(
            QSize(picture.width, picture.height) * theme.zoom
        )  # the same at any text size
        self.show()
        for _ in range(2):  # an axis finds its width as it is first drawn
            self._show(frame)
            self.image()
        self._show(frame)

    def _aside(self, script: Script | None, stage: int) -> list[Card]:
        if script is None:
            return []
        card, caption = Card(""), Caption()
        card.title.hide()
        card.hint.hide()
        card.body.addWidget(boxed(column(caption, None)), 1)
        card.setFixedWidth(round(0.31 * theme.px(self._picture.width)))
        caption.show_stage(script, stage, theme.px(self._picture.height - 60))
        return [card]

    def recording(self) -> QPicture:
        """As vectors. Drawn straight into an SVG, each widget's clip would miss its offset."""
        for plot in self.findChildren(Plot):
            plot.keep_no_pictures()
        recording = QPicture()
        with QPainter(recording) as painter:
            self.render(painter, QPoint())
        return recording

    def image(self) -> QImage:
        picture = self._picture
        image = QImage(*picture.pixels, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(picture.scale / theme.zoom)
        image.fill(self.palette().window().color())
        self.render(image)
        return image

    def still(self, suffix: str) -> bytes:
        """As PNG, or as vectors in SVG or PDF."""
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        if suffix == ".png":
            self.image().save(buffer, "PNG")  # type: ignore[call-overload]
        else:
            device = self._svg(buffer) if suffix == ".svg" else self._pdf(buffer)
            recording = self.recording()
            with QPainter(device) as painter:
                recording.play(painter)
        content = bytes(buffer.data().data())
        if suffix != ".svg":
            return content
        family = html.escape(self.font().family())  # where it is missing, a browser takes serifs
        return content.replace(
            f'font-family="{family}"'.encode(), f'font-family="{family}, sans-serif"'.encode()
        )

    def film(self, suffix: str, run_group: RunGroup) -> Generator[float, None, Film]:
        """Shoot finished runs from start to end, yielding the share done after each frame."""
        self._picture.check_film()
        moments = cursors(run_group.end, self._picture.frames)
        film = FILMS[suffix](
            [self._pixels(run_group, moments[at]) for at in (0, len(moments) // 3, -1)]
        )
        for index, cursor in enumerate(moments):
            film.add(self._pixels(run_group, cursor))
            yield (index + 1) / len(moments)
        return film

    def _pixels(self, run_group: RunGroup, cursor: float) -> Pixels:
        self._show(Frame(self._frame.experiment, run_group, cursor))
        image = self.image().convertToFormat(QImage.Format.Format_RGB888)
        lines = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)
        return lines[:, : 3 * image.width()].reshape(image.height(), -1, 3).copy()

    def _show(self, frame: Frame) -> None:
        self._frames.project(frame)
        edited = frame.experiment.source and frame.experiment.edited
        self._caption.set_text(
            "  ·  ".join([*[tr("rows edited by hand")] * bool(edited), standing(frame)])
        )
        for _ in range(3):  # layouts settle through a chain of posted events
            QApplication.sendPostedEvents()

    def _svg(self, buffer: QBuffer) -> QPaintDevice:
        device = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the Tiny profile cannot clip
        device.setOutputDevice(buffer)
        device.setResolution(self.logicalDpiX())
        device.setSize(QSize(*self._picture.pixels))
        device.setViewBox(QRect(QPoint(), self.size()))
        device.setTitle("lrviz")
        device.setDescription(standing(self._frame))
        return device

    def _pdf(self, buffer: QBuffer) -> QPaintDevice:
        device = QPdfWriter(buffer)
        device.setCreator("lrviz")
        device.setResolution(self.logicalDpiX())
        inches = QSizeF(self.size()) / self.logicalDpiX()
        device.setPageSize(
            QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
        )
        device.setPageMargins(QMarginsF())
        return device
