"""A scene's words: its title, its caption and the thing to try."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lrviz.lab.frame import Frame
from lrviz.lab.surface import axes_for, survey
from lrviz.lessons.caption_values import ASKED, filled
from lrviz.lessons.lesson import Scene
from lrviz.ui.drawing.prose import Paragraph, Prose, paragraphs
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import tr
from lrviz.ui.views.surface import SurfaceView

_SCALES = (1.3, 1.24, 1.18, 1.12, 1.06, 1.0, 0.94, 0.88)
_QUICK_RUN = 50_000_000  # rows times steps
_STEP_COST = 5000  # of a step itself, in rows


@dataclass(frozen=True, eq=False)
class Script:
    """A scene made ready to show. The numbers in its words are those of the scene as it is set."""

    scene: Scene
    frame: Frame | None  # with the runs finished, unless that is slow and no number needs it
    title: tuple[Paragraph, ...]
    caption: tuple[Paragraph, ...]
    prompt: tuple[Paragraph, ...]
    text: str

    @classmethod
    def of(cls, scene: Scene, frame: Frame | None = None) -> "Script":
        """Slow, and for any thread."""
        experiment, texts = scene.saved.experiment, (scene.title, scene.caption, scene.prompt)
        work = sum(plan.training.steps for plan in experiment.plans + experiment.pinned_plans)
        if not frame and (
            (experiment.data.rows + _STEP_COST) * work <= _QUICK_RUN or ASKED.search("".join(texts))
        ):
            frame = scene.saved.frame()
        if frame and frame.runs and "surface" in scene.views:
            run = frame.runs[-1]
            survey(run, axes_for(run, SurfaceView.surface_axes.of(scene.saved.layout)))
        title, caption, prompt = (filled(each, frame) for each in texts)
        whole = "\n".join((title, caption, prompt))
        return cls(scene, frame, paragraphs(title), paragraphs(caption), paragraphs(prompt), whole)


class Page:
    """A script's words, set to a width."""

    def __init__(self, script: Script, width: float, scale: float) -> None:
        colours, self._width = theme.current, width
        self._gap = gap = theme.px(8 * scale)
        self._title = Prose(script.title, theme.font(1.25 * scale, True), width, colours.ink)
        self._caption = Prose(script.caption, theme.font(scale), width, colours.ink)
        self._try = Prose(((tr("Try it"),),), theme.font(0.85 * scale, True), width, colours.accent)
        self._prompt = Prose(script.prompt, theme.font(scale), width - 2 * gap, colours.ink)
        self._box = bool(script.prompt) * (self._try.height + self._prompt.height + 1.6 * gap)
        self.height = self._title.height + self._caption.height + self._box + 2.2 * gap

    def draw(self, painter: QPainter, top: float = 0.0) -> None:
        gap = self._gap
        for prose in (self._title, self._caption):
            prose.draw(painter, QPointF(0, top))
            top += prose.height + gap
        if self._box:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.current.chosen))
            painter.drawRoundedRect(QRectF(0, top, self._width, self._box), gap, gap)
            self._try.draw(painter, QPointF(gap, top + 0.7 * gap))
            self._prompt.draw(painter, QPointF(gap, top + 0.8 * gap + self._try.height))


@guarded
class Caption(QWidget):
    """In the largest type that fits. Past the smallest it asks for more height."""

    def __init__(self) -> None:
        super().__init__()
        self.script: Script | None = None
        self.scale = _SCALES[0]
        self._page: Page | None = None
        self.setAccessibleName(tr("Caption"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_script(self, script: Script | None) -> None:
        if script is not self.script:
            self.script = script
            self.setAccessibleDescription(script.text if script else "")
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._page:
            with QPainter(self) as painter:
                self._page.draw(painter)

    def _fit(self) -> None:
        self._page, room = None, self.parentWidget() or self
        for scale in _SCALES if self.script else ():
            assert self.script is not None
            self.scale, self._page = scale, Page(self.script, self.width(), scale)
            if self._page.height <= room.height():
                break
        self.setMinimumHeight(int(self._page.height) if self._page else 0)
        self.update()
