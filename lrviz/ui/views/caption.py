"""A scene's words on screen and on paper."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lrviz.ui.drawing.prose import Prose
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import tr
from lrviz.ui.views.script import Passage, Script

_SCALES = (1.3, 1.24, 1.18, 1.12, 1.06, 1.0, 0.94, 0.88)


class Typesetter:
    """Sets passages to a width, each only once."""

    def __init__(self, width: float, scale: float) -> None:
        self._width, self._scale, self._gap = width, scale, theme.px(8 * scale)
        self._set: dict[Passage, list[tuple[Prose, QPointF]]] = {}

    def _parts(self, passage: Passage) -> list[tuple[Prose, QPointF]]:
        if passage not in self._set:
            colours, gap, scale, title = (
                theme.current,
                self._gap,
                self._scale,
                passage.style == "title",
            )
            width, font = (
                self._width - 2 * gap * (passage.style == "box"),
                theme.font(scale * (1.25 if title else 1), title),
            )
            words = Prose(passage.paragraphs, font, width, colours.ink)
            self._set[passage] = [(words, QPointF())]
            if passage.style == "box":
                heading = Prose(
                    ((passage.heading,),), theme.font(0.9 * scale, True), width, colours.accent
                )
                self._set[passage] = [
                    (heading, QPointF(gap, 0.6 * gap)),
                    (words, QPointF(gap, 0.7 * gap + heading.height)),
                ]
        return self._set[passage]

    def _height(self, passage: Passage) -> float:
        last, corner = self._parts(passage)[-1]
        return corner.y() + last.height + 0.7 * self._gap * (passage.style == "box")

    def height(self, passages: Sequence[Passage]) -> float:
        return sum(self._height(each) + 0.8 * self._gap for each in passages)

    def draw(self, painter: QPainter, passages: Sequence[Passage], top: float = 0.0) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for passage in passages:
            if passage.style == "box":
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.current.chosen))
                painter.drawRoundedRect(
                    QRectF(0, top, self._width, self._height(passage)), self._gap, self._gap
                )
            for prose, corner in self._parts(passage):
                prose.draw(painter, corner + QPointF(0, top))
            top += self.height([passage])

    def text_at(self, passages: Sequence[Passage], point: QPointF) -> tuple[str, int]:
        found = (
            prose.text_at(point - corner - QPointF(0, self.height(passages[:at])))
            for at, passage in enumerate(passages)
            for prose, corner in self._parts(passage)
        )
        return next((each for each in found if each[0]), ("", 0))


@guarded
class Caption(QWidget):
    """In the largest type at which every stage fits. Past the smallest it asks for more height."""

    def __init__(self) -> None:
        super().__init__()
        self.script: Script | None = None
        self.passages: Sequence[Passage] = ()
        self.scale = _SCALES[0]
        self._room: tuple[float, float] | None = None
        self._typesetter: Typesetter | None = None
        self.setAccessibleName(tr("Caption"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_stage(
        self, script: Script | None, stage: int, room: float, for_answers: float = 0
    ) -> None:
        """Of the `room`, some is kept `for_answers` under a question."""
        changed = script is not self.script or (room, for_answers) != self._room
        self.script, self._room = script, (room, for_answers)
        self.passages = script.stages[stage].passages if script else ()
        self.setAccessibleDescription(script.stages[stage].text if script else "")
        self._fit(afresh=changed)

    def words_at(self, point: QPointF) -> tuple[str, int]:
        return self._typesetter.text_at(self.passages, point) if self._typesetter else ("", 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(afresh=event.size().width() != event.oldSize().width())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._typesetter:
            with QPainter(self) as painter:
                self._typesetter.draw(painter, self.passages)

    def _fit(self, afresh: bool) -> None:
        if afresh and self.script and self._room:
            room, for_answers = self._room
            for self.scale in _SCALES:
                self._typesetter = typesetter = Typesetter(self.width(), self.scale)
                stages = reversed(self.script.stages)
                if all(
                    typesetter.height(each.passages) + for_answers * each.asks <= room
                    for each in stages
                ):
                    break
        self.setFixedHeight(int(self._typesetter.height(self.passages)) if self._typesetter else 0)
        self.update()
