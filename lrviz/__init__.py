"""Watch logistic regression learn, and export coefficients you can trust.

Importing this loads neither Qt nor pandas.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lrviz.api import Fit, fit, load_model, penalty_path
    from lrviz.core.base.errors import InputError
    from lrviz.files.tables import read_table
    from lrviz.ui.app.launch import explore

__all__ = ["Fit", "InputError", "explore", "fit", "load_model", "penalty_path", "read_table"]

_HOMES = {
    "InputError": "core.base.errors",
    "explore": "ui.app.launch",
    "read_table": "files.tables",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'lrviz' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"lrviz.{_HOMES.get(name, 'api')}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
