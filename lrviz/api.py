"""The library: `fit`, and the `Fit` that it returns."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.estimate import UNDECIDED, Estimate
from lrviz.core.results.diagnose import Diagnosis
from lrviz.core.results.inference import Goodness
from lrviz.core.results.result import Result
from lrviz.core.settings import Decision, ModelSettings, TrainingSettings
from lrviz.files import exporters
from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile, describe, read_model
from lrviz.files.importing import in_memory
from lrviz.files.importing.cases import case_columns
from lrviz.files.importing.selection import WAYS_TO_WEIGH
from lrviz.files.tables import read_frame
from lrviz.lab.fitting import choose_model, fit_dataset

if TYPE_CHECKING:
    import pandas as pd


class Fit:
    """A fitted model. Standard errors are computed when they are first needed."""

    def __init__(
        self, source: Result | ModelFile, decision: Decision, classes: NDArray[Any], X: Any = None
    ) -> None:
        self._source = source
        # While a second reference lives, pandas copies before a write, so the rows stay as fitted.
        self._rows = X.copy(deep=False) if hasattr(X, "iloc") else None
        self._decision = decision
        self._classes = classes
        self.log_likelihood: float | None = source.log_likelihood
        self.converged: bool = source.converged
        self.diagnoses: tuple[Diagnosis, ...] = source.diagnoses

    @cached_property
    def _estimate(self) -> Estimate:
        return self._source.estimate

    @cached_property
    def _described(self) -> ModelFile:
        source = self._source
        return source if isinstance(source, ModelFile) else describe(source, self._decision)

    @property
    def classes(self) -> list[Any]:
        """In the order of `predict_proba`'s columns."""
        return list(self._classes.tolist())

    @property
    def positive(self) -> Any:
        """The class whose probability a two-class model gives; None for the others."""
        return self.classes[self._estimate.positive] if self._estimate.model.binary else None

    @property
    def coefficients(self) -> "pd.DataFrame":
        """A row for each class and term, in the data's units, with NaN where there is no value."""
        return report.as_frame(self._described)

    @property
    def goodness(self) -> Goodness | None:
        """AIC, BIC, McFadden's R² and the likelihood-ratio test; None unless the fit is exact."""
        return self._described.goodness

    def predict_proba(self, X: Any) -> Floats:
        """Rows × classes. A row with a missing value or an unseen level is all NaN."""
        return self._estimate.predict(self._columns(X), self._decision)[0].T

    def predict(self, X: Any) -> NDArray[Any]:
        """Each row's class, or None where it cannot be scored or is undecided."""
        chosen = self._estimate.predict(self._columns(X), self._decision)[1]
        if (chosen == UNDECIDED).any():
            return np.array([*self.classes, None], dtype=object)[chosen]
        return self._classes[chosen]

    def export(self, path: str | os.PathLike[str]) -> None:
        """Write the model, in the format that the suffix names."""
        exporters.export(self._described, Path(path))

    def to_sklearn(self) -> Any:
        """A fitted scikit-learn estimator that takes the same columns and predicts the same."""
        from lrviz.files.exporters.as_sklearn import to_sklearn

        named = self._rows is not None or not self._is_unnamed
        return to_sklearn(self._described, self._classes, named)

    def __repr__(self) -> str:
        return report.as_text(self._described)

    def _repr_html_(self) -> str:
        return report.as_html(self._described)

    @property
    def _is_unnamed(self) -> bool:
        names = [feature.name for feature in self._estimate.terms.features]
        return names == in_memory.names_of(np.empty((0, len(names))))

    def _columns(self, X: Any) -> Floats:
        """A DataFrame's columns are found by name, and an array's by position."""
        X, features = in_memory.as_table(X), self._estimate.terms.features
        names = [feature.name for feature in features]
        by_position = self._is_unnamed and not set(names) & set(in_memory.names_of(X))
        if isinstance(X, np.ndarray) or by_position:
            if X.shape[1] != len(names):
                raise InputError(f"X has {X.shape[1]} columns, but the model has {len(names)}.")
        elif in_memory.names_of(X) != names:
            return case_columns(features, read_frame(X))[0]
        numbers = None if any(each.levels for each in features) else in_memory.numbers_of(X)
        if numbers is not None:
            return numbers
        return case_columns(features, read_frame(in_memory.frame_of(X).set_axis(names, axis=1)))[0]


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

    `settings` are named as the command's flags are: `degree`, `l2`, `l1`, `firth`, `standardise`,
    `balance`, `threshold` and `min_confidence`; and for a run, `optimiser`, `rate` and the like.
    """
    amounts = dict(zip(WAYS_TO_WEIGH, (weights, trials, failures, sampling_weights), strict=True))
    given, classes = in_memory.dataset_of(X, y, positive, categorical, exact_labels, **amounts)
    data, model = choose_model(given, model, positive is not None)
    if data is not given:
        classes = np.array([data.classes[0], classes[given.positive]], dtype=object)
    fitting, decision = (
        {name: settings.pop(name) for name in kind.declared() if name in settings}
        for kind in (ModelSettings, Decision)
    )
    if unknown := settings.keys() - TrainingSettings.declared().keys() - {"seed"}:
        raise TypeError(f"fit() got an unexpected keyword argument {min(unknown)!r}")
    rule = Decision(**decision)
    result = fit_dataset(data, ModelSettings(model, **fitting), **settings)
    return Fit(result, rule, classes, X)


def load_model(path: str | os.PathLike[str]) -> Fit:
    """Read a model that was exported as JSON. Its classes are text."""
    model = read_model(Path(path))
    return Fit(model, model.decision, np.array(model.classes, dtype=object))
