"""The window as it first opens: where it last was, and on what was asked for."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.files.importing.request import Request
from lrviz.lab.experiment import Experiment
from lrviz.lessons import course
from lrviz.ui.app.application import Application
from lrviz.ui.app.window import Window
from lrviz.ui.kit import preferences
from lrviz.ui.kit.language import translated
from lrviz.ui.notices.banners import Notice, Remedy
from lrviz.ui.views import DRAWER, VIEWS
from lrviz.ui.views.view_area import offered_views

_BAR = QSize(0, 40)  # a title bar, or a desktop's panel


def first_window(
    experiment: Experiment,
    request: Request | None,
    settings: dict[str, Any],
    play: bool,
    lesson_asked: str | None,
    present: bool,
    view: str | None = None,
) -> Window:
    if view is not None and view not in VIEWS:
        raise InputError(f"There is no view “{view}”. There are: {', '.join(VIEWS)}.")
    lesson = None if lesson_asked is None else course.find_lesson(lesson_asked, translated)
    window = Window(experiment)
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if not preferences.restore_geometry(window):
        bars = 2 if QApplication.platformName() == "wayland" else 1  # which tells of no panel
        window.resize(window.size().boundedTo(window.screen().availableSize() - _BAR * bars))
    drawer = preferences.recall("drawer")
    if drawer in DRAWER and not window.store.view_state.drawer:
        window.store.look(drawer=drawer)
    presenter = window.presenter
    presenter.seed = settings.get("seed", 0) if lesson else 0

    def begin() -> None:
        if present:
            presenter.toggle()
        if play:
            (presenter.lecture or window).playback.play()

    def opened() -> None:
        if window.store.history.count() == 1:  # undoing that would show points never asked for
            window.store.history.clear()
        _open_view(window, view)

    if lesson and lesson_asked and (name := course.course_name(lesson_asked)):
        presenter.show(lesson, name, 0 if present else None)
    elif lesson and lesson_asked:
        window.author.draft.adopt(lesson, Path(lesson_asked), window.author.show)
    if isinstance(app := QApplication.instance(), Application):
        app.file_wanted.connect(window.open_file)
    window.show()
    window.document.offer_recovery()
    window.author.draft.offer_recovery()
    if request:
        window.opener.opened.connect(opened, Qt.ConnectionType.SingleShotConnection)
        window.opener.open(request, settings, begin if play or present else None)
    else:
        _open_view(window, view)
        begin()
    if not (request or lesson or present or preferences.recall("greeted")):
        _point_to_the_course(window)
    return window


def _open_view(window: Window, view: str | None) -> None:
    store = window.store
    if view is None:
        return
    if view not in offered_views(store.experiment):
        text = Phrase("The view “{name}” does not suit this model.", name=VIEWS[view].name)
        window.banners.post("view", Notice(text, "note"))
    elif view in DRAWER:
        store.look(drawer=view)
    else:
        store.look(full=view)


def _point_to_the_course(window: Window) -> None:
    def start() -> None:
        window.banners.post("greeting")
        window.presenter.show_course(next(iter(course.titles())))

    preferences.remember("greeted", "yes")
    text = Phrase("New to logistic regression? The Course menu has short lessons to click through.")
    window.banners.post(
        "greeting", Notice(text, "note", (Remedy(Phrase("Start the course"), start),))
    )
