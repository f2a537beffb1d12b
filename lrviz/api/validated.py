"""What cross-validation gives the library's user: scores, and a penalty's path."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.errors import InputError
from lrviz.core.data.dataset import Dataset
from lrviz.core.estimate import Estimate
from lrviz.core.results.performance import Performance
from lrviz.core.results.threshold_curve import ThresholdCurve
from lrviz.core.settings import Decision
from lrviz.core.validation.cross_validation import AucDifference, OutOfFold
from lrviz.core.validation.folds import Folds
from lrviz.core.validation.path import PathSoFar
from lrviz.files.exporters import report
from lrviz.files.importing.levels import factorise

if TYPE_CHECKING:
    import pandas as pd


def folds_of(data: Dataset, folds: Any, seed: int, given_rows: int) -> Folds:
    """From a count, or from each given row's fold."""
    if isinstance(folds, int | np.integer):
        return Folds.dealt(data, int(folds), seed)
    names = np.asarray(folds)
    if names.shape != (given_rows,) or (codes := factorise(names)[0]).min() < 0:
        raise InputError(
            f"folds must be a count, or name a fold for each of the {given_rows:,} rows."
        )
    return Folds.given(data, codes[data.numbers - 1])


def coefficient_names(estimate: Estimate) -> list[str]:
    owners = [""] if estimate.model.binary else [f"{each}: " for each in estimate.reported_classes]
    return [owner + term for owner in owners for term in estimate.terms.names]


def gains_table(
    like: Estimate, scores: Floats, labels: Ints, weights: Floats | None
) -> "pd.DataFrame":
    import pandas as pd

    if not like.model.binary:
        raise InputError("Gains and lift are for a two-class model.")
    curve = ThresholdCurve.of(like.model, scores[0], labels == like.positive, weights)
    called = np.arange(1, 11) / 10
    gain = np.interp(called, curve.called, curve.recall)
    table = pd.DataFrame({"share": called, "gain": gain, "lift": gain / called})
    table.attrs = {"ks": curve.ks, "gini": curve.gini}
    return table


class CrossValidated:
    """Scores of the pooled out-of-fold predictions. One that has no value is None."""

    def __init__(self, found: OutOfFold, decision: Decision, given_rows: int) -> None:
        self._found, self._decision, self._given_rows = found, decision, given_rows
        self._pooled = pooled = found.performance(decision)
        self.log_loss, self.auc = pooled.log_loss, pooled.auc
        self.brier, self.accuracy = pooled.brier, pooled.accuracy
        self.notes = tuple(map(str, found.notes))

    @cached_property
    def std_error(self) -> Performance:
        """Of each score, from its spread over the folds."""
        return self._found.std_errors(self._decision)

    @cached_property
    def probabilities(self) -> Any:
        """Rows × classes; the mean over a row's cases. NaN for a row that was not scored."""
        found, folds = self._found, self._found.folds
        rows, size = folds.data.numbers[folds.rows] - 1, self._given_rows
        chances = found.like.probabilities(found.scores) * folds.weights
        sums = np.column_stack([np.bincount(rows, each, size) for each in chances])
        totals = np.bincount(rows, folds.weights, size)[:, None]
        return sums / np.where(totals > 0, totals, np.nan)

    def gains(self) -> "pd.DataFrame":
        """As `Fit.gains`, of the out-of-fold predictions."""
        found, kept = self._found, self._found.folds.weights > 0
        labels, weights = found.folds.labels[kept], found.folds.weights[kept]
        return gains_table(found.like, found.scores[:, kept], labels, weights)

    def compare_auc(self, other: "CrossValidated") -> AucDifference:
        """This one's AUC less the other's, on the same folds."""
        return self._found.auc_against(other._found)

    def __repr__(self) -> str:
        scores = report.performance_words("cross-validated", self._pooled, self.std_error)
        return "\n".join([scores, *self.notes])


class PenaltyPath:
    """`best` has the least loss, and `one_se` is the strongest within a standard error of it."""

    def __init__(self, path: PathSoFar) -> None:
        self._path, self.notes = path, tuple(map(str, path.notes))
        self.best, self.one_se = path.strengths[[path.best, path.one_se]].tolist()

    @cached_property
    def table(self) -> "pd.DataFrame":
        """`strength`, `cv_loss` and `cv_error`; the strongest first."""
        import pandas as pd

        path = self._path
        return pd.DataFrame(
            {"strength": path.strengths, "cv_loss": path.cv_loss, "cv_error": path.cv_error}
        )

    @cached_property
    def coefficients(self) -> "pd.DataFrame":
        """On all the rows and in the data's units: a row for each strength."""
        import pandas as pd

        estimates = [self._path.problem.estimate(each) for each in self._path.thetas]
        rows = [each.coefficients.ravel() for each in estimates]
        index = pd.Index(self._path.strengths, name="strength")
        return pd.DataFrame(rows, index, coefficient_names(estimates[0]))

    def __repr__(self) -> str:
        return f"best {self.best:.3g}, one_se {self.one_se:.3g}\n{self.table}"
