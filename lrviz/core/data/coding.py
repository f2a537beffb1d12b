"""From a formula to its list of terms: levels, powers and splines are spelt out."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product as combined

import numpy as np

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, quoted
from lrviz.core.data.dataset import Dataset, Feature
from lrviz.core.data.factors import Factor, Level, Logarithm, Number, Spline, SquareRoot
from lrviz.core.data.formula import ModelFormula, Product, Variable
from lrviz.core.data.terms import Term, TermGroup, TermList

Knots = Mapping[str, Sequence[float]]  # by the splines' names
_Choices = list[list[tuple[Factor, ...]]]  # for each variable of a product, what it is spelt as


def formula_terms(formula: ModelFormula, features: tuple[Feature, ...], knots: Knots) -> TermList:
    terms, groups = {Term(()): None}, []
    for product, choices, skipped in _coded(formula, features, knots):
        first = len(terms)
        every = [Term.of(sum(parts, ())) for parts in combined(*choices)]
        terms |= dict.fromkeys(every[skipped:])
        if len(terms) > first:
            groups.append(TermGroup(product, range(first, len(terms))))
    return TermList(features, tuple(terms), tuple(groups))


@lru_cache(maxsize=64)
def count_formula_terms(formula: ModelFormula, features: tuple[Feature, ...]) -> int:
    """Without listing them, where they may be millions."""
    knots = {each.name: range(int(each.size) + 1) for each in splines(formula)}
    coded = _coded(formula, features, knots)
    most = 1 + sum(math.prod(map(len, choices)) - skipped for _, choices, skipped in coded)
    return most if most > 50_000 else len(formula_terms(formula, features, knots))


@lru_cache(maxsize=32)
def polynomial_terms(features: tuple[Feature, ...], degree: int) -> TermList:
    return formula_terms(ModelFormula.polynomial(features, degree), features, {})


def count_polynomial_terms(features: tuple[Feature, ...], degree: int) -> int:
    text = [len(feature.levels) - 1 for feature in features if feature.levels]
    return math.comb(len(features) - len(text) + degree, degree) + sum(text)


def splines(formula: ModelFormula) -> list[Variable]:
    return [each for each in formula.variables if each.shape == "spline"]


def learn_knots(formula: ModelFormula, data: Dataset) -> Knots:
    """At evenly spaced quantiles of the cases or, where those tie, of the distinct values."""
    knots = {}
    for spline in splines(formula):
        column = data.columns[data.names.index(spline.column)]
        shares = np.linspace(0, 1, int(spline.size) + 1)
        places = data.quantiles(column, shares)
        if not np.diff(places).all():
            places = np.quantile(np.unique(column), shares)
        knots[spline.name] = (places if np.ptp(places) else shares).tolist()
    return knots


def check_domains(formula: ModelFormula, data: Dataset) -> None:
    for variable in formula.variables:
        if variable.shape in ("log", "sqrt") and data.rows:
            at = data.names.index(variable.column)
            ((factor,),) = _spelt(variable, at, data.features[at], {}, first_level=1)
            assert factor.floor is not None
            if not factor.floor.admits(least := data.minima[at]):
                cure = Variable(variable.column, "log", math.floor(1 - least))
                raise InputError(
                    Phrase(
                        "{term} has no value where {name} is {least:.15g}: a logarithm needs "
                        "positive values, and a square root none that is negative. Try {cure}.",
                        term=variable.name,
                        name=quoted(variable.column),
                        least=least,
                        cure=cure.text,
                    )
                )


def _coded(
    formula: ModelFormula, features: tuple[Feature, ...], knots: Knots
) -> Iterator[tuple[Product, _Choices, int]]:
    """As in R, a text column keeps its first level in a product whose other part is not in the
    model. The last of each triple is 1 where the first cell is then the intercept's."""
    places = {feature.name: at for at, feature in enumerate(features)}
    for name in formula.categorical:
        if not features[places[name]].levels:
            raise InputError(
                Phrase("{name} cannot be taken as categories here.", name=quoted(name))
            )
    products = [
        tuple(dict.fromkeys(as_coded(each) for each in product)) for product in formula.products
    ]
    by_columns: dict[frozenset[str], list[Product]] = {}
    for product in products:
        by_columns.setdefault(frozenset(each.column for each in product), []).append(product)

    def is_there(margin: Product) -> bool:
        alike = by_columns.get(frozenset(each.column for each in margin), [])
        return not margin or any(
            len(other) == len(margin) and all(any(a.spans(b) for a in other) for b in margin)
            for other in alike
        )

    for product in products:
        choices, whole = [], []
        for variable in product:
            at = places[variable.column]
            margin = tuple(each for each in product if each != variable)
            whole.append(bool(features[at].levels) and not is_there(margin))
            choices.append(_spelt(variable, at, features[at], knots, first_level=1 - whole[-1]))
        yield tuple(sorted(product, key=lambda each: places[each.column])), choices, all(whole)


def as_coded(variable: Variable) -> Variable:
    """By now a column under `C` has levels of its own."""
    return Variable(variable.column) if variable.shape == "categories" else variable


def _spelt(
    variable: Variable, at: int, feature: Feature, knots: Knots, first_level: int
) -> list[tuple[Factor, ...]]:
    if feature.levels and variable.shape != "line":
        raise InputError(
            Phrase(
                "{term} needs numbers, and {name} is a column of categories.",
                term=variable.name,
                name=quoted(feature.name),
            )
        )
    if feature.levels:
        return [(Level(at, level),) for level in range(first_level, len(feature.levels))]
    steps = range(1, int(variable.size) + 1)
    match variable.shape:
        case "log":
            return [(Logarithm(at, variable.size),)]
        case "sqrt":
            return [(SquareRoot(at),)]
        case "poly":
            return [(Number(at),) * power for power in steps]
        case "spline":
            return [(Spline(at, tuple(knots[variable.name]), knot),) for knot in steps]
    return [(Number(at),) * variable.power]
