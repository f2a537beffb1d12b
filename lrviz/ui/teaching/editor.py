"""Where a lesson is written. It floats beside the window, in which its scenes are set up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QWidget

from lrviz.core.base.errors import InputError
from lrviz.lessons.lesson import LONGEST_TITLE, Lesson, Scene
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import boxed, button, column, explain, row
from lrviz.ui.notices.banners import Banners, Notice, Remedy
from lrviz.ui.state.playback import Playback
from lrviz.ui.teaching.draft import Draft
from lrviz.ui.teaching.handout import export_handout
from lrviz.ui.teaching.presenter import Presenter
from lrviz.ui.teaching.scene_form import SceneForm


class LessonEditor(QDialog):
    def __init__(
        self, draft: Draft, playback: Playback, presenter: Presenter, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._draft, self._playback, self._presenter = draft, playback, presenter
        self.banners = Banners()
        self.title = QLineEdit(maxLength=LONGEST_TITLE, placeholderText=tr("The lesson's title"))
        explain(self.title, tr("The lesson's title"), "")
        self.title.textEdited.connect(
            lambda text: self._become(replace(draft.lesson, title=text), draft.at)
        )
        self.scenes = QListWidget()
        self.scenes.setAccessibleName(tr("Scenes"))
        self.scenes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scenes.currentRowChanged.connect(lambda at: draft.become(draft.lesson, at))
        self.scenes.itemDoubleClicked.connect(self._show_in_window)
        self.form = SceneForm(playback.pool, self._revise, self.banners.refuse)
        self._lay_out()
        draft.changed.connect(self._refresh)
        draft.refused.connect(self.banners.refuse)
        self.finished.connect(self.form.task.cancel)
        self._refresh()

    def add_scene(self) -> None:
        after = min(self._draft.at + 1, len(self._draft.lesson.scenes))
        try:
            lesson = self._draft.lesson.spliced(after, after, self._presenter.current_scene())
        except InputError as error:
            self.banners.refuse(error)
        else:
            self._become(lesson, after)
            self.form.title.setFocus()

    def _lay_out(self) -> None:
        draft = self._draft
        deeds: dict[str, tuple[str, str, Callable[[], object], str]] = {
            "add": (
                tr("Add the current state"),
                tr("A new scene, from the main window as it stands"),
                self.add_scene,
                "plus",
            ),
            "show": (
                tr("Show"),
                tr("Put this scene in the main window"),
                self._show_in_window,
                "",
            ),
            "update": (
                tr("Update"),
                tr("Give this scene the main window's state, and keep its words"),
                self._update,
                "",
            ),
            "up": ("", tr("Move the scene up"), partial(self._move, -1), "arrow-up"),
            "down": ("", tr("Move the scene down"), partial(self._move, 1), "arrow-down"),
            "delete": ("", tr("Delete the scene"), self._delete, "delete-outline"),
            "new": (tr("New"), tr("Start another lesson"), partial(draft.adopt, Lesson()), ""),
            "open": (tr("Open…"), tr("Open a saved lesson"), draft.browse, ""),
            "save": (tr("Save"), tr("One file, with the scenes' data"), draft.save, ""),
            "save as": (tr("Save as…"), "", partial(draft.save, choose=True), ""),
            "handout": (tr("Handout…"), tr("A PDF of every scene"), self._handout, ""),
            "present": (tr("Present"), tr("From this scene, on the full screen"), self.present, ""),
            "close": (tr("Close"), tr("The lesson is kept until lrviz closes"), self.reject, ""),
        }
        self.buttons = each = {
            name: button(*action, primary=name in ("add", "present"), small=not action[0])
            for name, action in deeds.items()
        }
        each["save"].setShortcut("Ctrl+S")
        each["present"].setShortcut("F5")
        left = boxed(
            column(
                self.title,
                each["add"],
                self.scenes,
                row(*map(each.get, ("show", "update", "up", "down", "delete")), spacing=3),
            )
        )
        left.setFixedWidth(theme.px(240))
        foot = ("new", "open", "save", "save as", "", "close", "handout", "present")
        right = column(self.form, self.banners)
        right.setStretch(0, 1)
        whole = column(row(left, right, spacing=12), row(*map(each.get, foot)))
        whole.setStretch(0, 1)
        whole.setContentsMargins(12, 12, 12, 12)
        self.setLayout(whole)
        self.resize((QSize(960, 520) * theme.zoom).boundedTo(self.screen().availableSize()))

    def present(self) -> None:
        self._presenter.show(self._draft.lesson, at=self._draft.at, full=True)

    def _refresh(self) -> None:
        draft, scenes = self._draft, self._draft.lesson.scenes
        name = draft.path.name if draft.path else tr("Your lesson")
        self.setWindowTitle(f"{name}[*]")
        self.setWindowModified(draft.modified)
        if self.title.text() != draft.lesson.title:
            self.title.setText(draft.lesson.title)
        names = [f"{at}  {each.title or tr('Untitled')}" for at, each in enumerate(scenes, 1)]
        with QSignalBlocker(self.scenes):
            if names != [self.scenes.item(at).text() for at in range(self.scenes.count())]:
                self.scenes.clear()
                self.scenes.addItems(names)
            self.scenes.setCurrentRow(draft.at)
        self.form.show_scene(scenes[draft.at] if scenes else None)
        for key in ("show", "update", "delete", "save", "save as", "handout", "present"):
            self.buttons[key].setEnabled(bool(scenes))
        self.buttons["up"].setEnabled(draft.at > 0)
        self.buttons["down"].setEnabled(draft.at < len(scenes) - 1)
        advice = tr("Set up the main window as the scene should be, and add its state here.")
        self.banners.post("message", *[Notice(advice, "note")] * (not scenes))

    def _become(self, lesson: Lesson, at: int, loss: str = "") -> None:
        """`loss` says what went, with an offer to bring it back."""
        undo = Remedy(tr("Undo"), partial(self._become, self._draft.lesson, self._draft.at))
        self._draft.become(lesson, at)
        if loss:
            self.banners.post("message", Notice(loss, "note", (undo,), key=lesson))

    @property
    def _scene(self) -> Scene:
        return self._draft.lesson.scenes[self._draft.at]

    def _revise(self, scene: Scene, loss: str = "") -> None:
        at = self._draft.at
        self._become(self._draft.lesson.spliced(at, at + 1, scene), at, loss)

    def _update(self) -> None:
        now = self._presenter.current_scene()
        updated = replace(self._scene, saved=now.saved, views=now.views)
        self._revise(updated, tr("The scene now has the main window's state and views."))

    def _delete(self) -> None:
        at = self._draft.at
        self._become(self._draft.lesson.spliced(at, at + 1), at, tr("The scene was deleted."))

    def _move(self, by: int) -> None:
        at, lesson = self._draft.at, self._draft.lesson
        self._become(lesson.spliced(at, at + 1).spliced(at + by, at + by, self._scene), at + by)

    def _show_in_window(self) -> None:
        self._playback.restore(self._scene.saved)

    def _handout(self) -> None:
        export_handout(self._draft.lesson, self._playback.pool, self)
