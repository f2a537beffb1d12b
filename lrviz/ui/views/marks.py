"""What a scene may keep off the main view until it has been explained."""

from lrviz.core.base.wording import Phrase
from lrviz.ui.views.remembered import Remembered

MARKS = {
    "model": Phrase("The model"),
    "equation": Phrase("Its equation"),
    "rings": Phrase("Rings on wrong points"),
    "threshold": Phrase("The threshold's line"),
    "clipping": Phrase("A straight line's cut-off ends"),
}
HIDDEN = Remembered[tuple[str, ...]]((), tuple[str, ...], "hidden")
