import json
import sys
from xml.etree import ElementTree

import av
import numpy as np
import pandas as pd
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

import lrviz
from lrviz.ui.exporting.export_dialog import ExportDialog
from lrviz.ui.exporting.export_formats import EXPORT_FORMATS


def exporting(user, words):
    if not user.window.findChild(ExportDialog):
        user.press(Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    dialog = user.window.findChild(ExportDialog)
    (item,) = dialog.formats.findItems(words, Qt.MatchFlag.MatchContains)
    user.click(dialog.formats.viewport(), dialog.formats.visualItemRect(item).center())
    user.wait(lambda: not dialog.task.running)
    return dialog


def save(user, dialog, path):
    user.saving_to(path)
    user.click(dialog.save)
    user.wait(lambda: not dialog.task.running)
    return path


def said(dialog):
    return " ".join(banner.notice.text for banner in dialog.banners.shown)


def test_an_export_in_mid_run_says_so_and_offers_the_exact_fit(user, tmp_path):
    user.playback.seek(12)
    dialog = exporting(user, "JSON")
    assert "step 12" in said(dialog)
    model = json.loads(save(user, dialog, tmp_path / "m.json").read_bytes())
    assert (model["run"]["step"], model["converged"]) == (12, False)
    assert [
        row["estimate"] for row in model["coefficients"]
    ] == user.frame.binary.estimate.coefficients[0].tolist()
    user.remedy("exact fit", dialog.banners)
    user.wait(dialog.save.isEnabled)
    save(user, dialog, tmp_path / "exact")
    data = user.experiment.data
    assert lrviz.load_model(tmp_path / "exact.json").log_likelihood == pytest.approx(
        lrviz.fit(data.columns.T, data.labels).log_likelihood
    )


def test_an_export_under_separation_says_so(user):
    user.set(shape="moons", degree=6)
    user.solve()
    model = json.loads(exporting(user, "JSON")._made.content)
    assert (model["converged"], model["diagnoses"][0]["kind"]) == (False, "separation")


def test_every_product_has_a_preview_and_tables_copy_with_tabs(user):
    user.solve()
    for export_format in EXPORT_FORMATS:
        dialog = exporting(user, export_format.label)
        assert dialog.save.isEnabled(), said(dialog)
        assert dialog.text.toPlainText() or not dialog.image.pixmap().isNull()
    user.click(exporting(user, "Coefficients (CSV)").copy)
    assert "(intercept)\t" in QApplication.clipboard().text()
    user.click(exporting(user, "PNG").copy)
    assert QApplication.clipboard().image().size().toTuple() == (1000, 640)
    QApplication.clipboard().clear()


def test_the_data_has_drawn_points_and_the_history_every_step(user, tmp_path):
    user.store.look(tool="paint")
    user.drag(user.find("boundary"), (3, -3))
    data = pd.read_csv(save(user, exporting(user, "Data with"), tmp_path / "data.csv"))
    assert (len(data), data["class"].iloc[-1]) == (201, "A")
    assert data["p_B"].to_numpy() == pytest.approx(
        lrviz.fit(data[["x₁", "x₂"]], data["class"]).predict_proba(data)[:, 1]
    )
    history = pd.read_csv(save(user, exporting(user, "history"), tmp_path / "history.csv"))
    run = user.frame.runs[0]
    assert history["loss"].to_numpy() == pytest.approx(run.losses)
    assert history.iloc[7, -3:].to_numpy() == pytest.approx(run.estimate_at(7).coefficients[0])


def test_an_export_never_replaces_the_source_table(user, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text(content := "x,y\n1,0\n2,1\n3,0\n4,1\n", encoding="utf-8")
    user.open(path, "y")
    dialog = exporting(user, "Data with")
    save(user, dialog, path)
    assert "came from" in said(dialog)
    assert path.read_text(encoding="utf-8") == content


def test_pictures_have_the_chosen_size_and_vectors_keep_names_as_text(user, tmp_path):
    path = tmp_path / "names.csv"
    pd.DataFrame(
        {"<b>&年龄": np.arange(40), "z": np.arange(40) % 7, "y": np.arange(40) % 3 > 0}
    ).to_csv(path, index=False)
    user.open(path, "y")
    dialog = exporting(user, "PNG")
    user.choose(dialog.view, "The main view")
    user.type(dialog.sizes["width"], "701")
    with Image.open(save(user, dialog, tmp_path / "a.png")) as picture:
        assert picture.size == (701, 640)
    svg = ElementTree.parse(save(user, exporting(user, "SVG"), tmp_path / "a.svg"))
    assert "<b>&年龄" in "".join(each.text or "" for each in svg.iterfind(".//{*}text"))
    assert len(svg.findall(".//{*}image")) == 1  # only the shading is pixels
    assert len(svg.findall(".//{*}path")) > 40
    pdf = save(user, exporting(user, "picture (PDF)"), tmp_path / "a.pdf").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert pdf.count(b"/Subtype /Image") == 1


def test_animations_have_the_chosen_frames(user, tmp_path):
    dialog = exporting(user, "GIF")
    user.type(dialog.sizes["frames"], "6")
    user.type(dialog.sizes["width"], "801")
    with Image.open(save(user, dialog, tmp_path / "a.gif")) as gif:
        assert (gif.n_frames, gif.size) == (6, (801, 640))
    with av.open(save(user, exporting(user, "MP4"), tmp_path / "a.mp4")) as video:
        assert [frame.width for frame in video.decode(video=0)] == [800] * 6


def test_a_cancelled_animation_leaves_the_earlier_file(user, tmp_path):
    (path := tmp_path / "a.gif").write_bytes(b"earlier")
    dialog = exporting(user, "GIF")
    user.type(dialog.sizes["frames"], "1500")
    user.saving_to(path)
    user.click(dialog.save)
    user.wait(lambda: "Drawing" in said(dialog))
    user.remedy("Cancel", dialog.banners)
    assert (dialog.task.running, path.read_bytes()) == (False, b"earlier")


def test_a_missing_extra_says_how_to_install_it(user, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    dialog = exporting(user, "MP4")
    save(user, dialog, tmp_path / "a.mp4")
    assert "pip install av" in said(dialog)


def test_the_query_is_for_the_database_that_is_chosen(user, tmp_path):
    user.solve()
    dialog = exporting(user, "SQL")
    assert "LIMIT" in dialog.text.toPlainText()
    user.choose(dialog.dialect, "SQL Server")
    user.wait(lambda: not dialog.task.running)
    query = save(user, dialog, tmp_path / "model.sql").read_text(encoding="utf-8")
    assert ("LIMIT" in query, "data.[" in query) == (False, True)
    assert not exporting(user, "Coefficients (CSV)").dialect.isVisible()


def test_a_shape_whose_classes_have_translated_names_is_exported(user, tmp_path):
    user.set(shape="utility")
    user.solve()
    path = save(user, exporting(user, "JSON"), tmp_path / "model.json")
    assert lrviz.load_model(path).positive == "buys"
    for words in ("ONNX", "Excel", "Python", "SQL"):
        assert exporting(user, words).save.isEnabled()
