"""The words, views and controls of one scene, with a preview of its caption."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import compress
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from lrviz.core.base.errors import InputError
from lrviz.lab.worker import WorkerPool
from lrviz.lessons import caption_values as facts
from lrviz.lessons.lesson import LONGEST_TITLE, Scene
from lrviz.ui.kit import theme
from lrviz.ui.kit.checklist import Checklist
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import labelled
from lrviz.ui.kit.widgets import Card, Choice, column, explain, label, row, scrolled
from lrviz.ui.panels.controls import CONTROLS, TIMELINE
from lrviz.ui.state.task import Task
from lrviz.ui.views.caption import Caption, Script
from lrviz.ui.views.view_area import views_for_scenes

_PAUSE_MS = 200  # in the typing, before the preview follows


class SceneForm(QWidget):
    def __init__(
        self,
        pool: WorkerPool,
        revise: Callable[[Scene], object],
        refuse: Callable[[InputError], object],
    ) -> None:
        super().__init__()
        self._revise, self._refuse = revise, refuse
        self._scene: Scene | None = None
        self.task = Task(pool, self)
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._preview)

        self.title = QLineEdit(maxLength=LONGEST_TITLE, placeholderText=tr("The scene's title"))
        explain(self.title, tr("The scene's title"), "")
        self.title.textEdited.connect(lambda text: self._change(title=text))
        self.caption = self._text_box("caption", tr("Caption"), tr("One idea, in a few lines"))
        self.prompt = self._text_box("prompt", tr("Try it"), tr("One thing to try"))
        self.numbers = Choice(
            tr("Insert a number"), tr("It is computed from the scene's own run"), self._insert
        )
        self.numbers.setPlaceholderText(tr("Insert a number"))
        self.views = Checklist([tr("Views")], self._tick)
        self.controls = Checklist([tr("Controls")], self._tick)
        self.preview, card = Caption(), Card(tr("Preview"))
        card.body.addWidget(scrolled(self.preview), 1)
        card.setFixedWidth(theme.px(310))

        hint = tr("Put a formula between dollar signs, as in {example}", example=r"$\sigma(z)$")
        words = column(
            self.title, self.caption, self.prompt, label(hint, "muted", wrap=True), self.numbers
        )
        words.addLayout(row(self.views, self.controls), 5)
        words.setStretch(1, 4)
        words.setStretch(2, 2)
        self.setLayout(row(words, card))

    def show_scene(self, scene: Scene | None) -> None:
        self.setEnabled(scene is not None)
        if scene is self._scene:
            return
        self._scene = scene
        self.title.setText(scene.title if scene else "")
        for name, box in (("caption", self.caption), ("prompt", self.prompt)):
            with QSignalBlocker(box):
                box.setPlainText(getattr(scene, name, ""))
        self._show_ticks()
        self._preview()

    def _text_box(self, field: str, name: str, hint: str) -> QPlainTextEdit:
        box = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True)
        box.setAccessibleName(name)
        box.setMinimumHeight(theme.px(44))

        def take() -> None:
            if not self._change(**{field: box.toPlainText()}):
                with QSignalBlocker(box):
                    box.undo()
                self._change(**{field: box.toPlainText()})

        box.textChanged.connect(take)
        return box

    def _change(self, **changes: Any) -> bool:
        if self._scene is None:
            return True
        try:
            self._scene = replace(self._scene, **changes)
        except InputError as error:
            QTimer.singleShot(0, self, partial(self._refuse, error))
            return False
        self._revise(self._scene)
        self._pause.start()
        return True

    def _offered(self) -> tuple[dict[str, str], dict[str, str]]:
        if self._scene is None:
            return {}, {}
        controls = {TIMELINE: tr("Timeline")} | {key: said(each) for key, each in CONTROLS.items()}
        return views_for_scenes(self._scene.saved.experiment), controls

    def _show_ticks(self) -> None:
        chosen = (self._scene.views, self._scene.controls) if self._scene else ((), ())
        lists = self.views, self.controls
        for checklist, offered, keys in zip(lists, self._offered(), chosen, strict=True):
            checklist.fill([(text, key in keys)] for key, text in offered.items())

    def _tick(self) -> None:
        views, controls = self._offered()
        self._change(
            views=tuple(compress(views, self.views.ticks(0))) or ("boundary",),
            controls=tuple(compress(controls, self.controls.ticks(0))),
        )
        self._show_ticks()

    def _insert(self, fact: str) -> None:
        self.numbers.setCurrentIndex(-1)
        self.caption.insertPlainText(fact)
        self.caption.setFocus()

    def _preview(self) -> None:
        scene, before = self._scene, self.preview.script
        if scene is None:
            self.task.cancel()
            self.preview.show_script(None)
            return
        frame = before.frame if before and before.scene.saved is scene.saved else None

        def work() -> tuple[Script, dict[str, str]]:
            script = Script.of(scene, frame)
            return script, facts.on_offer(script.frame)

        self.task.start("", work, self._show_preview, self._refuse)

    def _show_preview(self, made: tuple[Script, dict[str, str]]) -> None:
        script, numbers = made
        self.preview.show_script(script)
        told = (
            (fact, labelled(said(facts.meaning(fact)), value)) for fact, value in numbers.items()
        )
        self.numbers.offer(told, None)
