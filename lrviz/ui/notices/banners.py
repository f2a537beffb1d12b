"""Messages above the views: calm, in plain words, and with a remedy where there is one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from lrviz.core.base.errors import InputError
from lrviz.files.atomic import replacing
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import button, column, discard, label, row
from lrviz.ui.state.task import Task

_LONGEST = 600  # characters


@dataclass(frozen=True)
class Remedy:
    text: str
    apply: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class Notice:
    """Its text and its remedies' may be phrases, which the banner translates."""

    text: str
    tone: str = "warning"  # or error, or note
    remedies: tuple[Remedy, ...] = ()
    busy: bool = False
    key: object = None  # tells apart notices that read the same


class Banner(QFrame):
    def __init__(self, notice: Notice, dismiss: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.notice = notice
        self.setProperty("tone", notice.tone)
        whole = said(notice.text)
        self.setAccessibleName(whole)
        text = whole if len(whole) <= _LONGEST else whole[:_LONGEST] + "…"
        self.buttons = [
            button(said(each.text), "", each.apply, small=True) for each in notice.remedies
        ]
        self.progress = QProgressBar(maximum=0, textVisible=False)
        self.progress.setMaximumWidth(theme.px(180))
        layout = row(label(text, wrap=True), self.progress, *self.buttons)
        if dismiss and not notice.busy:
            layout.addWidget(button("", tr("Dismiss"), dismiss, "close", quiet=True))
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 5, 8, 5)
        self.setLayout(layout)
        self.progress.setVisible(notice.busy)


class Banners(QWidget):
    """Each topic has its own notices, and posting to it replaces them."""

    def __init__(self, dismissable: bool = True) -> None:
        super().__init__()
        self._dismissable = dismissable
        self._column = column(spacing=4)
        self.setLayout(self._column)
        self._posted: dict[str, tuple[Notice, ...]] = {}
        self._banners: dict[str, list[Banner]] = {}
        self.hide()

    @property
    def shown(self) -> list[Banner]:
        return [banner for banners in self._banners.values() for banner in banners]

    def post(self, topic: str, *notices: Notice) -> None:
        """Posting the same again changes nothing, so what was dismissed stays away."""
        if notices == self._posted.get(topic, ()):
            return
        self._posted[topic] = notices
        for banner in self._banners.get(topic, ()):
            discard(banner)
        self._banners[topic] = [
            Banner(each, partial(self._dismiss, topic, each) if self._dismissable else None)
            for each in notices
        ]
        for banner in self._banners[topic]:
            self._column.addWidget(banner)
        self.setVisible(bool(self.shown))

    def remake(self) -> None:
        """In the language and at the size of the moment."""
        for topic, banners in self._banners.items():
            posted, self._posted[topic] = self._posted[topic], ()
            self.post(topic, *(banner.notice for banner in banners))
            self._posted[topic] = posted
        self.setVisible(bool(self.shown))

    def refuse(self, error: InputError) -> None:
        self.post("message")  # so that the same refusal shows again after it was dismissed
        self.post("message", Notice(said(error), "error"))

    def write_file(self, path: Path, content: bytes) -> None:
        """And say how that went."""
        try:
            with replacing(path) as file:
                file.write(content)
        except InputError as error:
            self.refuse(error)
        else:
            self.post("message", Notice(tr("Saved {path}.", path=path), "note"))

    def withdraw(self, topic: str, tone: str) -> None:
        self.post(topic, *(each for each in self._posted.get(topic, ()) if each.tone != tone))

    def follow(self, task: Task) -> None:
        """Show the task's progress, with Cancel, whenever it is slow."""
        task.progressed.connect(self._show_task)

    def _show_task(self, task: Task) -> None:
        topic = f"task {id(task)}"
        notice = Notice(
            f"{said(task.title)}…", "note", (Remedy(tr("Cancel"), task.give_up),), busy=True
        )
        self.post(topic, *([notice] if task.slow else []))
        if task.slow and task.share is not None:
            self._banners[topic][0].progress.setMaximum(100)
            self._banners[topic][0].progress.setValue(round(100 * task.share))

    def _dismiss(self, topic: str, notice: Notice) -> None:
        banner = next(each for each in self._banners[topic] if each.notice is notice)
        self._banners[topic].remove(banner)
        discard(banner)
        self.setVisible(bool(self.shown))
