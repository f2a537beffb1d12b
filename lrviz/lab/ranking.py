"""How a two-class model ranks some rows: all that does not depend on the threshold."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.models import Model
from lrviz.core.results.threshold_curve import Calibration, ThresholdCurve, calibration
from lrviz.lab.worker import pulse

BINS = 25
_KEPT = 1000


class Ranking:
    def __init__(
        self, model: Model, scores: Floats, positive: Mask, weights: Floats, seen: float = 1.0
    ) -> None:
        """`seen` is the number of cases looked at, per unit of weight."""
        self._seen = seen
        self._model, self._scores, self._positive, self._weights = model, scores, positive, weights

    @cached_property
    def threshold_curve(self) -> ThresholdCurve:
        return ThresholdCurve.of(self._model, self._scores, self._positive, self._weights)

    @cached_property
    def histograms(self) -> list[Floats]:
        """Of the negative rows' probabilities, and of the positive."""
        bins = np.minimum(self._probabilities * BINS, BINS - 1).astype(np.intp)
        bins += BINS * self._positive
        return list(np.bincount(bins, self._weights, 2 * BINS).astype(float).reshape(2, BINS))

    @cached_property
    def calibration(self) -> Calibration:
        return calibration(self.threshold_curve, self._seen)

    @cached_property
    def _probabilities(self) -> Floats:
        return self._model.own_probabilities(self._scores)

    def condensed(self) -> "Ranking":
        """With everything worked out and the rows let go, so that it is quick to draw."""
        for name in ("histograms", "calibration"):
            getattr(self, name)
            pulse()
        del self._probabilities
        if self.threshold_curve.has_both_classes:
            self.threshold_curve = _Outline.of_sweep(self.threshold_curve)
        del self._scores, self._positive, self._weights
        return self


@dataclass(frozen=True, eq=False)
class _Outline(ThresholdCurve):
    """Some entries of a long curve. Its ROC's convex hull is among them, and so is the best
    threshold for any costs, for F1 and for Youden's index."""

    exact: Mask
    areas: tuple[float, float]

    @classmethod
    def of_sweep(cls, whole: ThresholdCurve) -> "_Outline":
        from scipy.optimize import isotonic_regression

        entries = np.flatnonzero(whole.reachable)
        rows = np.diff((whole.hits + whole.false_alarms)[entries])
        hull = np.zeros(1, dtype=np.intp)
        if len(rows):
            shares = np.diff(whole.hits[entries]) / rows
            hull = isotonic_regression(shares, weights=rows, increasing=False).blocks
        pulse()
        last = len(whole.hits) - 1
        chosen = np.union1d(entries[hull], np.linspace(0, last, _KEPT).astype(np.intp))
        kept = np.union1d(chosen, np.minimum(chosen + 1, last))  # each with the level that ends it
        return cls(
            np.append(whole.levels[kept], 0.0),
            whole.hits[kept],
            whole.false_alarms[kept],
            whole.reachable[kept] & np.isin(kept, chosen),
            (whole.auc, whole.average_precision),
        )

    @cached_property
    def reachable(self) -> Mask:
        return self.exact

    @property
    def auc(self) -> float:
        return self.areas[0]

    @property
    def average_precision(self) -> float:
        return self.areas[1]
