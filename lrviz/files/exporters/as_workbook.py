"""The model as an Excel workbook, whose live formulas score a case that is typed in."""

import io
from collections.abc import Sequence
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range_abs, xl_rowcol_to_cell

from lrviz.core.base.expression import ARITHMETIC, Expression, Name, Spellings, spell
from lrviz.core.data.dataset import Feature
from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile
from lrviz.files.exporters.scoring_program import Assignments, above_floor, minds_case, program_of

_SPELLINGS: Spellings = {
    **ARITHMETIC,
    "abs": "ABS({})".format,
    "log": "LN({})".format,
    "sqrt": "SQRT({})".format,
    "exp": "EXP({})".format,
    "normal_cdf": "NORMSDIST({})".format,
    "min": "MIN({},{})".format,
    "clip": "MIN(MAX({},{}),{})".format,
    "equal": "IF({}={},1,0)".format,
    "above": "IF({}>{},{},{})".format,
    # The names of a stage are in adjacent cells.
    "argmax": lambda *cells: "(MATCH(MAX({0}:{1}),{0}:{1},0)-1)".format(cells[0], cells[-1]),
    "pick": lambda position, *cells: f"INDEX({cells[0]}:{cells[-1]},{position}+1)",
}
_HEADING = {"bold": True, "bottom": 1}
_TYPED = {"bg_color": "#FFF8DC", "border": 1, "border_color": "#C8C8C8", "align": "right"}
_INTRODUCTION = "Type a case into the shaded cells. A gap or an unseen level gives no prediction."


class _Live(str):
    """A formula. Any other text is written as text, whatever it looks like."""


Cell = str | float | None


class _Sheet:
    """Filled row by row, mostly with a label in column A and its value in column B."""

    def __init__(self, book: Any, name: str) -> None:
        self._book, self.cells, self.row = book, book.add_worksheet(name), 0
        self.cells.set_column(0, 0, 30)
        self.cells.set_column(1, 120, 16)

    def add(self, *cells: Cell, style: dict[str, Any] | None = None) -> str:
        """Add a row, and give the address of its second cell."""
        for column, cell in enumerate(cells):
            self.put(self.row, column, cell, style)
        self.row += 1
        return str(xl_rowcol_to_cell(self.row - 1, 1))

    def put(self, row: int, column: int, cell: Cell, style: dict[str, Any] | None) -> None:
        look = self._book.add_format(style) if style else None
        if isinstance(cell, _Live):
            # With no stored result, LibreOffice too calculates as it opens the file.
            self.cells.write_formula(row, column, cell, look, "")
        elif isinstance(cell, str) and cell.startswith("<r>"):
            # In one piece, XlsxWriter would take this for its own markup.
            self.cells.write_rich_string(row, column, "<", "r", cell[2:], *filter(None, [look]))
        elif isinstance(cell, str):
            self.cells.write_string(row, column, cell, look)
        elif cell is not None:
            self.cells.write_number(row, column, cell, look)

    def span(self, first_row: int, column: int) -> str:
        """A column's cells from that row to the last one added."""
        return f"{self.cells.name}!{xl_range_abs(first_row, column, self.row - 1, column)}"


