"""Add lrviz to your desktop's menu, and open its files by double-click."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lrviz.core.base.errors import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it away again")


def run(flags: Namespace) -> None:
    from lrviz.files import desktop_entry

    try:
        places = desktop_entry.remove() if flags.remove else desktop_entry.install(_launcher())
    except OSError as error:
        raise InputError(
            f"Cannot change {error.filename or 'the desktop'}: {error.strerror}."
        ) from error
    print(*(f"{'Removed' if flags.remove else 'Wrote'} {each}" for each in places), sep="\n")


def _launcher() -> Path:
    """The one with no console, beside the command that is running or beside its Python."""
    name = "lrviz-window" + ".exe" * (sys.platform == "win32")
    for folder in (Path(sys.executable).parent, Path(sys.argv[0]).resolve().parent):
        if (folder / name).exists():
            return (folder / name).absolute()
    raise InputError(f"{name} is not beside this command. Install lrviz again.")
