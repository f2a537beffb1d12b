"""Runs that are kept for comparison, and their names."""

from dataclasses import dataclass
from itertools import compress

from lrviz.core.models import MODELS
from lrviz.core.optimisers import OPTIMISERS, Sees
from lrviz.core.settings import ModelSettings, TrainingSettings
from lrviz.core.wording import Phrase, joined

MOST_PINS = 6
_OPTIMISER_AND_RATE = slice(5, 7)  # name a run that differs in nothing


@dataclass(frozen=True)
class Pin:
    fitting: ModelSettings
    training: TrainingSettings

    def _traits(self, own_limit: bool) -> list[str | None]:
        """Each setting in words; None where it has no effect on this run."""
        fitting, training = self.fitting, self.training
        optimiser = OPTIMISERS[training.optimiser]
        penalties = [f"L2 {fitting.l2:g}"] * bool(fitting.l2) + [f"L1 {fitting.l1:g}"] * bool(
            fitting.l1
        )
        penalty = ", ".join(penalties) or Phrase("no penalty")
        decay = (
            Phrase("decay {decay:g}", decay=training.decay)
            if training.decay
            else Phrase("no decay")
        )
        batches = Phrase("batches of {size:,}", size=training.batch_size)
        return [
            MODELS[fitting.model].label,
            Phrase("degree {degree}", degree=fitting.degree),
            "Firth" if fitting.firth else penalty,
            Phrase("standardised") if fitting.standardise else Phrase("unscaled"),
            Phrase("balanced") if fitting.balance else Phrase("unbalanced"),
            optimiser.short_label or optimiser.label,
            Phrase("rate {rate:g}", rate=training.rate) if optimiser.uses_rate else None,
            decay if optimiser.uses_rate else None,
            batches if optimiser.sees is Sees.BATCH else None,
            Phrase("{steps:,} steps", steps=training.steps) if own_limit else None,
        ]


def names_by_difference(pins: list[Pin], own_limits: bool) -> list[str]:
    """For each, only the settings in which they are not all alike."""
    traits = [pin._traits(own_limits) for pin in pins]
    differs = [len(set(column) - {None}) > 1 for column in zip(*traits, strict=True)]

    def name(words: list[str | None]) -> str:
        telling = list(filter(None, compress(words, differs)))
        return joined(Phrase(", "), telling or filter(None, words[_OPTIMISER_AND_RATE]))

    return [name(words) for words in traits]
