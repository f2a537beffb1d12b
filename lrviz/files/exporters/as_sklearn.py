"""The model as a fitted estimator made of scikit-learn's own classes."""

import math
import warnings
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.data.coding import polynomial_terms
from lrviz.core.data.dataset import Feature
from lrviz.core.data.factors import Level
from lrviz.core.data.labels import order_key, spell
from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile
from lrviz.files.exporters.scoring_program import cutoff

try:
    from sklearn.compose import ColumnTransformer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import FixedThresholdClassifier
    from sklearn.multiclass import OneVsRestClassifier
    from sklearn.pipeline import Pipeline, make_pipeline
    from sklearn.preprocessing import (
        LabelBinarizer,
        OneHotEncoder,
        PolynomialFeatures,
        StandardScaler,
    )
except ImportError as error:
    raise InputError("This needs an optional package: pip install scikit-learn") from error


def to_sklearn(model: ModelFile, classes: NDArray[Any], named: bool) -> Any:
    """`classes` are the labels that it is to predict; `named`, whether it will get DataFrames."""
    estimate = model.estimate
    if not estimate.model.log_odds:
        raise InputError(f"scikit-learn has no {model.model} classifier. Export a .py instead.")
    if model.format > 1:
        usual = polynomial_terms(model.features, 1).names
        own = set(estimate.terms.names).symmetric_difference(usual)
        raise InputError(
            f"scikit-learn's own transformers cannot make the terms of {model.terms} (such as "
            f"{min(own, default=usual[-1])}). Export a .py or an .onnx instead."
        )
    if model.min_confidence and not estimate.model.binary:
        message = "scikit-learn has no min_confidence: this estimator decides every row."
        warnings.warn(message, stacklevel=3)

    # The transformer gives the levels of text first, and then the numbers and their powers.
    listed = estimate.terms.listed.terms
    order = sorted(
        range(1, len(listed)), key=lambda at: not isinstance(listed[at].factors[0], Level)
    )
    theta = estimate.theta[:, [0, *order]]
    estimator, steps = _classifier(model, theta, classes), []
    scoring, penalty = model.scoring, model.penalty
    is_plain = model.degree == 1 and not any(scoring.origin) and set(scoring.unit) == {1}
    if not is_plain or any(feature.levels for feature in model.features):
        steps.append(("terms", _transformer(model, named)))
    if penalty.standardise and (penalty.l1 or penalty.l2):
        steps.append(("scale", _idle_scaler(len(order))))
    if named and not (steps and steps[0][0] == "terms"):
        first = steps[0][1] if steps else getattr(estimator, "estimator_", estimator)
        for part in getattr(first, "estimators_", [first]):
            part.feature_names_in_ = np.array([each.name for each in model.features], object)
    if steps:
        estimator = Pipeline([*steps, ("model", estimator)])
    estimator.lrviz_ = report.facts(model)
    return estimator


def _classifier(model: ModelFile, theta: Floats, classes: NDArray[Any]) -> Any:
    if model.model == "ovr":
        return _one_vs_rest(model, theta, classes)
    if model.model == "softmax":
        return _logistic(model, theta if len(theta) > 2 else theta[1:] - theta[0], classes)

    # scikit-learn's score is that of the second class, which it predicts where that is above 0.
    positive = model.estimate.positive
    edge = cutoff(model.estimate, model.decision)
    first_yes = math.nextafter(edge, math.inf)
    if model.threshold == 0.5:
        theta[0, 0] -= edge if positive else first_yes  # by some 1e-16, to settle ties alike
    logistic = _logistic(model, theta if positive else -theta, classes)
    if model.threshold == 0.5:
        return logistic
    decider = FixedThresholdClassifier(
        logistic,
        threshold=first_yes,
        pos_label=classes.tolist()[positive],
        response_method="decision_function",
    )
    decider.estimator_ = logistic
    return decider


