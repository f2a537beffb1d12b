"""Runs that are kept for comparison, and their names."""

from collections.abc import Iterable
from dataclasses import dataclass

from lrviz.core.base.wording import Phrase, joined
from lrviz.core.settings import ModelSettings, TrainingSettings

MOST_PINS = 6


@dataclass(frozen=True)
class Pin:
    fitting: ModelSettings
    training: TrainingSettings


def names_by_difference(pins: list[Pin], own_limits: bool) -> list[str]:
    """For each, only the settings in which they are not all alike."""
    described = [pin.fitting.in_words() | pin.training.in_words() for pin in pins]
    telling = [
        setting
        for setting in described[0]
        if len({words[setting] for words in described} - {None}) > 1
        and (own_limits or setting != "steps")
    ]

    def name(words: dict[str, str | None], settings: Iterable[str]) -> str:
        return joined(Phrase(", "), filter(None, map(words.get, settings)))

    return [name(words, telling) or name(words, ("optimiser", "rate")) for words in described]
