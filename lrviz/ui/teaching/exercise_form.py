"""Where a scene's exercise is written."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from lrviz.files.tables.cells import typed_number
from lrviz.lessons.exercise import LONGEST_PART, MOST_OPTIONS, Exercise, ExerciseKind, Option
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import Choice, boxed, column, explain, label, row, switch

_USUAL_TOLERANCES = {"number": 0.01, "sketch": 0.1}


class ExerciseForm(QWidget):
    def __init__(self, take: Callable[[Exercise | None], object]) -> None:
        super().__init__()
        self._take = take
        self._exercise: Exercise | None = None
        self._set_aside: Exercise | None = None  # while the kind is none, so that nothing is lost
        self.kind = Choice(
            tr("Exercise"), tr("What the scene asks, before its beats"), self._choose
        )
        parts = {
            "question": (tr("Question"), tr("What is asked")),
            "answer": (tr("Answer"), ""),
            "tolerance": (tr("Tolerance"), ""),
            "hint": (tr("Hint"), tr("Given when asked for, and after a wrong answer")),
            "why": (tr("Why"), tr("Shown with the answer, after the beats")),
        }
        self.boxes = {
            name: _box(*words, partial(self._edit, name)) for name, words in parts.items()
        }
        self.options = [
            [
                _box(tr("Option {number}", number=at), "", self._edit_options),
                _box(
                    tr("right if"),
                    tr("yes, or a condition such as {example}", example="{after.loss} < {loss}"),
                    self._edit_options,
                ),
                _box(tr("why not"), tr("For whoever chooses it wrongly"), self._edit_options),
            ]
            for at in range(1, MOST_OPTIONS + 1)
        ]
        self._option_rows = [boxed(row(*each, spacing=2)) for each in self.options]
        self.fresh = switch(
            tr("Offer new numbers"),
            tr("Other generated points, or four fifths of a table's rows"),
            lambda on: self._change(fresh=on),
        )
        self._form = QFormLayout(verticalSpacing=3)
        self._form.setContentsMargins(0, 0, 0, 0)
        for name, (text, _) in parts.items():
            self._form.addRow(label(text, "muted"), self.boxes[name])
            for each in self._option_rows if name == "question" else ():
                self._form.addRow(each)
        self._form.addRow(self.fresh)
        self._fields = boxed(self._form)
        self.setLayout(column(self.kind, self._fields, None, spacing=4))

    def show_exercise(self, exercise: Exercise | None) -> None:
        """That of another scene."""
        self._exercise, self._set_aside = exercise, None
        for name, box in self.boxes.items():
            box.setText(str(getattr(exercise, name, "")))
            box.setCursorPosition(0)
        options = [*(exercise.options if exercise else ()), *[Option("")] * MOST_OPTIONS]
        for boxes, option in zip(self.options, options, strict=False):
            for box, text in zip(boxes, (option.text, option.when, option.why), strict=True):
                box.setText(text)
                box.setCursorPosition(0)
        self._lay_out()

    def _lay_out(self) -> None:
        exercise = self._exercise
        kinds = {
            None: tr("No exercise"),
            "choice": tr("A choice"),
            "number": tr("A number"),
            "sketch": tr("A sketch of the boundary"),
            "goal": tr("A goal to reach with the controls"),
        }
        self.kind.offer(kinds.items(), exercise and exercise.kind)
        self._fields.setVisible(exercise is not None)
        if exercise:
            for at, each in enumerate(self._option_rows):
                self._form.setRowVisible(
                    each, exercise.kind == "choice" and at <= max(len(exercise.options), 1)
                )
            self._form.setRowVisible(self.boxes["answer"], exercise.kind in ("number", "goal"))
            self._form.setRowVisible(self.boxes["tolerance"], exercise.kind in _USUAL_TOLERANCES)
            example = "{recall} >= 0.9" if exercise.kind == "goal" else "{after.accuracy}"
            self.boxes["answer"].setPlaceholderText(example)
            self.fresh.setChecked(exercise.fresh)

    def _choose(self, kind: ExerciseKind | None) -> None:
        before = self._exercise or self._set_aside
        self._set_aside, self._exercise = before, None
        if kind:
            before = before or Exercise(kind, id=os.urandom(6).hex())
            self._exercise = replace(before, kind=kind, tolerance=_USUAL_TOLERANCES.get(kind, 0.0))
            self.boxes["tolerance"].setText(str(self._exercise.tolerance))
        self._change()

    def _edit(self, name: str, text: str) -> None:
        self._change(**{name: abs(typed_number(text) or 0.0) if name == "tolerance" else text})

    def _edit_options(self, _: str) -> None:
        options = [Option(*(each.text() for each in boxes)) for boxes in self.options]
        while options and options[-1] == Option(""):
            options.pop()
        self._change(options=tuple(options))

    def _change(self, **changes: Any) -> None:
        self._exercise = self._exercise and replace(self._exercise, **changes)
        self._lay_out()
        self._take(self._exercise)


def _box(name: str, tip: str, edited: Callable[[str], object]) -> QLineEdit:
    box = QLineEdit(maxLength=LONGEST_PART, placeholderText=name)
    explain(box, name, tip)
    box.textEdited.connect(edited)
    return box
