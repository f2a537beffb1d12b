"""Runs every benchmark, or the one that is named, with the arguments that follow its name."""

import os
import subprocess
import sys
import tempfile
from importlib import import_module

NAMES = (
    "fit",
    "shapes",
    "weights",
    "validation",
    "reading",
    "predict",
    "commands",
    "window",
    "frames",
    "analysis",
    "features",
)

if len(sys.argv) == 1:
    for name in NAMES:  # each in a process of its own, so that none warms or burdens the next
        print(f"\n## {name}\n", flush=True)
        subprocess.run([sys.executable, "-m", __package__, name], check=True)
elif sys.argv[1] in NAMES:
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")
    with tempfile.TemporaryDirectory() as settings:  # the user's own are left alone
        os.environ["XDG_CONFIG_HOME"] = settings
        import_module(f"{__package__}.{sys.argv[1]}").main(sys.argv[2:])
else:
    sys.exit(f"The benchmarks are: {', '.join(NAMES)}.")
