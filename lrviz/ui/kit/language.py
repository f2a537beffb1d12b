"""The window's language. English is the source, and Qt's translators supply the rest."""

from functools import lru_cache
from importlib.resources import files
from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lrviz.core.base.wording import Phrase, Plural
from lrviz.ui import LANGUAGES

CONTEXT = "lrviz"

current = "en"
_installed: list[QTranslator] = []


def tr(template: str, /, **fields: Any) -> str:
    """A literal template in the window's language, filled in as by `str.format`."""
    return _filled(translated(template), fields)


def _filled(text: str, fields: dict[str, Any]) -> str:
    if not fields:
        return text
    return text.format(
        **{name: said(each) if isinstance(each, Phrase) else each for name, each in fields.items()}
    )


def said(text: str | BaseException) -> str:
    """A phrase, or an error's, in the window's language. Any other text is the user's own."""
    if isinstance(text, BaseException):
        text = text.args[0] if text.args and isinstance(text.args[0], Phrase) else str(text)
    if isinstance(text, Plural):
        form = QCoreApplication.translate(CONTEXT, text.template, None, min(text.number, 2**31 - 1))
        return _filled(text.english if form == text.template else form, text.fields)
    return tr(text.template, **text.fields) if isinstance(text, Phrase) else text


@lru_cache(maxsize=4096)
def translated(source: str) -> str:
    return QCoreApplication.translate(CONTEXT, source)


def speak(code: str | None = None) -> None:
    """Use that language from now on, or else the system's. Widgets keep the words they have."""
    global current
    current = code if code in LANGUAGES else _of_the_system()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    catalogues = {
        "lrviz": str(files("lrviz.resources") / "translations"),
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
    }
    for name, folder in catalogues.items():
        translator = QTranslator()
        if current != "en" and translator.load(f"{name}_{current}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    translated.cache_clear()


def _of_the_system() -> str:
    wanted = (QLocale(name).language() for name in QLocale.system().uiLanguages())
    offered = {QLocale(code).language(): code for code in LANGUAGES}
    return next((offered[each] for each in wanted if each in offered), "en")
