"""The registry of views. Views draw a frame and emit intents; they never talk to each other."""

from lrviz.ui.views.base import View
from lrviz.ui.views.boundary import BoundaryView
from lrviz.ui.views.by_hand import ByHandView
from lrviz.ui.views.calculator import CalculatorView
from lrviz.ui.views.classifiers import ClassifiersView
from lrviz.ui.views.coefficients import CoefficientsView
from lrviz.ui.views.curve import CurveView
from lrviz.ui.views.decisions import DecisionsView, MatrixView
from lrviz.ui.views.effects import EffectsView
from lrviz.ui.views.forest import ForestView
from lrviz.ui.views.heat import HeatView
from lrviz.ui.views.images import ImagesView
from lrviz.ui.views.influence import InfluenceView
from lrviz.ui.views.lift import LiftView
from lrviz.ui.views.likelihood import LikelihoodView
from lrviz.ui.views.links import LinksView
from lrviz.ui.views.loss import LossView
from lrviz.ui.views.marginal import MarginalView
from lrviz.ui.views.network import NetworkView
from lrviz.ui.views.path import PathView
from lrviz.ui.views.probability_3d import Probability3DView
from lrviz.ui.views.probe import ProbeView
from lrviz.ui.views.resamples import ResamplesView
from lrviz.ui.views.scores import ScoresView
from lrviz.ui.views.sigmoid import SigmoidView
from lrviz.ui.views.simplex import SimplexView
from lrviz.ui.views.step import StepView
from lrviz.ui.views.surface import SurfaceView
from lrviz.ui.views.threshold import ThresholdView

__all__ = ["DRAWER", "SIDE", "VIEWS", "View"]

# By their keys, which saved files and `--view` use. The strip has them in this order.
VIEWS: dict[str, type[View]] = {
    "boundary": BoundaryView,
    "curve": CurveView,
    "scores": ScoresView,
    "loss": LossView,
    "sigmoid": SigmoidView,
    "decisions": DecisionsView,
    "classifiers": ClassifiersView,
    "images": ImagesView,
    "simplex": SimplexView,
    "likelihood": LikelihoodView,
    "3d": Probability3DView,
    "lift": LiftView,
    "network": NetworkView,
    "forest": ForestView,
    "effects": EffectsView,
    "marginal": MarginalView,
    "coefficients": CoefficientsView,
    "influence": InfluenceView,
    "heat": HeatView,
    "matrix": MatrixView,
    "probe": ProbeView,
    "hand": ByHandView,
    "surface": SurfaceView,
    "step": StepView,
    "links": LinksView,
    "roc": ThresholdView,
    "path": PathView,
    "resamples": ResamplesView,
    "calculator": CalculatorView,
}
SIDE = {key: view for key, view in VIEWS.items() if view.place == "side"}
DRAWER = {key: view for key, view in VIEWS.items() if view.place == "drawer"}
