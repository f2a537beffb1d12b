"""An analyst's work in the window: terms, pinned models, the table and a scored file."""

import zipfile

import numpy as np
import pandas as pd
import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

import lrviz
from lrviz.cli import main
from lrviz.core.base.digits import p_text
from lrviz.files.importing.request import Request
from lrviz.files.saving.experiment_file import read_experiment, write_experiment
from tests.core.data.test_formula import table

X, Y = table(0, rows=200)
X["gappy"] = np.where(X.index % 8, np.cos(X.index), np.nan)
WHOLE = X["gappy"].notna().to_numpy()


@pytest.fixture
def analyst(user, tmp_path):
    X.assign(y=Y).to_csv(tmp_path / "t.csv", index=False)
    user.open(tmp_path / "t.csv", "y", face=None)
    user.terms = user.window.page.terms
    return user


def estimates(user):
    return user.frame.snapshots[0].estimate.coefficients.ravel()


def type_formula(user, text):
    user.type(user.terms.formula, text)


def models_say(user):
    return " ".join(
        each.text() for each in user.window.page.models.findChildren(QLabel) if each.isVisible()
    )


def test_a_table_opens_to_be_read_with_all_its_columns_and_loses_nothing_to_watching(analyst):
    assert analyst.experiment.data.names == tuple(X)
    assert list(analyst.window.page.view_area.views) == ["boundary", "forest", "effects"]
    assert analyst.frame.solved
    assert not analyst.window.page.timeline.isVisible()
    faces = analyst.window.page.faces.buttons
    analyst.click(faces["watch"])
    analyst.open_drawer("step")
    analyst.playback.seek(4)
    analyst.click(faces["read"])
    assert analyst.frame.solved
    assert "effects" in analyst.window.page.view_area.views
    analyst.click(faces["watch"])
    assert (analyst.frame.solved, analyst.frame.cursor, analyst.store.view_state.drawer) == (
        False,
        4,
        "step",
    )


def test_every_click_refits_and_can_be_undone(analyst):
    terms, first = analyst.terms, analyst.experiment
    analyst.click(terms.rows["gappy"].tick)
    analyst.pick(terms.rows["b"].shape, "logarithm")
    analyst.pick(terms.rows["k"].shape, "categories")
    analyst.pick(terms.rows["f"].shape, "against r")
    analyst.pick(terms.interaction, "a", "× g")
    formula = "a + log(b) + f + g + C(k) + a:g"
    assert terms.formula.toPlainText() == formula
    fit = lrviz.fit(X, Y, terms=formula, reference={"f": "r"})
    assert estimates(analyst) == pytest.approx(fit.coefficients["estimate"])
    shown = [each.p_value.text() for each in terms.rows.values() if each.tick.isChecked()]
    assert shown == list(map(p_text, fit.term_tests()["p_value"]))
    for _ in range(5):
        analyst.store.undo()
    assert analyst.experiment == first


@pytest.mark.parametrize(
    ("text", "words"), [("a + open(b)", "“open”"), ("log(gappy)", "no value"), ("aa", "“aa”")]
)
def test_a_refused_formula_stays_typed_and_so_does_the_model(analyst, text, words):
    before = estimates(analyst).tolist()
    type_formula(analyst, text)
    assert words in analyst.messages
    assert analyst.terms.formula.toPlainText() == text
    assert estimates(analyst).tolist() == before


def test_models_on_different_rows_are_compared_only_on_their_common_ones(analyst, tmp_path):
    type_formula(analyst, "a")
    analyst.click(analyst.window.page.pin)
    type_formula(analyst, "a + gappy + f")
    small, large = (lrviz.fit(X[WHOLE], Y[WHOLE], terms=each) for each in ("a", "a + gappy + f"))
    assert "on other rows (200, not 175)" in models_say(analyst)
    assert f"{lrviz.fit(X, Y, terms='a').goodness.aic:.1f}" not in models_say(analyst)
    analyst.click(analyst.window.page.models.common)
    assert f"χ² {large.compare(small).statistic:.1f} on 3 df" in models_say(analyst)
    assert all(f"{each.goodness.bic:.1f}" in models_say(analyst) for each in (small, large))

    write_experiment(analyst.playback.saved, path := tmp_path / "t.lrviz")
    frame = read_experiment(path).frame()
    assert frame.pinned[0].estimate.coefficients[0] == pytest.approx(small.coefficients["estimate"])
    assert frame.experiment.candidates.names == tuple(X)  # those that are not ticked too


def test_a_saved_file_holds_no_column_that_was_never_asked_for(user, tmp_path):
    X.assign(y=Y).to_csv(tmp_path / "t.csv", index=False)
    user.open(tmp_path / "t.csv", "y", face=None, features=("a", "b"))
    user.set(terms="a + f")
    write_experiment(user.playback.saved, path := tmp_path / "t.lrviz")
    assert set(read_experiment(path).experiment.candidates.names) == {"a", "b", "f"}
    with zipfile.ZipFile(path) as archive:
        assert b'"k"' not in archive.read("experiment.json")


def test_the_formula_box_takes_rs_left_side_and_hands_undo_to_the_model(analyst):
    type_formula(analyst, "y ~ a + b")
    assert analyst.experiment.data.names == ("a", "b")
    analyst.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert analyst.experiment.data.names == tuple(X)
    for typed, words in (("a + y", "“y” is the target"), ("factor(k)", "Here that is C(x)")):
        type_formula(analyst, typed)
        assert words in analyst.messages


