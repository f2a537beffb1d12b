"""Keeps the garbage collector out of a short command."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    """Spare a command the cycle collector, which would walk all of pandas again and again.

    Arrays are still freed at once, by their reference counts.
    """
    atexit.register(gc.freeze)  # Python's exit starts with one more full collection
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
