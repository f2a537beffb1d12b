"""The real data sets that ship with lrviz."""

import tomllib
from importlib.resources import files
from pathlib import Path

from lrviz.core.base.lookup import find
from lrviz.core.base.wording import Phrase
from lrviz.files.importing.request import Request
from lrviz.files.importing.selection import Selection


def samples() -> list[Request]:
    folder = Path(str(files("lrviz.resources") / "samples"))
    index = tomllib.loads((folder / "index.toml").read_text(encoding="utf-8"))
    return [
        Request(
            folder / f"{name}.csv",
            selection=Selection(
                entry["target"],
                tuple(entry.get("features", ())) or None,
                weights=entry.get("weights"),
                trials=entry.get("trials"),
            ),
            title=Phrase(entry["title"]),
            credit=Phrase(entry["credit"]),
            settings=entry.get("settings", {}),
        )
        for name, entry in index.items()
    ]


def sample_named(name: str) -> Request:
    every = samples()
    return every[find(name, [Path(str(each.origin)).stem for each in every], "sample")]
