"""The table of a paper: odds ratios with intervals, unadjusted beside adjusted, and counts."""

import math
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lrviz.core.base.digits import interval_text, p_text
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.terms import TermGroup
from lrviz.core.results.inference import Inference
from lrviz.core.results.odds_rows import Effect, OddsRow, Units, checked_units, effect_of, odds_rows
from lrviz.core.results.result import Result
from lrviz.core.results.term_tests import group_tests, kind_of_test
from lrviz.core.solver.solve import solve
from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile

if TYPE_CHECKING:
    import pandas as pd


class PaperRow(NamedTuple):
    label: str  # of the class
    row: OddsRow
    counts: tuple[int, int] | None  # cases and events
    unadjusted: Effect
    adjusted: Effect


class PaperLine(NamedTuple):
    depth: int  # 0 for a class, 1 for a column, 2 for a level
    cells: list[str]


@dataclass(frozen=True)
class PaperTable:
    title: str
    ratios: bool  # or else it has coefficients
    rows: list[PaperRow]
    notes: list[str]

    @property
    def headings(self) -> list[str]:
        measure = "OR" if self.ratios else "coefficient"
        measure += " (95% CI)" * any(math.isfinite(each.adjusted.low) for each in self.rows)
        return ["", "N", "Events", f"Unadjusted {measure}", "p", f"Adjusted {measure}", "p"]

    @property
    def lines(self) -> list[PaperLine]:
        lines, several = [], len({each.label for each in self.rows}) > 1
        for at, (label, row, counts, *effects) in enumerate(self.rows):
            if several and (not at or label != self.rows[at - 1].label):
                lines.append(PaperLine(0, [label, *[""] * 6]))
            cells = [str(row.text), *(map("{:,}".format, counts) if counts else ("", ""))]
            for effect in effects:
                cells += self._cells(row, effect)
            if len(row.group.product) > 1:  # an interaction has no effect on its own
                cells[3:5] = "", ""
            lines.append(PaperLine(1 + (row.kind in ("reference", "level")), cells))
        return lines

    def _cells(self, row: OddsRow, effect: Effect) -> list[str]:
        if row.kind == "reference":
            return [f"{self.ratios:d} (reference)", ""]
        p_value = p_text(effect.p_value) if math.isfinite(effect.p_value) else ""
        if row.kind in ("heading", "curve"):
            return ["curved" * (row.kind == "curve"), p_value]
        return [interval_text(effect.value, effect.low, effect.high, self.ratios), p_value]

    def as_frame(self) -> "pd.DataFrame":
        import pandas as pd

        fields = ("odds_ratio" if self.ratios else "estimate", "ci_low", "ci_high", "p_value")
        names = ["class", "term", "row", "kind", "cases", "events"]
        names += [f"{side}_{field}" for side in ("unadjusted", "adjusted") for field in fields]
        records = [
            (
                label,
                row.group.name,
                str(row.text),
                row.kind,
                *(counts or (None, None)),
                *one,
                *other,
            )
            for label, row, counts, one, other in self.rows
        ]
        return pd.DataFrame(records, columns=names).astype({"cases": "Int64", "events": "Int64"})


def paper_table(result: Result, model: ModelFile, units: Units) -> PaperTable:
    if result.inference is None:
        raise InputError(Phrase("The paper's table is for the exact fit, and not a step of a run."))
    whole, problem, estimate = result.inference, result.problem, result.estimate
    listed = problem.terms.listed
    rows = list(odds_rows(listed, problem.data, checked_units(units, listed)))

    @cache
    def alone(column: str) -> Inference:
        mains = (
            each for each in listed.groups if [part.column for part in each.product] == [column]
        )
        return Inference(solve(problem.with_only(mains)))

    tested = [row.group for row in rows if _is_tested(row)]
    p_values = dict(zip(tested, _p_values(whole, tested), strict=True))

    def effects(row: OddsRow, output: int) -> tuple[Effect, Effect]:
        adjusted = Effect(p_value=p_values[row.group]) if _is_tested(row) else Effect()
        if row.term is not None:
            adjusted = effect_of(whole, output, row.term, row.unit)
        if len(row.group.product) > 1 or row.kind == "reference":
            return Effect(), adjusted
        single = alone(row.group.product[0].column)
        own = single.solution.problem.terms.listed
        if row.term is not None:
            return effect_of(
                single, output, own.positions[listed.terms[row.term]], row.unit
            ), adjusted
        same = [
            each for each in own.groups if each.product == row.group.product and _is_tested(row)
        ]
        return Effect(p_value=next(iter(_p_values(single, same)), math.nan)), adjusted

    table = [
        PaperRow(label, row, _counts(problem.data, row, label), *effects(row, output))
        for output, label in enumerate(estimate.reported_classes)
        for row in rows
    ]
    return PaperTable(
        report.title(model), estimate.model.log_odds, table, _notes(result, model, table)
    )


def _is_tested(row: OddsRow) -> bool:
    return row.kind == "curve" or (row.kind == "heading" and len(row.group.positions) > 1)


def _p_values(inference: Inference, groups: list[TermGroup]) -> list[float]:
    try:
        return [each.p_value for each in group_tests(inference, groups)]
    except InputError:  # the notes say what kind of fit it is
        return [math.nan] * len(groups)


def _counts(data: Dataset, row: OddsRow, label: str) -> tuple[int, int] | None:
    if row.kind == "heading" or len(row.group.product) > 1:
        return None
    among = np.ones(data.rows, dtype=bool)
    for feature, value in row.where:
        among &= data.columns[feature] == value
    return data.cases_among(among), data.cases_among(
        among & (data.labels == data.classes.index(label))
    )


def _notes(result: Result, model: ModelFile, table: list[PaperRow]) -> list[str]:
    facts, rows = report.facts(model), [each.row for each in table]
    notes = [" ".join([f"{facts['rows']}; {facts['penalty']}.", *result.problem.data.left_out])]
    notes.append(
        "Unadjusted: that column alone, on the same rows. Adjusted: all the terms together."
    )
    if any(map(_is_tested, rows)) and not (result.inference and result.inference.lack):
        notes.append(
            f"The p beside a heading tests the whole term ({kind_of_test(result.problem)})."
        )
    if any(len(row.group.product) > 1 for row in rows):
        notes.append(
            "An interaction (×) modifies its columns' own effects, which hold where the other "
            "column is 0 or at its reference level."
        )
    if any(row.kind == "curve" for row in rows):
        notes.append("Curved: the effect changes along the column, so no one number states it.")
    if model.weights.kind == "sampling":
        notes.append("N and events are not weighted.")
    return [*notes, *(each.message for each in model.diagnoses)]
