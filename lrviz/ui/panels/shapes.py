"""The shapes that a column can take in a model, and its reference levels, as a menu."""

import math
from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from lrviz.core.data.dataset import Feature
from lrviz.core.data.formula import Variable
from lrviz.lab.experiment import Experiment
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import plain, shortened
from lrviz.ui.state.store import Store

_MOST_CATEGORIES, _PROBED_ROWS = 30, 5000


def _feature(now: Experiment, column: str) -> Feature:
    return now.data.features[now.data.names.index(column)]


def shape_words(now: Experiment, variable: Variable) -> str:
    if levels := _feature(now, variable.column).levels:
        return tr("vs {level}", level=shortened(levels[0], 40))
    if variable.shape == "line" and now.data.is_indicator(now.data.names.index(variable.column)):
        return tr("0 or 1")
    size = f"{variable.size:g}"
    return {
        "log": tr("log"),
        "sqrt": tr("root"),
        "poly": tr("powers to {size}", size=size),
        "spline": tr("spline, {size} df", size=size),
    }.get(variable.shape, tr("line"))


def fill_shape_menu(menu: QMenu, store: Store, variable: Variable) -> None:
    now, name = store.experiment, variable.column

    def add(text: str, chosen: bool, how: partial[Experiment]) -> None:
        item = menu.addAction(plain(text), partial(store.edit, how))
        item.setCheckable(True)
        item.setChecked(chosen)

    if not now.candidates.features[now.candidates.names.index(name)].levels:
        for text, shaped in _shapes(now, name).items():
            add(text, shaped == variable, partial(_reshaped, shaped))
        menu.addSeparator()
    for at, level in enumerate(_feature(now, name).levels):
        text = tr("against {level}", level=shortened(level, 40))
        add(text, not at, partial(Experiment.against, column=name, level=level))


def _reshaped(variable: Variable, now: Experiment) -> Experiment:
    return now.change(terms=now.formula.reshaped(variable).text)


def _shapes(now: Experiment, name: str) -> dict[str, Variable]:
    """Those that its values allow."""
    at = now.candidates.names.index(name)
    values = now.candidates.columns[at]
    least, distinct = np.nanmin(values), len(np.unique(values[:: len(values) // _PROBED_ROWS + 1]))
    shapes = {tr("line"): Variable(name)}
    if distinct > 2:
        logarithm = Variable(name, "log", 0 if least > 0 else math.floor(1 - least))
        shapes[tr("logarithm: {term}", term=logarithm.name)] = logarithm
    if distinct > 2 and least >= 0:
        shapes[tr("square root")] = Variable(name, "sqrt")
    for size in range(2, min(distinct, 4)):
        shapes[tr("powers to {size}", size=size)] = Variable(name, "poly", size)
    for size in range(3, min(distinct, 6)):
        shapes[tr("spline, {size} df", size=size)] = Variable(name, "spline", size)
    if distinct <= _MOST_CATEGORIES:
        shapes[tr("categories")] = Variable(name, "categories")
    return shapes
