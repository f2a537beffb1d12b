"""lrviz in the user's own application menu, with the kinds of file that it opens."""

import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

KINDS = {"lrviz": "lrviz experiment", "lesson": "lrviz lesson"}  # by suffix


def install(launcher: Path) -> list[Path]:
    made = _files(launcher)
    for path, content in made.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        if content.startswith(b"#!"):
            path.chmod(0o755)
    _register(launcher)
    return list(made)


def remove() -> list[Path]:
    there = [path for path in _files(Path("lrviz")) if path.exists()]
    for path in there:
        path.unlink()
    with suppress(OSError):
        for folder in ("Contents/MacOS", "Contents", "") if sys.platform == "darwin" else ():
            (_mac_application() / folder).rmdir()
    _register(None)
    return there


def _files(launcher: Path) -> dict[Path, bytes]:
    makers = {"win32": _for_windows, "darwin": _for_macos}
    return makers.get(sys.platform, _for_linux)(launcher)


def _data_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")


def _for_linux(launcher: Path) -> dict[Path, bytes]:
    # The specification escapes once for the quoting, and once more for the file.
    program = re.sub(r'(["`$\\])', r"\\\1", str(launcher)).replace("\\", "\\\\").replace("%", "%%")
    entry = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=lrviz",
        "Comment=Watch logistic regression learn",
        f'Exec="{program}" %f',
        "Icon=lrviz",
        "Categories=Education;Math;",
        "MimeType=" + "".join(f"application/x-lrviz-{suffix};" for suffix in KINDS),
    ]
    types = [
        '<?xml version="1.0"?>',
        '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">',
        *(
            f'  <mime-type type="application/x-lrviz-{suffix}"><comment>{name}</comment>'
            f'<icon name="lrviz"/><glob pattern="*.{suffix}"/></mime-type>'
            for suffix, name in KINDS.items()
        ),
        "</mime-info>",
    ]
    icon = files("lrviz.resources") / "style" / "lrviz.svg"
    return {
        _data_home() / "applications/lrviz.desktop": "\n".join([*entry, ""]).encode(),
        _data_home() / "mime/packages/lrviz.xml": "\n".join([*types, ""]).encode(),
        _data_home() / "icons/hicolor/scalable/apps/lrviz.svg": icon.read_bytes(),
    }


def mac_documents() -> list[dict[str, Any]]:
    return [
        {"CFBundleTypeName": name, "CFBundleTypeExtensions": [suffix], "CFBundleTypeRole": "Editor"}
        for suffix, name in KINDS.items()
    ]


def _mac_application() -> Path:
    return Path.home() / "Applications/lrviz.app"


def _for_macos(launcher: Path) -> dict[Path, bytes]:
    about = {
        "CFBundleName": "lrviz",
        "CFBundleIdentifier": "org.lrviz.launcher",
        "CFBundleExecutable": "launch",
        "CFBundlePackageType": "APPL",
        "CFBundleDocumentTypes": mac_documents(),
    }
    script = f'#!/bin/sh\nexec {shlex.quote(str(launcher))} "$@"\n'
    contents = _mac_application() / "Contents"
    return {
        contents / "Info.plist": plistlib.dumps(about),
        contents / "MacOS/launch": script.encode(),
    }


def _for_windows(launcher: Path) -> dict[Path, bytes]:
    """A shortcut in the one form that is plain text."""
    menu = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs")
    return {
        menu / "lrviz.url": f"[InternetShortcut]\r\nURL={launcher.absolute().as_uri()}\r\n".encode()
    }


def _register(launcher: Path | None) -> None:
    """Tells the system which files are lrviz's; with None, that none is."""
    if sys.platform == "win32":
        import winreg

        for suffix, name in KINDS.items():
            kind = rf"Software\Classes\lrviz.{suffix}"
            values = {
                rf"{kind}\shell\open\command": f'"{launcher}" "%1"',
                rf"{kind}\shell\open": "",
                rf"{kind}\shell": "",
                kind: name,
                rf"Software\Classes\.{suffix}": f"lrviz.{suffix}",
            }
            for key, value in values.items():
                if launcher:
                    winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, value)
                else:
                    with suppress(OSError):
                        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
    elif sys.platform != "darwin":  # which reads the application's own list
        for program, folder in (("mime", "mime"), ("desktop", "applications")):
            if (found := shutil.which(f"update-{program}-database")) and (
                _data_home() / folder
            ).exists():
                subprocess.run([found, _data_home() / folder], check=False, capture_output=True)
