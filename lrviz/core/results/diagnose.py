"""What is wrong with a fit, in plain words."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, Plural, joined, listed, quoted
from lrviz.core.data.codes import suspicious_codes
from lrviz.core.data.dataset import Dataset
from lrviz.core.results.fit_checks import grouped_fit
from lrviz.core.results.inference import Inference
from lrviz.core.solver.solve import Solution

_FEW_ROWS = 5
_MOST_NAMED = 4


@dataclass(frozen=True)
class Diagnosis:
    kind: str  # one of those in docs/models.md
    terms: tuple[str, ...]  # the terms concerned; for rare_class, the classes
    message: str

    def __str__(self) -> str:
        return self.message


IMPRECISE = Diagnosis(
    "imprecise",
    (),
    Phrase(
        "Double precision cannot reach this model's optimum, so its coefficients are withheld, "
        "and its predictions are only rough. Some values lie too far from the rest, or terms are "
        "too alike: lower the degree, or take a logarithm."
    ),
)
NO_PROFILE = Diagnosis(
    "imprecise",
    (),
    Phrase("Double precision cannot reach some p-values or limits, so those are withheld."),
)


def diagnose(inference: Inference) -> tuple[Diagnosis, ...]:
    solution, problem = inference.solution, inference.solution.problem
    found = []
    if solution.separated:
        found.append(_separation(solution))
    if not all(each.found for each in solution.optima):
        found.append(IMPRECISE)
    for index, codes in suspicious_codes(problem.data, problem.deviations).items():
        found.append(_suspicious(problem.data, index, codes))

    constant = [feature.name for feature in problem.data.features if len(feature.levels) == 1]
    if problem.idle is not None:
        names, never_varies = problem.terms.names, problem.terms.constant
        constant += compress(names, never_varies)
        if twins := tuple(names[at] for at in problem.idle if not never_varies[at]):
            found.append(_collinear(twins))
    if constant:
        found.append(_constant(tuple(constant)))
    if rare := _rare_classes(problem.data):
        found.append(rare)
    trials = problem.data.weighting and problem.data.weighting.kind == "trials"
    if trials and solution.converged and (spread := _overdispersion(inference)):
        found.append(spread)
    return tuple(found)


def _overdispersion(inference: Inference) -> Diagnosis | None:
    try:
        fit = grouped_fit(inference)
    except InputError:
        return None
    if fit.dispersion < 1.5 or max(fit.deviance.p_value, fit.pearson.p_value) > 0.01:
        return None
    message = Phrase(
        "The rows' shares vary {dispersion:,.1f} times as much as the model allows (deviance "
        "{deviance:,.1f} on {df:,} df). A term may be missing, or a row's trials may not be "
        "independent; if so, the standard errors should be about {factor:,.1f} times as large.",
        dispersion=fit.dispersion,
        deviance=fit.deviance.statistic,
        df=fit.deviance.df,
        factor=fit.dispersion**0.5,
    )
    return Diagnosis("overdispersion", (), message)


def _separation(solution: Solution) -> Diagnosis:
    problem = solution.problem
    terms = tuple(compress(problem.terms.names, solution.unbounded.sum(axis=0)))
    separations = [each.separation for each in solution.optima]
    if len(separations) > 1:
        apart = list(compress(problem.data.classes, separations))
        cause = Phrase(
            "{classes} can be separated from the rest", classes=listed(apart, _MOST_NAMED)
        )
    elif separations[0] and separations[0].complete:
        cause = Phrase("The classes can be separated perfectly")
    else:
        cause = Phrase("Some rows can be separated perfectly from another class")
    message = Plural(
        len(terms),
        "{cause}, so no finite optimum exists: the coefficient of {terms} would grow without "
        "limit.",
        "{cause}, so no finite optimum exists: the coefficients of {terms} would grow without "
        "limit.",
        cause=cause,
        terms=listed(terms, _MOST_NAMED),
    )
    return Diagnosis("separation", terms, joined(" ", [message, *_pure_references(problem.data)]))


def _pure_references(data: Dataset) -> list[Phrase]:
    """Every level that is compared with such a one is unbounded, through no fault of its own."""
    return [
        Phrase(
            "The reference level {level} of {name} lacks a class: try another.",
            level=quoted(feature.levels[0]),
            name=quoted(feature.name),
        )
        for feature, column in zip(data.features, data.columns, strict=True)
        if len(feature.levels) > 2 and len(np.unique(data.labels[column == 0])) < len(data.classes)
    ][:1]


def _suspicious(data: Dataset, index: int, codes: list[float]) -> Diagnosis:
    name, coded = data.features[index].name, np.isin(data.columns[index], codes)
    others = data.columns[index][~coded]
    message = Phrase(
        "{name} is {codes} in {rows:,} cases, far from all its other values ({low:.6g} to "
        "{high:.6g}). If that stands for “unknown”, treat it as missing.",
        name=quoted(name),
        codes=joined(Phrase(" or "), (f"{each:.15g}" for each in codes)),
        rows=data.cases_among(coded),
        low=others.min(),
        high=others.max(),
    )
    return Diagnosis("suspicious_code", (name,), message)


def _collinear(terms: tuple[str, ...]) -> Diagnosis:
    message = Plural(
        len(terms),
        "{terms} can be worked out from earlier terms, so it is left out.",
        "{terms} can be worked out from earlier terms, so they are left out.",
        terms=listed(terms, _MOST_NAMED),
    )
    return Diagnosis("collinear", terms, message)


def _constant(terms: tuple[str, ...]) -> Diagnosis:
    message = Plural(
        len(terms),
        "{terms} never varied, so it is left out.",
        "{terms} never varied, so they are left out.",
        terms=listed(terms, _MOST_NAMED),
    )
    return Diagnosis("constant", terms, message)


def _rare_classes(data: Dataset) -> Diagnosis | None:
    counts = data.counts.tolist()
    few = max(2.0, min(_FEW_ROWS, max(counts) / 4))  # a tiny table may be even all the same
    rare = tuple(name for name, count in zip(data.classes, counts, strict=True) if count < few)
    if not rare:
        return None
    message = Plural(
        len(rare),
        "Class {names} has too few rows to estimate reliably.",
        "Classes {names} have too few rows to estimate reliably.",
        names=listed(rare, _MOST_NAMED),
    )
    return Diagnosis("rare_class", rare, message)
