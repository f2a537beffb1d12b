"""Controls made from declared settings, and kept in step with the store."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QWidget

from lrviz.core.base.digits import cut_off
from lrviz.files.tables.cells import typed_number
from lrviz.lab.experiment import SETTINGS, Experiment
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, Slider, explain, label, row, switch
from lrviz.ui.state.store import Store

When = Callable[[Experiment], object]


def always(experiment: Experiment) -> bool:
    return True


def slider_stops(low: float, high: float, count: int) -> list[float]:
    """Even, and with a true zero where rounding would leave 1e-17."""
    stops = np.linspace(low, high, count)
    return [0.0 if abs(each) < 1e-12 * (high - low) else each for each in stops.tolist()]


class NumberControl(QWidget):
    """A slider over round values, and a box that takes any value."""

    def __init__(
        self,
        store: Store,
        name: str,
        tip: str,
        stops: Sequence[float],
        format: str,
        action: Callable[[float], object],
    ) -> None:
        super().__init__()
        self._stops, self._format, self._action = np.array(stops), format, action
        self._refuse = store.refused.emit
        explain(self, name, tip)
        self._value = 0.0
        self.slider = Slider()
        self.slider.setRange(0, len(stops) - 1)
        self.slider.valueChanged.connect(lambda index: action(stops[index]))
        self.slider.sliderPressed.connect(store.begin_gesture)
        self.slider.sliderReleased.connect(store.end_gesture)
        self.box = QLineEdit(alignment=Qt.AlignmentFlag.AlignRight)
        self.box.setProperty("quiet", bool(stops))
        self.box.setFocusPolicy(Qt.FocusPolicy.ClickFocus if stops else Qt.FocusPolicy.StrongFocus)
        self._widen_for("100,000")
        self.box.editingFinished.connect(self._take_typed)
        explain(self.slider, name, tip)
        explain(
            self.box, tr("{name}, typed", name=name), tr("{tip}. Click to type a value.", tip=tip)
        )
        self.row = row(self.slider if stops else None, self.box, spacing=2)
        self.setLayout(self.row)

    def show_value(self, value: float) -> None:
        self._value = value
        text = format(value, self._format)
        if self._format.endswith("f"):
            text = cut_off(value)
        if text != self.box.text() and not (self.box.hasFocus() and self.box.isModified()):
            self.box.setText(text)
            self.box.setCursorPosition(0)
            self._widen_for(text)
        if len(self._stops) and not self.slider.isSliderDown():
            with QSignalBlocker(self.slider):
                self.slider.setValue(int(np.abs(self._stops - value).argmin()))

    def _widen_for(self, text: str) -> None:
        """It never narrows again, which would move the slider under the pointer."""
        needed = self.fontMetrics().horizontalAdvance(text) + theme.px(12)
        if needed > self.box.minimumWidth():
            self.box.setFixedWidth(needed)

    def _take_typed(self) -> None:
        typed, edited = self.box.text().strip(), self.box.isModified()
        self.box.setModified(False)
        self.show_value(self._value)
        self.box.clearFocus()
        if not edited:
            return
        value = typed_number(typed, thousands="," in self._format)
        if value is None:
            self._refuse(tr("“{typed}” is not a number.", typed=typed))
        else:
            self._action(value / 100 if "%" in self._format and "%" not in typed else value)


class Form(QWidget):
    """Rows of a label and a control. A row shows only where it applies."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._grid = QGridLayout(self)
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(3)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 1)
        self._rows: list[tuple[list[QWidget], When, Callable[[Experiment], object]]] = []
        store.changed.connect(self.refresh)

    def add(
        self, text: str, control: QWidget, show: Callable[[Experiment], object], when: When = always
    ) -> QLabel:
        """`show` brings the control up to date."""
        at, caption = len(self._rows), label(text, "muted")
        caption.setToolTip(control.toolTip())
        if text:
            self._grid.addWidget(caption, at, 0)
            self._grid.addWidget(control, at, 1)
        else:
            self._grid.addWidget(control, at, 0, 1, 2)
        self._rows.append(([caption, control] if text else [control], when, show))
        self._refresh_row(*self._rows[-1])
        return caption

    def add_setting(self, name: str, when: When = always) -> QWidget:
        setting, store = SETTINGS[name], self._store
        text, tip = said(setting.label), said(setting.help)

        def change(value: Any) -> None:
            store.change(**{name: setting.cast(value)})

        control: QWidget
        named: QWidget
        if isinstance(setting.default, bool):
            named = control = box = switch(text, tip, change)
            self.add("", box, lambda now: box.setChecked(now.get(name)), when)
        elif setting.choices:
            options = [(value, said(each)) for value, each in setting.choices.items()]
            control = named = choice = Choice(text, tip, change)
            self.add(text, choice, lambda now: choice.offer(options, now.get(name)), when)
        else:
            control = number = NumberControl(
                store, text, tip, setting.stops, setting.format, change
            )
            self.add(text, number, lambda now: number.show_value(now.get(name)), when)
            named = number.slider if setting.stops else number.box
        named.setObjectName(name)
        return control

    def refresh(self) -> None:
        for each in self._rows:
            self._refresh_row(*each)

    def _refresh_row(
        self, widgets: list[QWidget], when: When, show: Callable[[Experiment], object]
    ) -> None:
        applies = bool(when(self._store.experiment))
        if applies:
            show(self._store.experiment)
        for widget in widgets:
            widget.setVisible(applies)
