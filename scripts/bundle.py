"""Runs PyInstaller in a clean environment, so that the application holds only what lrviz needs."""

import shutil
import sys
import tempfile
from pathlib import Path

from environment import PROGRAMS, ROOT, call

with tempfile.TemporaryDirectory() as folder:
    away, source = Path(folder), Path(folder, "source")
    for name in ("lrviz", "resources"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    call(sys.executable, "-m", "venv", away / "venv")
    python = away / "venv" / PROGRAMS.name / "python"
    call(python, "-m", "pip", "install", "--quiet", "--no-compile", f"{source}[bundle]")
    places = "--distpath", ROOT / "dist", "--workpath", away / "build"
    spec = shutil.copy(ROOT / "scripts" / "lrviz.spec", away)
    call(python, "-P", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, spec)
print(f"The application is in {ROOT / 'dist'}.")
