"""The numbers that a caption can ask for, such as {accuracy}, {pin1.loss} or {odds_ratio[2]}."""

import difflib
import math
import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import share
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.results.inference import Inference, Uncertainty
from lrviz.core.results.metrics import Confusion
from lrviz.core.results.result import Result
from lrviz.core.results.threshold_curve import ThresholdCurve
from lrviz.core.validation.cross_validation import OutOfFold
from lrviz.lab.frame import Frame, Snapshot
from lrviz.lab.run import Stop
from lrviz.lab.validated import out_of_fold


@dataclass(frozen=True)
class CaptionValues:
    """Of one run. Each of `MEANINGS` is a member: a number, or an array that takes a position."""

    _frame: Frame
    _now: Snapshot
    _row: int = 0  # the selected one

    @property
    def rows(self) -> int:
        return self._frame.split.training_count

    @property
    def count(self) -> Floats:
        return self._frame.split.training.counts.astype(int)

    @property
    def terms(self) -> int:
        return self._now.estimate.theta.size

    @property
    def rate(self) -> float:
        return self._now.run.plan.training.rate

    @property
    def safe_rate(self) -> float:
        return self._now.run.safe_rate

    @property
    def steps(self) -> int:
        return self._now.run.last

    @property
    def loss(self) -> float:
        return self._now.estimate.mean_loss(self._now.run.problem.data)

    @property
    def held_out_loss(self) -> float | None:
        data = self._now.run.held_out
        return self._now.estimate.mean_loss(data) if data else None

    @property
    def last_loss(self) -> float:
        return float(self._now.run.losses[-1])

    @property
    def best_loss(self) -> float:
        return self._now.run.best_loss

    @property
    def log_likelihood(self) -> float | None:
        return self._now.run.problem.log_likelihood(self.loss)

    @property
    def best_log_likelihood(self) -> float | None:
        optimum = self._now.run.optimum
        return optimum.log_likelihood if optimum else None

    @property
    def coefficient(self) -> Floats:
        return self._now.estimate.coefficients.ravel()

    @property
    def odds_ratio(self) -> Floats:
        return self._now.estimate.odds_ratios.ravel()

    @property
    def low(self) -> Floats | None:
        return self._uncertainty.low.ravel() if self._uncertainty else None

    @property
    def high(self) -> Floats | None:
        return self._uncertainty.high.ravel() if self._uncertainty else None

    @property
    def true_coefficient(self) -> Floats:
        return np.array(self._frame.experiment.synthetic.true_coefficients or ())

    @property
    def crossing(self) -> float | None:
        """Where a straight model of one feature meets the threshold."""
        if self.terms != 2:
            return None
        intercept, slope = self.coefficient
        return float((self._now.estimate.model.score_at(self.threshold) - intercept) / slope)

    @property
    def outside(self) -> int:
        """The rows whose score is no probability."""
        return self._frame.split.drawn.cases_among(
            (np.abs(self._now.scores - 0.5) > 0.5).any(axis=0)
        )

    @property
    def threshold(self) -> float:
        return self._now.decision.threshold

    @property
    def accuracy(self) -> float | None:
        return self._counts.accuracy

    @property
    def held_out_accuracy(self) -> float | None:
        return self._now.confusion(held_out=True).accuracy if self._frame.split.held_out else None

    @property
    def errors(self) -> int:
        return round(float(self._counts.counts.sum() - self._counts.counts.trace()))

    @property
    def undecided(self) -> int:
        return round(float(self._counts.undecided.sum()))

    @property
    def precision(self) -> float | None:
        return self._counts.precision(self._now.estimate.positive)

    @property
    def recall(self) -> float | None:
        return self._counts.recall(self._now.estimate.positive)

    @property
    def false_yes(self) -> float:
        return self._counts.mistakes(self._now.estimate.positive)[0]

    @property
    def false_no(self) -> float:
        return self._counts.mistakes(self._now.estimate.positive)[1]

    @property
    def cost(self) -> float:
        return self._frame.experiment.costs.of(self.false_yes, self.false_no)

    @property
    def least_cost(self) -> float | None:
        threshold_curve, costs = self._threshold_curve, self._frame.experiment.costs
        return (
            float(threshold_curve.cost(costs)[threshold_curve.reachable].min())
            if threshold_curve
            else None
        )

    @property
    def cheapest_threshold(self) -> float | None:
        threshold_curve = self._threshold_curve
        return (
            threshold_curve.best(-threshold_curve.cost(self._frame.experiment.costs))
            if threshold_curve
            else None
        )

    @property
    def auc(self) -> float | None:
        return self._threshold_curve.auc if self._threshold_curve else None

    @property
    def disagreements(self) -> int:
        return self._frame.disagreements

    @property
    def converged(self) -> int:
        return int(self._now.run.stop is Stop.CONVERGED)

    @property
    def least_cost_at_recall(self) -> Floats | None:
        curve = self._threshold_curve
        if curve is None or self._now.run.split.sampled:  # that curve has only some thresholds
            return None
        costs = np.where(curve.reachable, curve.cost(self._frame.experiment.costs), np.inf)
        least = np.minimum.accumulate(costs[::-1])[::-1]
        return least[np.searchsorted(curve.recall, np.arange(101) / 100 - 1e-12)]

    @property
    def mean(self) -> Floats:
        return np.append(1.0, self._now.run.standard_terms.centre)

    @property
    def deviation(self) -> Floats:
        return np.append(0.0, self._now.run.standard_terms.scale)

    @property
    def value(self) -> Floats:
        return self._now.estimate.terms.as_given(self._frame.split.drawn.columns[:, self._row])

    @property
    def label(self) -> int:
        label, estimate = int(self._now.labels[self._row]), self._now.estimate
        return int(label == estimate.positive) if estimate.model.binary else label

    @property
    def score(self) -> Floats:
        return self._now.scores[:, self._row]

    @property
    def probability(self) -> Floats:
        return self._now.estimate.model.own_probabilities(self._now.scores[:, [self._row]])[:, 0]

    @property
    def kept(self) -> int:
        return int(np.count_nonzero(np.abs(self._now.estimate.theta[:, 1:]).sum(axis=0)))

    @property
    def aic(self) -> float | None:
        goodness = self._exact.goodness if self._exact else None
        return goodness.aic if goodness else None

    @property
    def validated_loss(self) -> float | None:
        optimum = self._now.run.optimum
        return _validated(optimum).performance(self._now.decision).log_loss if optimum else None

    @property
    def _exact(self) -> Inference | None:
        return self._now.run.optimum.inference if self._now.run.optimum else None

    @property
    def _counts(self) -> Confusion:
        return self._now.confusion(held_out=False)

    @property
    def _threshold_curve(self) -> ThresholdCurve | None:
        return (
            self._now.exact_ranking(False).threshold_curve
            if self._now.estimate.model.binary
            else None
        )

    @property
    def _uncertainty(self) -> Uncertainty | None:
        return self._exact.uncertainty if self._exact else None


