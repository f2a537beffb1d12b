"""Where a lesson is written. It stands beside the views, in which its scenes are set up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QLineEdit, QListWidget, QMainWindow, QMenu, QWidget

from lrviz.core.base.errors import InputError
from lrviz.lessons.lesson import LONGEST_TITLE, Lesson, Scene
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import boxed, button, column, explain, refilled, row
from lrviz.ui.notices.banners import Banners, Notice, Remedy
from lrviz.ui.state.playback import Playback
from lrviz.ui.teaching.draft import Draft
from lrviz.ui.teaching.handout import HANDOUTS, export_handout
from lrviz.ui.teaching.presenter import Presenter
from lrviz.ui.teaching.scene_form import SceneForm

_WIDTH = 380


class LessonEditor(QDockWidget):
    finished = Signal()

    def __init__(
        self, draft: Draft, playback: Playback, presenter: Presenter, parent: QMainWindow
    ) -> None:
        super().__init__(parent)
        self.setTitleBarWidget(QWidget())
        parent.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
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
        self.form = SceneForm(
            playback, presenter.current_scene, self._revise, self.banners.refuse, theme.px(_WIDTH)
        )
        self._lay_out()
        draft.changed.connect(self._refresh)
        draft.refused.connect(self.banners.refuse)
        self.finished.connect(self.form.preview.stop)
        self._refresh()

    def add_scene(self) -> None:
        after = min(self._draft.at + 1, len(self._draft.lesson.scenes))
        try:
            lesson = self._draft.lesson.spliced(after, after, self._presenter.current_scene())
        except InputError as error:
            self.banners.refuse(error)
        else:
            self._become(lesson, after)
            self.form.tabs.setCurrentIndex(0)
            self.form.title.setFocus()

    def _lay_out(self) -> None:
        draft = self._draft
        deeds: dict[str, tuple[str, str, Callable[[], object] | None, str]] = {
            "add": (
                tr("Add"),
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
            "file": (tr("Lesson ▾"), tr("New, open, save as, and handouts"), None, ""),
            "save": (tr("Save"), tr("One file, with the scenes' data"), draft.save, ""),
            "try": (
                tr("Try"),
                tr("Go through it from this scene, as a student would"),
                self._try,
                "",
            ),
            "present": (tr("Present"), tr("From this scene, on the full screen"), self.present, ""),
            "close": (
                "",
                tr("Close the editor. The lesson is kept until lrviz closes"),
                self.finished.emit,
                "close",
            ),
        }
        self.buttons = each = {
            name: button(*action, primary=name in ("add", "present"), small=True)
            for name, action in deeds.items()
        }
        each["file"].setMenu(refilled(QMenu(each["file"]), self._fill_file_menu))
        self.scenes.setFixedHeight(3 * self.fontMetrics().lineSpacing() + theme.px(14))
        whole = column(
            row(*map(each.get, ("file", "save", "", "try", "present", "close")), spacing=3),
            self.title,
            self.scenes,
            row(*map(each.get, ("add", "show", "update", "", "up", "down", "delete")), spacing=3),
            self.banners,
            self.form,
            spacing=4,
        )
        whole.setStretchFactor(self.form, 1)
        whole.setContentsMargins(0, 2, 8, 8)
        self.setWidget(content := boxed(whole))
        content.setFixedWidth(theme.px(_WIDTH) + 8)

    def present(self) -> None:
        self._try(full=True)

    def _refresh(self) -> None:
        draft, scenes = self._draft, self._draft.lesson.scenes
        name = draft.path.name if draft.path else tr("Your lesson")
        self.setAccessibleName(name)
        self.buttons["save"].setText(tr("Save") + " •" * draft.modified)
        if self.title.text() != draft.lesson.title:
            self.title.setText(draft.lesson.title)
        names = [f"{at}  {each.title or tr('Untitled')}" for at, each in enumerate(scenes, 1)]
        with QSignalBlocker(self.scenes):
            if names != [self.scenes.item(at).text() for at in range(self.scenes.count())]:
                self.scenes.clear()
                self.scenes.addItems(names)
            self.scenes.setCurrentRow(draft.at)
        self.form.show_scene(scenes[draft.at] if scenes else None)
        for key in ("show", "update", "delete", "save", "try", "present"):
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

    def _try(self, full: bool = False) -> None:
        presenter = self._presenter
        presenter.show(self._draft.lesson, at=self._draft.at, full=full)
        assert presenter.lecture is not None
        presenter.lecture.keeps_answers = False

    def _fill_file_menu(self, menu: QMenu) -> None:
        draft = self._draft
        menu.addAction(tr("New"), partial(draft.adopt, Lesson()))
        menu.addAction(tr("Open…"), draft.browse)
        if draft.lesson.scenes:
            menu.addAction(tr("Save as…"), partial(draft.save, choose=True))
            menu.addSeparator()
            for kind, text in HANDOUTS.items():
                menu.addAction(
                    said(text),
                    partial(
                        export_handout, draft.lesson, kind, 0, self._playback.pool, self.window()
                    ),
                )
