"""A fitted model, and all that can be asked of it."""

import os
from collections import deque
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from lrviz.api.validated import CrossValidated, coefficient_names, folds_of, gains_table
from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.base.lookup import find
from lrviz.core.data.arranging import find_level
from lrviz.core.data.labels import spell
from lrviz.core.estimate import UNDECIDED, Estimate
from lrviz.core.results.diagnose import Diagnosis
from lrviz.core.results.effects import (
    MarginalEffect,
    effect_curve,
    marginal_effects,
    reported_labels,
    usual_values,
)
from lrviz.core.results.fit_checks import binned, grouped_fit, hosmer_lemeshow
from lrviz.core.results.inference import ChiSquareTest, Goodness, Inference
from lrviz.core.results.influence import influence
from lrviz.core.results.odds_rows import Units
from lrviz.core.results.performance import Performance
from lrviz.core.results.result import Result, Tuning
from lrviz.core.results.term_tests import OTHER_ROWS, TermTest, compare, term_tests
from lrviz.core.settings import Decision
from lrviz.core.validation.bootstrap import bootstrap
from lrviz.core.validation.cross_validation import cross_validate
from lrviz.files import exporters
from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile, describe, with_performance
from lrviz.files.exporters.paper_table import paper_table
from lrviz.files.importing import in_memory
from lrviz.files.importing.cases import case_columns
from lrviz.files.tables import read_frame

if TYPE_CHECKING:
    import pandas as pd


