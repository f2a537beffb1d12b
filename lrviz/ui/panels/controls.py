"""Every control by its name, so that a panel or a scene only lists those that it wants."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from lrviz.core.base.wording import Phrase
from lrviz.core.data.synthetic import SHAPES
from lrviz.core.models import MODELS
from lrviz.core.settings import ModelSettings, TrainingSettings
from lrviz.lab.experiment import SETTINGS, Experiment
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, button, switch
from lrviz.ui.notices.remedies import USUAL_PENALTY
from lrviz.ui.panels.terms import TermsList
from lrviz.ui.panels.tools import Tools
from lrviz.ui.state.forms import Form, NumberControl, When, always
from lrviz.ui.state.store import Store

TIMELINE = "timeline"
_OWN_NAMES = {
    "positive": Phrase("Positive class"),
    "tools": Phrase("Tools for points"),
    "penalty": Phrase("Penalty"),
    "baseline": Phrase("Baseline"),
    "disagreement": Phrase("Show where they disagree"),
}
DATA = ("points", "noise", "classes", "held_out", "seed", "positive", "tools")
# The choice of penalty stands for Firth's correction, and Standardise is shown under Training.
_FITTING = [
    name
    for name, setting in ModelSettings.declared().items()
    if name not in ("firth", "standardise", "robust") and not setting.metavar
]
_FITTING.insert(_FITTING.index("l2"), "penalty")
MODEL = (*_FITTING, "min_confidence", "disagreement")
READING = ("model", "baseline", "penalty", "l2", "l1", "robust", "balance", "cv", "held_out")
TRAINING = (*TrainingSettings.declared(), "standardise")
CONTROLS = {
    name: _OWN_NAMES.get(name) or SETTINGS[name].label
    for name in (
        "shape",
        *DATA,
        *MODEL,
        "terms",
        "baseline",
        "robust",
        "cv",
        "threshold",
        *TRAINING,
    )
}

# Beyond what a setting declares: when the experiment as a whole leaves a control out.
_APPLIES: dict[str, When] = {
    "shape": lambda now: now.source is None,
    "points": lambda now: now.source is None,
    "noise": lambda now: now.source is None,
    "classes": lambda now: now.source is None and SHAPES[now.synthetic.shape].most_classes > 2,
    "positive": lambda now: now.binary,
    "baseline": lambda now: now.source is not None and now.fitting.model == "softmax",
    "degree": lambda now: now.source is None or not now.fitting.terms,
    "l2": lambda now: now.fitting.l2,
    "l1": lambda now: now.fitting.l1,
    # The shapes' classes are even, so the first screen is spared it.
    "balance": lambda now: now.fitting.balance or now.source is not None or now.edited,
    "min_confidence": lambda now: not now.binary,
    "disagreement": lambda now: now.side_by_side,
    "threshold": lambda now: now.binary or now.has_ovr,
}
# By whether each has L2, L1 and Firth's correction, and which is left to cross-validation.
_PENALTIES = {
    (False, False, False, ""): Phrase("None"),
    (True, False, False, ""): Phrase("L2 (ridge)"),
    (False, True, False, ""): Phrase("L1 (lasso)"),
    (True, True, False, ""): Phrase("L1 and L2"),
    (False, False, False, "l2"): Phrase("L2, by cross-validation"),
    (False, False, False, "l1"): Phrase("L1, by cross-validation"),
    (False, False, True, ""): Phrase("Firth's correction"),
}


class Controls(Form):
    def __init__(self, store: Store, names: Iterable[str]) -> None:
        super().__init__(store)
        self._offered: Collection[str] = tuple(names)
        makers: dict[str, Callable[[], object]] = {
            "seed": self._add_seed,
            "positive": self._add_positive,
            "tools": lambda: self.add("", Tools(store), always),
            "model": self._add_model,
            "penalty": self._add_penalty,
            "baseline": self._add_baseline,
            "cv": self._add_folds,
            "terms": lambda: self.add("", TermsList(store), always),
            "disagreement": self._add_disagreement,
        }
        for name in self._offered:
            self._adding = name
            makers.get(name, partial(self.add_setting, name))()

    def offer(self, names: Collection[str]) -> None:
        """Show only these, where they apply."""
        self._offered = names
        self.refresh()

    def add(
        self, text: str, control: QWidget, show: Callable[[Experiment], object], when: When = always
    ) -> QLabel:
        name = self._adding
        applies = _APPLIES.get(name, when)

        def shown(now: Experiment) -> object:
            return (
                name in self._offered
                and applies(now)
                and (name not in SETTINGS or now.applies(name))
            )

        return super().add(text, control, show, shown)

    def _add_choice(
        self,
        text: str,
        tip: str,
        choose: Callable[..., object],
        options: Callable[[Experiment], tuple[Iterable[tuple[object, str]], object]],
    ) -> None:
        choice = Choice(said(CONTROLS[self._adding]), tip, choose)
        choice.setObjectName(self._adding)
        self.add(text, choice, lambda now: choice.offer(*options(now)))

    def _add_seed(self) -> None:
        store, seed = self._store, self.add_setting("seed")
        assert isinstance(seed, NumberControl)
        following = button(
            tr("Next"),
            tr("Draw everything that is random afresh"),
            lambda: store.change(seed=(store.experiment.sampling.seed + 1) % 2**31),
            "dice-5-outline",
            small=True,
        )
        seed.row.insertWidget(0, following)

    def _add_positive(self) -> None:
        def choose(index: int) -> None:
            if index != self._store.experiment.data.positive:
                self._store.edit(lambda now: now.predicting(now.data.classes[index]))

        self._add_choice(
            tr("Positive"),
            tr("The class whose probability the model gives"),
            choose,
            lambda now: (enumerate(now.data.classes), now.data.positive),
        )

    def _add_baseline(self) -> None:
        def choose(label: str) -> None:
            self._store.edit(lambda now: now.against(now.data.target, label))

        self._add_choice(
            tr("Baseline"),
            tr("The class that the others are compared with"),
            choose,
            lambda now: (((each, each) for each in sorted(now.data.classes)), now.data.classes[0]),
        )

    def _add_model(self) -> None:
        setting = SETTINGS["model"]

        def options(now: Experiment) -> tuple[list[tuple[str, str]], str]:
            two = len(now.data.classes) == 2
            return [
                (name, said(text))
                for name, text in (setting.choices or {}).items()
                if two or not (name in MODELS and MODELS[name].binary)
            ], now.fitting.model

        self._add_choice(
            said(setting.label),
            said(setting.help),
            lambda name: self._store.change(model=name, firth=False),
            options,
        )

    def _add_penalty(self) -> None:
        def choose(parts: tuple[bool, bool, bool, str]) -> None:
            fitting, (l2, l1, firth, tuned) = self._store.experiment.fitting, parts
            self._store.change(
                l2=l2 * (fitting.l2 or USUAL_PENALTY),
                l1=l1 * (fitting.l1 or USUAL_PENALTY),
                firth=firth,
                tuned=tuned,
            )

        def options(now: Experiment) -> tuple[list[tuple[object, str]], object]:
            fitting = now.fitting
            typed = (bool(each and not fitting.tuned) for each in (fitting.l2, fitting.l1))
            return [
                (parts, said(text))
                for parts, text in _PENALTIES.items()
                if fitting.model == "logit" or not parts[2]
            ], (*typed, fitting.firth, fitting.tuned)

        tip = tr("A penalty keeps coefficients small, and finite where the classes separate")
        self._add_choice(tr("Penalty"), tip, choose, options)

    def _add_folds(self) -> None:
        def options(now: Experiment) -> tuple[list[tuple[int, str]], int]:
            counts = sorted({0, 5, 10, 20, now.sampling.cv})
            named = [
                (each, tr("{count} folds", count=each) if each else tr("No")) for each in counts
            ]
            return named, now.sampling.cv

        setting = SETTINGS["cv"]
        self._add_choice(
            said(setting.label),
            said(setting.help),
            lambda count: self._store.change(cv=count),
            options,
        )

    def _add_disagreement(self) -> None:
        store = self._store
        differ = switch(
            tr("Show where they disagree"),
            tr("Highlight where the two models predict different classes"),
            lambda on: store.look(disagreement=on),
        )
        differ.setObjectName("disagreement")
        self.add("", differ, lambda _: differ.setChecked(store.view_state.disagreement))
