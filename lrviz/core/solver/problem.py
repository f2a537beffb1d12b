"""A dataset and model settings, checked and made ready for any optimiser."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.base.bordered import Bordered
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.coding import check_domains
from lrviz.core.data.collinearity import PLAINLY_APART, find_collinear, plainly_independent
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.design import Design, Pulse, no_pulse
from lrviz.core.data.level_design import LevelDesign, lay_out
from lrviz.core.data.moments import column_moments
from lrviz.core.data.scaled_terms import ScaledTerms
from lrviz.core.data.subsample import subsample
from lrviz.core.data.terms import TermGroup, TermList
from lrviz.core.estimate import Estimate
from lrviz.core.models import MODELS, Model
from lrviz.core.objective.firth import FirthObjective
from lrviz.core.objective.objective import Objective
from lrviz.core.settings import ModelSettings

MOST_COEFFICIENTS = 2000  # where a matrix of them by them is needed
MOST_WITH_L2 = 20_000
FEW_ROWS = 10_000  # up to here a fit uses no sample, and is exact to six digits
_MOST_COPIED_CELLS = 100_000


class NeedsL2(InputError):
    """The model is too large, unless it has that penalty alone."""


@dataclass(frozen=True, eq=False)
class Sample:
    """Rows that are few enough to fit quickly, and alike enough to lead the fit of them all."""

    rows: Ints
    weights: Floats | None
    design: Design


@dataclass(frozen=True, eq=False)
class Problem:
    data: Dataset
    settings: ModelSettings
    model: Model
    deviations: Floats  # of the columns
    terms: ScaledTerms
    design: Design
    sample: Sample | None  # only where the rows are many
    idle: Ints | None  # the constant and collinear terms

    @classmethod
    def pose(
        cls,
        data: Dataset,
        settings: ModelSettings,
        pulse: Pulse = no_pulse,
        listed: TermList | None = None,
    ) -> "Problem":
        """With the settings' terms, unless others are `listed`."""
        check_fit(data, settings)
        model = MODELS[settings.model]
        data = data.balanced() if settings.balance else data
        mean, deviations = column_moments(data)
        terms = ScaledTerms.learn(listed or settings.terms_of(data), data, mean, deviations)
        design = lay_out(terms, data.columns, _MOST_COPIED_CELLS, pulse)

        sample = None
        coupled = len(terms) * (len(data.classes) if model.joint else 1)
        quick = isinstance(design, LevelDesign) or coupled > MOST_COEFFICIENTS
        if not quick and (sample_size := _sample_size(data.rows, coupled)):
            rows, weights = subsample(data, terms, sample_size)
            sample = Sample(rows, weights, design.take(rows))

        constant = None if terms.plain else terms.constant
        problem = cls(data, settings, model, deviations, terms, design, sample, _among(constant))
        # A penalty shares the weight between twins, and its answer would change if one went.
        if settings.shrunk or problem._plainly_independent(constant):
            return problem
        return replace(problem, idle=_among(find_collinear(terms, data.columns, pulse)))

    def _plainly_independent(self, constant: Mask | None) -> bool:
        if self.level_gram and self.level_gram.least_pivot > PLAINLY_APART**2:
            return True
        return plainly_independent(self.gram, constant)

    @cached_property
    def gram(self) -> Floats:
        """The mean products of the terms, over the sample if there is one."""
        if self.sample:
            return self.sample.design.gram(self.sample.weights)
        return self.design.gram(self.data.relative_weights)

    @cached_property
    def level_gram(self) -> Bordered | None:
        """The same, raw, where the design keeps levels as codes."""
        if not isinstance(self.design, LevelDesign):
            return None
        weights = np.ones(self.data.rows) if self.data.weights is None else self.data.weights
        return self.design.raw_products(weights / self.data.total)

    def with_only(self, groups: Iterable[TermGroup]) -> "Problem":
        """On the same rows, with fewer of its terms."""
        settings = replace(self.settings, balance=False)  # its rows are weighed already
        return self.pose(self.data, settings, self.design.pulse, self.terms.listed.only(groups))

    @property
    def parameters(self) -> int:
        """How many are free."""
        estimated = len(self.terms) - (0 if self.idle is None else len(self.idle))
        return estimated * (len(self.data.classes) - 1)

    @property
    def needs_sandwich(self) -> bool:
        return self.settings.robust or self.data.sampling_weights is not None

    @property
    def lightest(self) -> float:
        """The least share of the weight that any row has."""
        return self.data.lightest / self.data.total

    def objective(self, against_rest: int | None = None) -> Objective:
        """What the fit minimises, or what one classifier of one-vs-rest does."""
        data, settings = self.data, self.settings
        model = self.model if against_rest is None else MODELS["logit"]
        positive = data.positive if against_rest is None else against_rest
        outputs = model.outputs(len(data.classes))
        return (FirthObjective if settings.firth else Objective)(
            model,
            self.design,
            model.targets(data.labels, len(data.classes), positive),
            outputs,
            l2=self._strengths(settings.l2, 2, outputs),
            l1=self._strengths(settings.l1, 1, outputs),
            weights=data.relative_weights,
            idle=self.idle,
            cases=data.cases,
        )

    def objectives(self) -> Iterator[Objective]:
        """One or, for one-vs-rest, one for each class."""
        if self.model.binary or self.model.joint:
            return iter([self.objective()])
        return map(self.objective, range(len(self.data.classes)))

    def _strengths(self, strength: float, power: int, outputs: int) -> Floats | None:
        if not strength:
            return None
        each = np.full((outputs, len(self.terms)), float(strength))
        each[:, 0] = 0.0
        if not self.settings.standardise:
            each[:, 1:] /= self.terms.scale**power
        return each.ravel()

    def for_training(self, most_cells: int) -> "Problem":
        """The problem as the animated optimisers meet it: unscaled, if the settings say so."""
        terms = self.terms if self.settings.standardise else self.terms.unscaled()
        design = lay_out(terms, self.data.columns, most_cells, self.design.pulse)
        return replace(self, terms=terms, design=design, sample=None)

    def log_likelihood(self, loss: float) -> float | None:
        return -self.data.total * loss if self.model.bernoulli else None

    @property
    def null_loss(self) -> float:
        """The mean loss of the fit with intercepts alone."""
        if self.model.bernoulli:
            return -self.null_log_likelihood / self.data.total
        return 0.5 * float(np.prod(self.data.totals / self.data.total))

    @property
    def null_log_likelihood(self) -> float:
        """Of the fit with intercepts alone; for one-vs-rest, summed over its classifiers."""
        total, totals = self.data.total, self.data.totals
        if not (self.model.binary or self.model.joint):
            totals = np.concatenate([totals, total - totals])
        return float(totals @ np.log(totals / total))

    def estimate(self, theta: Floats) -> Estimate:
        matrix = theta.reshape(-1, len(self.terms))
        return Estimate(self.model, self.terms, matrix, self.data.classes, self.data.positive)


