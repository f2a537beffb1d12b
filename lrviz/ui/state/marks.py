"""What a scene may keep off the screen until it has been explained, or predicted."""

from lrviz.core.base.wording import Phrase
from lrviz.lab.view_state import ViewState
from lrviz.ui.state.remembered import Remembered

MARKS = {
    "model": Phrase("The model"),
    "equation": Phrase("Its equation"),
    "rings": Phrase("Rings on wrong points"),
    "threshold": Phrase("The threshold's line"),
    "clipping": Phrase("A line's cut-off ends"),
    "outcome": Phrase("Clues to the answer"),
}
HIDDEN = Remembered[tuple[str, ...]]((), tuple[str, ...], "hidden")


def is_hidden(state: ViewState, *marks: str) -> bool:
    """Any of them. Outside a scene's own views, nothing is."""
    return state.only is not None and any(each in HIDDEN.of(state) for each in marks)
