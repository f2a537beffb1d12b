"""Keeps exceptions from leaving the methods that Qt calls, where they can crash the process."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

Widget = TypeVar("Widget", bound=type)


def guarded(widget: Widget) -> Widget:
    """For a class: what its event handlers and `paint` raise is reported, as from any slot."""
    for name, method in list(vars(widget).items()):
        if name.endswith("Event") or name == "paint":
            setattr(widget, name, _reporting(method))
    return widget


def _reporting(method: Callable[..., None]) -> Callable[..., None]:
    @wraps(method)
    def handle(*arguments: Any) -> None:
        try:
            method(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return handle
