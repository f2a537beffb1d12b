"""A view's own state, which is saved with an experiment or a scene."""

from typing import Any, Generic, Protocol, Self, TypeVar, overload

import msgspec

from lrviz.lab.view_state import Layout
from lrviz.ui.state.store import Store

T = TypeVar("T")


class _Owner(Protocol):
    store: Store


class Remembered(Generic[T]):
    """An attribute that lives in the store. Its name is its key in saved files, so it must stay."""

    def __init__(self, default: T, kind: Any = None, name: str = "") -> None:
        self._default, self._kind, self.name = default, kind or type(default), name

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def of(self, layout: Layout) -> T:
        """What a file holds may be anything, and then the default stands."""
        try:
            value: T = msgspec.convert(layout.states.get(self.name, self._default), self._kind)
        except msgspec.ValidationError:
            return self._default
        return value

    @overload
    def __get__(self, view: None, owner: type) -> Self: ...

    @overload
    def __get__(self, view: _Owner, owner: type) -> T: ...

    def __get__(self, view: _Owner | None, owner: type) -> Self | T:
        return self if view is None else self.of(view.store.view_state)

    def __set__(self, view: _Owner, value: T) -> None:
        view.store.remember(**{self.name: value})
