"""The numbers that a caption can ask for, such as {accuracy}, {pin1.loss} or {odds_ratio[2]}."""

import math
import re
from dataclasses import dataclass

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import share
from lrviz.core.base.wording import Phrase
from lrviz.core.results.inference import Uncertainty
from lrviz.core.results.metrics import Confusion
from lrviz.core.results.threshold_curve import ThresholdCurve
from lrviz.lab.frame import Frame, Snapshot


@dataclass(frozen=True)
class CaptionValues:
    """Of one run. Each of `MEANINGS` is a member: a number, or an array that takes a position."""

    _frame: Frame
    _now: Snapshot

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
        optimum = self._now.run.optimum
        return optimum.inference.uncertainty if optimum and optimum.inference else None


MEANINGS = {
    "rows": Phrase("training rows"),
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
}
ASKED = re.compile(
    rf"\{{(?:(?P<run>ovr|softmax|pin[1-9])\.)?(?P<name>{'|'.join(MEANINGS)})"
    r"(?:\[(?P<at>\d{1,4})\])?(?::(?P<form>\.\d[fg%]))?\}"
)


def facts_of(frame: Frame, run: str | None = None) -> CaptionValues | None:
    """Of the model in the threshold views or else the first, of the named model, or of a pin."""
    if not frame.runs:
        return None
    if run is None:
        return CaptionValues(frame, frame.binary or frame.snapshots[0])
    named = {each.estimate.model.name: each for each in frame.snapshots} | {
        f"pin{pin.place + 1}": Snapshot(pin.run, pin.estimate, frame.experiment.decision, False)
        for pin in frame.pinned
    }
    return CaptionValues(frame, named[run]) if run in named else None


def filled(text: str, frame: Frame | None) -> str:
    """With each fact's number: "…" until there is a frame, and "?" where there is no such."""

    def answer(asked: re.Match[str]) -> str:
        facts = facts_of(frame, asked["run"]) if frame else None
        with np.errstate(all="ignore"):
            value = getattr(facts, asked["name"]) if facts else None
        if isinstance(value, np.ndarray):
            at = int(asked["at"] or 0)
            value = value[at].item() if at < len(value) else None
        if value is None or not math.isfinite(value):
            return "?" if frame else "…"
        if 0.5 < value < 1 and not asked["form"]:
            return share(value, 3).rstrip("0")
        usual = ",.0f" if value == round(value) or abs(value) >= 100 else ".3g"
        return format(value, asked["form"] or usual).replace("-", "−")

    return ASKED.sub(answer, text)


def meaning(asked: str) -> str:
    return MEANINGS[asked.strip("{}").partition("[")[0]]


def on_offer(frame: Frame | None) -> dict[str, str]:
    """Each fact that there is, as it is asked for, with its number."""
    facts = facts_of(frame) if frame else None
    with np.errstate(all="ignore"):
        numbered = [name for name in MEANINGS if isinstance(getattr(facts, name, None), np.ndarray)]
    asked = (f"{{{name}{'[1]' * (name in numbered)}}}" for name in MEANINGS)
    return {each: number for each in asked if (number := filled(each, frame)) != "?"}
