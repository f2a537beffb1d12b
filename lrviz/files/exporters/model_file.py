"""The model file: a fit's full description, which reports and exports are made from."""

import math
from itertools import product
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import Struct

from lrviz.core.base.errors import InputError
from lrviz.core.data.dataset import Feature
from lrviz.core.data.scaled_terms import ScaledTerms
from lrviz.core.data.terms import count_polynomial_terms, polynomial_terms
from lrviz.core.estimate import Estimate
from lrviz.core.models import MODELS
from lrviz.core.results.diagnose import NO_PROFILE, Diagnosis
from lrviz.core.results.inference import Goodness, Uncertainty
from lrviz.core.results.result import Result
from lrviz.core.settings import Decision, ModelSettings

FORMAT = 1


class RowCounts(Struct, frozen=True):
    used: int
    dropped: int
    held_out: int  # cases
    cases: int | float | None = None  # the total weight

    def __post_init__(self) -> None:
        if self.cases is None:  # a file from before there were weights
            msgspec.structs.force_setattr(self, "cases", self.used)


class Weights(Struct, frozen=True):
    kind: Literal["counts", "trials", "sampling"] | None = None
    column: str | None = None
    balance: bool = False

    @property
    def need_sandwich(self) -> bool:
        return self.balance or self.kind == "sampling"


class Penalty(Struct, frozen=True):
    l2: float
    l1: float
    firth: bool
    standardise: bool


class TrainingStep(Struct, frozen=True):
    """Where in a run the coefficients were taken, if they are not the exact fit."""

    optimiser: str
    step: int
    loss_above_optimum: float


class Coefficient(Struct, frozen=True):
    label: str = msgspec.field(name="class")
    term: str
    estimate: float | None
    std_error: float | None
    z: float | None
    p_value: float | None
    ci_low: float | None
    ci_high: float | None
    odds_ratio: float | None
    odds_ratio_low: float | None = None
    odds_ratio_high: float | None = None

    def __post_init__(self) -> None:
        """They follow from the rest, and so a file that lacks them gains them."""
        for name, limit in (("odds_ratio_low", self.ci_low), ("odds_ratio_high", self.ci_high)):
            known = self.odds_ratio is not None and limit is not None and abs(limit) < 700
            msgspec.structs.force_setattr(self, name, math.exp(limit or 0) if known else None)


class Scoring(Struct, frozen=True):
    """Scores are `intercepts + weights · terms`, the terms made of `(value − origin) / unit`."""

    origin: list[float]
    unit: list[float]
    intercepts: list[float]
    weights: list[list[float]]


class ModelFile(Struct, frozen=True):
    format: Literal[1]
    model: str
    target: str
    classes: tuple[str, ...]
    positive: str | None
    threshold: float
    min_confidence: float
    features: tuple[Feature, ...]
    degree: int
    penalty: Penalty
    rows: RowCounts
    converged: bool
    run: TrainingStep | None
    log_likelihood: float | None
    goodness: Goodness | None
    coefficients: list[Coefficient]
    diagnoses: tuple[Diagnosis, ...]
    notes: tuple[str, ...]
    scoring: Scoring
    weights: Weights = Weights()
    settings: dict[str, Any] = {}  # those of the model and the run that are not the defaults

    def __post_init__(self) -> None:
        """Check what the types cannot: ranges, and that the parts fit one another."""
        ModelSettings(self.model, self.degree)
        Decision(self.threshold, self.min_confidence)
        model, scoring = MODELS.get(self.model), self.scoring
        if not (
            model
            and len(self.classes) >= 2
            and (not model.binary or (len(self.classes) == 2 and self.positive in self.classes))
            and len(scoring.origin) == len(scoring.unit) == len(self.features) > 0
            and all(scoring.unit)
            and len(scoring.intercepts) == len(scoring.weights) == model.outputs(len(self.classes))
            and set(map(len, scoring.weights))
            == {count_polynomial_terms(self.features, self.degree) - 1}
        ):
            raise ValueError("its scoring does not match its model, features and classes")

    @property
    def decision(self) -> Decision:
        return Decision(self.threshold, self.min_confidence)

    @property
    def estimate(self) -> Estimate:
        scoring = self.scoring
        theta = np.column_stack([scoring.intercepts, scoring.weights])
        zeros = np.zeros(theta.shape[1] - 1)
        origin, unit = np.array(scoring.origin), np.array(scoring.unit)
        terms = ScaledTerms(
            polynomial_terms(self.features, self.degree),
            origin,
            unit,
            zeros,
            zeros + 1,
            plain=False,
        )
        positive = self.classes.index(self.positive) if self.positive in self.classes else 1
        return Estimate(MODELS[self.model], terms, theta, self.classes, positive)

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"


