"""Everything that the user has chosen, as one frozen value."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from lrviz.core.base.errors import InputError
from lrviz.core.base.setting_spec import Settings
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.formula import ModelFormula
from lrviz.core.data.formula_parser import parse_formula
from lrviz.core.data.synthetic import MOST_DRAWN_CLASSES, SHAPES, SyntheticSettings
from lrviz.core.models import MODELS
from lrviz.core.settings import (
    BOTH,
    Costs,
    Decision,
    ModelSettings,
    Sampling,
    TrainingSettings,
    usual_model,
)
from lrviz.core.solver.problem import count_coefficients
from lrviz.lab.edits import EDITED
from lrviz.lab.history import most_steps
from lrviz.lab.pins import MOST_PINS, Pin, names_by_difference
from lrviz.lab.plane import Plane
from lrviz.lab.pool import ColumnPool
from lrviz.lab.split import Split
from lrviz.lab.train import Batches, check_training

# Where a run begins: log-odds by standardised terms, a row an output. Empty for the usual start.
Start = tuple[tuple[float, ...], ...]

_GROUPS: dict[str, type[Settings]] = {
    "synthetic": SyntheticSettings,
    "sampling": Sampling,
    "fitting": ModelSettings,
    "training": TrainingSettings,
    "decision": Decision,
    "costs": Costs,
}
_GROUP_OF = {name: group for group, kind in _GROUPS.items() for name in kind.declared()}
SETTINGS = {name: each for kind in _GROUPS.values() for name, each in kind.declared().items()}


@dataclass(frozen=True)
class Plan:
    """All that a run depends on: equal plans give the same run, bit for bit."""

    data: Dataset
    sampling: Sampling
    fitting: ModelSettings
    training: TrainingSettings
    start: Start = ()
    start_terms: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Source:
    """The table that the data came from."""

    name: str
    credit: str = ""


@dataclass(frozen=True)
class Experiment:
    data: Dataset
    plane: Plane
    source: Source | None = None  # None where `synthetic` made the data
    synthetic: SyntheticSettings = field(default_factory=SyntheticSettings)
    sampling: Sampling = field(default_factory=Sampling)
    fitting: ModelSettings = field(default_factory=ModelSettings)
    training: TrainingSettings = field(default_factory=TrainingSettings)
    decision: Decision = field(default_factory=Decision)
    costs: Costs = field(default_factory=Costs)
    start: Start = ()
    start_terms: tuple[str, ...] = ()  # that the start is for; by default the model's first ones
    pins: tuple[Pin, ...] = ()
    by_passes: bool = False  # how pinned runs are lined up
    focus: int | None = None  # the one-vs-rest classifier in the sigmoid and threshold views
    # Where `data` comes from, until it is edited by hand. Another pool gives other data.
    pool: ColumnPool | None = field(default=None, compare=False)
    common_rows: bool = False  # every model takes only the rows that all of them can

    def __post_init__(self) -> None:
        if len(self.data.classes) > MOST_DRAWN_CLASSES:
            raise InputError(
                Phrase(
                    "“{target}” has {count} classes, and the window draws at most {most}. Choose "
                    "among them.",
                    target=self.data.target,
                    count=len(self.data.classes),
                    most=MOST_DRAWN_CLASSES,
                )
            )
        if len(self.pins) > MOST_PINS:
            raise InputError(
                Phrase("Up to {most} runs can be pinned. Unpin one first.", most=MOST_PINS)
            )
        for pin in (*self._own, *self.pins):
            check_training(data := self.data_of(pin), pin.fitting, pin.training)
            if pin.fitting.tuned and 1 in data.counts - data.held_out_counts(
                self.sampling.held_out
            ):
                raise InputError(
                    Phrase(
                        "To choose the penalty, cross-validation needs two training cases of each "
                        "class."
                    )
                )

    @classmethod
    def first(cls) -> "Experiment":
        data = SyntheticSettings().generate(Sampling().seed)
        return cls(data, Plane.of(data))

    @classmethod
    def starting(cls, settings: dict[str, Any], placeholder: bool = False) -> "Experiment":
        """With the settings given at start-up; only checked against it, if a table is to follow."""
        if settings.get("model") in ("ovr", "softmax", BOTH) and not placeholder:
            settings = {"classes": 3} | settings
        if placeholder:
            settings = {name: each for name, each in settings.items() if not SETTINGS[name].metavar}
        started = cls.first().change(**settings)
        return cls.first() if placeholder else started

    @property
    def plans(self) -> tuple[Plan, ...]:
        """One for each model on show, or none while a class has no rows."""
        return self._plan(self._own)

    @property
    def pinned_plans(self) -> tuple[Plan, ...]:
        return self._plan(self.pins)

    @property
    def run_names(self) -> list[str]:
        """Of the pinned runs and then the current ones, by what differs among them."""
        pins = [*self.pins, *self._own]
        if any(pin.fitting.terms for pin in pins):
            formulas = list(map(self.formula_of, pins))
            texts = (
                each.difference(formulas[0] if at else None) for at, each in enumerate(formulas)
            )
            pins = [
                replace(
                    pin,
                    fitting=replace(
                        pin.fitting, degree=1, terms=text or formulas[0].difference(None)
                    ),
                )
                for pin, text in zip(pins, texts, strict=True)
            ]
        return names_by_difference(pins, own_limits=self.passes is None)

    @cached_property
    def formula(self) -> ModelFormula:
        return self.fitting.formula_for(self.data.features)

    def formula_of(self, pin: Pin) -> ModelFormula:
        return pin.fitting.formula_for(self.data_of(pin).features)

    def data_of(self, pin: Pin) -> Dataset:
        """A pinned model keeps its own columns, and so its own rows."""
        return self._pinned_data.get(pin, self.data)

    @cached_property
    def _pinned_data(self) -> dict[Pin, Dataset]:
        if not (pool := self.pool):
            return {}
        required = _required(pool, (*self._own, *self.pins) * self.common_rows)
        return {pin: pool.data_for(pin.fitting, required) for pin in self.pins}

    @property
    def candidates(self) -> Dataset:
        """With every column that a formula may name."""
        return self.pool.data if self.pool else self.data

    @cached_property
    def _own(self) -> tuple[Pin, ...]:
        names = ("ovr", "softmax") if self.side_by_side else (self.fitting.model,)
        return tuple(Pin(replace(self.fitting, model=name), self.training) for name in names)

    def _plan(self, pins: tuple[Pin, ...]) -> tuple[Plan, ...]:
        if not self.data.counts.all():
            return ()
        return tuple(
            Plan(
                self.data_of(pin),
                self.sampling,
                pin.fitting,
                self._budgeted(pin),
                self.start,
                self.start_terms,
            )
            for pin in pins
        )

    @cached_property
    def passes(self) -> float | None:
        """What every run gets, if they replay by passes: the most that any has and all can take."""
        if not (self.by_passes and self.pins and self.data.counts.all()):
            return None
        pins, longest = (*self._own, *self.pins), max(SETTINGS["steps"].stops)
        wanted = max(pin.training.steps / self._per_pass(pin) for pin in pins)
        room = (
            min(longest, most_steps(count_coefficients(self.data_of(pin), pin.fitting)))
            for pin in pins
        )
        return min(
            wanted, *(steps / self._per_pass(pin) for steps, pin in zip(room, pins, strict=True))
        )

    def _per_pass(self, pin: Pin) -> int:
        rows = Split(self.data_of(pin), self.sampling).training_count
        return Batches.of(pin.training, rows, self.sampling.seed).per_epoch

    def _budgeted(self, pin: Pin) -> TrainingSettings:
        if self.passes is None:
            return pin.training
        return replace(pin.training, steps=math.ceil(self.passes * self._per_pass(pin) - 1e-6))

    def pinned(self) -> "Experiment":
        return self.remade(pins=tuple(dict.fromkeys((*self.pins, *self._own))))

    def unpinned(self, index: int) -> "Experiment":
        pins = self.pins[:index] + self.pins[index + 1 :]
        kept = {name: getattr(self, name) and bool(pins) for name in ("by_passes", "common_rows")}
        return self.remade(pins=pins, **kept)

    def remade(self, **changes: Any) -> "Experiment":
        """With these fields, and with the columns and rows that its model then has."""
        pool, fitting, pins, common = (
            changes.get(name, getattr(self, name))
            for name in ("pool", "fitting", "pins", "common_rows")
        )
        if pool is None:
            return replace(self, **changes)
        required = _required(pool, (Pin(fitting, self.training), *pins) * common)
        data = pool.data_for(fitting, required)
        changes["pins"] = tuple(
            pin for pin in pins if pool.data_for(pin.fitting, required).counts.all()
        )
        if data.features != self.data.features:
            changes["plane"] = Plane.of(data)
        if data.classes != self.data.classes:
            changes |= {"start": (), "start_terms": (), "focus": None}
        return replace(self, data=data, **changes)

    @property
    def side_by_side(self) -> bool:
        return self.fitting.model == BOTH

    @property
    def edited(self) -> bool:
        return EDITED in self.data.notes

    @property
    def binary(self) -> bool:
        return _is_binary(self.fitting.model)

    @property
    def undecides(self) -> bool:
        return not self.binary and self.decision.min_confidence > 0

    @property
    def has_ovr(self) -> bool:
        return self.fitting.model in ("ovr", BOTH)

    @property
    def framing(self) -> tuple[object, ...]:
        """Changes whenever the points may lie elsewhere on the plane, so that views reframe."""
        drawn_from = self.source or (self.synthetic, self.sampling.seed)
        return (
            drawn_from,
            self.data.dropped,
            self.data.features,
            self.data.classes,
            self.plane.x,
            self.plane.y,
        )

    def applies(self, name: str) -> bool:
        """Whether that setting has any effect, given the others of its group."""
        return bool(SETTINGS[name].applies(getattr(self, _GROUP_OF[name])))

    def get(self, name: str) -> Any:
        return getattr(getattr(self, _GROUP_OF[name]), name)

    def change(self, **settings: Any) -> "Experiment":
        """With these settings, and with whatever must follow from them."""
        if "shape" in settings:
            shape = SHAPES[settings["shape"]]
            classes = settings.get("classes", self.synthetic.classes)
            settings["classes"] = min(max(classes, shape.least_classes), shape.most_classes)
        if "terms" in settings or "degree" in settings:
            settings |= self._terms_for(settings.get("terms", ""), settings.get("degree", 1))
        groups: dict[str, Any] = {
            group: replace(
                getattr(self, group),
                **{name: value for name, value in settings.items() if _GROUP_OF[name] == group},
            )
            for group in {_GROUP_OF[name] for name in settings}
        }
        if self.points_drawn_by(settings):
            synthetic, seed = (
                groups.get("synthetic", self.synthetic),
                settings.get("seed", self.sampling.seed),
            )
            return self.with_data(synthetic.generate(seed), None, **groups)
        focus = None if "model" in settings else self.focus
        if self.source and not self.pool and settings.keys() & {"terms", "reference"}:
            groups["pool"] = ColumnPool(self.data, self.data.names)
        elif settings.get("reference") and not self.source:
            raise InputError(Phrase("Reference levels are for a table."))
        return self.remade(focus=focus, **groups)

    def _terms_for(self, typed: str, degree: int) -> dict[str, Any]:
        """A formula in full or, where a degree says the same of generated points, that."""
        if not typed.strip():
            return {"terms": "", "degree": degree}
        usual = self.pool.usual if self.pool else None
        formula = parse_formula(typed, self.candidates.names, usual, self.data.target)
        for same in SETTINGS["degree"].stops if self.source is None and degree == 1 else ():
            if formula.is_like(ModelFormula.polynomial(self.data.features, int(same))):
                return {"terms": "", "degree": int(same)}
        return {"terms": formula.text, "degree": degree}

    def points_drawn_by(self, settings: dict[str, Any]) -> int:
        """How many that change would generate. A new seed leaves points placed by hand alone."""
        changed = {name for name, value in settings.items() if value != self.get(name)}
        redrawn = changed & SyntheticSettings.declared().keys() or (
            "seed" in changed and not self.edited
        )
        generated = self.source is None
        if (redrawn and generated) or ("shape" in settings and (self.edited or not generated)):
            points: int = settings.get("points", self.synthetic.points)
            return points
        return 0

    def spoken(self, say: Callable[[str], str]) -> "Experiment":
        """With the names that a generator gave its classes in another language."""
        classes = tuple(
            say(each) if isinstance(each, Phrase) else each for each in self.data.classes
        )
        same = classes == self.data.classes
        return self if same else replace(self, data=replace(self.data, classes=classes))

    def revised(self, data: Dataset) -> "Experiment":
        """On a changed copy of its data, keeping the plane if the features are the same."""
        pins = tuple(pin for pin in self.pins if self.data_of(pin) is self.data)
        detached = replace(self, pool=None, pins=pins, common_rows=False)
        if (data.features, data.classes) == (self.data.features, self.data.classes):
            return replace(detached, data=data)
        after = detached.with_data(data, self.source)
        return replace(after, plane=self.plane) if data.features == self.data.features else after

    def restricted(self, how: Callable[[Dataset], Dataset]) -> "Experiment":
        """With a change to its table's rows or classes, which holds for every model of it."""
        if self.pool is None:
            return self.revised(how(self.data))
        pool = replace(self.pool, data=how(self.pool.data))
        after = self.with_data(pool.data_for(self.fitting), self.source, pool=pool)
        same = after.data.features == self.data.features
        return replace(after, plane=self.plane) if same else after

    def against(self, column: str, level: str) -> "Experiment":
        """With that reference level, or baseline class."""
        return self.change(
            reference=tuple((dict(self.fitting.reference) | {column: level}).items())
        )

    def predicting(self, label: str) -> "Experiment":
        """With that class as the positive one."""
        others = tuple(each for each in self.fitting.reference if each[0] != self.data.target)
        now = self.change(reference=others) if others != self.fitting.reference else self
        return now.restricted(lambda data: replace(data, positive=data.classes.index(label)))

    def with_data(
        self, data: Dataset, source: Source | None, pool: ColumnPool | None = None, **groups: Any
    ) -> "Experiment":
        """On other data, with the model changed if the classes or the columns call for that."""
        fitting = groups.pop("fitting", self.fitting)
        if pool is None and (source is not self.source or data.names != self.data.names):
            terms = fitting.terms if fitting.terms != self.fitting.terms else ""
            fitting = replace(fitting, terms=terms, reference=())
        before, now = len(self.data.classes), len(data.classes)
        alike = (data.features, data.classes) == (self.data.features, self.data.classes)
        chosen = fitting.model != self.fitting.model
        if not chosen and (now > 2 if _is_binary(fitting.model) else before > 2 == now):
            fitting = replace(fitting, model=usual_model(now), firth=False)
        pins = tuple(pin for pin in self.pins if _suits(pool or data, pin))
        return replace(
            self,
            data=data,
            pool=pool,
            common_rows=False,
            plane=Plane.of(data),
            source=source,
            fitting=fitting,
            focus=self.focus if alike else None,
            start=self.start if alike else (),
            start_terms=self.start_terms if alike else (),
            pins=pins,
            **groups,
        ).remade(common_rows=self.common_rows and bool(pool and pins))


def _required(pool: ColumnPool, pins: tuple[Pin, ...]) -> frozenset[str]:
    return frozenset(name for pin in pins for name in pool.formula(pin.fitting.terms).columns)


def _suits(data: Dataset | ColumnPool, pin: Pin) -> bool:
    try:
        own = data if isinstance(data, Dataset) else data.data_for(pin.fitting)
        check_training(own, pin.fitting, pin.training)
    except InputError:
        return False
    return True


def _is_binary(model: str) -> bool:
    return model != BOTH and MODELS[model].binary
