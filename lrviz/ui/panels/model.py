"""The model, its training, and how it decides among many classes."""

from lrviz.core.models import MODELS
from lrviz.core.optimisers import OPTIMISERS, Sees
from lrviz.core.wording import Phrase
from lrviz.lab.experiment import SETTINGS, Experiment
from lrviz.ui.forms import Form
from lrviz.ui.language import said, tr
from lrviz.ui.remedies import USUAL_PENALTY
from lrviz.ui.store import Store
from lrviz.ui.widgets import Card, Choice, switch

# By whether each has L2, L1 and Firth's correction.
_PENALTIES = {
    (False, False, False): Phrase("None"),
    (True, False, False): Phrase("L2 (ridge)"),
    (False, True, False): Phrase("L1 (lasso)"),
    (True, True, False): Phrase("L1 and L2"),
    (False, False, True): Phrase("Firth's correction"),
}


class ModelPanel(Card):
    def __init__(self, store: Store) -> None:
        super().__init__(tr("2  Model"))
        self._store = store
        form = Form(store)
        self._kind = Choice(
            tr("Kind"),
            said(SETTINGS["model"].help),
            lambda name: store.change(model=name, firth=False),
        )
        self._kind.setObjectName("model")
        self._penalty = Choice(
            tr("Penalty"),
            tr("A penalty keeps coefficients small, and finite where the classes separate"),
            self._penalise,
        )
        self._penalty.setObjectName("penalty")
        form.add(tr("Kind"), self._kind, self._show_kind)
        form.add_setting("degree")
        form.add(tr("Penalty"), self._penalty, self._show_penalty)
        form.add_setting("l2", lambda now: now.fitting.l2)
        form.add_setting("l1", lambda now: now.fitting.l1)
        form.add_setting("min_confidence", lambda now: not now.binary)
        differ = switch(
            tr("Show where they disagree"),
            tr("Highlight where the two models predict different classes"),
            lambda on: store.look(disagreement=on),
        )
        differ.setObjectName("disagreement")
        form.add(
            "",
            differ,
            lambda _: differ.setChecked(store.outlook.disagreement),
            lambda now: now.side_by_side,
        )
        self.body.addWidget(form)

    def _show_kind(self, now: Experiment) -> None:
        two = len(now.data.classes) == 2
        choices = SETTINGS["model"].choices or {}
        suited = [
            (name, said(text))
            for name, text in choices.items()
            if two or not (name in MODELS and MODELS[name].binary)
        ]
        self._kind.offer(suited, now.fitting.model)

    def _show_penalty(self, now: Experiment) -> None:
        fitting = now.fitting
        suited = [
            (parts, said(text))
            for parts, text in _PENALTIES.items()
            if fitting.model == "logit" or not parts[2]
        ]
        self._penalty.offer(suited, (bool(fitting.l2), bool(fitting.l1), fitting.firth))

    def _penalise(self, parts: tuple[bool, bool, bool]) -> None:
        fitting, (l2, l1, firth) = self._store.experiment.fitting, parts
        self._store.change(
            l2=l2 * (fitting.l2 or USUAL_PENALTY),
            l1=l1 * (fitting.l1 or USUAL_PENALTY),
            firth=firth,
        )


class TrainingPanel(Card):
    def __init__(self, store: Store) -> None:
        super().__init__(tr("3  Training"))
        form = Form(store)
        form.add_setting("optimiser")
        for name in ("rate", "decay"):
            form.add_setting(name, lambda now: OPTIMISERS[now.training.optimiser].uses_rate)
        form.add_setting(
            "batch_size", lambda now: OPTIMISERS[now.training.optimiser].sees is Sees.BATCH
        )
        form.add_setting("steps")
        form.add_setting("standardise")
        self.body.addWidget(form)
        self.body.addStretch()
