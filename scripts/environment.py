"""Makes .venv and installs what is missing, on any system; then runs lrviz or its tests there.

Usage: environment.py setup [EXTRA]... | run [ARGUMENT]... | test [ARGUMENT]...
"""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
QT_PACKAGES = """
    libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 fonts-dejavu-core
    libxkbcommon-x11-0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1
    libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
"""


def say(text):
    print(text, file=sys.stderr, flush=True)  # standard output belongs to what follows the set-up


def call(*words):
    if code := subprocess.call(list(map(str, words)), stdout=sys.stderr, cwd=ROOT):
        sys.exit(code)


def is_installed(package):
    # Newer releases add "t64" to some library names.
    query = ["dpkg-query", "-W", "-f", "${db:Status-Abbrev}", package, package + "t64"]
    return b"ii" in subprocess.run(query, capture_output=True, check=False).stdout


def install_debian_packages(packages):
    missing, sudo = [each for each in packages if not is_installed(each)], []
    if not missing:
        return
    if os.geteuid():
        say("lrviz needs these system packages: " + " ".join(missing))
        if sys.stdin.isatty():
            say("Install them with sudo apt-get? [y/N]")
        if not (sys.stdin.isatty() and input().lower().startswith("y")):
            say("Going on without them. To install: sudo apt-get install " + " ".join(missing))
            return
        sudo = ["sudo"]
    call(*sudo, "apt-get", "update", "-qq")
    quietly = "env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends"
    call(*sudo, *quietly.split(), *missing)


def set_up(*extras):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("lrviz needs Python 3.11 or later. Name one in the variable PYTHON.")
    if shutil.which("apt-get"):
        packages = QT_PACKAGES.split()
        packages += ["python3-venv"] * (importlib.util.find_spec("ensurepip") is None)
        packages += ["fonts-noto-cjk"] * ("dev" in extras)  # the tests draw Chinese
        install_debian_packages(packages)
    if not shutil.which("pip", path=str(PROGRAMS)):
        call(sys.executable, "-m", "venv", PROGRAMS.parent)
    project = (ROOT / "pyproject.toml").read_bytes()
    for extra in extras or [""]:
        stamp, chosen = PROGRAMS.parent / f"installed-{extra or 'base'}", f"[{extra}]" * bool(extra)
        if not stamp.exists() or stamp.read_bytes() != project:
            say(f"Installing lrviz{chosen} into .venv ...")
            call(PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--editable", f".{chosen}")
            stamp.write_bytes(project)


def hand_over(program, *arguments):
    words = [str(PROGRAMS / program), *arguments]
    if os.name == "nt":  # where exec does not wait
        sys.exit(subprocess.call(words))
    os.execv(words[0], words)


def main(command, *arguments):
    if command == "run":
        set_up()
        hand_over("lrviz", *arguments)
    elif command == "test":
        set_up("dev")
        os.chdir(ROOT)
        hand_over(
            "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments
        )
    else:
        set_up(*arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
