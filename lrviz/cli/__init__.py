"""The `lrviz` command. Each subcommand is one file with `configure` and `run`."""

import argparse
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from lrviz.cli import desktop, fit, flags, lessons, mark, predict, render, window
from lrviz.cli.streams import forgiving_streams
from lrviz.core.base.errors import InputError
from lrviz.files.tables.errors import Question

_COMMANDS = {
    "fit": fit,
    "predict": predict,
    "render": render,
    "lessons": lessons,
    "mark": mark,
    "desktop": desktop,
}


def windowed() -> int:
    """For a launcher with no console, where a complaint must be shown to be seen."""
    return main(complain=_show)


def _show(text: str) -> None:
    from lrviz.ui.app.launch import application

    _print(text)
    with suppress(InputError):  # of the display itself
        application()
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QMessageBox

        box = QMessageBox(QMessageBox.Icon.Warning, "lrviz", text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def _print(text: str) -> None:
    print(f"lrviz: {text}", file=sys.stderr)


def main(arguments: Sequence[str] | None = None, complain: Callable[[str], None] = _print) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    name = words.pop(0) if words and words[0] in _COMMANDS else ""
    command = _COMMANDS.get(name, window)
    parser = argparse.ArgumentParser(
        prog=f"lrviz {name}".strip(),
        description=command.__doc__,
        epilog=None if name else _list_commands(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.configure(parser)
    try:
        with forgiving_streams():
            command.run(parser.parse_args(words))
    except InputError as error:
        from lrviz.files.exporters.report import printable

        advice = flags.answering(error) if isinstance(error, Question) else ""
        complain(printable(error.args[0] + advice))
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _list_commands() -> str:
    lines = (f"  lrviz {name:10}{command.__doc__}" for name, command in _COMMANDS.items())
    return "\n".join(["commands that need no display (each has its own --help):", *lines])
