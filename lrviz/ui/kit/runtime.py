"""The settings of the interpreter that an open window needs, undone when the last one closes."""

import gc
import sys
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from types import TracebackType

from pyqtgraph.util.garbage_collector import GarbageCollector

Reporter = Callable[[BaseException], object]

_reporters: list[Reporter] = []
_undo = ExitStack()


def enter(report: Reporter) -> None:
    """`report` is told of every exception that nothing caught."""
    if not _reporters:
        _undo.callback(setattr, sys, "excepthook", sys.excepthook)
        sys.excepthook = _uncaught
        # The window must not wait the usual 5 ms for a worker to hand over Python's lock.
        _undo.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)  # its least
        # A collection on a worker's thread would destroy Qt objects there, and crash.
        _undo.callback(gc.enable)
        collector = GarbageCollector(interval=0.5)
        _undo.callback(lambda: collector.timer.stop())
    _reporters.append(report)


def leave(report: Reporter) -> None:
    _reporters.remove(report)
    if not _reporters:
        _undo.close()


def _uncaught(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    traceback.print_exception(kind, error, trace)
    if _reporters:
        _reporters[-1](error)
