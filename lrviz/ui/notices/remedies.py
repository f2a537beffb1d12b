"""The diagnoses of the frame on show, each with the change of settings that cures it."""

from collections.abc import Callable, Iterator
from functools import partial, reduce

import numpy as np

from lrviz.core.base.wording import Plural, listed
from lrviz.core.data.codes import codes_in
from lrviz.core.data.formula import ModelFormula
from lrviz.core.results.diagnose import Diagnosis
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Frame
from lrviz.lab.pixels import are_named_as_pixels
from lrviz.lab.run import Run
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import labelled
from lrviz.ui.kit.widgets import shortened
from lrviz.ui.notices.banners import Notice, Remedy
from lrviz.ui.state.store import Store

USUAL_PENALTY = 0.01


def notices(frame: Frame, store: Store) -> list[Notice]:
    """One for each kind. What concerns the end of a run waits until the run is there."""
    if not frame.runs:
        return [] if frame.pending else [_empty_state(frame, store)]
    found: dict[str, Notice] = {}
    for run in frame.runs:
        for diagnosis in (*(run.optimum.diagnoses if run.optimum else ()), run.trouble):
            if diagnosis and diagnosis.kind not in found and _is_due(diagnosis, frame, run):
                text = said(diagnosis.message)
                if len(frame.runs) > 1 and diagnosis.kind in ("separation", "unstable", "slow"):
                    text = labelled(run.problem.model.label, text)
                found[diagnosis.kind] = Notice(
                    text, remedies=tuple(_remedies(diagnosis, run, store))
                )
    return list(found.values())


def _empty_state(frame: Frame, store: Store) -> Notice:
    data = frame.experiment.data
    empty, kept = (np.flatnonzero((data.counts > 0) == filled).tolist() for filled in (False, True))
    names = [data.classes[index] for index in empty]
    remedies = [
        Remedy(
            tr("Paint {name}", name=shortened(names[0])),
            partial(store.look, tool="paint", brush=empty[0]),
        )
    ]
    if len(kept) >= 2:
        remedies.append(Remedy(tr("Go on without"), _keeper(store, kept)))
    if not data.rows:
        text = tr("The canvas is empty. A model needs some of every class.")
    else:
        text = said(
            Plural(
                len(names),
                "{names} has no points. A model needs some of every class.",
                "{names} have no points. A model needs some of every class.",
                names=listed(names, 4),
            )
        )
    return Notice(text, "note", (*remedies, Remedy(tr("Undo"), store.undo)))


def _keeper(store: Store, kept: list[int]) -> Callable[[], None]:
    def keep(now: Experiment) -> Experiment:
        names = [now.data.classes[at] for at in kept]
        return now.restricted(lambda data: data.keeping([*map(data.classes.index, names)]))

    return partial(store.edit, keep)


def _is_due(diagnosis: Diagnosis, frame: Frame, run: Run) -> bool:
    if diagnosis is run.trouble:
        return not frame.solved and (diagnosis.kind == "unstable" or frame.at_end)
    if diagnosis.kind == "constant":  # as a picture's corners usually are
        return not are_named_as_pixels(run.plan.data.features)
    return diagnosis.kind != "separation" or frame.solved or frame.at_end


def _remedies(diagnosis: Diagnosis, run: Run, store: Store) -> Iterator[Remedy]:
    fitting, training, data = run.plan.fitting, run.plan.training, run.plan.data

    def setting(text: str, **settings: object) -> Remedy:
        return Remedy(text, partial(store.change, **settings))

    rate = setting(tr("Use a rate of {rate:g}", rate=run.safe_rate), rate=run.safe_rate)
    if diagnosis.kind == "separation":
        yield setting(tr("Add an L2 penalty"), l2=USUAL_PENALTY)
        if fitting.model == "logit":
            yield setting(tr("Use Firth's correction"), firth=True)
    elif diagnosis.kind in ("unstable", "slow"):
        if not fitting.standardise:
            yield setting(tr("Standardise"), standardise=True)
        if training.method.uses_rate:
            if diagnosis.kind == "unstable" or run.safe_rate > training.rate:
                yield rate
            if diagnosis.kind == "slow":
                yield setting(tr("Use Newton's method"), optimiser="newton")
    elif diagnosis.kind == "suspicious_code":
        name = diagnosis.terms[0]

        def drop(now: Experiment) -> Experiment:
            codes = codes_in(run.split.training, data.names.index(name))
            return now.restricted(lambda table: table.without_codes(table.names.index(name), codes))

        yield Remedy(tr("Treat it as missing"), partial(store.edit, drop))
    elif diagnosis.kind == "rare_class":
        kept = [at for at, name in enumerate(data.classes) if name not in diagnosis.terms]
        if len(kept) >= 2:
            yield Remedy(tr("Leave them out"), _keeper(store, kept))
    elif diagnosis.terms or diagnosis.kind == "imprecise":
        yield from _dropping_columns(diagnosis, run, store)


def _dropping_columns(diagnosis: Diagnosis, run: Run, store: Store) -> Iterator[Remedy]:
    """Terms that are left out need no cure, but a whole idle column can go from the model."""
    names = run.plan.data.names
    idle = [name for name in names if name in diagnosis.terms]

    def drop(now: Experiment) -> Experiment:
        return now.change(terms=reduce(ModelFormula.without, idle, now.formula).text)

    if 0 < len(idle) < len(names):
        yield Remedy(tr("Remove from the features"), partial(store.edit, drop))
    elif run.plan.fitting.degree > 1:
        yield Remedy(
            tr("Lower the degree"), partial(store.change, degree=run.plan.fitting.degree - 1)
        )
