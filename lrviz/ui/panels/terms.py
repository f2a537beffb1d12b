"""The model's terms: a tick and a shape for each column, interactions, and the formula."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QSizePolicy, QWidget

from lrviz.core.base.digits import p_text
from lrviz.core.base.errors import InputError
from lrviz.core.data.coding import as_coded
from lrviz.core.data.formula import ModelFormula, Product, Variable, power_of
from lrviz.core.results.inference import Inference
from lrviz.core.results.term_tests import group_tests
from lrviz.lab.experiment import SETTINGS, Experiment
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import product_label
from lrviz.ui.kit.widgets import (
    boxed,
    button,
    column,
    discard,
    explain,
    label,
    plain,
    refilled,
    row,
    scrolled,
    shortened,
    switch,
)
from lrviz.ui.panels.shapes import fill_shape_menu, shape_words
from lrviz.ui.state.store import Store
from lrviz.ui.state.view_context import FrameSource

_MOST_LISTED = 200
_LEAST_SHOWN = 6  # rows, before the list scrolls


def change_formula(store: Store, how: Callable[[ModelFormula], ModelFormula]) -> None:
    store.edit(lambda now: now.change(terms=how(now.formula).text))


@guarded
class TermsList(QWidget):
    """With a source of frames, it tests each term."""

    def __init__(self, store: Store, frames: FrameSource | None = None) -> None:
        super().__init__()
        self._store, self._frames = store, frames
        self.rows: dict[str | frozenset[Variable], _TermRow] = {}
        self._made_for: object = None
        self._shown: object = None
        self._list = column(spacing=0)
        self._area = scrolled(boxed(column(self._list, None)))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.heading = label(tr("p if dropped"), "muted")
        self.heading.setVisible(frames is not None)
        self.interaction = button(
            tr("+ Interaction"), tr("Let one column's effect depend on another"), small=True
        )
        self.interaction.setMenu(refilled(QMenu(self.interaction), self._fill_interactions))
        self.formula = _FormulaBox(store)
        layout = column(
            row(self.interaction, None, self.heading), self._area, self.formula, spacing=4
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        store.changed.connect(self.refresh)
        if frames:
            frames.framed.connect(self._show_tests)

    def showEvent(self, event: object) -> None:
        self.refresh()
        self._show_tests()

    def refresh(self) -> None:
        now = self._store.experiment
        if not self.isVisible():
            return
        names, formula = now.candidates.names[:_MOST_LISTED], now.formula
        if (made_for := (names, now.source is None)) != self._made_for:
            self._made_for = made_for
            for key in list(self.rows):
                discard(self.rows.pop(key))
        mains: dict[str, Variable] = {}
        others = _suggested(names) if now.source is None else []
        for product in formula.products:
            first = product[0]
            if len(product) == 1 and first.shape != "power" and first.column not in mains:
                mains[first.column] = first
            else:
                others.append(product)
        wanted: dict[str | frozenset[Variable], Product] = {
            name: (mains.get(name, Variable(name)),) for name in names
        }
        wanted |= {frozenset(each): each for each in others[:_MOST_LISTED]}
        for key in self.rows.keys() - wanted.keys():
            discard(self.rows.pop(key))
        widest = max(
            map(self.fontMetrics().horizontalAdvance, (shortened(each, 14) for each in names))
        )
        widest += theme.px(28)
        present = set(map(frozenset, formula.products))
        for key, product in wanted.items():
            if key not in self.rows:
                self.rows[key] = _TermRow(self._store, product, is_column=isinstance(key, str))
                self._list.addWidget(self.rows[key])
                self.rows[key].tick.setMinimumWidth(widest * isinstance(key, str))
            self.rows[key].show_term(now, product, frozenset(product) in present)
        high = next(iter(self.rows.values())).sizeHint().height()
        self._area.setMinimumHeight(high * min(len(wanted), _LEAST_SHOWN))
        self.interaction.setEnabled(len(names) > 1)
        self.formula.show_formula(formula.text)

    def _show_tests(self) -> None:
        frame = self._frames.frame if self._frames else None
        if not (self._frames and frame and self.isVisible()):
            return
        optimum, found = frame.runs[-1].optimum if frame.runs else None, None
        if optimum and optimum.inference:
            found = self._frames.attempt("tests", optimum, partial(_p_values, optimum.inference))
        if (shown := (optimum, id(found), frame.experiment)) == self._shown:
            return
        self._shown = shown
        for each in self.rows.values():
            key = frozenset(map(as_coded, each.product))
            known = found.get(key, math.nan) if isinstance(found, dict) else math.nan
            each.p_value.setText(
                "" if not each.tick.isChecked() else "…" if found is None else p_text(known)
            )
        tip = tr(
            "The test of dropping that term, from the model without the interactions that contain "
            "it"
        )
        explain(
            self.heading, tr("p if dropped"), said(found) if isinstance(found, InputError) else tip
        )

    def _fill_interactions(self, menu: QMenu) -> None:
        now = self._store.experiment
        shapes = {
            each.column: each for each in reversed(now.formula.variables) if each.shape != "power"
        }
        names = dict.fromkeys((*now.formula.columns, *now.candidates.names))
        variables = [shapes.get(name, Variable(name)) for name in names][:_MOST_LISTED]

        def add(one: Variable, other: Variable, formula: ModelFormula) -> ModelFormula:
            for each in (one, other) if now.source else ():  # an interaction brings its columns
                formula = formula.plus((each,))
            return formula.plus((one, other))

        def fill(one: Variable, submenu: QMenu) -> None:
            for other in variables:
                if other != one and not now.formula.has((one, other)):
                    adding = partial(change_formula, self._store, partial(add, one, other))
                    submenu.addAction(plain(f"× {shortened(other.column, 40)}"), adding)

        for one in variables:
            refilled(menu.addMenu(plain(shortened(one.column, 40))), partial(fill, one))


def _suggested(names: tuple[str, ...]) -> list[Product]:
    """For generated points, the terms of degree 2 and 3 wait to be ticked."""
    powers = [(2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3)]
    return [
        tuple(power_of(name, power) for name, power in zip(names, each, strict=False) if power)
        for each in powers
    ]


def _p_values(inference: Inference) -> dict[frozenset[Variable], float]:
    groups = inference.solution.problem.terms.listed.groups[:_MOST_LISTED]
    tests = zip(groups, group_tests(inference, groups), strict=True)
    return {frozenset(group.product): test.p_value for group, test in tests}


@guarded
class _TermRow(QWidget):
    def __init__(self, store: Store, product: Product, is_column: bool) -> None:
        super().__init__()
        self._store, self.product, self._is_column = store, product, is_column
        self._words = ""
        name = product[0].column if is_column else product_label(product)
        tip = tr("Whether {name} is in the model", name=name)
        self.tick = switch(shortened(name, 14 if is_column else 26), tip, self._toggle)
        self.shape = button(
            "", tr("The shape of {name}, or its reference level", name=name), quiet=True
        )
        self.shape.setProperty("link", True)
        self.shape.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.shape.setMenu(
            refilled(QMenu(self.shape), lambda menu: fill_shape_menu(menu, store, self.product[0]))
        )
        self.p_value = label(role="muted")
        self.p_value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.p_value.setFixedWidth(self.fontMetrics().horizontalAdvance("<0.001") + 2)
        layout = row(self.tick, self.shape, self.p_value, spacing=2)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFixedHeight(self.fontMetrics().height() + theme.px(6))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def show_term(self, now: Experiment, product: Product, chosen: bool) -> None:
        self.product, shaped = product, chosen and self._is_column and now.source is not None
        self.tick.setChecked(chosen)
        self.shape.setEnabled(shaped)
        self._words = shape_words(now, product[0]) if shaped else ""
        self.resizeEvent(None)

    def resizeEvent(self, event: object) -> None:
        metrics = self.fontMetrics()
        room = self.shape.width() - metrics.horizontalAdvance(" ▾") - theme.px(7)
        words = metrics.elidedText(self._words, Qt.TextElideMode.ElideRight, room)
        self.shape.setText(plain(f"{words} ▾") if self._words else "")

    def _toggle(self, on: bool) -> None:
        product, whole = self.product, self._is_column and self._store.experiment.source
        if on:
            change_formula(self._store, lambda formula: formula.plus(product))
        elif whole:
            change_formula(self._store, lambda formula: formula.without(product[0].column))
        else:
            change_formula(self._store, lambda formula: formula.minus(product))


@guarded
class _FormulaBox(QPlainTextEdit):
    """Enter takes what was typed, and Escape puts the model's back. A refused formula stays."""

    def __init__(self, store: Store) -> None:
        super().__init__(tabChangesFocus=True)
        self.setObjectName("terms")
        self._store, self._text = store, ""
        explain(self, tr("Formula"), said(SETTINGS["terms"].help))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(False)
        self.setFixedHeight(3 * self.fontMetrics().lineSpacing() + theme.px(12))

    def show_formula(self, text: str) -> None:
        if text != self._text or not self.document().isModified():
            self._text = text
            if text != self.toPlainText():
                self.setPlainText(text)
            self.document().setModified(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take()
        elif event.key() == Qt.Key.Key_Escape:
            self.setPlainText(self._text)
            event.ignore()
        elif event.matches(QKeySequence.StandardKey.Undo) and not self.document().isModified():
            self._store.undo()
        elif event.matches(QKeySequence.StandardKey.Redo) and not self.document().isModified():
            self._store.redo()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._take()

    def _take(self) -> None:
        if self.document().isModified():
            self._store.change(terms=self.toPlainText())