class _Calculator:
    def __init__(self, book: Any, model: ModelFile) -> None:
        self._model, self._program = model, program_of(model)
        self._addresses: dict[str, str] = {}  # of the program's names, on the sheet of working
        self._case, self._coefficients, self._about, self._working, self._levels = (
            _Sheet(book, name) for name in ("Case", "Coefficients", "About", "Working", "Levels")
        )

    def write(self) -> None:
        self._case.add(report.title(self._model), style={"bold": True, "font_size": 13})
        for line in [*report.warning_lines(self._model), _INTRODUCTION]:
            self._case.add(line)
        inputs = self._write_inputs()
        self._write_stage(self._program.scaled)
        self._write_scores()
        for stage in self._program.stages:
            self._write_stage(stage)
        self._write_results(f"COUNT({inputs})={len(self._program.inputs)}")

        headings, *rows = report.table_values(self._model)
        self._coefficients.add(*headings, style=_HEADING)
        for row in rows:
            self._coefficients.add(*row)
        for fact in report.facts(self._model).items():
            self._about.add(*fact)

    def _write_inputs(self) -> str:
        self._case.add()
        self._case.add("feature", "value", style=_HEADING)
        self._working.add("step", "value", style=_HEADING)
        origins = self._model.scoring.origin
        for (name, feature), origin in zip(self._program.inputs.items(), origins, strict=True):
            row, typed = self._case.row, f"Case!{self._case.add(feature.name)}"
            if feature.levels:
                self._define(name, self._choose_level(feature, row, typed), feature.name)
            else:
                self._case.put(row, 1, float(f"{origin:.6g}"), _TYPED)
                value, floor = typed, self._program.floors.get(name)
                if floor:
                    value = f"IF({above_floor(typed, floor).replace(' ', '')},{typed},NA())"
                self._define(name, f"IF(ISNUMBER({typed}),{value},NA())", feature.name)
        return self._working.span(1, 1)

    def _choose_level(self, feature: Feature, row: int, typed: str) -> str:
        levels = self._list(feature.name, feature.levels)
        self._case.put(row, 1, feature.levels[0], _TYPED | {"num_format": "@"})
        self._case.cells.data_validation(row, 1, row, 1, {"validate": "list", "source": levels})

        def position(text: str) -> str:
            # MATCH would take * and ? in a level for wildcards.
            fold = "{}" if minds_case(feature) else "LOWER({})"
            same = f"EXACT({fold.format(levels)},{fold.format(text)})"
            return f"SUMPRODUCT({same}*(ROW({levels})-MIN(ROW({levels}))+1))"

        as_typed, trimmed = position(typed), position(f"TRIM({typed})")
        return f"IF({as_typed}>0,{as_typed},IF({trimmed}>0,{trimmed},NA()))-1"

    def _list(self, title: str, texts: Sequence[str]) -> str:
        self._levels.add(title, style=_HEADING)
        first = self._levels.row
        for text in texts:
            self._levels.add(text)
        return self._levels.span(first, 0)

    def _write_scores(self) -> None:
        sheet, scores = self._working, self._program.scores.values()
        sheet.add()
        sheet.add("term", "value", *(f"weight for {each.label}" for each in scores), style=_HEADING)
        first = sheet.row
        sheet.add("(intercept)", 1.0, *(score.intercept for score in scores))
        for at, (label, term) in enumerate(self._program.terms):
            sheet.add(label, _Live(self._spell(term)), *(score.weights[at] for score in scores))
        terms, *weights = (sheet.span(first, column) for column in range(1, len(scores) + 2))
        sheet.add()
        for (name, score), column in zip(self._program.scores.items(), weights, strict=True):
            self._define(name, f"SUMPRODUCT({terms},{column})", f"score for {score.label}")

    def _write_results(self, is_known: str) -> None:
        sheet, classes = self._case, self._model.classes
        sheet.add()
        sheet.add("class", "probability", style=_HEADING)
        for label, name in zip(classes, self._program.probabilities, strict=True):
            sheet.add(label, _Live(f'IF({is_known},Working!{self._spell(name)},"")'))
        chosen = f"Working!{self._spell(self._program.chosen)}"
        label = f'IF({chosen}<0,"",INDEX({self._list(self._model.target, classes)},{chosen}+1))'
        sheet.add()
        sheet.add("predicted", _Live(f'IF({is_known},{label},"")'), style={"bold": True})

    def _write_stage(self, stage: Assignments) -> None:
        for name, formula in stage.items():
            self._define(name, self._spell(formula))

    def _define(self, name: Name, formula: str, remark: str | None = None) -> None:
        self._addresses[name.text] = self._working.add(name.text, _Live(formula), remark)

    def _spell(self, formula: Expression) -> str:
        # Excel writes exponents with a capital, and a space can be an operator.
        return spell(formula, _SPELLINGS, self._addresses.__getitem__).upper().replace(" ", "")


def render(model: ModelFile) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        _Calculator(book, model).write()
    return file.getvalue()
