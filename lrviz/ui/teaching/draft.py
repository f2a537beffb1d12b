"""The lesson that the user is writing, and its file."""

import re

from PySide6.QtWidgets import QWidget

from lrviz.core.wording import Phrase
from lrviz.files.lesson_file import SUFFIX, read_lesson, write_lesson
from lrviz.lab.lesson import Lesson
from lrviz.lab.worker import WorkerPool
from lrviz.ui.autosave import Kind
from lrviz.ui.banners import Banners
from lrviz.ui.document import Document
from lrviz.ui.task import Task


def file_name(lesson: Lesson) -> str:
    return re.sub(r"\W+", "-", lesson.title).strip("-")[:60] or "lesson"


class Draft(Document[Lesson]):
    kind = Kind(SUFFIX, read_lesson, write_lesson, lambda lesson: lesson)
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
        return file_name(self.lesson)

    def _restore(self, content: Lesson) -> None:
        self.become(content, 0)

    def _mark(self, saved: bool) -> None:
        self._saved = self.lesson if saved else None