class Fit:
    """A fitted model. Standard errors are computed when they are first needed."""

    def __init__(
        self,
        source: Result | ModelFile,
        decision: Decision,
        classes: NDArray[Any],
        X: Any = None,
        names: Sequence[str] | None = None,
    ) -> None:
        """`names` are those of all the columns given, where a formula chose among them."""
        self._source, self._names = source, names
        # While a second reference lives, pandas copies before a write, so the rows stay as fitted.
        self._rows = X.copy(deep=False) if hasattr(X, "iloc") else None
        self._given_rows = 0 if X is None else len(X)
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

    @cached_property
    def _judged(self) -> ModelFile:
        source, model = self._source, self._described
        return model if isinstance(source, ModelFile) else with_performance(model, source)

    @property
    def _result(self) -> Result:
        if isinstance(self._source, ModelFile):
            raise InputError("A model file does not hold its rows. Fit the model again for this.")
        return self._source

    @property
    def _inference(self) -> Inference:
        if self._result.inference is None:
            raise InputError(
                "This is for the exact fit, and not for the end of an optimiser's run."
            )
        return self._result.inference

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

    @property
    def performance(self) -> dict[str, Performance]:
        """Log-loss, AUC, Brier score and accuracy, on the `training` and any `held_out` rows."""
        return {str(rows): each for rows, each in self._judged.performance.items()}

    @property
    def tuning(self) -> Tuning | None:
        """How a penalty that was given as "cv" was chosen."""
        return self._source.tuning

    @property
    def covariance(self) -> "pd.DataFrame":
        """In the order and units of `coefficients`."""
        return report.covariance_frame(self._described, self._inference.covariance)

    def term_tests(self) -> "pd.DataFrame":
        """For each group of terms, the test of dropping it, and its variance inflation."""
        return _frame(list(term_tests(self._inference)), TermTest._fields)

    def compare(self, other: "Fit") -> ChiSquareTest:
        """The likelihood-ratio test against a model that this contains, or that contains this."""
        ours, theirs = self._inference, other._inference
        if not (
            self._rows is None or other._rows is None or self._rows.index.equals(other._rows.index)
        ):
            raise InputError(OTHER_ROWS)
        return compare(ours, theirs)

    def paper_table(self, per: Units | None = None) -> "pd.DataFrame":
        """Odds ratios by column and level, unadjusted and adjusted, `per` so many units."""
        return paper_table(self._result, self._described, per or {}).as_frame()

    def effect(self, column: str, at: Sequence[Any] | None = None) -> "pd.DataFrame":
        """The mean predicted probability, with that column set to each value in every row."""
        data = self._result.judged
        index = find(str(column), data.names, "column")
        levels = data.features[index].levels
        if at is None:
            values = usual_values(data, index)
        elif levels:
            values = np.array([find_level(spell(each), levels) for each in np.ravel(at)], float)
        else:
            values = np.ravel(np.asarray(at, float))
        curve = effect_curve(self._inference, data, index, values)
        rows = [
            (levels[int(value)] if levels else value, data.classes[label], *numbers)
            for label in reported_labels(self._estimate)
            for value, *numbers in zip(values, *(each[label] for each in curve[1:]), strict=True)
        ]
        return _frame(rows, ("value", "class", "probability", "std_error", "ci_low", "ci_high"))

    def marginal_effects(self) -> "pd.DataFrame":
        """Each column's mean slope of the probability; each level's difference from the first."""
        rows = list(marginal_effects(self._inference, self._result.judged))
        return _frame(rows, ("class", *MarginalEffect._fields[1:]))

    def influence(self) -> "pd.DataFrame":
        """Residuals, leverage and Cook's distance, under the index of the rows that were fitted."""
        import pandas as pd

        found = influence(self._inference)._asdict()
        places = self._result.problem.data.numbers[found.pop("rows")] - 1
        return pd.DataFrame(found, places if self._rows is None else self._rows.index[places])

    def binned_residuals(self, column: str | None = None, bins: int = 20) -> "pd.DataFrame":
        """Observed and predicted shares in bins of a column, or of the predicted probability."""
        data, estimate = self._result.problem.data, self._estimate
        probability, rows = estimate.probabilities(estimate.scores(data.columns)), []
        for label in reported_labels(estimate):
            along = (
                probability[label]
                if column is None
                else data.columns[find(column, data.names, "column")]
            )
            found = binned(data, along, label, probability[label], bins)
            rows += [(data.classes[label], *each) for each in zip(*found, strict=True)]
        return _frame(rows, ("class", "value", "observed", "predicted", "limit", "weight"))

    def hosmer_lemeshow(self) -> ChiSquareTest:
        """Whether the shares observed in ten groups of rows are those predicted."""
        return hosmer_lemeshow(self._inference)

    def deviance_test(self) -> ChiSquareTest:
        """For grouped data: whether a probability for each group would fit better."""
        return grouped_fit(self._inference).deviance

    def gains(self) -> "pd.DataFrame":
        """`gain` and `lift` by the likeliest tenths of the cases; `attrs` has `ks` and `gini`."""
        data = self._result.judged
        return gains_table(
            self._estimate, self._estimate.scores(data.columns), data.labels, data.weights
        )

    def cross_validate(self, folds: Any = 10, seed: int = 0) -> CrossValidated:
        """`folds` is a count, dealt out by class, or gives each row's fold."""
        solution = self._inference.solution
        dealt = folds_of(self._result.judged, folds, seed, self._given_rows)
        return CrossValidated(
            cross_validate(solution, dealt, seed), self._decision, self._given_rows
        )

    def bootstrap(self, count: int = 1000, seed: int = 0) -> "pd.DataFrame":
        """The coefficients of each resample: NaN if it has no fit, as `attrs["note"]` says."""
        import pandas as pd

        (resamples,) = deque(bootstrap(self._inference.solution, count, seed), maxlen=1)
        table = pd.DataFrame(resamples.coefficients, columns=coefficient_names(self._estimate))
        table.attrs["note"] = str(resamples.note)
        return table

    def predict_proba(self, X: Any) -> Floats:
        """Rows × classes. A row with a missing value or an unseen level is all NaN."""
        return self._estimate.predict(self._columns(X), self._decision)[0].T

    def predict(self, X: Any) -> NDArray[Any]:
        """Each row's class, or None where it cannot be scored or is undecided."""
        chosen = self._estimate.predict(self._columns(X), self._decision)[1]
        if (chosen == UNDECIDED).any():
            return np.array([*self.classes, None], dtype=object)[chosen]
        return self._classes[chosen]

    def export(
        self,
        path: str | os.PathLike[str],
        paper: bool | None = None,
        per: Units | None = None,
        dialect: str | None = None,
    ) -> None:
        """Write the model, in the format that the suffix names.

        With `paper`, a table is the paper's. That is the default for HTML, and with `per`.
        `dialect` names the database that a `.sql` is for.
        """
        exact = isinstance(self._source, Result) and self._source.inference is not None
        wanted = exporters.wants_paper(Path(path), True if per and paper is None else paper, exact)
        table = paper_table(self._result, self._described, per or {}) if wanted else None
        exporters.export(self._judged, Path(path), table, dialect)

    def to_sklearn(self) -> Any:
        """A fitted scikit-learn estimator that takes the same columns and predicts the same."""
        from lrviz.files.exporters.as_sklearn import to_sklearn

        named = self._rows is not None or not self._is_unnamed
        return to_sklearn(self._described, self._classes, named)

    def __repr__(self) -> str:
        return report.as_text(self._judged)

    def _repr_html_(self) -> str:
        return report.as_html(self._judged)

    @property
    def _is_unnamed(self) -> bool:
        names = [feature.name for feature in self._estimate.terms.features]
        return names == in_memory.names_of(np.empty((0, len(names))))

    def _columns(self, X: Any) -> Floats:
        """A DataFrame's columns are found by name, and an array's by position."""
        X, features = in_memory.as_table(X), self._estimate.terms.features
        names = [feature.name for feature in features]
        if self._names and isinstance(X, np.ndarray) and X.shape[1] == len(self._names):
            X = X[:, [self._names.index(name) for name in names]]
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


def _frame(rows: Sequence[Sequence[Any]], columns: Sequence[str]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(list(map(tuple, rows)), columns=list(columns))