@lru_cache(maxsize=2)
def _validated(result: Result) -> OutOfFold:
    return out_of_fold(result, lambda _: None)


MEANINGS = {
    "rows": Phrase("the number of training rows"),
    "count": Phrase("rows of a class"),
    "terms": Phrase("coefficients in the model"),
    "rate": Phrase("learning rate"),
    "safe_rate": Phrase("a learning rate that cannot overshoot"),
    "steps": Phrase("steps in the whole run"),
    "loss": Phrase("loss at the cursor"),
    "held_out_loss": Phrase("loss on the held-out rows"),
    "last_loss": Phrase("loss at the end of the run"),
    "best_loss": Phrase("loss of the exact fit"),
    "log_likelihood": Phrase("log-likelihood at the cursor"),
    "best_log_likelihood": Phrase("log-likelihood of the exact fit"),
    "coefficient": Phrase("a coefficient at the cursor"),
    "odds_ratio": Phrase("an odds ratio at the cursor"),
    "low": Phrase("low end of the exact fit's 95% interval"),
    "high": Phrase("high end of the exact fit's 95% interval"),
    "true_coefficient": Phrase("a coefficient that made the data"),
    "crossing": Phrase("where the curve meets the threshold"),
    "outside": Phrase("rows with a score outside 0 to 1"),
    "threshold": Phrase("threshold"),
    "accuracy": Phrase("accuracy"),
    "held_out_accuracy": Phrase("accuracy on the held-out rows"),
    "errors": Phrase("misclassified rows"),
    "undecided": Phrase("undecided rows"),
    "precision": Phrase("precision"),
    "recall": Phrase("recall"),
    "false_yes": Phrase("rows wrongly called positive"),
    "false_no": Phrase("rows wrongly called negative"),
    "cost": Phrase("total cost"),
    "least_cost": Phrase("lowest cost of any threshold"),
    "cheapest_threshold": Phrase("threshold with the lowest cost"),
    "auc": Phrase("area under the ROC curve"),
    "disagreements": Phrase("rows on which the two models disagree"),
    "converged": Phrase("1 if the run converges, or else 0"),
    "least_cost_at_recall": Phrase("lowest cost with a recall of at least so many percent"),
    "mean": Phrase("a term's mean"),
    "deviation": Phrase("a term's standard deviation"),
    "value": Phrase("a term's value in the selected row"),
    "label": Phrase("the selected row's label"),
    "score": Phrase("the selected row's score"),
    "probability": Phrase("the selected row's probability"),
    "kept": Phrase("terms whose coefficient is not 0"),
    "aic": "AIC",
    "validated_loss": Phrase("cross-validated loss"),
}
ASKED = re.compile(
    rf"\{{(?:(?P<moment>before|after)\.)?(?:(?P<run>ovr|softmax|pin[1-9])\.)?(?P<name>{'|'.join(MEANINGS)})"
    r"(?:\[(?P<at>\d{1,4})\])?(?::(?P<form>\.\d[fg%]))?\}"
)