def _among(terms: Mask | None) -> Ints | None:
    return np.flatnonzero(terms) if terms is not None and terms.any() else None


def _sample_size(rows: int, coefficients: int) -> int | None:
    """At the first multiple, two passes over all rows suffice; each next needs one more."""
    if rows <= FEW_ROWS:
        return None
    for multiple, most_share in ((3000, 0.04), (500, 0.07), (170, 0.1), (80, 0.14), (30, 0.2)):
        if (size := max(multiple * coefficients, 1500)) <= most_share * rows:
            return size
    return None


def count_coefficients(data: Dataset, settings: ModelSettings) -> int:
    outputs = MODELS[settings.model].outputs(len(data.classes))
    return settings.count_terms(data.features) * outputs


def check_fit(data: Dataset, settings: ModelSettings) -> None:
    """Refuse, before any work, a model that does not suit the data or is too large."""
    if settings.model not in MODELS:
        raise InputError(f"The model “{settings.model}” is for the window. Choose ovr or softmax.")
    model, classes = MODELS[settings.model], len(data.classes)
    if model.binary and classes > 2:
        raise InputError(
            Phrase(
                "The {model} model is for two classes, and “{target}” has {count}. Use softmax or "
                "ovr, or name a positive class to fit against the rest.",
                model=model.name,
                target=data.target,
                count=classes,
            )
        )
    outputs = model.outputs(classes)
    count = count_coefficients(data, settings)
    if settings.terms:
        check_domains(settings.formula_for(data.features), data)
    if count > (
        MOST_WITH_L2 if settings.l2 and not (settings.l1 or settings.tuned) else MOST_COEFFICIENTS
    ):
        widest = max(data.features, key=lambda feature: len(feature.levels))
        cause = Phrase(
            "{count:,} features at degree {degree}",
            count=len(data.features),
            degree=settings.degree,
        )
        if settings.terms:
            cause = Phrase("too many terms in the formula")
        if 2 * len(widest.levels) * outputs > count:
            cause = Phrase(
                "the {count:,} levels of “{name}”", count=len(widest.levels), name=widest.name
            )
        if outputs > 1:
            cause = Phrase("{cause}, times {count} classes", cause=cause, count=classes)
        raise (NeedsL2 if count <= MOST_WITH_L2 else InputError)(
            Phrase(
                "This model would have {count:,} coefficients, from {cause}. The limit is "
                "{most:,}, or {wide:,} with an L2 penalty alone.",
                wide=MOST_WITH_L2,
                count=count,
                cause=cause,
                most=MOST_COEFFICIENTS,
            )
        )


def has_hessian(data: Dataset, settings: ModelSettings) -> bool:
    """Whether that is small enough to form."""
    return count_coefficients(data, settings) <= MOST_COEFFICIENTS


def check_hessian(data: Dataset, settings: ModelSettings, needed_by: str) -> None:
    if not has_hessian(data, settings):
        raise InputError(
            Phrase(
                "{work} takes up to {most:,} coefficients, and this model has {count:,}.",
                work=needed_by,
                most=MOST_COEFFICIENTS,
                count=count_coefficients(data, settings),
            )
        )
