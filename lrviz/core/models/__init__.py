"""The registry of models."""

from lrviz.core.models.base import Model
from lrviz.core.models.least_squares import LeastSquares
from lrviz.core.models.logit import Logit
from lrviz.core.models.one_vs_rest import OneVsRest
from lrviz.core.models.probit import Probit
from lrviz.core.models.softmax import Softmax

__all__ = ["MODELS", "Model"]

_KINDS = (
    Logit,
    Probit,
    LeastSquares,
    OneVsRest,
    Softmax,
)
MODELS: dict[str, Model] = {kind.name: kind() for kind in _KINDS}
