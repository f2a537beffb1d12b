"""A fit with no window: the exact one, or the end of a run."""

from typing import Any

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.models import MODELS
from lrviz.core.results.result import Result
from lrviz.core.settings import ModelSettings, Sampling, TrainingSettings, usual_model
from lrviz.core.solver.problem import Problem
from lrviz.core.solver.solve import solve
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


def fit_dataset(data: Dataset, fitting: ModelSettings, **training: Any) -> Result:
    """Exactly, unless an optimiser is named among the training settings that are not None."""
    given = {name: value for name, value in training.items() if value is not None}
    if not given:
        return Result.exact(solve(Problem.pose(data, fitting)))
    if "optimiser" not in given:
        raise InputError(
            f"{next(iter(given))} needs an optimiser; the exact fit has no use for it."
        )
    sampling = Sampling(seed=given.pop("seed", 0))
    run = Run(Plan(data, sampling, fitting, TrainingSettings(**given)), Split(data, sampling))
    return run.complete().result_at(run.last)
