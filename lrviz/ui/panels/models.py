"""The current model beside the pinned ones: AIC, BIC and likelihood-ratio tests."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from lrviz.core.base.wording import Phrase
from lrviz.core.data.formula import ModelFormula
from lrviz.core.results.inference import ChiSquareTest
from lrviz.lab.checks import words_of_test
from lrviz.lab.comparison import Compared, compared
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Frame
from lrviz.lab.pins import Pin, names_by_difference
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import (
    Card,
    boxed,
    button,
    column,
    discard,
    explain,
    label,
    shortened,
    switch,
)
from lrviz.ui.state.view_context import ViewContext


@guarded
class ModelsPanel(Card):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(tr("Models"))
        self._store, self._frames = context.store, context.playback
        self.common = switch(
            tr("Fit all on their common rows"),
            tr(
                "Models can be compared only on the same rows. This drops those that any of them "
                "lacks a cell for"
            ),
            lambda on: self._store.edit(lambda now: now.remade(common_rows=on)),
        )
        self._list = boxed(column())
        self.body.addWidget(self._list)
        self.body.addWidget(self.common)
        self._shown: object = None
        context.playback.framed.connect(self._refresh)

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        frame = self._frames.frame
        if not (frame and self.isVisible()):
            return
        now, lines = frame.experiment, self._compare(frame)
        self.common.setChecked(now.common_rows)
        self.common.setVisible(now.common_rows or any(not each.same_rows for each in lines))
        if lines and (shown := (now.pins, now.fitting, lines)) != self._shown:
            self._shown = shown
            old, self._list = self._list, boxed(self._table(now, lines))
            self.body.replaceWidget(old, self._list)
            discard(old)
        self._list.setEnabled(bool(lines))

    def _compare(self, frame: Frame) -> list[Compared]:
        optima = [run.optimum for run in (*frame.run_group.pinned, *frame.runs[-1:])]
        fits = [each.inference for each in optima if each and each.inference]
        if not frame.runs or len(fits) < len(optima):
            return []
        work, quick = partial(compared, fits[-1], tuple(fits[:-1])), len(fits) == 1
        found = self._frames.attempt(
            "models", tuple(fits), work, quick and not frame.experiment.fitting.firth
        )
        return found if isinstance(found, list) else []

    def _table(self, now: Experiment, lines: list[Compared]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(1)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        tip = tr(
            "The lower the better: the misfit, plus a charge for each coefficient. BIC charges more"
        )
        for at, name in enumerate(("AIC", "BIC"), 1):
            grid.addWidget(heading := _number(name, "muted"), 0, at)
            explain(heading, name, tip)
        own = Pin(now.fitting, now.training)
        for at, (pin, name, line) in enumerate(
            zip((*now.pins, own), _names(now), lines, strict=True)
        ):
            if at == len(now.pins) and own in now.pins:
                break
            top, text = grid.rowCount(), _words(name)
            explain(text, name, now.formula_of(pin).text[:1000])
            grid.addWidget(text, top, 0)
            for across, value in enumerate((line.aic, line.bic), 1):
                grid.addWidget(_number("–" if value is None else f"{value:,.1f}"), top, across)
            if at < len(now.pins):
                text.setStyleSheet(f"color: {theme.pin_colour(at)}")
                unpin = partial(self._store.edit, partial(Experiment.unpinned, index=at))
                grid.addWidget(
                    button("", tr("Unpin: {name}", name=name), unpin, "close", quiet=True), top, 3
                )
            if remark := _remark(line, lines[-1]):
                grid.addWidget(_words(remark, "muted"), top + 1, 0, 1, 4)
        return grid


def _names(now: Experiment) -> list[str]:
    """By the terms that differ from the model before, and by the other settings that differ."""
    if not now.pins:
        return [tr("this model")]
    pins = [*now.pins, Pin(now.fitting, now.training)]
    formulas = list(map(now.formula_of, pins))
    plain = [
        Pin(replace(pin.fitting, terms="", degree=1, reference=()), now.training) for pin in pins
    ]
    settings = (
        names_by_difference(plain, own_limits=False) if len(set(plain)) > 1 else [""] * len(pins)
    )
    parts = zip(
        map(ModelFormula.difference, formulas, [None, *formulas]), map(said, settings), strict=True
    )
    return [shortened(tr("; ").join(filter(None, each)), 70) or tr("the same") for each in parts]


def _remark(line: Compared, current: Compared) -> str:
    if not line.same_rows:
        return tr(
            "on other rows ({rows:,}, not {now:,}), so not compared",
            rows=line.rows,
            now=current.rows,
        )
    if isinstance(line.test, ChiSquareTest):
        return said(words_of_test(Phrase("against the current"), line.test)) if line.test.df else ""
    return said(line.test)


def _words(text: str, role: str = "") -> QLabel:
    words = label(text, role, wrap=True)
    words.setMinimumWidth(1)
    return words


def _number(text: str, role: str = "") -> QLabel:
    number = label(text, role)
    number.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return number
