"""The current model beside the pinned ones: AIC, BIC, tests, and cross-validated scores."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from lrviz.core.base.digits import p_text, share
from lrviz.core.base.wording import Phrase
from lrviz.core.results.inference import ChiSquareTest
from lrviz.core.results.result import Result
from lrviz.lab.checks import words_of_test
from lrviz.lab.comparison import Compared, compared
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Frame
from lrviz.lab.pins import Pin, names_by_difference
from lrviz.lab.validated import ValidatedScores, validated_scores
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure, kept_words
from lrviz.ui.kit.widgets import (
    Card,
    boxed,
    button,
    column,
    discard,
    explain,
    label,
    shortened,
    switch,
)
from lrviz.ui.state.validating import validation_of
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.state.work_bar import WorkBar, waiting_words


@guarded
class ModelsPanel(Card):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(tr("Models"))
        self._store, self._frames = context.store, context.playback
        self.common = switch(
            tr("Fit all on their common rows"),
            tr(
                "Models can be compared only on the same rows. This drops those that any of them "
                "lacks a cell for"
            ),
            lambda on: self._store.edit(lambda now: now.remade(common_rows=on)),
        )
        self.bar = WorkBar(context.playback)
        self.header.addWidget(self.bar)
        self._list = boxed(column())
        self.body.addWidget(self._list)
        self.body.addWidget(self.common)
        self._shown: object = None
        context.playback.framed.connect(self._refresh)

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        frame = self._frames.frame
        if not (frame and self.isVisible()):
            return
        now, lines = frame.experiment, self._compare(frame)
        self.common.setChecked(now.common_rows)
        self.common.setVisible(now.common_rows or any(not each.same_rows for each in lines))
        validated = self._validate(frame) if lines and now.sampling.cv else ""
        self._penalty = _penalty_words(frame.runs[-1].optimum if frame.runs else None)
        if not now.sampling.cv:
            self.bar.show_works()
        if (
            lines
            and (shown := (now.pins, now.fitting, lines, validated, self._penalty)) != self._shown
        ):
            self._shown = shown
            old, self._list = self._list, boxed(self._table(now, lines, validated))
            policy = self._list.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            self._list.setSizePolicy(policy)
            self.body.replaceWidget(old, self._list)
            discard(old)
        self._list.setVisible(bool(lines))  # until they come, its numbers are another model's

    def _compare(self, frame: Frame) -> list[Compared]:
        optima = [run.optimum for run in (*frame.run_group.pinned, *frame.runs[-1:])]
        fits = [each.inference for each in optima if each and each.inference]
        if not frame.runs or len(fits) < len(optima):
            return []
        work, quick = partial(compared, fits[-1], tuple(fits[:-1])), len(fits) == 1
        found = self._frames.attempt(
            "models", tuple(fits), work, quick and not frame.experiment.fitting.firth
        )
        return found if isinstance(found, list) else []

    def _validate(self, frame: Frame) -> list[ValidatedScores] | str:
        """Or why there are none."""
        pins = [*range(len(frame.run_group.pinned)), None]
        runs = zip((*frame.run_group.pinned, frame.runs[-1]), pins, strict=True)
        works = [
            validation_of(self._frames, run.optimum, None if run is frame.runs[-1] else pin)
            for run, pin in runs
            if run.optimum
        ]
        self.bar.show_works(*works)
        for each in works:
            if each.found is None:
                return waiting_words(each)
        found, decision = (
            tuple(each.found for each in works if each.found),
            frame.experiment.decision,
        )
        work = partial(validated_scores, found, decision)
        scores = self._frames.attempt(
            "scores", (found, decision), work, frame.split.data.rows < 3000
        )
        return scores if isinstance(scores, list) else tr("working it out…")

    def _table(
        self, now: Experiment, lines: list[Compared], validated: list[ValidatedScores] | str
    ) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(0)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        tip = tr(
            "The lower the better: the misfit, plus a charge for each coefficient. BIC charges more"
        )
        for at, name in enumerate(("AIC", "BIC"), 1):
            grid.addWidget(heading := _number(name, "muted"), 0, at)
            explain(heading, name, tip)
        pins, names = [*now.pins, Pin(now.fitting, now.training)], _names(now)
        for at in (len(now.pins), *range(len(now.pins))):
            current, top = at == len(now.pins), grid.rowCount() + 1
            grid.setRowMinimumHeight(top - 1, 0 if current else theme.px(5))
            text = _words(names[at], "title" * current)
            explain(text, names[at], now.formula_of(pins[at]).text[:1000])
            grid.addWidget(text, top, 0)
            for across, value in enumerate((lines[at].aic, lines[at].bic), 1):
                grid.addWidget(_number("–" if value is None else f"{value:,.1f}"), top, across)
            remarks = [_remark(lines[at], lines[-1])]
            if current:
                remarks = [validated] if isinstance(validated, str) else _scores(validated[at])
                remarks[:0] = self._penalty
            else:
                text.setStyleSheet(f"color: {theme.pin_colour(at)}")
                unpin = partial(self._store.edit, partial(Experiment.unpinned, index=at))
                tip = tr("Unpin: {name}", name=names[at])
                grid.addWidget(button("", tip, unpin, "close", quiet=True), top, 3)
                if not isinstance(validated, str):  # which makes up for a test that is lacking
                    lacking = isinstance(lines[at].test, str) and lines[at].same_rows
                    remarks = [*remarks[lacking:], _auc(validated[at])]
            if remark := "\n".join(filter(None, remarks)):
                words = _words(remark, "muted")
                words.setIndent(theme.px(8))
                words.setFont(theme.font(0.92))
                grid.addWidget(words, top + 1, 0, 1, 4)
        return grid


def _names(now: Experiment) -> list[str]:
    """The pinned models, by how their terms and settings differ from the current one's."""
    pins = [*now.pins, Pin(now.fitting, now.training)]
    plain = [
        Pin(replace(pin.fitting, terms="", degree=1, reference=()), now.training) for pin in pins
    ]
    names = []
    for pin, own in zip(now.pins, plain, strict=False):
        settings = names_by_difference([own, plain[-1]], False)[0] if own != plain[-1] else ""
        parts = now.formula_of(pin).difference(now.formula), said(settings)
        names.append(shortened(tr("; ").join(filter(None, parts)), 70) or tr("the same"))
    return [*names, tr("this model")]


