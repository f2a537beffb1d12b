"""The lesson that the user is writing, and its file."""

import re

from PySide6.QtWidgets import QWidget

from lrviz.core.base.wording import Phrase
from lrviz.lab.worker import WorkerPool
from lrviz.lessons.lesson import Lesson
from lrviz.lessons.lesson_file import SUFFIX, read_lesson, write_lesson
from lrviz.ui.documents.autosave import DocumentKind
from lrviz.ui.documents.document import Document
from lrviz.ui.notices.banners import Banners
from lrviz.ui.state.task import Task


def file_name(title: str, usual: str = "lesson") -> str:
    return re.sub(r"\W+", "-", title).strip("-")[:60] or usual


class Draft(Document[Lesson]):
    kind = DocumentKind(SUFFIX, read_lesson, write_lesson, lambda lesson: lesson)
    saving = Phrase("Save the lesson")
    asking = Phrase("Save your lesson first?")
    recovering = Phrase("lrviz ended with an unsaved lesson")

    def __init__(self, pool: WorkerPool, banners: Banners, task: Task, window: QWidget) -> None:
        super().__init__(pool, banners, task, window)
        self.lesson = Lesson()
        self.at = 0  # the scene being edited
        self._saved: Lesson | None = self.lesson

    @property
    def modified(self) -> bool:
        return self.lesson != self._saved

    def as_it_stands(self) -> Lesson:
        return self.lesson

    def become(self, lesson: Lesson, at: int) -> None:
        self.lesson, self.at = lesson, max(min(at, len(lesson.scenes) - 1), 0)
        self.changed.emit()

    def _suggested_name(self) -> str:
        return file_name(self.lesson.title)

    def _restore(self, content: Lesson) -> None:
        self.become(content, 0)

    def _mark(self, saved: bool) -> None:
        self._saved = self.lesson if saved else None
