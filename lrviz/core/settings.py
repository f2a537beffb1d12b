"""What can be chosen about a model, its training and its decisions."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.base.setting_spec import Settings, even_stops, round_stops, setting
from lrviz.core.base.wording import Phrase
from lrviz.core.data.arranging import References
from lrviz.core.data.coding import (
    count_formula_terms,
    count_polynomial_terms,
    formula_terms,
    learn_knots,
    polynomial_terms,
)
from lrviz.core.data.dataset import Dataset, Feature
from lrviz.core.data.formula import ModelFormula
from lrviz.core.data.formula_parser import parse_formula
from lrviz.core.data.terms import TermList
from lrviz.core.models import MODELS
from lrviz.core.optimisers import OPTIMISERS, Optimiser, Sees

Counts = TypeVar("Counts", float, Floats)
BOTH = "both"  # one-vs-rest and softmax, side by side
_MODEL_NAMES = {name: model.label for name, model in MODELS.items()}
_MODEL_NAMES[BOTH] = Phrase("Both, side by side")


@dataclass(frozen=True)
class ModelSettings(Settings):
    model: str = setting(
        "logit",
        Phrase("Kind"),
        Phrase("How a score becomes a probability"),
        choices=_MODEL_NAMES,
        words=lambda fitting: _MODEL_NAMES[fitting.model],
    )
    degree: int = setting(
        1,
        Phrase("Degree"),
        Phrase(
            "Powers and products of the numeric features, up to this degree, let the boundary bend"
        ),
        limits=(1, 6),
        stops=even_stops(1, 6, 1),
        words=lambda fitting: fitting.terms or Phrase("degree {degree}", degree=fitting.degree),
    )
    l2: float = setting(
        0.0,
        Phrase("L2"),
        Phrase("Ridge penalty: shrinks every coefficient towards zero"),
        limits=(0, 1_000_000),
        stops=round_stops(1e-5, 10),
        words=lambda fitting: fitting.penalty_words,
    )
    l1: float = setting(
        0.0,
        Phrase("L1"),
        Phrase("Lasso penalty: sets the weakest coefficients to exactly zero"),
        limits=(0, 1_000_000),
        stops=round_stops(1e-5, 1),
        words=lambda fitting: None,
    )
    firth: bool = setting(
        False,
        Phrase("Firth's correction"),
        Phrase("Removes small-sample bias, and gives finite estimates where the classes separate"),
        words=lambda fitting: None,
    )
    standardise: bool = setting(
        True,
        Phrase("Standardise"),
        Phrase(
            "Train and penalise on terms with mean 0 and standard deviation 1; coefficients are "
            "shown in the data's units either way"
        ),
        words=lambda fitting: Phrase("standardised") if fitting.standardise else Phrase("unscaled"),
    )

    balance: bool = setting(
        False,
        Phrase("Balance the classes"),
        Phrase(
            "Weigh the rows so that every class counts the same; the probabilities are then those "
            "of equally common classes"
        ),
        words=lambda fitting: Phrase("balanced") if fitting.balance else Phrase("unbalanced"),
    )

    tuned: str = setting(
        "",
        Phrase("Chosen by cross-validation"),
        Phrase("The penalty whose strength is the one with the least cross-validated loss"),
        choices={"": Phrase("None"), "l1": Phrase("L1"), "l2": Phrase("L2")},
        words=lambda fitting: None,
        metavar="cv",
    )
    robust: bool = setting(
        False,
        Phrase("Robust errors"),
        Phrase("Sandwich standard errors, which hold even where the model is not quite right"),
        applies=lambda fitting: not fitting.shrunk,
        words=lambda fitting: Phrase("robust errors") if fitting.robust else Phrase("usual errors"),
    )
    terms: str = setting(
        "",
        Phrase("Terms"),
        Phrase("A formula such as age * smoke + log(weight); without one, every feature"),
        words=lambda fitting: None,
        metavar="FORMULA",
    )
    reference: References = setting(
        (),
        Phrase("Reference"),
        Phrase("The level that a column's others are compared with, or softmax's baseline class"),
        words=lambda fitting: ", ".join(map("=".join, fitting.reference)) or Phrase("first levels"),
        metavar="COL=LEVEL",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.terms and self.degree > 1:
            raise InputError(
                Phrase("Give either a degree or terms. In a formula, powers are poly(x, n).")
            )
        if self.firth and self.model != "logit":
            raise InputError(
                Phrase(
                    "Firth's correction is for the logit model, not for {model}.", model=self.model
                )
            )
        if self.firth and self.shrunk:
            raise InputError(
                Phrase(
                    "Firth's correction is a penalty of its own, and cannot be combined with "
                    "{penalty}.",
                    penalty=self.tuned or ("l2" if self.l2 else "l1"),
                )
            )

    @property
    def shrunk(self) -> bool:
        return bool(self.l1 or self.l2 or self.tuned)

    @property
    def penalty_words(self) -> str:
        sizes = {"l2": f"{self.l2:g}", "l1": f"{self.l1:g}"} | {self.tuned: "cv"}
        parts = [f"{name.upper()} {size}" for name, size in sizes.items() if name and size != "0"]
        return "Firth" if self.firth else ", ".join(parts) or Phrase("no penalty")

    def with_strength(self, penalty: str, strength: float) -> "ModelSettings":
        changed: dict[str, Any] = {penalty: float(strength)}
        return replace(self, **changed)

    def formula_for(self, features: tuple[Feature, ...]) -> ModelFormula:
        if not self.terms:
            return ModelFormula.polynomial(features, self.degree)
        return parse_formula(self.terms, tuple(feature.name for feature in features))

    def count_terms(self, features: tuple[Feature, ...]) -> int:
        if not self.terms:
            return count_polynomial_terms(features, self.degree)
        return count_formula_terms(self.formula_for(features), features)

    def terms_of(self, data: Dataset) -> TermList:
        if not self.terms:
            return polynomial_terms(data.features, self.degree)
        formula = self.formula_for(data.features)
        return formula_terms(formula, data.features, learn_knots(formula, data))


@dataclass(frozen=True)
class TrainingSettings(Settings):
    optimiser: str = setting(
        "gd",
        Phrase("Optimiser"),
        Phrase("How each step is chosen, and which rows it sees"),
        choices={name: optimiser.label for name, optimiser in OPTIMISERS.items()},
        words=lambda training: training.method.short_label or training.method.label,
    )
    rate: float = setting(
        0.5,
        Phrase("Learning rate"),
        Phrase("Each step is the gradient times this: too small crawls, too large overshoots"),
        limits=(1e-30, 1e30),
        stops=round_stops(1e-5, 1000),
        applies=lambda training: training.method.uses_rate,
        words=lambda training: Phrase("rate {rate:g}", rate=training.rate),
    )
    decay: float = setting(
        0.0,
        Phrase("Decay"),
        Phrase(
            "The rate at step t is the learning rate over 1 + decay × t, which lets noisy steps "
            "settle"
        ),
        limits=(0, 1000),
        stops=(0, *round_stops(1e-3, 1)),
        applies=lambda training: training.method.uses_rate,
        words=lambda training: (
            Phrase("decay {decay:g}", decay=training.decay)
            if training.decay
            else Phrase("no decay")
        ),
    )
    batch_size: int = setting(
        16,
        Phrase("Batch size"),
        Phrase("The number of rows that one mini-batch step sees"),
        limits=(1, 1_000_000),
        stops=tuple(2**power for power in range(1, 11)),
        format=",",
        applies=lambda training: training.method.sees is Sees.BATCH,
        words=lambda training: Phrase("batches of {size:,}", size=training.batch_size),
    )
    steps: int = setting(
        500,
        Phrase("Step limit"),
        Phrase("The run stops here if it has not converged"),
        limits=(1, 100_000),
        stops=round_stops(10, 100_000),
        format=",",
        words=lambda training: Phrase("{steps:,} steps", steps=training.steps),
    )

    @property
    def method(self) -> type[Optimiser]:
        return OPTIMISERS[self.optimiser]

    def rate_at(self, step: int) -> float:
        return self.rate / (1 + self.decay * step)


@dataclass(frozen=True)
class Sampling(Settings):
    seed: int = setting(
        0,
        Phrase("Seed"),
        Phrase(
            "Fixes all that is random: generated points, held-out rows, the start and the batches"
        ),
        limits=(0, 2**31 - 1),
        format="d",
    )
    held_out: float = setting(
        0.0,
        Phrase("Held out"),
        Phrase(
            "The share of each class that is kept from training, to test the model on unseen rows"
        ),
        limits=(0, 0.9),
        stops=even_stops(0, 0.9, 0.05),
        format=".0%",
    )
    cv: int = setting(
        0,
        Phrase("Validate"),
        Phrase(
            "Cross-validate in so many folds: each is predicted by a model fitted on the others"
        ),
        limits=(0, 1000),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.cv == 1:
            raise InputError(Phrase("Cross-validation needs at least two folds."))


@dataclass(frozen=True)
class Decision(Settings):
    threshold: float = setting(
        0.5,
        Phrase("Threshold"),
        Phrase("The positive class is predicted where its probability is above this"),
        limits=(0, 1),
        stops=even_stops(0.01, 0.99, 0.01),
        format=".2f",
    )
    min_confidence: float = setting(
        0.0,
        Phrase("Confidence"),
        Phrase("The least confidence to decide: under it, a row or a region is undecided"),
        limits=(0, 1),
        stops=even_stops(0, 1, 0.01),
        format=".2f",
    )


@dataclass(frozen=True)
class Costs(Settings):
    false_yes: float = setting(
        1.0,
        Phrase("Wrong yes"),
        Phrase("The cost of each row wrongly predicted positive"),
        limits=(0, 10**12),
    )
    false_no: float = setting(
        1.0,
        Phrase("Wrong no"),
        Phrase("The cost of each positive row that is missed"),
        limits=(0, 10**12),
    )

    def of(self, false_yes: Counts, false_no: Counts) -> Counts:
        """So many mistakes of each kind."""
        return self.false_yes * false_yes + self.false_no * false_no


def with_cv_understood(settings: dict[str, Any]) -> dict[str, Any]:
    """A strength that is given as "cv" is to be chosen."""
    asked = [name for name in ("l1", "l2") if str(settings.get(name)).lower() == "cv"]
    if len(asked) > 1:
        raise InputError("Cross-validation can choose l1 or l2, but not both.")
    return settings | {"tuned": asked[0], asked[0]: 0.0} if asked else settings


def usual_model(classes: int) -> str:
    return "logit" if classes == 2 else "softmax"
