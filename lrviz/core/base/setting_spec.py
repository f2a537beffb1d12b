"""A setting is declared once, and drives its form control, its flag and its validation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from numbers import Integral, Real
from typing import Any, TypeVar

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, joined

T = TypeVar("T")


@dataclass(frozen=True)
class Setting:
    default: Any
    label: str
    help: str
    limits: tuple[float, float] | None = None  # what is allowed
    stops: tuple[float, ...] = ()  # what a slider offers
    choices: Mapping[str, str] | None = None  # name to label
    format: str = "g"
    applies: Callable[[Any], object] = lambda group: True  # given the rest of its group
    words: Callable[[Any], str | None] | None = None  # for the name of a run, from its group

    metavar: str = ""  # for a setting that is text, or pairs of texts, and has a control of its own

    def cast(self, value: Any) -> Any:
        whole = type(self.default) is int and isinstance(value, float) and value.is_integer()
        return int(value) if whole else value

    def check(self, name: str, value: Any) -> None:
        if self.choices is not None and value not in self.choices:
            raise InputError(
                Phrase(
                    "{name} must be one of {choices}, not {value}.",
                    name=name,
                    choices=", ".join(self.choices),
                    value=repr(value),
                )
            )
        if self.limits is not None:
            low, high = self.limits
            whole = isinstance(self.default, int)
            numeric = isinstance(value, (int, Integral) if whole else (float, Real))
            if not (numeric and low <= value <= high):
                facts = {"name": name, "low": low, "high": high, "value": repr(value)}
                raise InputError(
                    Phrase(
                        "{name} must be a whole number from {low:,} to {high:,}, not {value}.",
                        **facts,
                    )
                    if whole
                    else Phrase(
                        "{name} must be a number from {low:,} to {high:,}, not {value}.", **facts
                    )
                )


def setting(default: T, label: str, help: str, **details: Any) -> T:
    """Declare a field of a `Settings` dataclass."""
    return field(default=default, metadata={"setting": Setting(default, label, help, **details)})


@dataclass(frozen=True)
class Settings:
    """A group of settings, checked on construction."""

    def __post_init__(self) -> None:
        for name, declared in self.declared().items():
            value = getattr(self, name)
            if type(value) is not type(declared.default) or value != declared.default:
                declared.check(name, value)

    def changed(self) -> dict[str, Any]:
        """Those that are not at their defaults, as plain values."""
        values = ((name, each, getattr(self, name)) for name, each in self.declared().items())
        return {
            name: type(each.default)(value) for name, each, value in values if value != each.default
        }

    def in_words(self) -> dict[str, str | None]:
        """Each as it names a run; None where it has no effect, or another speaks for it."""

        def words(name: str, declared: Setting) -> str | None:
            if not declared.applies(self):
                return None
            if declared.words:
                return declared.words(self)
            value = getattr(self, name)
            text = (declared.choices or {}).get(value) or format(value, declared.format)
            return joined(" ", [declared.label, text])

        return {name: words(name, each) for name, each in self.declared().items()}

    @classmethod
    @cache
    def declared(cls) -> dict[str, Setting]:
        return {each.name: each.metadata["setting"] for each in fields(cls)}


def round_stops(low: float, high: float) -> tuple[float, ...]:
    """1, 2, 3, 5, 10, 20, … between the limits, for a slider that spans many decades."""
    stops = (float(f"{digit}e{power}") for power in range(-9, 10) for digit in (1, 2, 3, 5))
    return tuple(stop for stop in stops if low <= stop <= high)


def even_stops(low: float, high: float, step: float) -> tuple[float, ...]:
    return tuple(round(low + step * index, 9) for index in range(round((high - low) / step) + 1))
