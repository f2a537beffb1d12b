"""What can be chosen about a picture or an animation."""

import math
from dataclasses import dataclass

from lrviz.core.base.errors import InputError
from lrviz.core.base.setting_spec import Settings, setting
from lrviz.core.base.wording import Phrase

STILLS = (".png", ".svg", ".pdf")
_MOST_FILM_PIXELS = 10**9
LEAST_FOR_LAYOUT = 760, 520


@dataclass(frozen=True)
class Picture(Settings):
    width: int = setting(
        1000, Phrase("Width"), Phrase("In pixels, at scale 1"), limits=(240, 4000), format="d"
    )
    height: int = setting(
        640, Phrase("Height"), Phrase("In pixels, at scale 1"), limits=(240, 4000), format="d"
    )
    scale: float = setting(
        1.0, Phrase("Scale"), Phrase("Enlarges everything alike; 2 suits print"), limits=(0.5, 4)
    )
    frames: int = setting(
        100,
        Phrase("Frames"),
        Phrase("The length of an animation, at 20 a second"),
        limits=(2, 2000),
        format="d",
    )

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.width * self.scale), round(self.height * self.scale)

    def check_film(self) -> None:
        if math.prod(self.pixels) * self.frames > _MOST_FILM_PIXELS:
            raise InputError(
                Phrase(
                    "An animation may have {most:,} pixels over all its frames.",
                    most=_MOST_FILM_PIXELS,
                )
            )
