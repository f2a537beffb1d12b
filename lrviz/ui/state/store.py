"""The window's state. Controls and views send their intents here, and nowhere else."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

import msgspec
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from lrviz.core.base.errors import InputError
from lrviz.core.data.synthetic import MOST_POINTS
from lrviz.lab.experiment import Experiment
from lrviz.lab.view_state import Face, Tool, ViewState
from lrviz.ui.kit.language import said

_MOST_UNDONE = 1000
_MOST_UNDO_BYTES = 128_000_000
_MOST_POINTS_AT_ONCE = 200_000


def usual_tool(experiment: Experiment) -> Tool:
    """A table's rows change only once a tool for that has been chosen."""
    return "select" if experiment.source else "move"


class Store(QObject):
    changed = Signal()
    looked = Signal()
    turned = Signal()  # to the other face, or the other kind of plane
    refused = Signal(str)
    edits_replaced = Signal(object, bool)  # the experiment that had them, and whether it was saved
    slow_change_asked = Signal(object)  # its settings

    def __init__(self, experiment: Experiment, parent: QObject) -> None:
        super().__init__(parent)
        self.experiment = experiment.spoken(said)
        drawer = "classifiers" if experiment.has_ovr else None
        self.view_state = ViewState(drawer=drawer, tool=usual_tool(experiment))
        self.history = QUndoStack(self)
        self.history.setUndoLimit(_MOST_UNDONE)
        self._before_gesture: Experiment | None = None

    def change(self, **settings: Any) -> None:
        if _MOST_POINTS_AT_ONCE < self.experiment.points_drawn_by(settings) <= MOST_POINTS:
            self.slow_change_asked.emit(settings)
        else:
            self.edit(lambda experiment: experiment.change(**settings))

    def edit(self, how: Callable[[Experiment], Experiment]) -> None:
        """If the result is not a valid experiment, say why and keep this one."""
        try:
            after = how(self.experiment).spoken(said)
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
        saved = self.history.isClean()
        self.history.push(_Change(self, before, after))
        self._forget_the_oldest()
        if before.edited and (not after.edited or after.source is not before.source):
            self.edits_replaced.emit(before, saved)

    def _forget_the_oldest(self) -> None:
        """Those whose data is beyond the budget; the latest change can always be undone."""
        history, data = self.history, self.experiment.data
        seen, held = {id(data.columns)}, 0
        for index in reversed(range(history.count())):
            change = cast("_Change", history.command(index))
            if change.isObsolete():
                break
            data = change.ends[0].data
            held += (data.columns.nbytes + data.labels.nbytes) * (id(data.columns) not in seen)
            seen.add(id(data.columns))
            if held > _MOST_UNDO_BYTES and index < history.count() - 1:
                change.forget()
                if 0 <= history.cleanIndex() <= index:
                    history.resetClean()

    def undo(self) -> None:
        self.end_gesture()
        history = self.history
        history.undo()
        while history.canUndo() and history.command(history.index() - 1).isObsolete():
            history.undo()  # which only deletes it

    def redo(self) -> None:
        self.end_gesture()
        self.history.redo()

    def look(self, **changes: Any) -> None:
        view_state = replace(self.view_state, **changes)
        if view_state != self.view_state:
            before, self.view_state = self.view_state, view_state
            if (before.face, before.sliced) != (view_state.face, view_state.sliced):
                self.turned.emit()
            self.looked.emit()

    def turn_to(self, face: Face) -> None:
        """Each face keeps its own drawer."""
        state = self.view_state
        if face != state.face:
            drawer = state.other_drawer or ("effects" if face == "read" else None)
            tool = usual_tool(self.experiment)
            self.look(face=face, drawer=drawer, other_drawer=state.drawer, full=None, tool=tool)

    def remember(self, **states: Any) -> None:
        """For a view's own state."""
        self.look(states=self.view_state.states | msgspec.json.decode(msgspec.json.encode(states)))

    def load(self, experiment: Experiment, view_state: ViewState) -> None:
        """Begin afresh, with nothing to undo."""
        self.experiment, self.view_state, self._before_gesture = experiment, view_state, None
        self.history.clear()
        self.changed.emit()
        self.turned.emit()
        self.looked.emit()

    def become(self, after: Experiment) -> None:
        """Drop whatever in the view state points at something that is gone."""
        before, self.experiment = self.experiment, after
        if after == before:
            return
        stale: dict[str, Any] = {} if self.in_gesture else {"ghost": None}
        if after.framing != before.framing:
            stale |= {"camera": None, "place": None, "probe": None, "ghost": None, "brush": 0}
        if after.framing != before.framing or after.data.rows != before.data.rows:
            stale |= {"row": None, "selected": None, "omitted": 0}
        if after.source is not before.source:
            stale |= {"band": False, "tool": usual_tool(after)}
        if after.sampling.held_out and not before.sampling.held_out:
            stale |= {"on_held_out": True}
        if (
            after.has_ovr
            and not before.has_ovr
            and self.view_state.face == "watch"
            and self.view_state.drawer != "simplex"
        ):
            stale |= {"drawer": "classifiers"}
        self.view_state = replace(self.view_state, **stale)
        self.changed.emit()


class _Change(QUndoCommand):
    def __init__(self, store: Store, before: Experiment, after: Experiment) -> None:
        super().__init__()
        self._store = store
        self.ends: tuple[Experiment, ...] = before, after

    def forget(self) -> None:
        self.ends = ()
        self.setObsolete(True)

    def redo(self) -> None:
        self._store.become(self.ends[1])

    def undo(self) -> None:
        self._store.become(self.ends[0])
