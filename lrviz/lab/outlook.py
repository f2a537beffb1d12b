"""How an experiment is being looked at. None of it changes a result, or is undone."""

from dataclasses import dataclass, fields
from typing import Literal

from lrviz.core.estimate import Estimate
from lrviz.lab.plane import Span

Place = tuple[float, float]
Tool = Literal["select", "move", "paint", "relabel", "erase"]


@dataclass(frozen=True)
class Layout:
    """The part of the outlook that is saved with an experiment."""

    camera: tuple[Span, Span] | None = None  # None shows all the points
    probe: tuple[Place, Place] | None = None  # the line that probabilities are plotted along
    drawer: str | None = None  # the view that is open under the boundary
    full: str | None = None  # the view that fills the window
    selected: int | None = None  # a drawn row
    on_held_out: bool = True  # which rows the decisions are counted on, if some are held out
    log_loss: bool = False
    band: bool = False
    disagreement: bool = False
    sizing: Literal["same", "loss", "pull"] = "same"
    surface_axes: tuple[int, int] = (1, 2)  # positions among the coefficients
    link_picture: Literal["curves", "densities", "utility", "losses"] = "curves"
    link_scaled: bool = True
    threshold_picture: Literal["roc", "precision", "calibration", "scores", "cost"] = "roc"
    case: tuple[float | None, ...] | None = None  # the calculator's; None for a typical one


@dataclass(frozen=True)
class Outlook(Layout):
    place: Place | None = None  # the pointer, on the plane
    row: int | None = None  # the drawn row under the pointer
    tool: Tool = "move"
    brush: int = 0  # the class that is painted
    only: tuple[str, ...] | None = None  # the views of a scene, in the place of the usual ones
    ghost: Estimate | None = None  # the model as it was before the points were changed

    @property
    def brushing(self) -> bool:
        return self.tool not in ("select", "move")

    def opens(self, view: str) -> bool:
        return self.drawer == view if self.only is None else view in self.only

    @property
    def layout(self) -> Layout:
        return Layout(**{each.name: getattr(self, each.name) for each in fields(Layout)})
