"""How an experiment is being looked at. None of it changes a result, or is undone."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

import msgspec

from lrviz.core.estimate import Estimate
from lrviz.lab.plane import Span

Place = tuple[float, float]
Face = Literal["watch", "read"]
Tool = Literal["select", "move", "paint", "relabel", "erase", "sketch"]


@dataclass(frozen=True)
class Layout:
    """The part of the view state that is saved with an experiment."""

    face: Face = "watch"  # the run with its timeline, or the exact fit with its checks
    sliced: bool = True  # many features are drawn as a slice, and not by the rows' scores
    camera: tuple[Span, Span] | None = None  # None shows all the points
    probe: tuple[Place, Place] | None = None  # the line that probabilities are plotted along
    drawer: str | None = None  # the view that is open under the boundary
    full: str | None = None  # the view that fills the window
    selected: int | None = None  # a drawn row
    on_held_out: bool = True  # which rows the decisions are counted on, if some are held out
    band: bool = False
    disagreement: bool = False
    sizing: Literal["same", "loss", "pull"] = "same"
    states: dict[str, Any] = field(default_factory=dict)  # what single views remember, as JSON

    @classmethod
    def of(cls, flat: dict[str, Any]) -> "Layout":
        """From a file, where the views' own entries stand among the shared ones."""
        shared = {each.name for each in fields(Layout)} - {"states"}
        states = {name: value for name, value in flat.items() if name not in shared}
        return msgspec.convert(flat | {"states": states}, Layout)

    @property
    def flat(self) -> dict[str, Any]:
        shared = {each.name: getattr(self, each.name) for each in fields(Layout)}
        return {**shared.pop("states"), **shared}


@dataclass(frozen=True)
class ViewState(Layout):
    other_drawer: str | None = None  # the one that the other face had open
    place: Place | None = None  # the pointer, on the plane
    row: int | None = None  # the drawn row under the pointer
    omitted: int = 0  # the number of a selected row that is not among those drawn
    tool: Tool = "move"
    brush: int = 0  # the class that is painted
    only: tuple[str, ...] | None = None  # the views of a scene, in the place of the usual ones
    sketch: tuple[Place, ...] = ()  # where a student expects the boundary
    ghost: Estimate | None = None  # the model as it was before the points were changed

    @property
    def brushing(self) -> bool:
        return self.tool in ("paint", "relabel", "erase")

    def opens(self, view: str) -> bool:
        return self.drawer == view if self.only is None else view in self.only

    @property
    def layout(self) -> Layout:
        return Layout(**{each.name: getattr(self, each.name) for each in fields(Layout)})
