"""The one description of how a model scores a row, which every runnable export is made from."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lrviz.core.base.expression import Expression, Name, call
from lrviz.core.data.dataset import Feature
from lrviz.core.data.factors import Floor
from lrviz.core.estimate import UNDECIDED, Estimate
from lrviz.core.settings import Decision
from lrviz.files.exporters.model_file import ModelFile

Assignments = dict[Name, Expression]  # whose formulas use only the names of earlier stages

_LARGEST_SCORE = 1e300


class Score(NamedTuple):
    label: str  # the class that it speaks for
    intercept: float
    weights: list[float]  # one for each term


@dataclass(frozen=True)
class ScoringProgram:
    """The parts are worked out in this order, unless an input is missing or an unseen level."""

    inputs: dict[Name, Feature]  # each a number, or a position among the feature's levels
    floors: dict[Name, Floor]  # an input that is under its floor counts as missing
    scaled: Assignments
    terms: list[tuple[str, Expression]]  # with their names in the coefficient table
    scores: dict[Name, Score]  # each the sum of weights × terms, plus the intercept
    stages: list[Assignments]
    probabilities: list[Name]  # in class order
    chosen: Name  # a position among the classes, or UNDECIDED


def program_of(model: ModelFile) -> ScoringProgram:
    estimate, scoring = model.estimate, model.scoring
    inputs = {Name(f"x{at}"): feature for at, feature in enumerate(model.features, 1)}
    scaled: Assignments = {}
    columns = list(inputs)
    for at, (origin, unit) in enumerate(zip(scoring.origin, scoring.unit, strict=True)):
        if (origin, unit) != (0, 1):
            given, columns[at] = columns[at], Name(f"u{at + 1}")
            scaled[columns[at]] = (given - origin) / unit

    named = [*zip(estimate.terms.names, estimate.terms.listed, strict=True)][1:]
    terms = [(name, term.formula(list(inputs), columns)) for name, term in named]

    labels = estimate.reported_classes if estimate.model.binary else model.classes
    rows = zip(labels, scoring.intercepts, scoring.weights, strict=True)
    scores = {Name(f"z{at}"): Score(*row) for at, row in enumerate(rows, 1)}

    steps = _Steps()
    finish = _two_classes if estimate.model.binary else _many_classes
    probabilities, chosen = finish(steps, list(scores), estimate, model.decision)
    floors = {list(inputs)[at]: floor for at, floor in estimate.terms.listed.floors.items()}
    return ScoringProgram(
        inputs, floors, scaled, terms, scores, steps.stages, probabilities, chosen
    )


def cutoff(estimate: Estimate, decision: Decision) -> float:
    """The largest score that a two-class model does not call positive.

    It is found by asking lrviz's own rule, so that an export decides a row on the threshold the
    same way, however its language rounds the probability.
    """
    low, high = -_LARGEST_SCORE, _LARGEST_SCORE
    while low < (middle := (low + high) / 2) < high:
        is_positive = estimate.decide(np.array([[middle]]), decision)[0] == estimate.positive
        low, high = (low, middle) if is_positive else (middle, high)
    return low


def above_floor(value: str, floor: Floor) -> str:
    """The test of an input, which is spelt alike in Python, SQL and Excel."""
    return f"{value} {'>=' if floor.reached else '>'} {floor.bound!r}"


def minds_case(feature: Feature) -> bool:
    """Whether some of its levels differ in nothing else, so that cells must match exactly."""
    return len({level.casefold() for level in feature.levels}) < len(feature.levels)


def aliases(feature: Feature) -> dict[str, int]:
    """The position of each level, also under the texts that typed values turn into."""
    positions = {level: at for at, level in enumerate(feature.levels)}
    whole = {f"{level}.0": at for level, at in positions.items() if level.lstrip("-").isdecimal()}
    is_boolean = [level.lower() for level in feature.levels] == ["false", "true"]
    others = {"0": 0, "1": 1} if is_boolean else whole
    return positions | {text: at for text, at in others.items() if text not in positions}


class _Steps:
    def __init__(self) -> None:
        self.stages: list[Assignments] = []

    def one(self, name: str, formula: Expression) -> Name:
        self.stages.append({Name(name): formula})
        return Name(name)

    def each(self, stem: str, formulas: list[Expression]) -> list[Name]:
        self.stages.append({Name(f"{stem}{at}"): each for at, each in enumerate(formulas, 1)})
        return list(self.stages[-1])


def _two_classes(
    steps: _Steps, scores: list[Name], estimate: Estimate, decision: Decision
) -> tuple[list[Name], Name]:
    (z,), yes = scores, estimate.positive
    no_and_yes = estimate.model.share_formulas([z], z)
    probabilities = steps.each("p", no_and_yes if yes else no_and_yes[::-1])
    chosen = call("above", z, cutoff(estimate, decision), yes, 1 - yes)
    return probabilities, steps.one("chosen", chosen)


def _many_classes(
    steps: _Steps, scores: list[Name], estimate: Estimate, decision: Decision
) -> tuple[list[Name], Name]:
    best = steps.one("best", call("argmax", *scores))
    top = steps.one("top", call("pick", best, *scores))
    shares = steps.each("share", estimate.model.share_formulas(scores, top))
    total = steps.one("total", call("sum", *shares))
    probabilities = steps.each("p", [share / total for share in shares])
    if not decision.min_confidence:
        return probabilities, best
    confidence = call("pick", best, *probabilities)
    chosen = call("above", decision.min_confidence, confidence, UNDECIDED, best)
    return probabilities, steps.one("chosen", chosen)
