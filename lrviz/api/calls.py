"""The calls that make a fit."""

import os
from collections import deque
from collections.abc import Mapping, Sequence, Set
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lrviz.api.fitted import Fit
from lrviz.api.validated import PenaltyPath, folds_of
from lrviz.core.base.errors import InputError
from lrviz.core.base.setting_spec import Settings
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.formula_parser import parse_formula
from lrviz.core.data.labels import spell
from lrviz.core.models import MODELS
from lrviz.core.settings import (
    Decision,
    ModelSettings,
    Sampling,
    TrainingSettings,
    with_cv_understood,
)
from lrviz.core.validation.path import PenaltyName
from lrviz.core.validation.path import penalty_path as follow_path
from lrviz.files.exporters.model_file import read_model
from lrviz.files.importing import in_memory
from lrviz.files.importing.selection import WAYS_TO_WEIGH
from lrviz.lab.fitting import arranged, choose_model, fit_dataset

# Checking the settings would be a twentieth of a small fit.
_USUAL = {name: (ModelSettings(name), Decision()) for name in MODELS}


def fit(
    X: Any,
    y: Any,
    model: str | None = None,
    *,
    weights: Any = None,
    trials: Any = None,
    failures: Any = None,
    sampling_weights: Any = None,
    positive: object = None,
    categorical: Sequence[object] = (),
    exact_labels: bool | None = None,
    terms: str | None = None,
    reference: Mapping[Any, Any] | None = None,
    **settings: Any,
) -> Fit:
    """Fit `y` on the columns of `X`, with an intercept and, unless asked for, no penalty.

    `X` is a DataFrame or a rows × columns array. Text columns, and those in `categorical`, get a
    term for each level but the first. `model` is "logit", "probit", "least-squares", "ovr" or
    "softmax"; by default logit for two classes and softmax for more. The fit is exact, unless an
    `optimiser` is named to see where that would end. Bad input raises `InputError`; look in
    `diagnoses` for the rest.

    Whole `weights` count cases, and others are sampling weights, as `sampling_weights` always are.
    With `trials` or `failures`, `y` holds each row's successes, or with `trials` their share.

    `terms` is a formula such as "age * smoke + log(lwt)". `reference` maps columns to their
    reference levels, and the target's name to softmax's baseline.

    `settings` are named as the command's flags are: `degree`, `l2`, `l1`, `firth`, `standardise`,
    `balance`, `robust`, `threshold`, `min_confidence`, `held_out` and `cv`; for a run, `optimiser`,
    `rate` and the like. `l1="cv"` or `l2="cv"` has cross-validation choose the strength.
    """
    amounts = dict(zip(WAYS_TO_WEIGH, (weights, trials, failures, sampling_weights), strict=True))
    given = _prepared(X, y, model, positive, categorical, exact_labels, terms, reference, amounts)
    settings |= given.settings
    if not settings and given.model in MODELS:
        fitting, rule = _USUAL[given.model]
    else:
        settings = with_cv_understood(settings)
        fitting = ModelSettings(given.model, **_taken(ModelSettings, settings))
        rule = Decision(**_taken(Decision, settings))
        _refuse_unknown(settings.keys() - TrainingSettings.declared() - Sampling.declared().keys())
    result, classes = fit_dataset(given.data, fitting, **settings), given.classes
    if result.estimate.classes != given.data.classes:
        classes = classes[[given.data.classes.index(each) for each in result.estimate.classes]]
    return Fit(result, rule, classes, given.X, given.names)


def penalty_path(
    X: Any,
    y: Any,
    penalty: PenaltyName = "l1",
    strengths: Any = None,
    folds: Any = 10,
    *,
    seed: int = 0,
    model: str | None = None,
    positive: object = None,
    categorical: Sequence[object] = (),
    exact_labels: bool | None = None,
    terms: str | None = None,
    reference: Mapping[Any, Any] | None = None,
    **settings: Any,
) -> PenaltyPath:
    """The coefficients and the cross-validated loss at each strength of `penalty`, "l1" or "l2".

    By default there are 50 strengths. `folds` is a count, or gives each row's fold. The other
    keywords are those of `fit`, for its weights and its model.
    """
    if penalty not in ("l1", "l2") or penalty in settings:
        raise InputError('penalty must be "l1" or "l2", and that one is not given a strength.')
    amounts = {name: settings.pop(name, None) for name in WAYS_TO_WEIGH}
    given = _prepared(X, y, model, positive, categorical, exact_labels, terms, reference, amounts)
    fitting = ModelSettings(given.model, **_taken(ModelSettings, settings), **given.settings)
    _refuse_unknown(settings.keys())
    data, fitting = arranged(given.data, fitting)
    wanted = None if strengths is None else np.asarray(strengths, dtype=float).ravel()
    dealt = folds_of(data, folds, seed, len(given.X))
    (whole,) = deque(follow_path(data, fitting, penalty, wanted, dealt), maxlen=1)
    return PenaltyPath(whole)


class _Given(NamedTuple):
    X: Any  # only the columns that a formula names
    names: tuple[str, ...] | None  # of all of them, if there is a formula
    data: Dataset
    classes: NDArray[Any]  # as the caller has them
    model: str
    settings: dict[str, Any]


def _prepared(
    X: Any,
    y: Any,
    model: str | None,
    positive: object,
    categorical: Sequence[object],
    exact_labels: bool | None,
    terms: str | None,
    reference: Mapping[Any, Any] | None,
    amounts: dict[str, Any],
) -> _Given:
    X, names = in_memory.as_table(X), None
    settings: dict[str, Any] = {}
    if terms is not None:
        names = tuple(in_memory.names_of(X))
        formula = parse_formula(str(terms), names)
        X, settings["terms"] = in_memory.only(X, formula.columns or names[:1]), formula.text
        categorical = in_memory.kept_among(categorical, names, formula.columns)
    if reference:
        settings["reference"] = tuple(
            (str(name), spell(level)) for name, level in reference.items()
        )
    given, classes = in_memory.dataset_of(X, y, positive, categorical, exact_labels, **amounts)
    data, model = choose_model(given, model, positive is not None)
    if data is not given:
        classes = np.array([data.classes[0], classes[given.positive]], dtype=object)
    return _Given(X, names, data, classes, model, settings)


def _refuse_unknown(names: Set[str]) -> None:
    if names:
        raise TypeError(f"unexpected keyword argument {min(names)!r}")


def _taken(kind: type[Settings], settings: dict[str, Any]) -> dict[str, Any]:
    return {name: settings.pop(name) for name in kind.declared() if name in settings}


def load_model(path: str | os.PathLike[str]) -> Fit:
    """Read a model that was exported as JSON. Its classes are text."""
    model = read_model(Path(path))
    return Fit(model, model.decision, np.array(model.classes, dtype=object))
