"""The model file: a fit's full description, which reports and exports are made from."""

import math
from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import Struct

from lrviz.core.base.errors import InputError
from lrviz.core.data.coding import formula_terms, polynomial_terms, splines
from lrviz.core.data.dataset import Feature
from lrviz.core.data.factors import Spline
from lrviz.core.data.formula import Variable
from lrviz.core.data.scaled_terms import ScaledTerms
from lrviz.core.data.terms import TermList
from lrviz.core.estimate import Estimate
from lrviz.core.models import MODELS
from lrviz.core.results.diagnose import IMPRECISE, NO_PROFILE, Diagnosis
from lrviz.core.results.inference import Goodness, Inference, Uncertainty
from lrviz.core.results.performance import Performance
from lrviz.core.results.result import Result, Tuning
from lrviz.core.results.term_tests import kind_of_test, term_tests
from lrviz.core.settings import Decision, ModelSettings
from lrviz.core.validation.bootstrap import Resamples
from lrviz.core.validation.cross_validation import cross_validate
from lrviz.core.validation.folds import Folds

FORMAT = 2  # added formulas. A model that needs none is still written as 1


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
    robust: bool = False

    @property
    def need_sandwich(self) -> bool:
        return self.robust or self.balance or self.kind == "sampling"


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
    knots: dict[str, list[float]] = {}  # by the splines' names


class CrossValidation(Struct, frozen=True):
    folds: int
    seed: int
    std_error: Performance
    notes: tuple[str, ...]


class Bootstrap(Struct, frozen=True):
    """Percentile intervals, in the order of the coefficients."""

    resamples: int
    seed: int
    failed: int
    note: str
    ci_low: list[float | None]
    ci_high: list[float | None]


class TestedTerm(Struct, frozen=True):
    term: str
    test: str
    statistic: float | None
    df: int
    p_value: float | None
    vif: float | None


class ModelFile(Struct, frozen=True):
    format: Literal[1, 2]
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
    terms: str = ""  # a formula; without one, every feature up to the degree
    tests: list[TestedTerm] | None = None
    performance: dict[Literal["training", "held_out", "cross_validated"], Performance] = {}
    cross_validation: CrossValidation | None = None
    bootstrap: Bootstrap | None = None
    tuning: Tuning | None = None

    def __post_init__(self) -> None:
        """Check what the types cannot: ranges, and that the parts fit one another."""
        fitting = ModelSettings(self.model, self.degree, terms=self.terms)
        formula = fitting.formula_for(self.features) if self.terms else None
        Decision(self.threshold, self.min_confidence)
        model, scoring = MODELS.get(self.model), self.scoring
        if not (
            model
            and len(self.classes) >= 2
            and (not model.binary or (len(self.classes) == 2 and self.positive in self.classes))
            and len(scoring.origin) == len(scoring.unit) == len(self.features) > 0
            and all(scoring.unit)
            and len(scoring.intercepts) == len(scoring.weights) == model.outputs(len(self.classes))
            and set(map(len, scoring.weights)) == {fitting.count_terms(self.features) - 1}
            and all(
                len(knots := scoring.knots.get(each.name, [])) == each.size + 1
                and knots == sorted(set(knots))
                for each in (splines(formula) if formula else ())
            )
        ):
            raise ValueError("its scoring does not match its model, features and classes")

    @property
    def decision(self) -> Decision:
        return Decision(self.threshold, self.min_confidence)

    @property
    def listed(self) -> TermList:
        if not self.terms:
            return polynomial_terms(self.features, self.degree)
        formula = ModelSettings(terms=self.terms).formula_for(self.features)
        return formula_terms(formula, self.features, self.scoring.knots)

    @property
    def estimate(self) -> Estimate:
        scoring = self.scoring
        theta = np.column_stack([scoring.intercepts, scoring.weights])
        zeros = np.zeros(theta.shape[1] - 1)
        origin, unit = np.array(scoring.origin), np.array(scoring.unit)
        terms = ScaledTerms(
            self.listed,
            origin,
            unit,
            zeros,
            zeros + 1,
            plain=False,
        )
        positive = self.classes.index(self.positive) if self.positive in self.classes else 1
        return Estimate(MODELS[self.model], terms, theta, self.classes, positive)

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self, enc_hook=str)) + b"\n"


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
    plain = not settings.terms or terms.listed.terms == polynomial_terms(data.features, 1).terms
    return ModelFile(
        format=1 if plain else 2,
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
            result.held_out.cases if result.held_out else 0,
            data.total if kind == "sampling" else data.cases,
        ),
        weights=Weights(kind, column, bool(settings.balance), bool(settings.robust)),
        terms=settings.terms,
        tuning=result.tuning,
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
            terms.origin.tolist(),
            terms.unit.tolist(),
            intercepts[:, 0].tolist(),
            weights.tolist(),
            _knots(terms.listed),
        ),
    )


def with_performance(
    model: ModelFile, result: Result, progress: Callable[[float], object] | None = None
) -> ModelFile:
    """Apart from `describe`, since it sorts all the rows, and may cross-validate."""
    judged = {"training": result.judged, "held_out": result.held_out}
    performance = {
        name: Performance.of_estimate(result.estimate, data, model.decision)
        for name, data in judged.items()
        if data and IMPRECISE not in result.diagnoses
    }
    sampling, validation = result.sampling, None
    if sampling and sampling.cv and result.inference and performance:
        folds = Folds.dealt(result.judged, sampling.cv, sampling.seed)
        found = cross_validate(result.inference.solution, folds, sampling.seed, progress)
        performance["cross_validated"] = found.performance(model.decision)
        errors, notes = found.std_errors(model.decision), tuple(map(str, found.notes))
        validation = CrossValidation(sampling.cv, sampling.seed, errors, notes)
    return msgspec.structs.replace(model, performance=performance, cross_validation=validation)


def with_bootstrap(model: ModelFile, resamples: Resamples, seed: int) -> ModelFile:
    low, high = ([*map(_known, each)] for each in resamples.limits.tolist())
    failed = int((~resamples.fitted).sum())
    made = Bootstrap(resamples.count, seed, failed, str(resamples.note), low, high)
    return msgspec.structs.replace(model, bootstrap=made)


def with_tests(model: ModelFile, inference: Inference) -> ModelFile:
    kind = str(kind_of_test(inference.solution.problem))
    tests = [
        TestedTerm(term, kind, _known(statistic), df, _known(p_value), _known(vif))
        for term, statistic, df, p_value, vif in term_tests(inference)
    ]
    return msgspec.structs.replace(model, tests=tests)


def _known(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _knots(listed: TermList) -> dict[str, list[float]]:
    return {
        Variable(listed.features[each.feature].name, "spline", len(each.knots) - 1).name: [
            *each.knots
        ]
        for term in listed
        for each in term.factors
        if isinstance(each, Spline)
    }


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
        Coefficient(label, term, *map(_known, row))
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
