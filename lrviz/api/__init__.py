"""The library: `fit`, and the `Fit` that it returns."""

from lrviz.api.calls import fit, load_model, penalty_path
from lrviz.api.fitted import Fit

__all__ = ["Fit", "fit", "load_model", "penalty_path"]
