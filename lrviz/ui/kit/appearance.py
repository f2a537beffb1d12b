"""The theme, the size of text and the language: as the user last chose, or as the system has."""

from PySide6.QtCore import QSize

from lrviz.ui.kit import language, preferences, theme

TEXT_SIZES = (0.8, 0.9, 1.0, 1.1, 1.2, 1.35, 1.5, 1.75, 2.0)
_SLIDE = QSize(1120, 630)  # what a full screen is laid out as, whatever its pixels
_LEAST = QSize(1020, 560)  # the room that the window needs at the usual size of text


def text_size() -> float:
    return next((size for size in TEXT_SIZES if str(size) == preferences.recall("text")), 1.0)


def resize_text(by: int, screen: QSize, presenting: bool) -> None:
    """To the next size that makes a difference on this screen, or for 0 back to the usual."""
    now = zoom_for(screen, presenting)
    sizes = (
        each for each in TEXT_SIZES[:: by or 1] if (_zoom(each, screen, presenting) - now) * by > 0
    )
    preferences.remember("text", str(next(sizes, text_size() if by else 1.0)))


def zoom_for(screen: QSize, presenting: bool) -> float:
    return _zoom(text_size(), screen, presenting)


def _zoom(size: float, screen: QSize, presenting: bool) -> float:
    """Never so large that the window would outgrow the screen."""
    wanted = size * (max(_times(_SLIDE, screen), 1.0) if presenting else 1.0)
    return round(min(wanted, max(_times(_LEAST, screen), 1.0)), 2)


def dress(zoom: float | None = None) -> None:
    theme.apply(preferences.recall("theme"), zoom)


def choose_theme(name: str | None) -> None:
    preferences.remember("theme", name)
    dress()


def speak(code: str | None = None) -> None:
    language.speak(code or preferences.recall("language"))


def _times(part: QSize, whole: QSize) -> float:
    return min(whole.width() / part.width(), whole.height() / part.height())
