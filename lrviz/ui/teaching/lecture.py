"""A lesson being shown. It has an experiment of its own, so the user's is left as it was."""

import random
from functools import lru_cache, partial

from PySide6.QtCore import QObject, QTimer, Signal

from lrviz.lessons import course
from lrviz.lessons.lesson import Lesson, Scene
from lrviz.ui.kit.language import translated
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.store import Store
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.teaching import progress
from lrviz.ui.teaching.beat_player import BeatPlayer
from lrviz.ui.views.script import Script, count_stages

_SETTLING_MS = 150  # for a scene to be drawn, before work on its neighbours could slow that


class Lecture(QObject):
    """`name` is the lesson's in the course, which then leads on to its neighbours."""

    turned = Signal()  # to another scene or stage, or to all the controls and back
    scripted = Signal()
    answered = Signal()
    foreseen = Signal(object)  # a scene that may come next

    def __init__(
        self, lesson: Lesson, name: str | None, at: int, seed: int, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.lesson, self.name, self.at, self.stage = lesson, name, at, 0
        self.keeps_answers = True  # it does not while its author tries it
        self._seed, self._seeds = seed, dict[Scene, int]()
        self._reseeded = lru_cache(maxsize=16)(Scene.reseeded)
        self.script: Script | None = None
        self.store = Store(self.scene.saved.experiment, self)
        self.playback = Playback(self.store, self)
        self.context = ViewContext(self.store, self.playback)
        self.player = BeatPlayer(self.store, self.playback)
        self._scripts: dict[Scene, Script] = {}
        self._course = {name: lesson}  # the lessons that have been loaded
        self._settling = QTimer(self, interval=_SETTLING_MS, singleShot=True)
        self._settling.timeout.connect(self._prepare)
        self.playback.framed.connect(self._prepare)
        self.turned.connect(self._note_what_is_seen)
        self.go(at)

    @property
    def seed(self) -> int:
        """Of the scene's numbers; 0 for those that it was written with."""
        written = self.lesson.scenes[self.at]
        return self._seeds.get(written, self._seed) * bool(
            written.exercise and written.exercise.fresh
        )

    @property
    def scene(self) -> Scene:
        return self._as_seeded(self.lesson.scenes[self.at])

    def _as_seeded(self, scene: Scene) -> Scene:
        return self._reseeded(scene, self._seeds.get(scene, self._seed))

    @property
    def asking(self) -> bool:
        return self.stage == 1 and self.scene.exercise is not None

    @property
    def moment(self) -> int:
        return min(max(self.stage - bool(self.scene.exercise), 0), len(self.scene.beats))

    @property
    def unrestricted(self) -> bool:
        """Every view and control is on offer, and not only the scene's."""
        return self.store.view_state.only is None

    def go(self, at: int, stage: int = 0) -> None:
        """To that stage of a scene as it was set, whatever has been tried on it since."""
        self.player.halt()
        self.at = at
        self.stage = stage % count_stages(self.scene)
        self._settling.start()
        self.script = self._scripts.get(self.scene)
        moment = self.scene.moments[self.moment]
        self.playback.take_runs(self.script.frame(self.stage) if self.script else None)
        self.playback.load(moment.saved, moment.view_state)
        self.turned.emit()
        self.scripted.emit()
        self._prepare()

    def _note_what_is_seen(self) -> None:
        if self.keeps_answers and self.scene.exercise and self.stage > 1:
            progress.note_seen(self.scene.exercise.id, self.seed)

    def reseed(self) -> None:
        self._seeds[self.lesson.scenes[self.at]] = random.randrange(1, 10_000)
        self.go(self.at, self.stage)

    def close(self) -> None:
        self._settling.stop()
        self.player.halt()
        self.playback.close()
        self.deleteLater()

    def restore(self) -> None:
        self.go(self.at, self.stage)

    def step(self, by: int) -> None:
        """On or back by one stage, and past a scene's ends to its neighbour."""
        if not 0 <= self.stage + by < count_stages(self.scene):
            self.turn(by, -(by < 0))
        elif by < 0:
            self.go(self.at, self.stage - 1)
        else:
            self._step_on()

    def _step_on(self) -> None:
        before, moments = self.moment, self.scene.moments
        if before:
            self.player.finish()
        self.stage += 1
        self.scripted.emit()
        if self.moment != before:
            frame = self.script.frame(self.stage) if self.script else None
            self.player.play(moments[self.moment], moments[before], frame)
        self.turned.emit()

    def can_step(self, by: int) -> bool:
        within = 0 <= self.stage + by < count_stages(self.scene)
        return within or 0 <= self.at + by < len(self.lesson.scenes) or bool(self._neighbour(by))

    def turn(self, by: int, stage: int = 0) -> None:
        if 0 <= self.at + by < len(self.lesson.scenes):
            self.go(self.at + by, stage)
        elif name := self._neighbour(by):
            self.open(name, -(by < 0), stage)

    def open(self, name: str, at: int | None = None, stage: int = 0) -> None:
        """By default where it was left."""
        if name not in self._course:
            self._course[name] = course.find_lesson(name, translated)
        self.lesson, self.name = self._course[name], name
        self.go(
            progress.place_in(self.lesson, name) if at is None else at % len(self.lesson.scenes),
            stage,
        )

    def toggle_restriction(self) -> None:
        views = self.scene.moments[self.moment].views
        self.store.look(only=views if self.unrestricted else None, full=None)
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
        near = [
            self._as_seeded(scenes[at + by]) for by in (0, 1, -1, 2) if 0 <= at + by < len(scenes)
        ]
        for scene in near:
            if scene not in self._scripts:
                if (self._settling.isActive() or self.player.moving) and scene is not self.scene:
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
