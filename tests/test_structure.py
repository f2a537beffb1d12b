"""What the layout promises, beyond the imports that import-linter holds."""

import ast
import json
import tomllib
import zipfile
from collections import Counter
from pathlib import Path

from lrviz.files.saving.experiment_file import read_experiment, write_experiment
from lrviz.lab.view_state import Layout
from lrviz.lessons import course
from lrviz.ui.state.marks import HIDDEN
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.views import VIEWS
from lrviz.ui.views.scale import SCALE

ROOT = Path(__file__).parents[1]


def test_each_public_type_has_a_name_of_its_own():
    def types(path):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                yield node.name
            elif isinstance(node, ast.Assign):
                yield getattr(node.targets[0], "id", "_")

    names = Counter(name for path in (ROOT / "lrviz").rglob("*.py") for name in types(path))
    public = (name for name in names if name[0].isupper() and not name.isupper())
    assert not [name for name in public if names[name] > 1]


def test_every_folder_is_in_the_wheel():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = (path.parent.relative_to(ROOT) for path in (ROOT / "lrviz").rglob("__init__.py"))
    listed = set(project["tool"]["setuptools"]["packages"])
    assert {".".join(each.parts) for each in folders} == listed - {"lrviz.resources"}


def test_all_that_a_released_file_says_is_saved_again_under_the_same_keys(tmp_path):
    def description(path):
        with zipfile.ZipFile(path) as archive:
            return json.loads(archive.read("experiment.json"))

    def within(old, new):
        if isinstance(old, dict):
            return {key: within(each, new[key]) for key, each in old.items()}
        if isinstance(old, list):
            return [within(*pair) for pair in zip(old, new, strict=True)]
        return new

    released = ROOT / "tests" / "samples" / "format-1.lrviz"
    write_experiment(read_experiment(released), again := tmp_path / "again.lrviz")
    old, new = description(released), description(again) | {"format": 1}
    assert within(old, new) == old


def test_the_course_sets_only_what_scenes_and_views_declare():
    remembered = [
        name
        for view in VIEWS.values()
        for name, each in vars(view).items()
        if isinstance(each, Remembered)
    ]
    remembered += [HIDDEN.name, SCALE.name]  # which several views share
    remembered += [f"{key}_pose" for key in VIEWS]
    assert len(set(remembered)) == len(remembered)
    for path in (ROOT / "resources" / "lessons").glob("*.toml"):
        for scene in tomllib.loads(path.read_text(encoding="utf-8"))["scenes"]:
            assert scene.keys() <= course._Scene.__dataclass_fields__.keys()
            assert Layout.of(scene.get("layout", {})).states.keys() <= set(remembered)
