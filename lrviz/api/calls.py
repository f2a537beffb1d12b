"""The calls that make a fit."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lrviz.api.fitted import Fit
from lrviz.core.base.setting_spec import Settings
from lrviz.core.data.formula_parser import parse_formula
from lrviz.core.data.labels import spell
from lrviz.core.models import MODELS
from lrviz.core.settings import Decision, ModelSettings, Sampling, TrainingSettings
from lrviz.files.exporters.model_file import read_model
from lrviz.files.importing import in_memory
from lrviz.files.importing.selection import WAYS_TO_WEIGH
from lrviz.lab.fitting import choose_model, fit_dataset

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
    `balance`, `robust`, `threshold`, `min_confidence` and `held_out`; and for a run, `optimiser`,
    `rate` and the like.
    """
    amounts = dict(zip(WAYS_TO_WEIGH, (weights, trials, failures, sampling_weights), strict=True))
    X, names = in_memory.as_table(X), None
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
    if not settings and model in MODELS:
        fitting, rule = _USUAL[model]
    else:
        fitting = ModelSettings(model, **_taken(ModelSettings, settings))
        rule = Decision(**_taken(Decision, settings))
        if unknown := settings.keys() - TrainingSettings.declared() - Sampling.declared().keys():
            raise TypeError(f"fit() got an unexpected keyword argument {min(unknown)!r}")
    result = fit_dataset(data, fitting, **settings)
    if result.estimate.classes != data.classes:
        classes = classes[[data.classes.index(each) for each in result.estimate.classes]]
    return Fit(result, rule, classes, X, names)


def _taken(kind: type[Settings], settings: dict[str, Any]) -> dict[str, Any]:
    return {name: settings.pop(name) for name in kind.declared() if name in settings}


def load_model(path: str | os.PathLike[str]) -> Fit:
    """Read a model that was exported as JSON. Its classes are text."""
    model = read_model(Path(path))
    return Fit(model, model.decision, np.array(model.classes, dtype=object))
