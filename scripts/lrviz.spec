# PyInstaller's description of the application: the command, and the launcher with no console.
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from lrviz.files.desktop_entry import mac_documents

BUILD_TOOLS = {"altgraph", "pip", "pyinstaller-hooks-contrib", "setuptools"}
NOTICE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
away = Path(SPECPATH)


def notices():
    """Python's, each package's, and on Debian those of the system's libraries that were taken."""
    yield "Python", (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    for each in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        if each.name.lower() not in BUILD_TOOLS:
            about = each.metadata
            terms = about["License-Expression"] or (about["License"] or "").partition("\n")[0]
            texts = (path for path in each.files if NOTICE.search(path.name) and path.suffix not in (".py", ".pyc"))
            yield f"{each.name} {each.version}: {terms}", [path.locate() for path in texts]
    if shutil.which("dpkg-query"):
        names = {"*/" + Path(path).name for _, path, _ in analysis.binaries if "site-packages" not in path}
        owners = subprocess.run(["dpkg-query", "-S", *names], capture_output=True, text=True).stdout
        for package in sorted({line.partition(":")[0] for line in owners.splitlines()}):
            yield package, [Path("/usr/share/doc", package, "copyright")]
        yield "The licences that those refer to", sorted(Path("/usr/share/common-licenses").iterdir())


(away / "start.py").write_text(
    "import sys\nfrom lrviz import cli\n"
    "sys.exit(cli.windowed() if 'lrviz-window' in sys.executable[-16:] else cli.main())\n"
)
analysis = Analysis(
    [str(away / "start.py")],
    datas=[
        *(pair for name in ("lrviz", "ziamath", "ziafont", "latex2mathml") for pair in collect_data_files(name)),
        *collect_data_files("qtawesome", includes=["**/materialdesignicons6-*"]),
        *copy_metadata("lrviz"),
        *copy_metadata("latex2mathml"),
    ],
    hiddenimports=[
        *(module for name in ("lrviz", "ziamath", "ziafont", "pyreadstat") for module in collect_submodules(name)),
        *collect_submodules("sqlglot"),
        "qtawesome",
    ],
    excludes=["tkinter", "setuptools"],
)
code = PYZ(analysis.pure)
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=name == "lrviz")
    for name in ("lrviz-window", "lrviz")
]
collected = COLLECT(*programs, analysis.binaries, analysis.datas, name="lrviz")
with Path(DISTPATH, "lrviz", "NOTICES.txt").open("w", encoding="utf-8") as file:
    for title, paths in notices():
        texts = (path.read_text("utf-8", "replace") for path in paths if path.is_file())
        print("=" * 79, title, "=" * 79, *texts, sep="\n", file=file)
if sys.platform == "darwin":
    BUNDLE(collected, name="lrviz.app", info_plist={"CFBundleDocumentTypes": mac_documents()})
    shutil.copy(Path(DISTPATH, "lrviz", "NOTICES.txt"), DISTPATH)
