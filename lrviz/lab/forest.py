"""The lines of a forest plot: one model's effects, with the same effects in others."""

from typing import NamedTuple

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.results.inference import Inference
from lrviz.core.results.odds_rows import Effect, OddsRow, effect_of, odds_rows
from lrviz.core.settings import ModelSettings
from lrviz.core.solver.problem import Problem
from lrviz.core.solver.solve import solve
from lrviz.lab.worker import pulse


class ForestLine(NamedTuple):
    row: OddsRow
    effects: list[Effect]  # the model's own, and then the others'


def fit_without(data: Dataset, fitting: ModelSettings, number: int) -> Inference:
    rest = data.without_row(number)
    if not rest.counts.all():
        raise InputError(Phrase("Without row {number} a class would have no rows.", number=number))
    return Inference(solve(Problem.pose(rest, fitting, pulse)))


def forest_lines(
    inference: Inference, output: int, units: dict[str, float], others: tuple[Inference, ...]
) -> list[ForestLine]:
    estimate, problem = inference.solution.estimate, inference.solution.problem
    label = estimate.reported_classes[output]

    def effect(fit: Inference, line: OddsRow) -> Effect:
        """Of the same term, against the same reference, on the same scale; or else none."""
        theirs = fit.solution.estimate
        if line.term is None or label not in theirs.reported_classes:
            return Effect()
        name, columns = (
            estimate.terms.names[line.term],
            {each.column for each in line.group.product},
        )
        same = [each for each in estimate.terms.features if each.name in columns]
        alike = (
            theirs.model.log_odds == estimate.model.log_odds
            and theirs.model.joint == estimate.model.joint
        )
        alike &= theirs.classes[0] == estimate.classes[0] and set(same) <= set(
            theirs.terms.features
        )
        if not (alike and name in theirs.terms.names):
            return Effect()
        term = theirs.terms.names.index(name)
        if not theirs.terms.listed.stand_alone[term]:
            return Effect()
        return effect_of(fit, theirs.reported_classes.index(label), term, line.unit)

    rows = odds_rows(estimate.terms.listed, problem.data, units, brief=True)
    return [ForestLine(each, [effect(fit, each) for fit in (inference, *others)]) for each in rows]
