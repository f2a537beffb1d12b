"""Lessons: scenes in order, each an experiment with something to say about it."""

from dataclasses import dataclass, fields, replace
from typing import Any

from lrviz.core.errors import InputError
from lrviz.core.wording import Phrase
from lrviz.lab.outlook import Outlook
from lrviz.lab.saved import Saved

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
    def outlook(self) -> Outlook:
        return Outlook(**vars(self.saved.layout), only=self.views)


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