def _unfitted(model: ModelFile) -> Any:
    """With the parameters under which `fit` finds this model again, on as many rows."""
    penalty = model.penalty
    if penalty.firth:  # `fit` refuses this solver by name, and so cannot fit another model
        return LogisticRegression(solver="Firth's correction, which scikit-learn lacks")
    if model.weights.balance and penalty.standardise and (penalty.l1 or penalty.l2):
        return LogisticRegression(solver="scaling by balanced weights, which scikit-learn lacks")
    if model.weights.balance and model.model == "ovr":
        return LogisticRegression(solver="one balance for all classes, which scikit-learn lacks")
    # On two classes scikit-learn has one vector where softmax has two, of half the size.
    l2 = penalty.l2 / (2 if model.model == "softmax" and len(model.classes) == 2 else 1)
    strength = penalty.l1 + l2
    return LogisticRegression(
        C=1 / (strength * (model.rows.cases or model.rows.used)) if strength else np.inf,
        l1_ratio=penalty.l1 / strength if strength else 0.0,
        solver="saga" if penalty.l1 else "newton-cholesky",
        tol=1e-8,
        max_iter=10_000,
        random_state=0,
        class_weight="balanced" if model.weights.balance else None,
    )


def _idle_scaler(terms: int) -> Any:
    """The coefficients hold the scaling already, but a refit must penalise standardised terms."""
    return StandardScaler().fit(np.outer([-1.0, 1.0], np.ones(terms)))


def _logistic(model: ModelFile, theta: Floats, classes: NDArray[Any]) -> Any:
    logistic = _unfitted(model)
    logistic.intercept_, logistic.coef_ = theta[:, 0], theta[:, 1:]
    logistic.classes_, logistic.n_features_in_ = classes, theta.shape[1] - 1
    return logistic


def _one_vs_rest(model: ModelFile, theta: Floats, classes: NDArray[Any]) -> Any:
    every = OneVsRestClassifier(_unfitted(model))
    every.estimators_ = [_logistic(model, row[None], np.arange(2)) for row in theta]
    every.classes_, every.n_features_in_ = classes, theta.shape[1] - 1
    every.label_binarizer_ = binarizer = LabelBinarizer()
    binarizer.classes_, binarizer.y_type_ = classes, "multiclass"  # even two have a classifier each
    return every


def _transformer(model: ModelFile, named: bool) -> Any:
    features = model.features
    text = [at for at, feature in enumerate(features) if feature.levels]
    numeric = [at for at, feature in enumerate(features) if not feature.levels]
    categories = {at: _categories(features[at]) for at in text}
    encoder = OneHotEncoder(categories=[*categories.values()], drop="first", sparse_output=False)
    scaler = StandardScaler(with_std=model.degree > 1 or set(model.scoring.unit) != {1})
    powers = make_pipeline(scaler, PolynomialFeatures(model.degree, include_bias=False))
    transformer = ColumnTransformer([("levels", encoder, text), ("numbers", powers, numeric)])

    # Fitting on one made-up row sets up the shapes, and the scaling is then put in.
    row = {each.name: categories.get(at, [0.0])[:1] for at, each in enumerate(features)}
    transformer.fit(pd.DataFrame(row) if named else pd.DataFrame(row).to_numpy())
    if numeric:
        scaler = transformer.named_transformers_["numbers"][0]
        scaler.mean_ = np.take(model.scoring.origin, numeric)
        scaler.scale_ = np.take(model.scoring.unit, numeric)
        scaler.var_ = scaler.scale_**2
    return transformer


def _categories(feature: Feature) -> list[Any]:
    """The levels as a DataFrame has them: numbers, truth values or text."""
    if feature.levels == ("False", "True"):
        return [False, True]
    numbers = [order_key(level)[0] for level in feature.levels]
    are_numbers = all(map(math.isfinite, numbers)) and tuple(map(spell, numbers)) == feature.levels
    return numbers if are_numbers else list(feature.levels)
