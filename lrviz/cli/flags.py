"""The groups of flags that commands share."""

import csv
import shlex
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Iterable
from typing import Any

from lrviz.core.base.errors import InputError
from lrviz.core.base.setting_spec import Settings
from lrviz.core.settings import with_cv_understood
from lrviz.files.importing.counts import TableOfCounts
from lrviz.files.importing.request import Request
from lrviz.files.importing.samples import sample_named
from lrviz.files.importing.selection import Selection
from lrviz.files.tables import ReadOptions
from lrviz.files.tables.errors import Answer, Question
from lrviz.ui import LANGUAGES


def add_reading(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading (worked out from the file unless given)")
    group.add_argument(
        "--missing",
        metavar="TEXT",
        type=_text,
        action="append",
        default=[],
        help="a cell that counts as missing; may be repeated",
    )
    group.add_argument(
        "--not-missing",
        metavar="TEXT",
        type=_text,
        action="append",
        default=[],
        help="a cell such as NA that is a label; may be repeated",
    )
    group.add_argument(
        "--exact-labels",
        action=BooleanOptionalAction,
        help="whether letter case and zeros tell labels apart, as in Aa and aa, or 01 and 1.10",
    )
    group.add_argument(
        "--skip-rows", metavar="2,3", type=_names, default=(), help="as a spreadsheet numbers them"
    )
    group.add_argument("--sheet", metavar="NAME", type=_text, help="a workbook's sheet")
    group.add_argument("--encoding", metavar="NAME", help="such as utf-8, cp1252, gbk or big5")
    group.add_argument("--delimiter", metavar="CHAR", help="a character, or tab or space")
    group.add_argument("--decimal", metavar="CHAR", help="the decimal mark: . or ,")
    group.add_argument("--header", choices=("yes", "no"), help="whether the first row has names")


def read_options(flags: Namespace) -> ReadOptions:
    header = None if flags.header is None else flags.header == "yes"
    return ReadOptions(
        flags.sheet,
        flags.encoding,
        flags.delimiter,
        flags.decimal,
        header,
        flags.missing,
        flags.not_missing,
        flags.exact_labels,
        flags.skip_rows,
    )


def add_sample(parser: ArgumentParser) -> None:
    parser.add_argument("--sample", metavar="NAME", help="in the place of FILE: iris, digits, …")


def take_sample(flags: Namespace) -> Request | None:
    """Fills in the flags that a sample stands for, where they were not given."""
    if flags.sample is None:
        return None
    sample = sample_named(flags.sample)
    if flags.file not in (None, sample.origin):
        raise InputError("Give either a FILE or a sample.")
    flags.file, own = sample.origin, vars(sample.selection)
    if flags.target not in (None, own["target"]):
        return sample
    penalised = any(getattr(flags, each) is not None for each in ("l1", "l2", "firth"))
    for name, value in (own | ({} if penalised else sample.settings)).items():
        if getattr(flags, name, ()) is None and not (name == "features" and flags.terms):
            setattr(flags, name, value)
    return sample


def add_language(parser: ArgumentParser) -> None:
    codes = {code.lower(): code for code in LANGUAGES}
    parser.add_argument(
        "--language",
        choices=LANGUAGES,
        type=lambda code: codes.get(code.lower().replace("-", "_"), code),
        help="of the window and its pictures",
    )


def add_columns(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("columns (each a name, or a number from 1)")
    group.add_argument("--target", metavar="COL", type=_text, help="the column of classes")
    group.add_argument("--features", metavar="A,B", type=_names, help="the columns to learn from")
    group.add_argument(
        "--categorical",
        metavar="A,B",
        type=_names,
        default=(),
        help="numeric columns to take as levels",
    )
    group.add_argument(
        "--positive", metavar="LABEL", type=_text, help="the class to give the probability of"
    )
    group.add_argument("--classes", metavar="A,B", type=_names, help="keep only these classes")
    for flag, meaning in (
        ("--weights", "counts of cases, or sampling weights if not whole; or none, for plain rows"),
        ("--trials", "numbers of trials, of which the target holds the successes or their share"),
        ("--failures", "numbers of failures, where the target holds the successes"),
        ("--sampling-weights", "a survey's weights, even where they are whole numbers"),
    ):
        group.add_argument(flag, metavar="COL", type=_text, help=meaning)


def selection(flags: Namespace) -> Selection:
    return Selection(
        flags.target,
        flags.features,
        flags.categorical,
        flags.positive,
        flags.classes,
        flags.weights,
        flags.trials,
        flags.failures,
        flags.sampling_weights,
    )


def answering(question: Question) -> str:
    """The flags that would answer it."""

    def flag(answer: Answer) -> str:
        name, value = answer.option.replace("_", "-"), answer.value
        if isinstance(value, bool):
            return f"--{name}" if value else f"--no-{name}"
        return f"--{name} {shlex.quote(value if isinstance(value, str) else ','.join(value))}"

    flags = " or ".join(map(flag, question.answers))
    if isinstance(question, TableOfCounts):
        return f" (Give {flags}. Counts are named by --weights, --trials or --failures.)"
    return f" ({flags})" if flags else ""


def _text(typed: str) -> str:
    """Bytes that the locale cannot spell, as none beyond ASCII in the C locale, are UTF-8."""
    return typed.encode(errors="surrogateescape").decode(errors="replace")


def _names(text: str) -> tuple[str, ...]:
    """Names between commas; one that has a comma of its own goes in double quotes."""
    return tuple(name for row in csv.reader([_text(text)], skipinitialspace=True) for name in row)


def strength(typed: str) -> float | str:
    return "cv" if typed.lower() == "cv" else float(typed)


def pair(typed: str) -> tuple[str, str]:
    name, equals, value = _text(typed).partition("=")
    if not (name and equals):
        raise ArgumentTypeError(f"“{typed}” is not a column, an equals sign and a value")
    return name, value


def add_units(group: Any) -> None:
    group.add_argument(
        "--per",
        metavar="COL=UNITS",
        type=pair,
        action="append",
        default=[],
        help="give that column's odds ratio per so many units; may be repeated",
    )


def units(flags: Namespace) -> dict[str, float]:
    try:
        return {name: float(each) for name, each in flags.per}
    except ValueError as error:
        raise InputError("--per takes a column and a number, as in --per age=10.") from error


def add_settings(
    parser: ArgumentParser, title: str, *kinds: type[Settings], skip: Iterable[str] = ()
) -> None:
    """A flag for each setting. One that is not given is None."""
    group = parser.add_argument_group(title)
    for kind in kinds:
        for name, setting in kind.declared().items():
            if name in skip or name == "tuned":
                continue
            flag, default = name.replace("_", "-"), setting.default
            details: dict[str, Any] = {"dest": name, "help": setting.help}
            if isinstance(default, bool):
                flag = f"no-{flag}" if default else flag
                details |= {"action": "store_const", "const": not default}
                details["help"] = f"Turns this off: {setting.help}" if default else setting.help
            elif isinstance(default, tuple):
                details |= {"type": pair, "action": "append", "metavar": setting.metavar}
                details["help"] += "; may be repeated"
            elif setting.metavar:
                details |= {"type": _text, "metavar": setting.metavar}
            elif setting.choices:
                details |= {
                    "choices": [each for each in setting.choices if each not in skip],
                    "type": str.lower,
                }
            else:
                details |= {"type": type(default), "metavar": "N" if type(default) is int else "X"}
                details["help"] += f" (default {default:g})"
                if name in ("l1", "l2"):
                    details |= {"type": strength, "metavar": "X|cv"}
            group.add_argument(f"--{flag}", **details)


def given(flags: Namespace, *kinds: type[Settings]) -> dict[str, Any]:
    values = ((name, getattr(flags, name, None)) for kind in kinds for name in kind.declared())
    known = {name: tuple(each) if isinstance(each, list) else each for name, each in values}
    return with_cv_understood({name: each for name, each in known.items() if each is not None})
