"""Standard output and error, wherever they lead."""

import codecs
import errno
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lrviz.core.base.errors import InputError

_PLAINER = {
    "χ": "chi", "σ": "sigma", "²": "2", "×": "x", "–": "-", "−": "-", "“": '"', "”": '"',
    "…": "...",
}  # fmt: skip
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    """lrviz's own signs have plain spellings; a name's letters get escapes, which lose none."""
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    return _PLAINER.get(sign) or ascii(sign)[1:-1], error.start + 1


@contextmanager
def forgiving_streams() -> Iterator[None]:
    """Not every console can spell every sign, and a reader such as `head` may leave early."""
    codecs.register_error("plainly", _spell_plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        if error.errno not in (*_READER_GONE, errno.ENOSPC):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python tries again as it exits
        if error.errno == errno.ENOSPC:
            raise InputError(f"Cannot write the output: {error.strerror}.") from error


@contextmanager
def progress_line(title: str) -> Iterator[Callable[[float], None]]:
    """For work that takes over half a second, its share on a terminal. Elsewhere, nothing."""
    due, shown = time.monotonic() + 0.5, ""

    def report(share: float) -> None:
        nonlocal due, shown
        if time.monotonic() > due and sys.stderr and sys.stderr.isatty():
            due, shown = time.monotonic() + 0.1, f"{title}: {share:4.0%}"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
