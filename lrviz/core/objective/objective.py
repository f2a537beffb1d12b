"""Model, terms and penalty over a dataset: the one place that walks the rows."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.data.design import Design, Rows
from lrviz.core.data.level_design import LevelDesign
from lrviz.core.data.moments import row_blocks
from lrviz.core.models.base import Model, Targets

Inverse = Callable[[Floats], Floats]  # multiplies a vector by the inverse of a Hessian


class Point(NamedTuple):
    """The objective at some coefficients. The derivatives leave out L1, which has none at 0."""

    theta: Floats  # flat: output after output
    value: float
    gradient: Floats
    hessian: Floats | None
    inverse: Inverse | None = None  # in the place of a Hessian that is too large to form


class Minimisable(Protocol):
    @property
    def l1(self) -> Floats | None: ...

    @property
    def hessian_cost(self) -> float:
        """Roughly how many gradients take as long as one Hessian."""

    def evaluate(self, theta: Floats, hessian: bool = False) -> Point: ...


@dataclass(eq=False)
class Objective:
    """Mean negative log-likelihood + ½·Σ l2·θ² + Σ l1·|θ|, by standardised coefficients."""

    model: Model
    design: Design
    targets: Targets
    outputs: int
    l2: Floats | None = None  # a strength for each coefficient
    l1: Floats | None = None
    weights: Floats | None = None  # of the rows, with mean 1
    idle: Ints | None = None  # the terms that are left out: their coefficients stay 0
    cases: int = 0  # that the rows stand for; by default one each
    blocks: list[slice] = field(init=False)

    def __post_init__(self) -> None:
        self.cases = self.cases or self.design.rows
        self.blocks = row_blocks(self.design.rows, self.design.size + self.outputs)

    @property
    def size(self) -> int:
        return self.outputs * self.design.size

    @property
    def used_terms(self) -> Mask:
        return ~np.isin(np.arange(self.design.size), () if self.idle is None else self.idle)

    @property
    def hessian_cost(self) -> float:
        # Work a row for a Hessian, against that for a gradient with its share of call overhead.
        gradient = 100 * self.outputs + 5 * self.size + 400_000 / self.design.rows
        return self.size * (self.size + 30) / gradient

    def evaluate(self, theta: Floats, hessian: bool = False) -> Point:
        return self._walk(theta, hessian, None)

    def with_curvature(self, theta: Floats) -> tuple[Point, Floats]:
        """The point, and every row's curvature as its model has it."""
        kept: list[Floats] = []
        return self._walk(theta, False, kept), np.hstack(kept)

    def _walk(self, theta: Floats, hessian: bool, kept: list[Floats] | None) -> Point:
        model, design, curved = self.model, self.design, hessian or kept is not None
        scores = design.scorer(theta.reshape(self.outputs, -1))
        total = 0.0
        pulls = information = None
        for rows in design.passes(self.outputs, hessian):
            block = design.block(rows)
            weights = None if self.weights is None else self.weights[rows]
            loss, residual, curvature = model.evaluate_summed(
                scores(block), self.targets[..., rows], curved, weights
            )
            if weights is not None:
                residual *= weights
            total += float(np.add.reduce(loss, axis=None))
            pulls = _add(pulls, design.pull(residual, block))
            if curvature is not None and kept is not None:
                kept.append(curvature)
            elif curvature is not None:
                information = _add(information, self._information(block, rows, curvature))

        assert pulls is not None
        gradient = design.gradient(pulls).ravel() / design.rows
        if self.l2 is not None:
            gradient += self.l2 * theta
        if self.idle is not None:
            gradient[self.idle_coefficients] = 0.0
        if information is not None:
            information /= design.rows
            self.complete_hessian(information)
        return Point(theta, total / design.rows + self.penalty(theta), gradient, information)

    def hessian(self, theta: Floats) -> Floats:
        hessian = self.evaluate(theta, hessian=True).hessian
        assert hessian is not None
        return hessian

    def loss(self, theta: Floats, value: float | None = None) -> float:
        """The mean negative log-likelihood alone. Knowing the `value` there saves a pass."""
        value = self.evaluate(theta).value if value is None else value
        return max(value - self.penalty(theta), 0.0)

    def _information(self, block: Floats, rows: slice, curvature: Floats) -> Floats:
        weights = None if self.weights is None else self.weights[rows]
        if isinstance(design := self.design, LevelDesign):

            def products(own: Floats) -> Floats:
                return design.products(block, own if weights is None else own * weights)

            return self.model.information_by(products, curvature)
        return self.model.information(design.standardised(block), curvature, weights)

    def case_weights(self, rows: Rows) -> Floats:
        """Of these rows, on the scale on which all add up to the number of cases."""
        weights = np.broadcast_to(1.0, self.design.rows) if self.weights is None else self.weights
        return weights[rows] * (self.cases / self.design.rows)

    def complete_hessian(self, hessian: Floats) -> None:
        """Add the penalty, and make the directions that change nothing stiff, so it inverts."""
        if self.l2 is not None:
            hessian.flat[:: self.size + 1] += self.l2
        if self.model.joint:
            hessian += self._common_shifts
        self.pin_idle(hessian)

    def pin_idle(self, hessian: Floats, stiffness: float = 1.0) -> None:
        if self.idle is not None:
            idle = self.idle_coefficients
            hessian[idle] = hessian[:, idle] = 0.0
            hessian[idle, idle] = stiffness

    @cached_property
    def idle_coefficients(self) -> Ints:
        return np.arange(self.size).reshape(self.outputs, -1)[:, self.idle].ravel()

    @cached_property
    def _common_shifts(self) -> Floats:
        return self.common_shifts(every_term=self.l1 is None and self.l2 is None)

    def common_shifts(self, every_term: bool) -> Floats:
        """Projects on moving the intercept, or every term, alike in all classes."""
        size = self.design.size
        free = size if every_term else 1
        shifts = np.zeros((self.outputs, size, self.outputs, size))
        np.einsum("kiji->kji", shifts)[..., :free] = self.model.steepest / self.outputs**2
        return shifts.reshape(self.size, self.size)

    def penalty(self, theta: Floats) -> float:
        ridge = 0.0 if self.l2 is None else 0.5 * float(self.l2 @ (theta * theta))
        return ridge if self.l1 is None else ridge + float(self.l1 @ np.abs(theta))

    def information(self, theta: Floats) -> Floats:
        """The observed one, summed over the cases."""
        return self.information_with(
            theta, lambda scores, rows: self.model.curvature(scores, self.targets[..., rows])
        )

    def information_with(
        self, theta: Floats, curvature: Callable[[Floats, slice], Floats]
    ) -> Floats:
        """The Hessian, summed over the cases, if each block's scores had this curvature."""
        scores = self.design.scorer(theta.reshape(self.outputs, -1))
        total = np.zeros((self.size, self.size))
        for rows in self.design.passes(self.outputs, hessian=True):
            block = self.design.block(rows)
            total += self._information(block, rows, curvature(scores(block), rows))
        return total * (self.cases / self.design.rows)

    def of_contrasts(self, information: Floats) -> Floats:
        """Information on the reported coefficients: softmax holds its first class at zero."""
        first = self.design.size if self.model.joint else 0
        return information[first:, first:]

    def on_rows(self, rows: Rows, weights: Floats | None = None) -> "Objective":
        """The same objective over a batch or a weighted sample."""
        targets = self.targets[..., rows]
        return replace(self, design=self.design.take(rows), targets=targets, weights=weights)

    def batch_gradient(self, theta: Floats, rows: Ints, weights: Floats | None) -> Floats:
        return self.on_rows(rows, weights).evaluate(theta).gradient


def _add(total: Floats | None, part: Floats) -> Floats:
    return part if total is None else np.add(total, part, out=total)
