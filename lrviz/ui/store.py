"""The window's state. Controls and views send their intents here, and nowhere else."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from lrviz.core.errors import InputError
from lrviz.lab.experiment import Experiment
from lrviz.lab.outlook import Outlook
from lrviz.ui.language import said

_MOST_UNDONE = 1000


class Store(QObject):
    changed = Signal()
    looked = Signal()
    refused = Signal(str)
    edits_replaced = Signal()

    def __init__(self, experiment: Experiment, parent: QObject) -> None:
        super().__init__(parent)
        self.experiment = experiment
        self.outlook = Outlook(drawer="classifiers" if experiment.has_ovr else None)
        self.history = QUndoStack(self)
        self.history.setUndoLimit(_MOST_UNDONE)
        self._before_gesture: Experiment | None = None

    def change(self, **settings: Any) -> None:
        self.edit(lambda experiment: experiment.change(**settings))

    def edit(self, how: Callable[[Experiment], Experiment]) -> None:
        """If the result is not a valid experiment, say why and keep this one."""
        try:
            after = how(self.experiment)
        except InputError as error:
            self.changed.emit()  # so that the control springs back
            self.refused.emit(said(error))
            return
        if self.in_gesture:
            self.become(after)
        elif after != self.experiment:
            self._record(self.experiment, after)

    @property
    def in_gesture(self) -> bool:
        return self._before_gesture is not None

    def begin_gesture(self) -> None:
        """All edits until `end_gesture` are one step to undo."""
        self._before_gesture = self._before_gesture or self.experiment

    def end_gesture(self) -> None:
        before, self._before_gesture = self._before_gesture, None
        if before is not None and before != self.experiment:
            self.changed.emit()
            self._record(before, self.experiment)

    def _record(self, before: Experiment, after: Experiment) -> None:
        self.history.push(_Change(self, before, after))
        if before.edited and not after.edited:
            self.edits_replaced.emit()

    def undo(self) -> None:
        self.end_gesture()
        self.history.undo()

    def redo(self) -> None:
        self.end_gesture()
        self.history.redo()

    def look(self, **changes: Any) -> None:
        outlook = replace(self.outlook, **changes)
        if outlook != self.outlook:
            self.outlook = outlook
            self.looked.emit()

    def load(self, experiment: Experiment, outlook: Outlook) -> None:
        """Begin afresh, with nothing to undo."""
        self.experiment, self.outlook, self._before_gesture = experiment, outlook, None
        self.history.clear()
        self.changed.emit()
        self.looked.emit()

    def become(self, after: Experiment) -> None:
        """Drop whatever in the outlook points at something that is gone."""
        before, self.experiment = self.experiment, after
        if after == before:
            return
        stale: dict[str, Any] = {} if self.in_gesture else {"ghost": None}
        if after.scene != before.scene:
            stale |= {"camera": None, "place": None, "probe": None, "ghost": None, "brush": 0}
        if after.scene != before.scene or after.data.rows != before.data.rows:
            stale |= {"row": None, "selected": None}
        if after.source is not before.source:
            stale |= {"band": False}
        if after.has_ovr and not before.has_ovr:
            stale |= {"drawer": "classifiers"}
        self.outlook = replace(self.outlook, **stale)
        self.changed.emit()


class _Change(QUndoCommand):
    def __init__(self, store: Store, before: Experiment, after: Experiment) -> None:
        super().__init__()
        self._store, self._before, self._after = store, before, after

    def redo(self) -> None:
        self._store.become(self._after)

    def undo(self) -> None:
        self._store.become(self._before)
