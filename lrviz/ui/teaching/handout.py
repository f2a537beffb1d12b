"""A lesson on paper: each scene's words over a picture of its views."""

from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.lab.frame import Frame
from lrviz.lab.picture import Picture
from lrviz.lab.view_state import ViewState
from lrviz.lab.worker import WorkerPool
from lrviz.lessons.lesson import LONGEST_TITLE, Lesson, Scene
from lrviz.lessons.rehearsal import Rehearsal
from lrviz.ui.drawing.prose import Prose, paragraphs
from lrviz.ui.exporting.offscreen import OffscreenRenderer
from lrviz.ui.kit import preferences, theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import labelled
from lrviz.ui.kit.widgets import ask_where, button, column, row
from lrviz.ui.notices.banners import Banners, Notice
from lrviz.ui.state.task import Task
from lrviz.ui.teaching.draft import file_name
from lrviz.ui.views.caption import Typesetter
from lrviz.ui.views.script import Passage, Script

_FIGURE = Picture(width=1100, height=520)
_GAP = 16


HandoutKind = Literal["notes", "worksheet", "key"]
HANDOUTS: dict[HandoutKind, str] = {
    "notes": Phrase("Notes…"),
    "worksheet": Phrase("Worksheet…"),
    "key": Phrase("The worksheet's key…"),
}


class HandoutPart(NamedTuple):
    passages: tuple[Passage, ...]
    frame: Frame
    view_state: ViewState


def parts_of(lesson: Lesson, kind: HandoutKind, seed: int = 0) -> list[HandoutPart]:
    """Slow, and for any thread."""
    numbered = [
        (at, each) for at, each in enumerate(lesson.scenes, 1) if each.exercise or kind == "notes"
    ]
    if not numbered:
        raise InputError(
            tr("This lesson has no exercises.")
            if lesson.scenes
            else tr("This lesson has no scenes yet.")
        )
    first, *others = (_part(at, each.reseeded(seed), kind) for at, each in numbered)
    name = Passage.of(labelled(tr("Your name"), "_" * 40)) * (kind == "worksheet")
    return [first._replace(passages=name + first.passages), *others]


def _part(number: int, scene: Scene, kind: HandoutKind) -> HandoutPart:
    if kind != "notes":
        scene = replace(scene, title=f"{number}  {scene.title}"[:LONGEST_TITLE], prompt="")
    rehearsal = Rehearsal.of(scene)
    script, exercise = Script.of(scene, rehearsal), scene.exercise
    stage = script.stages[1 if kind == "worksheet" else -1]
    passages = stage.passages
    if exercise:
        asked = script.stages[1].passages
        if exercise.kind == "choice" and kind != "notes":
            options = (
                f"{at}. {script.filled(each.text)}" for at, each in enumerate(exercise.options, 1)
            )
            asked += Passage.of("\n".join(options))
        elif exercise.kind != "sketch" and kind == "worksheet":
            asked += Passage.of(labelled(tr("Your answer"), "_" * 40))
        passages = asked + tuple(
            each for each in passages if each.text not in {own.text for own in asked}
        )
    return HandoutPart(
        passages, rehearsal.frames[stage.moment], scene.moments[stage.moment].view_state
    )


def title_of(lesson: Lesson, kind: HandoutKind) -> str:
    kinds = {"notes": "", "worksheet": tr("worksheet"), "key": tr("key to the worksheet")}
    return "  ·  ".join(filter(None, [lesson.title, kinds[kind]]))


def draw(title: str, parts: list[HandoutPart]) -> Generator[float, None, bytes]:
    """A PDF, yielding the share done after each scene."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    paper = _paper(buffer, title)
    with theme.for_paper(), QPainter(paper) as painter:
        width, height = paper.width(), paper.height() - 2 * _GAP
        heading = Prose(paragraphs(title), theme.font(1.7, True), width, theme.current.ink)
        heading.draw(painter, QPointF())
        top, pages = heading.height + _GAP / 2, 1
        typesetter = Typesetter(width, 0.95)
        for done, part in enumerate(parts, 1):
            words = typesetter.height(part.passages)
            # A picture shrinks a little, if that saves starting a page.
            room = (height - top - words) / _FIGURE.height
            if room < 0.8 * width / _FIGURE.width and done > 1:
                _number_page(painter, paper, title, pages)
                paper.newPage()
                top, pages, room = 0, pages + 1, (height - words) / _FIGURE.height
            typesetter.draw(painter, part.passages, top)
            scale = max(min(width / _FIGURE.width, room), 0.2)
            painter.save()
            painter.translate((width - scale * _FIGURE.width) / 2, top + words)
            painter.scale(scale, scale)
            _draw_views(painter, part)
            painter.restore()
            top += words + scale * _FIGURE.height + _GAP
            yield done / len(parts)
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


def _draw_views(painter: QPainter, part: HandoutPart) -> None:
    renderer = OffscreenRenderer(part.frame, part.view_state, None, _FIGURE)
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


def export_handout(
    lesson: Lesson, kind: HandoutKind, seed: int, pool: WorkerPool, parent: QWidget
) -> None:
    suggestion = preferences.last_folder() / f"{file_name(lesson.title)}-{kind}.pdf"
    if path := ask_where(parent, tr("Handout"), suggestion):
        HandoutDialog(
            title_of(lesson, kind), partial(parts_of, lesson, kind, seed), path, pool, parent
        ).open()


class HandoutDialog(QDialog):
    """Modal, since the whole application wears the light theme while the pages are drawn."""

    def __init__(
        self,
        title: str,
        parts: Callable[[], list[HandoutPart]],
        path: Path,
        pool: WorkerPool,
        parent: QWidget,
    ) -> None:
        super().__init__(parent, modal=True)
        self.setMinimumWidth(theme.px(460))
        self.setWindowTitle(tr("Handout"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title, self._path = title, path
        self.task, self.banners = Task(pool, self), Banners(dismissable=False)
        whole = column(self.banners, None, row(None, button(tr("Close"), "", self.reject)))
        whole.setContentsMargins(12, 12, 12, 12)
        self.setLayout(whole)
        self.finished.connect(self.task.cancel)
        self.banners.post("message", Notice(tr("Drawing the scenes…"), "note", busy=True))
        self.task.start("", parts, self._draw, self.banners.refuse)

    def _draw(self, ready: list[HandoutPart]) -> None:
        write = partial(self.banners.write_file, self._path)
        self.task.start_here("", draw(self._title, ready), write, self.banners.refuse)
