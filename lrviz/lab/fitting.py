"""A fit with no window: the exact one, or the end of a run."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.arranging import for_formula, with_references
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.formula_parser import parse_formula
from lrviz.core.models import MODELS
from lrviz.core.results.result import Result
from lrviz.core.settings import ModelSettings, Sampling, TrainingSettings, usual_model
from lrviz.core.solver.problem import Problem, check_fit
from lrviz.core.solver.solve import solve
from lrviz.core.validation.path import tuned
from lrviz.lab.experiment import Plan
from lrviz.lab.run import Run
from lrviz.lab.split import Split


def choose_model(data: Dataset, model: str | None, positive_named: bool) -> tuple[Dataset, str]:
    """The usual model if none is named. Naming one of many classes sets it against the rest."""
    many = len(data.classes) > 2
    model = model or ("logit" if positive_named else usual_model(len(data.classes)))
    if model in MODELS and MODELS[model].binary:
        return (data.against_rest(data.positive) if many and positive_named else data), model
    if positive_named:
        raise InputError(
            Phrase(
                "A positive class is for the two-class models; {model} treats all alike.",
                model=model,
            )
        )
    return data, model


def arranged(data: Dataset, fitting: ModelSettings) -> tuple[Dataset, ModelSettings]:
    """The columns that its formula names, with their reference levels; and the formula in full."""
    if fitting.terms:
        formula = parse_formula(fitting.terms, data.names, target=data.target)
        data, fitting = for_formula(data, formula), replace(fitting, terms=formula.text)
    return with_references(data, fitting.reference), fitting


def fit_dataset(
    data: Dataset,
    fitting: ModelSettings,
    progress: Callable[[float], object] | None = None,
    **settings: Any,
) -> Result:
    """Exactly, unless an optimiser is named among the other settings that are not None."""
    given = {name: value for name, value in settings.items() if value is not None}
    data, fitting = arranged(data, fitting)
    if not (given or fitting.tuned):
        return Result.exact(solve(Problem.pose(data, fitting)))
    sampling = Sampling(**{name: given.pop(name) for name in Sampling.declared() if name in given})
    split = Split(data, sampling)
    if not given:
        check_fit(data, fitting)
        fitting, tuning = tuned(
            split.training, fitting, sampling.cv, sampling.seed, progress=progress
        )
        solution = solve(Problem.pose(split.training, fitting))
        return Result.exact(solution, split.held_out, sampling, tuning)
    if sampling.cv:
        raise InputError("Cross-validation is of the exact fit: name no optimiser.")
    if "optimiser" not in given:
        raise InputError(
            f"{next(iter(given))} needs an optimiser; the exact fit has no use for it."
        )
    run = Run(Plan(data, sampling, fitting, TrainingSettings(**given)), split)
    return run.complete().result_at(run.last)
