import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from lrviz.cli import main
from lrviz.files import desktop_entry

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it would change the real desktop")


@pytest.fixture(autouse=True)
def _at_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def test_the_menus_entry_starts_the_launcher_and_is_taken_away_again(tmp_path):
    assert main(["desktop"]) == 0
    entry = tmp_path / "applications" / "lrviz.desktop"
    assert 'lrviz-window" %f' in entry.read_text()
    assert "*.lesson" in (tmp_path / "mime/packages/lrviz.xml").read_text()
    assert main(["desktop", "--remove"]) == 0
    assert not list(tmp_path.rglob("lrviz*"))


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_an_awkward_path_makes_a_valid_entry():
    entry, *_ = desktop_entry.install(Path('/a b/$x/"100%"/lrviz-window'))
    assert subprocess.run(["desktop-file-validate", entry], check=False).returncode == 0


def test_the_macs_application_hands_a_file_on(tmp_path, monkeypatch):
    (launcher := tmp_path / "it's here").symlink_to(shutil.which("dirname"))
    monkeypatch.setattr(sys, "platform", "darwin")
    about, script = desktop_entry.install(launcher)
    kinds = plistlib.loads(about.read_bytes())["CFBundleDocumentTypes"]
    assert [each["CFBundleTypeExtensions"] for each in kinds] == [["lrviz"], ["lesson"]]
    assert subprocess.check_output([script, "a b/c"]) == b"a b\n"
    desktop_entry.remove()
    assert not (tmp_path / "Applications" / "lrviz.app").exists()
