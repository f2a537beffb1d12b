"""Standard output and error, wherever they lead."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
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
