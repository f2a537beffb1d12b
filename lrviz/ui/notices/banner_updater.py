"""Keeps the banners up to date with an experiment: refusals, diagnoses and long waits."""

from PySide6.QtCore import QObject

from lrviz.ui.kit.language import tr
from lrviz.ui.notices import remedies
from lrviz.ui.notices.banners import Banners, Notice, Remedy
from lrviz.ui.notices.point_generator import PointGenerator
from lrviz.ui.state.marks import is_hidden
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.store import Store


class BannerUpdater(QObject):
    def __init__(self, store: Store, playback: Playback, banners: Banners) -> None:
        super().__init__(banners)
        self._store, self._playback, self._banners = store, playback, banners
        self._was_pending = False
        PointGenerator(store, playback.pool, banners)
        store.refused.connect(self._show_refusal)
        store.edits_replaced.connect(self._offer_undo)
        store.changed.connect(self._changed)
        playback.framed.connect(self._show_diagnoses)

    def _changed(self) -> None:
        if self._store.in_gesture:
            return
        self._banners.post("refusal")
        self._show_diagnoses()
        if self._store.experiment.source is None:
            self._banners.withdraw("message", tone="note")

    def _cancel(self) -> None:
        asked = self._store.experiment
        self._playback.cancel()
        if self._store.experiment != asked:
            again = Remedy(tr("Undo"), self._store.undo)
            text = tr("Cancelled. This is the last model that was ready.")
            self._banners.post("refusal", Notice(text, "note", (again,)))

    def _offer_undo(self, *_: object) -> None:
        undo = Remedy(tr("Undo"), self._store.undo)
        text = tr("New data replaced the points that you edited.")
        self._banners.post("refusal", Notice(text, "note", (undo,)))

    def _show_refusal(self, message: str) -> None:
        self._banners.post("refusal", Notice(message, "error"))

    def _show_diagnoses(self) -> None:
        store, playback = self._store, self._playback
        if not store.in_gesture:  # a banner would move the views under the pointer
            frame = None if is_hidden(store.view_state, "outcome") else playback.frame
            found = remedies.notices(frame, store) if frame else ()
            self._banners.post("diagnoses", *found)
        pending = bool(playback.frame and playback.frame.pending)
        if self._was_pending and not pending:  # such as that there is nothing to export yet
            self._banners.withdraw("refusal", tone="error")
        self._was_pending = pending
        waiting = Notice(tr("Training…"), "note", (Remedy(tr("Cancel"), self._cancel),), True)
        self._banners.post("training", *[waiting] * playback.waiting)
