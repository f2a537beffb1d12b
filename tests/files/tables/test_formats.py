"""Statisticians' files, and tables inside gzip or zip."""

import bz2
import gzip
import lzma
import pickle
import zipfile

import numpy as np
import pandas as pd
import pyreadstat
import pytest

import lrviz
from lrviz.cli import main
from lrviz.files.tables import limits

ROWS = pd.DataFrame(
    {"age": [30.0, 41, 99, 52, 63, 35], "dose": [2.0, 1, 3, 9, 1, 2], "y": [0.0, 1] * 3}
)
LABELS = {"dose": {1: "low", 2: "médium", 3: "high", 9: "refused"}, "age": {99: "unknown"}}
CSV = ROWS.to_csv(index=False).encode()


def test_spss_has_value_labels_and_missing_codes(tmp_path):
    missing = {"dose": [9], "age": [99]}
    pyreadstat.write_sav(
        ROWS, tmp_path / "t.sav", variable_value_labels=LABELS, missing_ranges=missing
    )
    table = lrviz.read_table(tmp_path / "t.sav")
    assert table["dose"].cat.categories.tolist() == ["low", "médium", "high"]
    assert np.argwhere(table.isna()).tolist() == [[2, 0], [3, 1]]


@pytest.mark.parametrize("version", [114, 118])
def test_stata_keeps_a_scale_that_has_only_some_labels(version, tmp_path):
    labels = {"dose": {1: "low", 2: "NA", 3: "high", 9: "low"}, "age": LABELS["age"]}
    ROWS.astype(int).to_stata(
        tmp_path / "t.dta", write_index=False, version=version, value_labels=labels
    )
    table = lrviz.read_table(tmp_path / "t.dta")
    assert table["dose"].cat.categories.tolist() == ["low (1)", "NA", "high", "low (9)"]
    assert table["age"].tolist() == ROWS["age"].tolist()


def test_sas_transport(tmp_path):
    pyreadstat.write_xport(ROWS.assign(site=["a", "", "NA"] * 2), tmp_path / "t.xpt")
    table = lrviz.read_table(tmp_path / "t.xpt")
    assert table["age"].tolist() == ROWS["age"].tolist()
    assert table["site"].isna().tolist()[:3] == [False, True, False]


def test_arff_takes_its_names_and_order_from_its_declarations(tmp_path):
    text = "% a, b, c\n@RELATION t\n@attribute 'größe' real\n@attribute g {z,'R&D',é}\n"
    text += "@data\n1,é\n?,z\n3,?\n"
    (tmp_path / "t.arff").write_text(text, encoding="utf-8")
    table = lrviz.read_table(tmp_path / "t.arff")
    assert (list(table), table["g"].cat.categories.tolist()) == (["größe", "g"], ["z", "R&D", "é"])
    assert np.argwhere(table.isna()).tolist() == [[1, 0], [2, 1]]


def test_parquet(tmp_path):
    ROWS.assign(g=["NA", None, "x"] * 2).to_parquet(tmp_path / "t.parquet")
    assert lrviz.read_table(tmp_path / "t.parquet")["g"].isna().sum() == 2


def zipped(path, **members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_one_table_inside_gzip_or_zip_is_read_and_scored(tmp_path, capsys):
    ROWS.to_excel(tmp_path / "t.xlsx", index=False)
    ROWS.to_stata(tmp_path / "t.dta", write_index=False)
    lrviz.fit(ROWS[["age"]], ROWS["y"]).export(tmp_path / "m.json")
    for content in (CSV, (tmp_path / "t.xlsx").read_bytes(), (tmp_path / "t.dta").read_bytes()):
        (tmp_path / "t.gz").write_bytes(gzip.compress(content))
        for path in (
            tmp_path / "t.gz",
            zipped(tmp_path / "t.zip", **{"d/t": content, "__MACOSX/._t": "x"}),
        ):
            assert lrviz.read_table(path).to_numpy().tolist() == ROWS.to_numpy().tolist()
            assert main(["predict", str(tmp_path / "m.json"), str(path)]) == 0
            assert capsys.readouterr().out.count("\n") == 7


def test_the_limit_is_on_the_unpacked_size(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 10_000)
    (tmp_path / "t.gz").write_bytes(gzip.compress(CSV * 1000))
    for path in (tmp_path / "t.gz", zipped(tmp_path / "t.zip", t=CSV * 1000)):
        with pytest.raises(lrviz.InputError, match="Unpacked"):
            lrviz.read_table(path)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (bz2.compress(CSV), "bzip2"),
        (lzma.compress(CSV), "xz"),
        (pickle.dumps(ROWS), "pickle"),
        (gzip.compress(b"X\n\0\0\0\3"), "R's own"),
        (gzip.compress(gzip.compress(CSV)), "inside an archive"),
        (b"SQLite format 3\0" + bytes(99), "SQLite"),
        (b"$FL2@(#) SPSS" + bytes(99), "cannot be read as SPSS"),
        (b"PAR1\x15" + bytes(99), "cannot be read as Parquet"),
        (b"@relation t\n@attribute s string\n@data\nx\n", "cannot be read as ARFF"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_any_other_format_is_named(content, words, tmp_path):
    (tmp_path / "t.csv").write_bytes(content)
    with pytest.raises(lrviz.InputError, match=words):
        lrviz.read_table(tmp_path / "t.csv")


def test_a_zip_of_several_files_or_a_document_is_named(tmp_path):
    with pytest.raises(lrviz.InputError, match=r"2 files.*“a” and “b”"):
        lrviz.read_table(zipped(tmp_path / "t.zip", a=CSV, b=CSV))
    with pytest.raises(lrviz.InputError, match="Word"):
        lrviz.read_table(zipped(tmp_path / "t.docx", **{"word/document.xml": ""}))
