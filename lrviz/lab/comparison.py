"""Pinned models beside the current one: their criteria, and the test of nested ones."""

from typing import NamedTuple

from lrviz.core.base.errors import InputError
from lrviz.core.results.inference import ChiSquareTest, Inference
from lrviz.core.results.term_tests import compare, same_rows


class Compared(NamedTuple):
    """The criteria are None where they have no theory, or are of other rows."""

    rows: int
    same_rows: bool
    aic: float | None
    bic: float | None
    test: ChiSquareTest | str  # against the current model; or why there is none


def compared(current: Inference, pinned: tuple[Inference, ...]) -> list[Compared]:
    """The current model comes last."""

    def line(fit: Inference) -> Compared:
        data, goodness = fit.solution.problem.data, fit.goodness
        same = same_rows(data, current.solution.problem.data)
        aic, bic = (goodness.aic, goodness.bic) if goodness and same else (None, None)
        try:
            test = "" if fit is current else compare(current, fit)
        except InputError as error:
            test = error.args[0]
        return Compared(data.table_rows, same, aic, bic, test)

    return [*map(line, pinned), line(current)]
