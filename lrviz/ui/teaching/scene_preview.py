"""A picture of a whole scene at one of its stages, and what is wrong with it."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from lrviz.lab.picture import Picture
from lrviz.lab.worker import WorkerPool
from lrviz.lessons.lesson import Scene
from lrviz.lessons.rehearsal import Rehearsal
from lrviz.ui.exporting.offscreen import OffscreenRenderer
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import column, label
from lrviz.ui.state.task import Task
from lrviz.ui.views.script import Script

_PAUSE_MS = 250  # in the typing, before the preview follows
_PICTURE = Picture(width=900, height=520)


class ScenePreview(QWidget):
    numbered = Signal(object)  # the facts on offer, with their numbers

    def __init__(self, pool: WorkerPool, width: int) -> None:
        super().__init__()
        self.script: Script | None = None
        self._scene: Scene | None = None
        self._stage = 0
        self.task = Task(pool, self)
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._work)
        self.picture = QLabel(scaledContents=True)
        self.picture.setAccessibleName(tr("Preview"))
        self.picture.setFixedSize(width, width * _PICTURE.height // _PICTURE.width)
        self.faults = label(wrap=True)
        self.faults.setStyleSheet(f"color: {theme.current.threshold}")
        self.faults.hide()
        self.setLayout(column(self.faults, self.picture, spacing=3))

    @property
    def busy(self) -> bool:
        return self._pause.isActive() or self.task.running

    def show_scene(self, scene: Scene | None, stage: int) -> None:
        self._scene, self._stage = scene, stage
        self._pause.start()

    def stop(self) -> None:
        self._pause.stop()
        self.task.cancel()

    def _work(self) -> None:
        scene, before = self._scene, self.script.rehearsal if self.script else None
        if scene is None:
            self.picture.clear()
            return

        def work() -> tuple[Script, list[str], dict[str, str]]:
            rehearsal = Rehearsal.of(scene, before)
            return Script.of(scene, rehearsal), rehearsal.faults(), rehearsal.numbers().on_offer()

        self.task.start("", work, self._show, lambda error: self._flag([said(error)]))

    def _show(self, made: tuple[Script, list[str], dict[str, str]]) -> None:
        self.script, faults, numbers = made
        self._flag(faults)
        self.numbered.emit(numbers)
        stage = min(self._stage, len(self.script.stages) - 1)
        frame, moment = self.script.frame(stage), self.script.stages[stage].moment
        assert frame is not None
        state = self.script.scene.moments[moment].view_state
        renderer = OffscreenRenderer(frame, state, None, _PICTURE, self.script, stage)
        size = self.picture.size() * self.devicePixelRatio()
        image = renderer.image().scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        self.picture.setPixmap(QPixmap.fromImage(image))
        renderer.close()
        renderer.deleteLater()

    def _flag(self, faults: list[str]) -> None:
        self.faults.setText(" ".join(map(said, faults[:2])))
        self.faults.setVisible(bool(faults))
