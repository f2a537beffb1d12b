"""Lessons: scenes in order, each an experiment with something to say about it."""

from dataclasses import dataclass, fields, replace
from typing import Any

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import ViewState

MOST_SCENES = 200
LONGEST_TITLE = 120
LONGEST_TEXT = 1500


@dataclass(frozen=True, eq=False, kw_only=True)
class SceneOutline:
    """All of a scene but its experiment, which each kind of file gives in its own way."""

    views: tuple[str, ...]
    controls: tuple[str, ...] = ()
    title: str = ""
    caption: str = ""
    prompt: str = ""  # the thing to try

    def __post_init__(self) -> None:
        if len(self.title) > LONGEST_TITLE or len(self.caption + self.prompt) > LONGEST_TEXT:
            raise InputError(
                Phrase(
                    "A scene's title may have {title} characters, and its texts {text:,} together.",
                    title=LONGEST_TITLE,
                    text=LONGEST_TEXT,
                )
            )

    @property
    def outline(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(SceneOutline)}


@dataclass(frozen=True, eq=False)
class Scene(SceneOutline):
    saved: Saved

    @property
    def has_words(self) -> bool:
        return bool(self.title or self.caption or self.prompt)

    @property
    def view_state(self) -> ViewState:
        return ViewState(**vars(self.saved.layout), only=self.views)


@dataclass(frozen=True)
class Lesson:
    title: str = ""
    scenes: tuple[Scene, ...] = ()

    def __post_init__(self) -> None:
        if len(self.scenes) > MOST_SCENES:
            raise InputError(Phrase("A lesson may have {most} scenes.", most=MOST_SCENES))

    def spliced(self, start: int, stop: int, *scenes: Scene) -> "Lesson":
        """With these scenes in the place of those from `start` up to `stop`."""
        return replace(self, scenes=(*self.scenes[:start], *scenes, *self.scenes[stop:]))
