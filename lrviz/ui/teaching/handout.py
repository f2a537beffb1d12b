"""A lesson on paper: each scene's words over a picture of its views."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from lrviz.core.base.errors import InputError
from lrviz.lab.picture import Picture
from lrviz.lab.worker import WorkerPool
from lrviz.lessons.lesson import Lesson
from lrviz.ui.drawing.prose import Prose, paragraphs
from lrviz.ui.exporting.offscreen import OffscreenRenderer
from lrviz.ui.kit import preferences, theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import ask_where, button, column, row
from lrviz.ui.notices.banners import Banners, Notice
from lrviz.ui.state.task import Task
from lrviz.ui.teaching.draft import file_name
from lrviz.ui.views.caption import Page, Script

_FIGURE = Picture(width=1100, height=520)
_GAP = 16


def scripts(lesson: Lesson) -> list[Script]:
    """Slow, and for any thread."""
    if not lesson.scenes:
        raise InputError(tr("This lesson has no scenes yet."))
    return [Script.of(scene, scene.saved.frame()) for scene in lesson.scenes]


def draw(title: str, scripts: list[Script]) -> Generator[float, None, bytes]:
    """A PDF, yielding the share done after each scene."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    paper = _paper(buffer, title)
    with theme.for_paper(), QPainter(paper) as painter:
        width, height = paper.width(), paper.height() - 2 * _GAP
        heading = Prose(paragraphs(title), theme.font(1.7, True), width, theme.current.ink)
        heading.draw(painter, QPointF())
        top, pages = heading.height + _GAP / 2, 1
        for done, script in enumerate(scripts, 1):
            words = Page(script, width, 0.95)
            # A picture shrinks a little, if that saves starting a page.
            room = (height - top - words.height) / _FIGURE.height
            if room < 0.8 * width / _FIGURE.width and done > 1:
                _number_page(painter, paper, title, pages)
                paper.newPage()
                top, pages, room = 0, pages + 1, (height - words.height) / _FIGURE.height
            words.draw(painter, top)
            scale = max(min(width / _FIGURE.width, room), 0.2)
            painter.save()
            painter.translate((width - scale * _FIGURE.width) / 2, top + words.height)
            painter.scale(scale, scale)
            _draw_views(painter, script)
            painter.restore()
            top += words.height + scale * _FIGURE.height + _GAP
            yield done / len(scripts)
        _number_page(painter, paper, title, pages)
    return bytes(buffer.data().data())


def _paper(buffer: QBuffer, title: str) -> QPdfWriter:
    paper = QPdfWriter(buffer)
    paper.setCreator("lrviz")
    paper.setTitle(title)
    paper.setResolution(round(QApplication.primaryScreen().logicalDotsPerInch()))
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    paper.setPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)
    paper.setPageMargins(QMarginsF(16, 13, 16, 9), QPageLayout.Unit.Millimeter)
    return paper


def _draw_views(painter: QPainter, script: Script) -> None:
    assert script.frame is not None
    renderer = OffscreenRenderer(script.frame, script.scene.view_state, None, _FIGURE)
    try:
        renderer.recording().play(painter)
    finally:
        renderer.close()
        renderer.deleteLater()


def _number_page(painter: QPainter, paper: QPdfWriter, title: str, page: int) -> None:
    painter.setFont(theme.font(0.8))
    painter.setPen(QColor(theme.current.muted))
    foot = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight
    painter.drawText(QRectF(0, 0, paper.width(), paper.height()), foot, f"{title}  ·  {page}")


def export_handout(lesson: Lesson, pool: WorkerPool, parent: QWidget) -> None:
    suggestion = preferences.last_folder() / f"{file_name(lesson)}.pdf"
    if path := ask_where(parent, tr("Handout"), suggestion):
        HandoutDialog(lesson, path, pool, parent).open()


class HandoutDialog(QDialog):
    """Modal, since the whole application wears the light theme while the pages are drawn."""

    def __init__(self, lesson: Lesson, path: Path, pool: WorkerPool, parent: QWidget) -> None:
        super().__init__(parent, modal=True)
        self.setMinimumWidth(theme.px(460))
        self.setWindowTitle(tr("Handout"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title, self._path = lesson.title, path
        self.task, self.banners = Task(pool, self), Banners(dismissable=False)
        whole = column(self.banners, None, row(None, button(tr("Close"), "", self.reject)))
        whole.setContentsMargins(12, 12, 12, 12)
        self.setLayout(whole)
        self.finished.connect(self.task.cancel)
        self.banners.post("message", Notice(tr("Drawing the scenes…"), "note", busy=True))
        self.task.start("", lambda: scripts(lesson), self._draw, self.banners.refuse)

    def _draw(self, ready: list[Script]) -> None:
        write = partial(self.banners.write_file, self._path)
        self.task.start_here("", draw(self._title, ready), write, self.banners.refuse)
