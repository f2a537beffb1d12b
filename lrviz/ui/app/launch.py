"""Starts the window, from the command line or from Python."""

import ctypes
import os
import signal
import sys
from typing import TYPE_CHECKING, Any

from lrviz.core.base.errors import InputError
from lrviz.core.data.labels import spell
from lrviz.core.settings import with_cv_understood
from lrviz.files.importing.request import Request
from lrviz.files.importing.selection import Selection
from lrviz.files.tables import read_frame
from lrviz.lab.experiment import SETTINGS, Experiment

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from lrviz.ui.app.window import Window

_NO_WINDOW = "`lrviz fit FILE --target COL` prints the coefficients without one."
_windows: set["Window"] = set()  # those of an interactive session, which nothing else holds


def explore(
    table: Any = None,
    target: object = None,
    *,
    features: list[object] | None = None,
    categorical: list[object] | None = None,
    positive: object = None,
    weights: object = None,
    trials: object = None,
    failures: object = None,
    sampling_weights: object = None,
    play: bool = False,
    **settings: Any,
) -> None:
    """Open the window on a DataFrame; with no `target`, the window asks for one.

    `weights`, `trials`, `failures` and `sampling_weights` are names of columns.
    `settings` are named as the command's flags are, such as `model`, `degree`, `l2` or `rate`.
    A script waits until the window closes. In IPython the call returns, and the window stays live.
    """
    if unknown := settings.keys() - SETTINGS.keys():
        raise InputError(f"There is no setting {min(unknown)}. There are: {', '.join(SETTINGS)}.")
    settings = with_cv_understood(settings)
    if "reference" in settings:
        pairs = dict(settings["reference"]).items()
        settings["reference"] = tuple((str(name), spell(level)) for name, level in pairs)
    request = None
    if table is not None:
        from lrviz.files.importing.in_memory import as_table, frame_of
        from lrviz.files.importing.selection import to_dataset

        selection = Selection(
            None if target is None else str(target),
            None if features is None else tuple(map(str, features)),
            tuple(map(str, categorical or ())),
            None if positive is None else str(positive),
            None,
            *(
                None if each is None else str(each)
                for each in (weights, trials, failures, sampling_weights)
            ),
        )
        wrapped = read_frame(frame_of(as_table(table)))
        if target is not None:
            to_dataset(wrapped, selection)  # so that a mistake raises here, in the caller's code
        request = Request(wrapped, selection=selection, title="DataFrame")
    open_window(request, settings, play)


def open_window(
    request: Request | None,
    settings: dict[str, Any],
    play: bool,
    lesson: str | None = None,
    present: bool = False,
    language: str | None = None,
    view: str | None = None,
) -> None:
    experiment = Experiment.starting(settings, placeholder=request is not None)
    shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    application()
    from PySide6.QtCore import QEventLoop

    from lrviz.ui.app import start
    from lrviz.ui.kit import appearance

    appearance.speak(language)
    window = start.first_window(experiment, request, settings, play, lesson, present, view)
    if shell:
        _windows.add(window)
        window.destroyed.connect(lambda: _windows.discard(window))
        if not (getattr(shell, "active_eventloop", None) or "").startswith("qt"):
            shell.enable_gui("qt")
        return
    loop = QEventLoop()
    window.destroyed.connect(loop.quit)
    interrupt = signal.signal(signal.SIGINT, lambda *_: window.shut(keep_autosave=True))
    try:
        loop.exec()
    finally:
        signal.signal(signal.SIGINT, interrupt)


def application() -> "QApplication":
    """The one QApplication, dressed in lrviz's theme."""
    try:
        from PySide6.QtGui import QIcon
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise InputError(
            f"The window needs a system library that is missing ({error}). {_NO_WINDOW}"
        ) from error
    from lrviz.ui.app.application import Application
    from lrviz.ui.kit import appearance, theme

    app = QApplication.instance()
    if not isinstance(app, QApplication):
        _check_display()
        app = Application(["lrviz"])
        app.setDesktopFileName("lrviz")
    if not app.property("dressed"):
        app.setProperty("dressed", True)
        app.setStyle("Fusion")
        app.setQuitOnLastWindowClosed(False)
        app.setWindowIcon(QIcon(str(theme.FOLDER / "lrviz.svg")))
        appearance.dress()
        hints = app.styleHints()
        hints.colorSchemeChanged.connect(lambda: appearance.dress())
        hints.accessibility().contrastPreferenceChanged.connect(lambda: appearance.dress())
    return app


def _check_display() -> None:
    """Without a display Qt aborts the whole process, so ask first."""
    environment = os.environ
    platform = environment.get("QT_QPA_PLATFORM") or "xcb"
    if (
        sys.platform in ("win32", "darwin")
        or platform != "xcb"
        or environment.get("WAYLAND_DISPLAY")
    ):
        return
    if not environment.get("DISPLAY"):
        raise InputError(f"There is no display to open the window on. {_NO_WINDOW}")
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
        ctypes.CDLL("libxcb-cursor.so.0")
    except OSError as error:
        raise InputError(
            f"The window needs a system library that is missing ({error}). {_NO_WINDOW}"
        ) from error
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    if failed:
        raise InputError(f"The display {environment['DISPLAY']} does not answer. {_NO_WINDOW}")