def test_the_papers_table_is_copied_in_the_chosen_units(analyst):
    type_formula(analyst, "a + f")
    forest = analyst.view("forest")
    next(each for each in forest.unit_menu("a").actions() if each.text() == "per 10").trigger()
    analyst.click(forest.copy)
    ratio = np.exp(10 * lrviz.fit(X, Y, terms="a + f").coefficients["estimate"][1])
    content = QApplication.clipboard().mimeData()
    assert all(each in content.html() for each in ("<table", "a, per 10", f">{ratio:.2f} ("))
    assert "\t1 (reference)\t" in content.text()
    QApplication.clipboard().clear()


def test_a_click_on_a_row_shows_the_fit_without_it(analyst):
    type_formula(analyst, "a + b + f")
    pane, forest = analyst.open_drawer("influence").rows, analyst.view("forest")
    worst = lrviz.fit(X, Y, terms="a + b + f").influence()["cooks_distance"].idxmax()
    analyst.hover(pane.plot, place := (pane.points.xs[0], pane.points.ys[0]))
    assert analyst.store.view_state.row == worst
    analyst.drag(pane.plot, place)
    rest = lrviz.fit(X.drop(worst), np.delete(Y, worst), terms="a + b + f").coefficients
    assert forest.compared.text.endswith(f"without row {worst + 2}")
    assert forest.lines[0].effects[1].value == pytest.approx(rest["odds_ratio"][1])
    analyst.click(forest.leave_out)
    assert estimates(analyst) == pytest.approx(rest["estimate"])


def test_the_calculator_takes_a_row_and_knows_the_datas_range(analyst):
    type_formula(analyst, "a + log(b) + f")
    calculator = analyst.open_drawer("calculator")
    analyst.store.look(selected=7)
    fit = lrviz.fit(X, Y, terms="a + log(b) + f")
    assert f"{fit.predict_proba(X[7:8])[0, 1]:.3f}" in calculator.verdict.text()
    first, *_, last = calculator.waterfall.steps
    scores = np.log(fit.predict_proba(X)[:, 1:] / fit.predict_proba(X)[:, :1])
    assert (first.end, last.end) == pytest.approx((scores.mean(), scores[7, 0]))
    analyst.store.look(selected=None, states={"case": {"a": 99.0}})
    assert "“a” is outside the data's range" in calculator.verdict.text()
    analyst.store.look(states={"case": {"b": -1.0}})
    assert "no value where “b” is -1" in calculator.verdict.text()


def test_a_file_is_scored_as_the_command_scores_it(analyst, tmp_path):
    type_formula(analyst, "a + log(b)")
    X[:5].assign(b=[1, 2, 0, 4, 5]).to_csv(tmp_path / "new.csv", index=False)
    analyst.saving_to(tmp_path / "out.csv")
    analyst.window.scorer.score(Request(tmp_path / "new.csv"))
    analyst.wait(lambda: "Saved" in analyst.messages)
    wanted = lrviz.fit(X, Y, terms="a + log(b)").predict_proba(pd.read_csv(tmp_path / "new.csv"))
    assert pd.read_csv(tmp_path / "out.csv")["p_1"].to_numpy() == pytest.approx(
        wanted[:, 1], nan_ok=True
    )
    assert "1 row where “b” is too low" in analyst.messages


def test_xor_needs_only_the_product(user):
    user.set(shape="xor")
    user.solve()
    user.click(user.window.page.terms_fold)
    rows = {each.tick.text(): each.tick for each in user.window.page.watched_terms.rows.values()}

    def accuracy_after(name):
        user.click(rows[name])
        return user.frame.snapshots[0].confusion(False).accuracy

    assert accuracy_after("x₁²") < 0.7
    assert min(map(accuracy_after, ["x₁ × x₂", "x₁", "x₂", "x₁²"])) > 0.85
    assert user.frame.snapshots[0].estimate.terms.names == ("(intercept)", "x₁*x₂")


@pytest.mark.parametrize("suffix", [".html", ".pdf"])
def test_the_report_is_one_file_with_its_table_pictures_and_checks(faults, tmp_path, suffix):
    X.assign(y=Y).rename(columns={"a": "<i>a"}).to_csv(tmp_path / "t.csv", index=False)
    path = tmp_path / f"report{suffix}"
    flags = ["--target", "y", "--terms", "`<i>a` + f + g", "--per", "<i>a=10", "--report"]
    assert main(["render", str(tmp_path / "t.csv"), *flags, "-o", str(path)]) == 0
    if suffix == ".pdf":
        pages = PdfReader(path).pages
        text, pictures = (
            " ".join(" ".join(each.extract_text() for each in pages).split()),
            sum(len(each.images) for each in pages),
        )
    else:
        text = path.read_text(encoding="utf-8")
        assert "<i>a" not in text
        text, pictures = (
            text.replace("&lt;", "<").replace("&gt;", ">"),
            text.count('src="data:image/png'),
        )
    test = lrviz.fit(X, Y, terms="a + f + g").hosmer_lemeshow()
    assert all(
        each in text for each in ("<i>a, per 10", f"{test.statistic:.1f} on 8 df", "200 rows used")
    )
    assert pictures == 5
