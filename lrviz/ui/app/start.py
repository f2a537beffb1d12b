"""The window as it first opens: where it last was, and on what was asked for."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt

from lrviz.core.base.wording import Phrase
from lrviz.files.importing.request import Request
from lrviz.lab.experiment import Experiment
from lrviz.lessons import course
from lrviz.ui.app.window import Window
from lrviz.ui.kit import preferences
from lrviz.ui.kit.language import translated
from lrviz.ui.notices.banners import Notice, Remedy
from lrviz.ui.views import DRAWER

_TITLE_BAR = QSize(0, 40)


def first_window(
    experiment: Experiment,
    request: Request | None,
    settings: dict[str, Any],
    play: bool,
    lesson_asked: str | None,
    present: bool,
) -> Window:
    lesson = None if lesson_asked is None else course.find_lesson(lesson_asked, translated)
    window = Window(experiment)
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if not preferences.restore_geometry(window):
        window.resize(window.size().boundedTo(window.screen().availableSize() - _TITLE_BAR))
    drawer = preferences.recall("drawer")
    if drawer in DRAWER and not window.store.view_state.drawer:
        window.store.look(drawer=drawer)
    presenter = window.presenter

    def begin() -> None:
        if present:
            presenter.toggle()
        if play:
            (presenter.lecture or window).playback.play()

    if lesson and lesson_asked and (name := course.course_name(lesson_asked)):
        presenter.show(lesson, name)
    elif lesson and lesson_asked:
        window.author.draft.adopt(lesson, Path(lesson_asked), window.author.show)
    window.show()
    window.document.offer_recovery()
    window.author.draft.offer_recovery()
    if request:
        window.opener.open(request, settings, begin if play or present else None)
    else:
        begin()
    if not (request or lesson or present or preferences.recall("greeted")):
        _point_to_the_course(window)
    return window


def _point_to_the_course(window: Window) -> None:
    def start() -> None:
        window.banners.post("greeting")
        window.presenter.show_course(next(iter(course.titles())))

    preferences.remember("greeted", "yes")
    text = Phrase("New to logistic regression? The Course menu has short lessons to click through.")
    window.banners.post(
        "greeting", Notice(text, "note", (Remedy(Phrase("Start the course"), start),))
    )
