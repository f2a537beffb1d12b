"""A lesson being shown. It has an experiment of its own, so the user's is left as it was."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from lrviz.lessons import course
from lrviz.lessons.lesson import Lesson, Scene
from lrviz.ui.kit.language import translated
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.store import Store
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.caption import Script

_SETTLING_MS = 150  # for a scene to be drawn, before work on its neighbours could slow that


class Lecture(QObject):
    """`name` is the lesson's in the course, which then leads on to its neighbours."""

    turned = Signal()  # to another scene, or to all the controls and back
    scripted = Signal()
    foreseen = Signal(object)  # a scene that may come next

    def __init__(self, lesson: Lesson, name: str | None, at: int, parent: QObject) -> None:
        super().__init__(parent)
        self.lesson, self.name, self.at = lesson, name, at
        self.script: Script | None = None
        self.store = Store(self.scene.saved.experiment, self)
        self.playback = Playback(self.store, self)
        self.context = ViewContext(self.store, self.playback)
        self._scripts: dict[Scene, Script] = {}
        self._course = {name: lesson}  # the lessons that have been loaded
        self._settling = QTimer(self, interval=_SETTLING_MS, singleShot=True)
        self._settling.timeout.connect(self._prepare)
        self.playback.framed.connect(self._prepare)
        self.go(at)

    @property
    def scene(self) -> Scene:
        return self.lesson.scenes[self.at]

    @property
    def unrestricted(self) -> bool:
        """Every view and control is on offer, and not only the scene's."""
        return self.store.view_state.only is None

    def go(self, at: int) -> None:
        """To that scene as it was set, whatever has been tried on it since."""
        self.at = at
        self._settling.start()
        self.script = self._scripts.get(self.scene)
        frame = self.script.frame if self.script else None
        self.playback.trainer.ready = frame.run_group if frame else None
        self.playback.load(self.scene.saved, self.scene.view_state)
        self.turned.emit()
        self.scripted.emit()
        self._prepare()

    def close(self) -> None:
        self._settling.stop()
        self.playback.close()
        self.deleteLater()

    def restore(self) -> None:
        self.go(self.at)

    def turn(self, by: int) -> None:
        if 0 <= self.at + by < len(self.lesson.scenes):
            self.go(self.at + by)
        elif name := self._neighbour(by):
            self.open(name, last=by < 0)

    def can_turn(self, by: int) -> bool:
        return 0 <= self.at + by < len(self.lesson.scenes) or bool(self._neighbour(by))

    def open(self, name: str, last: bool = False) -> None:
        if name not in self._course:
            self._course[name] = course.find_lesson(name, translated)
        self.lesson, self.name = self._course[name], name
        self.go(len(self.lesson.scenes) - 1 if last else 0)

    def toggle_restriction(self) -> None:
        self.store.look(only=self.scene.views if self.unrestricted else None, full=None)
        self.turned.emit()

    def _neighbour(self, by: int) -> str | None:
        names = list(course.titles())
        at = names.index(self.name) + by if self.name else -1
        return names[at] if 0 <= at < len(names) else None

    def _scenes_of_neighbour(self, by: int) -> tuple[Scene, ...]:
        """None until it is loaded, which begins two scenes before it could be wanted."""
        name = self._neighbour(by)
        if name is None or 0 <= self.at + 2 * by < len(self.lesson.scenes):
            return ()
        if name not in self._course and self.script and not self._settling.isActive():
            load = partial(course.find_lesson, name, translated)
            if lesson := self.playback.later(f"lesson {by}", name, load):
                self._course[name] = lesson
        return self._course[name].scenes if name in self._course else ()

    def _prepare(self) -> None:
        """This scene, and then those on either side, so that turning to one is instant."""
        before, after = (self._scenes_of_neighbour(by) for by in (-1, 1))
        scenes, at = (*before, *self.lesson.scenes, *after), len(before) + self.at
        near = [scenes[at + by] for by in (0, 1, -1, 2) if 0 <= at + by < len(scenes)]
        for scene in near:
            if scene not in self._scripts:
                if self._settling.isActive() and scene is not self.scene:
                    break
                script = self.playback.later("script", scene, partial(Script.of, scene))
                if script is None:
                    break
                self._scripts[scene] = script
                self.foreseen.emit(scene)
        self._scripts = {scene: self._scripts[scene] for scene in near if scene in self._scripts}
        if self.script is not self._scripts.get(self.scene):
            self.script = self._scripts[self.scene]
            self.scripted.emit()


def course_menu() -> dict[str, str]:
    """Each lesson's numbered title, by its name."""
    titles = enumerate(course.titles().items(), 1)
    return {name: f"{number}  {translated(title)}" for number, (name, title) in titles}
