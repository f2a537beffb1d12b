"""The terms of art on screen, each with what it means."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def glossary() -> dict[str, str]:
    """In English. A term's other spellings follow it, after commas."""
    return tomllib.loads((files("lrviz.resources") / "glossary.toml").read_text(encoding="utf-8"))
