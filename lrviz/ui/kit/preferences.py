"""What is remembered between starts. A damaged entry counts as absent."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QWidget

_MOST_RECENT = 8
_kept: dict[str, QSettings] = {}  # while one lives, Qt remembers what it could not write


def _settings() -> QSettings:
    settings = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "lrviz", "lrviz")
    _kept.setdefault(settings.fileName(), settings)
    return settings


def recall(key: str) -> str | None:
    value = _settings().value(key)
    return value if isinstance(value, str) and value else None


def remember(key: str, value: str | None, at_once: bool = False) -> None:
    """It reaches the disk `at_once`, or else when events are next handled."""
    settings = _settings()
    settings.setValue(key, value or "")
    if at_once:
        settings.sync()


def forget(*groups: str) -> None:
    for each in groups:
        _settings().remove(each)


def remember_layout(window: QWidget, drawer: str | None) -> None:
    remember("geometry", window.saveGeometry().toHex().toStdString())
    remember("drawer", drawer)


def restore_geometry(window: QWidget) -> bool:
    return window.restoreGeometry(QByteArray.fromHex((recall("geometry") or "").encode()))


def recent_files() -> list[Path]:
    return [Path(line) for line in (recall("recent") or "").splitlines()]


def add_recent(path: Path) -> None:
    paths = list(dict.fromkeys([path.resolve(), *recent_files()]))[:_MOST_RECENT]
    remember("recent", "\n".join(map(str, paths)))


def last_folder() -> Path:
    return next((path.parent for path in recent_files()), Path())


def autosave_folder() -> Path:
    return Path(_settings().fileName()).with_name("autosave")
