import gc
import json
import os
import subprocess
import sys
from functools import partial

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from PIL import Image

from lrviz.cli import main
from lrviz.files.exporters import EXPORTERS
from tests.problems import random_rows, with_ones


@pytest.fixture
def table(tmp_path):
    X, y = random_rows(0, columns=2, classes=3)
    frame = pd.DataFrame(
        {"âge": X[:, 0], "debt, net": X[:, 1], "kind": pd.Series(y).map(dict(enumerate("abc")))}
    )
    frame.to_csv(tmp_path / "data.csv", index=False)
    return str(tmp_path / "data.csv"), X, y


def lrviz(*arguments, **environment):
    clean = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    command = [sys.executable, "-m", "lrviz", *arguments]
    return subprocess.run(
        command, capture_output=True, env=clean | environment, timeout=60, check=False
    )


def test_a_positive_class_among_many_is_fitted_against_the_rest(table, capsysbinary, tmp_path):
    path, X, y = table
    flags = ["--target", "kind", "--features", '1,"debt, net"', "--positive", "B", "--json"]
    assert main(["fit", path, *flags, "--export", str(tmp_path / "model.json")]) == 0
    printed = capsysbinary.readouterr().out
    model = json.loads(printed)
    assert (model["model"], model["classes"], model["positive"]) == ("logit", ["not b", "b"], "b")
    expected = sm.Logit(y == 1, with_ones(X)).fit(disp=0).params
    assert [row["estimate"] for row in model["coefficients"]] == pytest.approx(expected)
    assert (tmp_path / "model.json").read_bytes() == printed


@pytest.mark.parametrize("terminal", ["", "cp1252"])
def test_chinese_names_give_the_same_files_in_a_locale_without_them(
    tmp_path, capsysbinary, terminal
):
    X, y = random_rows(0, columns=1)
    towns = np.resize(["北京", "上海", "不详"], len(y))
    source = str(tmp_path / "顾客.csv")
    frame = pd.DataFrame({"年龄": X[:, 0], "城市": towns, "购买": np.take(["否", "是"], y)})
    frame.to_csv(source, index=False, encoding="gbk")
    flags = ["--target", "购买", "--features", "年龄,城市", "--positive", "否", "--missing", "不详"]
    here, there = tmp_path / "这里", tmp_path / "那里"

    def fitting(folder):
        folder.mkdir()
        return ["fit", source, *flags, *(f"--export={folder}/模型{each}" for each in EXPORTERS)]

    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    elsewhere = partial(lrviz, **locale, PYTHONIOENCODING=terminal)
    assert main(fitting(here)) == 0
    printed, done = capsysbinary.readouterr().out.decode(), elsewhere(*fitting(there))
    assert (done.returncode, done.stderr) == (0, b"")
    assert "P(购买 = 否)" in printed
    assert printed.encode("ascii", "backslashreplace").splitlines()[0] in done.stdout
    for name in (f"模型{each}" for each in EXPORTERS if each != ".xlsx"):  # which holds the time
        assert (there / name).read_bytes() == (here / name).read_bytes()
    assert "年龄" in pd.read_excel(there / "模型.xlsx", engine="openpyxl").to_csv()

    predicting = "predict", str(there / "模型.json"), source
    done = elsewhere(*predicting)
    assert main(predicting) == done.returncode == 0
    assert done.stdout == capsysbinary.readouterr().out
    assert done.stdout.decode().startswith("年龄,城市,购买,p_")

    done = elsewhere("fit", source + "无")
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--target", "knid"], "Did you mean “kind”"),
        (["--target", "kind", "--model", "logit"], "two classes"),
        (["--target", "kind", "--firth"], "Firth"),
        (["--target", "kind", "--degree", "7"], "from 1 to 6"),
        (["--target", "kind", "--export", "model.docx"], "must end in"),
        (["--target", "kind", "--export", "no/such/folder/model.json"], "Cannot write"),
    ],
)
def test_bad_input_exits_2_with_one_message(table, capsys, flags, cause):
    assert main(["fit", table[0], *flags]) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert cause in printed.err
    assert printed.err.count("\n") == 1


def test_an_unstable_run_is_diagnosed_and_still_exits_0(table, capsys):
    assert main(["fit", table[0], "--target", "kind", "--optimiser", "gd", "--rate", "300"]) == 0
    assert "unstable: A learning rate of 300" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_points_to_fit():
    done = lrviz()
    assert done.returncode == 2
    assert b"no display" in done.stderr
    assert b"lrviz fit" in done.stderr


def test_help_loads_neither_qt_nor_pandas():
    done = lrviz("--help", PYTHONPROFILEIMPORTTIME="1")
    assert b"--optimiser" in done.stdout
    assert b"numpy" in done.stderr
    assert b"PySide6" not in done.stderr
    assert b"pandas" not in done.stderr


def test_a_small_fit_loads_neither_qt_nor_special_functions(table):
    done = lrviz("fit", table[0], "--target", "kind", PYTHONPROFILEIMPORTTIME="1")
    assert b"likelihood-ratio test" in done.stdout
    assert b"pandas" in done.stderr
    assert b"PySide6" not in done.stderr
    assert b"scipy.special" not in done.stderr


def test_a_command_turns_the_collector_on_again_even_if_it_fails():
    assert main(["fit", "no such file.csv"]) == 2
    assert gc.isenabled()


def test_render_needs_no_display(table, tmp_path):
    flags = ["--target", "kind", "--model", "both", "--width", "900", "--height", "600"]
    done = lrviz("render", table[0], *flags, "-o", str(tmp_path / "both.png"))
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    with Image.open(tmp_path / "both.png") as picture:
        assert picture.size == (900, 600)
        assert (0, 158, 115) in {colour for _, colour in picture.convert("RGB").getcolors(10**6)}


def test_an_export_never_replaces_its_table_under_another_name(table, tmp_path, capsys):
    os.link(table[0], tmp_path / "twin.csv")
    assert main(["fit", table[0], "--target", "kind", "--export", str(tmp_path / "twin.csv")]) == 2
    assert "would overwrite" in capsys.readouterr().err


def test_a_dialect_is_for_an_exported_query(table, tmp_path, capsys):
    fit, query = ["fit", table[0], "--target", "kind"], tmp_path / "model.sql"
    assert main([*fit, "--dialect", "MySQL", "--export", str(query)]) == 0
    assert "data.`debt, net`" in query.read_text(encoding="utf-8")
    assert main([*fit, "--dialect", "mysql"]) == 2
    assert main([*fit, "--dialect", "access", "--export", str(query)]) == 2
    assert "There are: sqlite, postgres" in capsys.readouterr().err
