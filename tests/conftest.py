import os
from pathlib import Path

from hypothesis import settings

# Relative, since a colon in the path, as after a drive letter, would end the option.
_SCREEN = os.path.relpath(Path(__file__).with_name("screen.json"))
os.environ.setdefault("QT_QPA_PLATFORM", f"offscreen:configfile={_SCREEN}")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the workers have the cores already
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command that is run compiles lrviz anew

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
