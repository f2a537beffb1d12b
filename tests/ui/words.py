"""Collects every word that the window shows, painted or in a widget."""

import re

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QWidget

from lrviz.ui.drawing.axis import Axis
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.kit.widgets import Readout
from lrviz.ui.views.base import CellPainter

# Names, symbols and keys that Chinese writes in Latin letters too.
KEPT = set(
    """lrviz logistic logit probit softmax sigmoid firth adam bfgs youden mcfadden roc auc aic bic
    lasso clip csv json latex markdown python sql excel onnx png svg pdf gif utf gbk big
    wald hosmer lemeshow language english ctrl shift home end esc pgup pgdown xor log
    sqlite duckdb postgresql mysql mariadb server oracle bigquery snowflake""".split()  # noqa: SIM905
)


def watch_painting(monkeypatch):
    painted = []

    def watch(kind, method, texts):
        original = getattr(kind, method)

        def recording(self, *arguments, **named):
            painted.extend(texts(*arguments))
            return original(self, *arguments, **named)

        monkeypatch.setattr(kind, method, recording)

    watch(Canvas, "text", lambda text, *_: [text])
    watch(Canvas, "note", lambda rows, *_: [cell for _, cells in rows for cell in cells])
    watch(Canvas, "message", lambda text: [text])
    watch(CellPainter, "cell", lambda box, text, *_: [text])
    watch(Axis, "describe", lambda title, levels=(), *_: [title, *levels])
    watch(Readout, "set_text", lambda text: [text])
    return painted


def in_widgets(window):
    for each in [*window.findChildren(QWidget), *window.menuBar().findChildren(QAction)]:
        if isinstance(each, QWidget) and not each.isVisible():
            continue
        for name in ("text", "toolTip", "accessibleName", "placeholderText", "windowTitle"):
            yield each.property(name) or ""
        if isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))


def english_among(texts):
    """The texts with a word that should have been translated."""

    def words(text):
        return set(
            re.findall("[a-z]{3,}", re.sub(r"\$[^$]+\$|&\w+;|</?font.*?>|{.*?}", "", text).lower())
        )

    return sorted({text for text in texts if words(text) - KEPT})
