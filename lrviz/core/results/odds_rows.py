"""A model's effects as a paper lays them out: by column, with reference levels and units."""

import math
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

import numpy as np

from lrviz.core.base.errors import InputError
from lrviz.core.base.lookup import find
from lrviz.core.base.wording import Phrase, joined, quoted
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.factors import Level
from lrviz.core.data.formula import Variable
from lrviz.core.data.terms import TermGroup, TermList
from lrviz.core.results.inference import Inference

Units = Mapping[str, float]  # the step that a column's effect is given for


class OddsRow(NamedTuple):
    """A `heading` stands over its `level`s. A `curve` has no one number, and a `single` has."""

    kind: Literal["heading", "reference", "level", "single", "curve"]
    text: str
    group: TermGroup
    term: int | None = None
    unit: float = 1.0
    where: tuple[tuple[int, float], ...] = ()  # the features' values in the rows that it counts


class Effect(NamedTuple):
    """NaN where there is no value. The first three are odds ratios, or else coefficients."""

    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    p_value: float = math.nan


def checked_units(units: Units, listed: TermList) -> dict[str, float]:
    names, checked = [feature.name for feature in listed.features], {}
    for wanted, unit in units.items():
        name = names[find(str(wanted), names, "column")]
        if name not in unit_columns(listed):
            raise InputError(
                Phrase(
                    "{name} is not a straight line in the model, so it has no units to choose.",
                    name=quoted(name),
                )
            )
        if not (isinstance(unit, int | float | np.number) and 0 < abs(unit) < 1e100):
            raise InputError(
                Phrase("The units of {name} must be a number other than 0.", name=quoted(name))
            )
        checked[name] = float(unit)
    return checked


def unit_columns(listed: TermList) -> set[str]:
    numeric = {feature.name for feature in listed.features if not feature.levels}
    alone = (group for group in listed.groups if listed.stand_alone[group.positions[0]])
    return numeric & {each.column for group in alone for each in group.product if each.power == 1}


def odds_rows(
    listed: TermList, data: Dataset, units: Units, brief: bool = False
) -> Iterator[OddsRow]:
    """If `brief`, a column of 0 and 1 takes one row and not three."""
    for group in listed.groups:
        first, at = group.positions[0], data.names.index(group.product[0].column)
        steps = [_step(each, units) for each in group.product]
        unit, feature = math.prod(steps), data.features[at]
        if not listed.stand_alone[first]:
            yield OddsRow("curve", group.name, group)
        elif len(group.product) > 1:
            yield from _interaction_rows(listed, group, unit, steps)
        elif feature.levels:
            yield OddsRow("heading", feature.name, group)
            yield OddsRow("reference", feature.levels[0], group, where=((at, 0),))
            for level, term in enumerate(group.positions, 1):
                yield OddsRow("level", feature.levels[level], group, term, where=((at, level),))
        elif unit == 1 and group.product[0].power and data.is_indicator(at):
            if brief:
                yield OddsRow(
                    "single", Phrase("{name}, 1 against 0", name=feature.name), group, first
                )
                continue
            yield OddsRow("heading", feature.name, group)
            yield OddsRow("reference", "0", group, where=((at, 0),))
            yield OddsRow("level", "1", group, first, where=((at, 1),))
        else:
            yield OddsRow("single", _per(group.product[0], unit), group, first, unit)


def _interaction_rows(
    listed: TermList, group: TermGroup, unit: float, steps: list[float]
) -> Iterator[OddsRow]:
    parts = zip(group.product, steps, strict=True)
    names = [each.name if step == 1 else _per(each, step) for each, step in parts]
    title = joined(" × ", names)
    levels = {
        term: [each for each in listed.terms[term].factors if isinstance(each, Level)]
        for term in group.positions
    }
    if not levels[group.positions[0]]:
        yield OddsRow("single", title, group, group.positions[0], unit)
        return
    yield OddsRow("heading", title, group)
    for term, factors in levels.items():
        text = " × ".join(listed.features[each.feature].levels[each.level] for each in factors)
        yield OddsRow("level", text, group, term, unit)


def _step(variable: Variable, units: Units) -> float:
    if variable.shape == "log":
        return math.log(2)
    return units.get(variable.column, 1.0) if variable.power == 1 else 1.0


def _per(variable: Variable, step: float) -> str:
    if variable.shape == "log":
        return Phrase("{name}, doubled", name=variable.name.removeprefix("log(")[:-1])
    return Phrase("{name}, per {unit:,.10g}", name=variable.name, unit=step)


def effect_of(inference: Inference, output: int, term: int, unit: float) -> Effect:
    """`output` is a position among the reported classes."""
    solution, doubt, at = inference.solution, inference.uncertainty, (output, term)
    idle = solution.problem.idle
    if solution.unbounded[at] or solution.withheld[at] or (idle is not None and term in idle):
        return Effect()
    limits = (doubt.low[at], doubt.high[at])[:: 1 if unit > 0 else -1]
    numbers = unit * np.array([solution.estimate.coefficients[at], *limits])
    if solution.estimate.model.log_odds:
        numbers = np.exp(np.where(np.abs(numbers) < 700, numbers, np.nan))
    value, low, high = numbers.tolist()
    return Effect(value, low, high, float(doubt.p_value[at]))
