"""For a table of the user's: which features are the axes, and where the others are held."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset, Feature
from lrviz.lab.experiment import Experiment
from lrviz.ui.importing.opening import Opener
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import (
    Choice,
    boxed,
    button,
    column,
    discard,
    explain,
    fold,
    label,
    row,
    shortened,
)
from lrviz.ui.state.forms import Form, NumberControl, slider_stops
from lrviz.ui.state.store import Store

_SLIDER_STOPS, _MOST_HELD = 101, 200


class TableControls(QWidget):
    def __init__(self, store: Store, opener: Opener, axes: bool = True) -> None:
        """Without `axes`, it offers those only while a slice is on show."""
        super().__init__()
        self._axes = axes
        self._store, self._opener = store, opener
        self._name, self._summary = label(role="title"), label(role="muted", wrap=True)
        self._name.setMinimumWidth(1)
        self._choose = button(
            tr("Columns…"),
            tr("Choose the target and the features, and how the table is read"),
            opener.choose_columns,
            small=True,
        )
        heading = row(self._name, self._choose)
        heading.setStretch(0, 1)
        self._column = column(heading, self._summary, spacing=2)
        self._box = boxed(self._column)
        self.setLayout(column(self._box))
        self._form: Form | None = None
        self._made_for: object = None
        store.changed.connect(self._refresh)
        store.turned.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        now = self._store.experiment
        self._box.setVisible(now.source is not None)
        if now.source is None:
            return
        data, name = now.data, said(now.source.name)
        self._name.setText(table_name(now, longest=22))
        self._summary.setText("\n".join([_summary(data), *map(said, data.left_out[-3:])]))
        remarks = map(said, [Phrase("{name}.", name=name), now.source.credit, *data.notes])
        tip = " ".join(remarks)
        for each in (self._name, self._summary):
            explain(each, name, tip)
        self._choose.setVisible(self._opener.can_choose)
        many = len(data.features) > 2
        wanted = self._store.view_state.sliced if many else self._axes
        if (made_for := (now.framing, wanted)) != self._made_for:
            self._made_for = made_for
            if self._form:
                self._store.changed.disconnect(self._form.refresh)
                discard(self._form)
            self._form = self._make_form(now) if wanted else None
            if self._form:
                self._column.addWidget(self._form)

    def _make_form(self, made_for: Experiment) -> Form:
        form, features, plane = Form(self._store), made_for.data.features, made_for.plane
        names = [feature.name for feature in features]
        # With no more features than axes, choosing an axis chooses a feature.
        options = (
            names if len(names) > 2 else list(dict.fromkeys([*self._opener.usable_columns, *names]))
        )
        for axis, text, index in (("x", tr("Across"), plane.x), ("y", tr("Up"), plane.y)):
            if index is not None:
                choice = Choice(
                    text, tr("The feature along this axis"), partial(self._choose_axis, axis)
                )
                choice.setObjectName(f"axis-{axis}")
                choice.offer(((name, name) for name in options), names[index])
                form.add(text, choice, lambda _: None)
        if len(features) > 2:
            held = Form(self._store)
            for index, feature in enumerate(features[:_MOST_HELD]):
                if index not in plane.axes:
                    self._add_held(held, made_for, index, feature)
            self.held_fold = fold(tr("The others are held at"), tr("Move the slice"), held)
            form.add("", self.held_fold, lambda _: None)
            form.add("", boxed(column(held)), lambda _: None)
            held.hide()
        return form

    def _add_held(self, form: Form, made_for: Experiment, index: int, feature: Feature) -> None:
        tip, hold = (
            tr("The plane is the slice at this value of {feature}", feature=feature.name),
            partial(self._hold, index),
        )

        def current(now: Experiment) -> bool:
            return now.framing == made_for.framing

        if feature.levels:
            choice = Choice(feature.name, tip, hold)
            levels = list(enumerate(feature.levels))
            form.add(
                shortened(feature.name, 13),
                choice,
                lambda now: choice.offer(levels, int(now.plane.held[index])),
                current,
            )
        else:
            values = np.append(made_for.data.columns[index], made_for.plane.held[index])
            stops = slider_stops(values.min(), values.max(), _SLIDER_STOPS)
            number = NumberControl(self._store, feature.name, tip, stops, ".4g", hold)
            form.add(
                shortened(feature.name, 13),
                number,
                lambda now: number.show_value(now.plane.held[index]),
                current,
            )

    def _hold(self, index: int, value: float) -> None:
        self._store.edit(lambda now: replace(now, plane=now.plane.holding(index, value)))

    def _choose_axis(self, axis: str, name: str) -> None:
        now = self._store.experiment
        names, plane = [feature.name for feature in now.data.features], now.plane
        if name in names:
            self._store.edit(lambda now: replace(now, plane=plane.along(axis, names.index(name))))
        else:
            axes = {"x": plane.x, "y": plane.y}
            self._opener.use_features(
                [name if each == axis else names[at] for each, at in axes.items() if at is not None]
            )


def table_name(now: Experiment, longest: int = 200) -> str:
    """It is not the file's table any more once points have been edited."""
    name = said(now.source.name) if now.source else ""
    if now.edited:
        return tr("{name} (edited)", name=shortened(name, longest - 9))
    return shortened(name, longest)


def _summary(data: Dataset) -> str:
    rows, target = data.table_rows, shortened(data.target)
    if data.frequencies is not None:
        target = tr("{text}; {count:,} cases", text=target, count=data.cases)
    elif data.weighting:
        target = tr(
            "{target}; weighted by {name}", target=target, name=shortened(data.weighting.column)
        )
    if data.dropped:
        return tr(
            "{rows:,} rows, {dropped:,} dropped; target {target}",
            rows=rows,
            dropped=data.dropped,
            target=target,
        )
    return tr("{rows:,} rows; target {target}", rows=rows, target=target)
