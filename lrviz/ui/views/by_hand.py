"""Set the coefficients by hand, and watch the likelihood answer."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QFormLayout

from lrviz.core.base.wording import Phrase
from lrviz.core.solver.problem import has_hessian
from lrviz.lab.experiment import Experiment
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import coefficient_labels, exponential, figure
from lrviz.ui.kit.widgets import (
    Readout,
    boxed,
    button,
    column,
    label,
    refill,
    row,
    scrolled,
    shortened,
)
from lrviz.ui.state.forms import NumberControl, slider_stops
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import View
from lrviz.ui.views.pointer_tool import set_by_hand

_MOST_SLIDERS = 120
_STOPS = 401


class ByHandView(View):
    name = Phrase("Coefficients by hand")
    short_name = Phrase("By hand")
    faces, width_share, square = (), 46, True
    shows_coefficients = True
    tip = Phrase(
        "Choose the coefficients yourself, in the data's units; the run then starts from them"
    )

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return all(has_hessian(each.data, each.fitting) for each in experiment.plans)

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self._list = scrolled(boxed(QFormLayout()))
        self.likelihood, self.log = Readout(headline=True), Readout()
        self.train = button(
            tr("Train from here"),
            tr("Play the run from these coefficients"),
            self._train,
            "play",
            small=True,
        )
        self.reset = button(
            tr("Reset"),
            tr("Go back to the usual start"),
            lambda: self.store.edit(lambda now: replace(now, start=(), start_terms=())),
            small=True,
        )
        self.body.addLayout(column(self.likelihood, self.log, spacing=0))
        self.body.addWidget(self._list, 1)
        self.body.addLayout(row(None, self.reset, self.train))
        self.controls: list[NumberControl] = []
        self._made_for: object = None

    def refresh(self) -> None:
        self.snapshot = self.last_snapshot()
        snapshot, experiment = self.snapshot, self.frame.experiment
        estimate = snapshot.estimate
        values = estimate.terms.in_units(estimate.theta)
        made_for = experiment.framing, estimate.terms.names, estimate.model
        if made_for != self._made_for:
            self._made_for = made_for
            self._make_controls()
        for control, value in zip(self.controls, values.flat, strict=False):
            control.show_value(float(value))
        self.invite(
            tr("or drag the boundary") * (experiment.binary and len(experiment.plane.axes) > 1)
        )
        self.reset.setEnabled(bool(experiment.start))
        now, log = self._likelihood()
        self.likelihood.set_text(
            tr("{summary} (from a sample)", summary=now) if snapshot.rough else now
        )
        self.log.set_text(log)

    def _likelihood(self) -> tuple[str, str]:
        """And under it, its logarithm."""
        model, optimum = self.snapshot.estimate.model, self.snapshot.run.optimum
        total = self.snapshot.total_loss
        if not model.bernoulli:
            return tr("sum of squared errors {total}", total=figure(2 * total)), ""
        log = tr("its log {log}", log=figure(-total))
        best = optimum.log_likelihood if optimum and optimum.converged else None
        if best is not None and model.name != "ovr":
            log = tr("{now}  (exact fit {best})", now=log, best=figure(best))
        if self.frame.split.held_out:
            return tr("likelihood of the training rows {value}", value=exponential(-total)), log
        return tr("likelihood {likelihood}", likelihood=exponential(-total)), log

    def _make_controls(self) -> None:
        estimate, run = self.snapshot.estimate, self.snapshot.run
        terms = run.standard_terms
        best = run.standardised(run.optimum.estimate if run.optimum else estimate).clip(-15, 15)
        reaches = 1.5 * np.abs(terms.in_units(best)) + 3 * np.linalg.norm(terms.unit_rows, axis=1)
        names = coefficient_labels(estimate)
        form, self.controls = QFormLayout(verticalSpacing=2), []
        form.setContentsMargins(0, 0, 0, 0)
        for index, name in enumerate(names[:_MOST_SLIDERS]):
            reach = float(f"{reaches.flat[index]:.1g}")
            self.controls.append(
                NumberControl(
                    self.store,
                    name,
                    tr("The coefficient of {name}", name=name),
                    slider_stops(-reach, reach, _STOPS),
                    ".4g",
                    partial(self._set, index),
                )
            )
            form.addRow(label(shortened(name), "muted"), self.controls[-1])
        refill(self._list, boxed(form))

    def _set(self, index: int, value: float) -> None:
        """Change one coefficient in the data's units, and no other."""
        estimate = self.snapshot.estimate
        output, term = divmod(index, len(estimate.terms))
        live = ~estimate.terms.constant
        wanted, theta = estimate.terms.in_units(estimate.theta)[output], estimate.theta.copy()
        wanted[term] = value
        theta[output, live] = np.linalg.solve(estimate.terms.unit_rows[live][:, live], wanted[live])
        set_by_hand(self.context, self.snapshot, theta)

    def _train(self) -> None:
        set_by_hand(self.context, self.snapshot, self.snapshot.estimate.theta)
        self.context.playback.play()