_BRACED = re.compile(r"\{[A-Za-z][\w.]*(?:\[[^]{}]*\])?(?::[^{}]*)?\}")
_MATHS = re.compile(r"\$\$.*?\$\$|\$[^$\n]*\$", re.DOTALL)


def facts_of(frame: Frame, run: str | None = None, row: int | None = None) -> CaptionValues | None:
    """Of the model in the threshold views or else the first, of the named model, or of a pin."""
    if not frame.runs:
        return None
    row = row if row is not None and row < frame.split.drawn.rows else 0
    if run is None:
        return CaptionValues(frame, frame.binary or frame.snapshots[0], row)
    named = {each.estimate.model.name: each for each in frame.snapshots} | {
        f"pin{pin.place + 1}": Snapshot(pin.run, pin.estimate, frame.experiment.decision, False)
        for pin in frame.pinned
    }
    return CaptionValues(frame, named[run], row) if run in named else None


@dataclass(frozen=True)
class SceneNumbers:
    """Those of one moment of a scene, which can also ask for its first and its last."""

    now: Frame
    before: Frame | None = None
    after: Frame | None = None
    row: int | None = None

    def value(self, asked: re.Match[str]) -> float | None:
        frame = getattr(self, asked["moment"] or "now") or self.now
        facts = facts_of(frame, asked["run"], self.row)
        try:
            with np.errstate(all="ignore"):
                value = getattr(facts, asked["name"]) if facts else None
        except InputError:  # such as too few rows for the folds
            return None
        if isinstance(value, np.ndarray):
            at = int(asked["at"] or 0)
            value = value[at].item() if at < len(value) else None
        return value if value is not None and math.isfinite(value) else None

    def filled(self, text: str) -> str:
        """With each fact's number, and "?" where there is no such."""
        return ASKED.sub(lambda asked: written(self.value(asked), asked["form"]), text)

    def slips(self, text: str) -> list[str]:
        """What is wrong with each thing in braces that gives no number."""
        found: list[str] = [
            Phrase("This scene has no number for {asked}.", asked=each[0])
            for each in ASKED.finditer(text)
            if self.value(each) is None
        ]
        for typed in _BRACED.findall(_MATHS.sub("", ASKED.sub("", text))):
            name = re.split(r"[\[:}]", typed[1:])[0].rpartition(".")[2]
            near = difflib.get_close_matches(name.lower(), MEANINGS, 1)
            found.append(
                Phrase(
                    "{typed} is no number. Did you mean {near}?", typed=typed, near=f"{{{near[0]}}}"
                )
                if near
                else Phrase("{typed} is no number.", typed=typed)
            )
        return found

    def on_offer(self) -> dict[str, str]:
        """Each fact that there is, as it is asked for, with its number."""
        slow = self.now.split.sampled or self.now.experiment.fitting.tuned
        names = [name for name in MEANINGS if not (slow and name == "validated_loss")]
        asked = (f"{{{name}{_USUAL_POSITIONS.get(name, '')}}}" for name in names)
        return {each: number for each in asked if (number := self.filled(each)) != "?"}


_USUAL_POSITIONS = {"least_cost_at_recall": "[90]"} | dict.fromkeys(
    (
        "count",
        "coefficient",
        "odds_ratio",
        "low",
        "high",
        "true_coefficient",
        "mean",
        "deviation",
        "value",
    ),
    "[1]",
)


def written(value: float | None, form: str | None = None) -> str:
    if value is None:
        return "?"
    if 0.5 < value < 1 and not form:
        return share(value, 3).rstrip("0")
    usual = ",.0f" if value == round(value) or abs(value) >= 100 else ".3g"
    return format(value, form or usual).replace("-", "−")


def meaning(asked: str) -> str:
    return MEANINGS[asked.strip("{}").partition("[")[0]]
