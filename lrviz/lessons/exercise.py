"""What a scene asks, and what a student gives for an answer."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase

ExerciseKind = Literal["choice", "number", "sketch", "goal"]
MOST_OPTIONS, LONGEST_PART, MOST_SKETCHED = 6, 500, 400
_Modest = Annotated[float, Meta(ge=-1e100, le=1e100)]


@dataclass(frozen=True)
class Option:
    text: str
    when: str = ""  # the condition on which it is the right one
    why: str = ""  # it is not, for whoever chooses it wrongly


@dataclass(frozen=True)
class Exercise:
    kind: ExerciseKind
    question: str = ""
    answer: str = ""  # how a number is worked out, or the condition that meets a goal
    tolerance: float = 0.0  # of a number; of a sketch, the share of rows that may be misplaced
    options: tuple[Option, ...] = ()
    hint: str = ""
    why: str = ""
    fresh: bool = False  # a seed gives it other data
    id: str = ""  # what answers are filed under

    def __post_init__(self) -> None:
        if len(self.options) > MOST_OPTIONS or max(map(len, self.texts + self.sums)) > LONGEST_PART:
            raise InputError(
                Phrase(
                    "An exercise may have {options} options, and each of its texts {text} "
                    "characters.",
                    options=MOST_OPTIONS,
                    text=LONGEST_PART,
                )
            )
        if not re.fullmatch(r"[a-z0-9-]{0,40}", self.id):
            raise InputError(Phrase("its parts do not fit one another"))

    @property
    def texts(self) -> list[str]:
        own = (text for each in self.options for text in (each.text, each.why))
        return [self.question, self.hint, self.why, *own]

    @property
    def sums(self) -> list[str]:
        """What has to be worked out."""
        return [each.when for each in self.options] if self.kind == "choice" else [self.answer]


@dataclass(frozen=True)
class Attempt:
    """Only the part for the exercise's kind is filled in."""

    seed: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    seen: bool = False  # the scene had already been played on to its answer
    option: int | None = None
    typed: Annotated[str, Meta(max_length=LONGEST_PART)] = ""
    sketch: Annotated[tuple[tuple[_Modest, _Modest], ...], Meta(max_length=MOST_SKETCHED)] = ()
    settings: dict[str, bool | int | float | str] = field(default_factory=dict)  # that were changed
    start: tuple[tuple[Annotated[float, Meta(ge=-1e6, le=1e6)], ...], ...] = ()


@dataclass(frozen=True)
class Answered:
    first: Attempt
    last: Attempt
    tries: int = 1
    right: bool = False  # as the window found the last; marking does not go by it