def _penalty_words(fit: Result | None) -> list[str]:
    """What the controls do not say."""
    words = []
    if fit and (tuning := fit.tuning):
        words.append(
            tr(
                "{penalty} {strength:.3g} was chosen",
                penalty=tuning.penalty.upper(),
                strength=tuning.strength,
            )
        )
    return [*words, kept_words(fit.estimate)] if fit and fit.problem.settings.l1 else words


def _remark(line: Compared, current: Compared) -> str:
    if not line.same_rows:
        return tr(
            "on other rows ({rows:,}, not {now:,}), so not compared",
            rows=line.rows,
            now=current.rows,
        )
    if isinstance(line.test, ChiSquareTest):
        return said(words_of_test(Phrase("against this"), line.test)) if line.test.df else ""
    return said(line.test)


def _with_error(validated: ValidatedScores, measure: str) -> str:
    value, error = getattr(validated.scores, measure), getattr(validated.errors, measure)
    text = figure(value, 3) if measure == "log_loss" and value is not None else share(value, 3)
    return text if None in (value, error) else f"{text} ± {error:.3f}"


def _scores(validated: ValidatedScores) -> list[str]:
    names = {
        "auc": tr("cross-validated AUC"),
        "log_loss": tr("log-loss"),
        "brier": tr("Brier score"),
        "accuracy": tr("accuracy"),
    }
    scores = (f"{name} {_with_error(validated, measure)}" for measure, name in names.items())
    return [*scores, *map(said, validated.notes)]


def _auc(validated: ValidatedScores) -> str:
    text, against = f"AUC {share(validated.scores.auc, 3)}", validated.against
    if against is None or not against.difference:
        return text
    gap = f"{against.difference:+z.3f}".replace("-", "−")
    return tr("{auc} ({gap} on this one's, p {p})", auc=text, gap=gap, p=p_text(against.p_value))


def _words(text: str, role: str = "") -> QLabel:
    words = label(text, role, wrap=True)
    words.setMinimumWidth(1)
    return words


def _number(text: str, role: str = "") -> QLabel:
    number = label(text, role)
    number.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return number