def describe(result: Result, decision: Decision) -> ModelFile:
    estimate, progress = result.estimate, result.progress
    data, settings, terms = result.problem.data, result.problem.settings, estimate.terms
    intercepts, weights = terms.fold(estimate.theta)
    coefficients, weighting = _coefficients(result), data.weighting
    kind, column = (weighting.kind, weighting.column) if weighting else (None, None)
    lacking = any(
        row.std_error is not None and None in (row.p_value, row.ci_low, row.ci_high)
        for row in coefficients
    )
    return ModelFile(
        format=1,
        model=estimate.model.name,
        target=data.target,
        classes=data.classes,
        positive=data.classes[data.positive] if estimate.model.binary else None,
        threshold=float(decision.threshold),
        min_confidence=float(decision.min_confidence),
        features=data.features,
        degree=int(settings.degree),
        penalty=Penalty(
            float(settings.l2), float(settings.l1), bool(settings.firth), bool(settings.standardise)
        ),
        rows=RowCounts(
            data.table_rows,
            data.dropped,
            result.held_out,
            data.total if kind == "sampling" else data.cases,
        ),
        weights=Weights(kind, column, bool(settings.balance)),
        settings=settings.changed() | (progress.training.changed() if progress else {}),
        converged=result.converged,
        run=TrainingStep(progress.training.optimiser, progress.step, progress.gap)
        if progress
        else None,
        log_likelihood=result.log_likelihood,
        goodness=result.inference.goodness if result.inference else None,
        coefficients=coefficients,
        # Phrases become plain strings, as msgspec encodes no subclass of str.
        diagnoses=tuple(
            Diagnosis(each.kind, tuple(map(str, each.terms)), str(each.message))
            for each in (*result.diagnoses, *[NO_PROFILE] * lacking)
        ),
        notes=tuple(map(str, data.notes)),
        scoring=Scoring(
            terms.origin.tolist(), terms.unit.tolist(), intercepts[:, 0].tolist(), weights.tolist()
        ),
    )


def _coefficients(result: Result) -> list[Coefficient]:
    estimate = result.estimate
    values = estimate.coefficients
    doubt = result.inference.uncertainty if result.inference else Uncertainty.unknown(values)
    odds_ratios = estimate.odds_ratios
    if result.inference:
        solution = result.inference.solution
        odds_ratios[solution.unbounded | solution.withheld] = np.nan
        values = np.where(solution.withheld, np.nan, values)
    columns = [values, doubt.std_error, doubt.z, doubt.p_value, doubt.low, doubt.high, odds_ratios]
    table = np.reshape(columns, (len(columns), -1)).T.tolist()
    names = product(estimate.reported_classes, map(str, estimate.terms.names))
    return [
        Coefficient(label, term, *(each if math.isfinite(each) else None for each in row))
        for (label, term), row in zip(names, table, strict=True)
    ]


class _Version(Struct):
    format: int


def read_model(path: Path) -> ModelFile:
    try:
        text = path.read_bytes()
        if (version := msgspec.json.decode(text, type=_Version).format) > FORMAT:
            raise InputError(f"{path.name} is in format {version}: it needs a newer lrviz.")
        return msgspec.json.decode(text, type=ModelFile)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"{path.name} is not a whole lrviz model file: {error}.") from error
