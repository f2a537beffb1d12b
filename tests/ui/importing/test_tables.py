import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

import lrviz
from lrviz.files.importing.request import Request
from lrviz.ui.app.window import Window
from lrviz.ui.importing.import_dialog import ImportDialog
from lrviz.ui.kit import preferences
from lrviz.ui.panels.table import TableControls
from tests.problems import random_rows, with_ones


@pytest.fixture
def loans():
    X, y = random_rows(3, rows=150)
    towns = np.array(["R&D", "<b>x</b>", "Cork"])[np.arange(150) % 3]
    return pd.DataFrame(
        {
            "age": 40 + 9 * X[:, 0],
            "dose<5mg": X[:, 1],
            "town": towns,
            "debt": X[:, 2],
            "pay": np.where(y, ">50K", "<=50K"),
        }
    ).round(3)


@pytest.fixture
def path(loans, tmp_path):
    loans.to_csv(tmp_path / "loans.csv", index=False)
    return tmp_path / "loans.csv"


def dialog_of(user):
    user.wait(lambda: [each for each in user.window.findChildren(ImportDialog) if each.isVisible()])
    (dialog,) = [each for each in user.window.findChildren(ImportDialog) if each.isVisible()]
    user.wait(lambda: not dialog.task.running)
    return dialog


def tick(user, tree, name, column=0):
    (item,) = tree.findItems(name, Qt.MatchFlag.MatchExactly)
    box = tree.visualRect(tree.indexFromItem(item, column))
    user.click(tree.viewport(), QPoint(box.left() + 9, box.center().y()))
    dialog_of(user)


def test_a_table_with_no_header_solves_in_its_own_units(user, loans, tmp_path):
    X, y = loans[["age", "debt"]], (loans["pay"] == ">50K").astype(int)
    X.assign(y=y).to_csv(tmp_path / "bare.txt", index=False, header=False)
    user.open(tmp_path / "bare.txt", "3")
    user.solve()
    expected = sm.Logit(y, with_ones(X)).fit(disp=0).params
    assert user.frame.binary.estimate.coefficients[0] == pytest.approx(expected)
    assert f"{abs(expected.iloc[1]):#.4g}·x1" in user.view("boundary").equation.text
    assert preferences.recent_files() == [tmp_path / "bare.txt"]


def test_the_dialog_guesses_and_takes_changes(user, path):
    user.open(path)
    dialog = dialog_of(user)
    assert (dialog.target.currentText(), dialog.positive.currentText()) == ("pay", ">50K")
    assert dialog.proposal.selection.features == ("age", "dose<5mg", "town", "debt")
    tick(user, dialog.features, "debt")
    user.choose(dialog.positive, "<=50K")
    user.click(dialog_of(user).ok)
    data = user.frame.experiment.data
    assert [feature.name for feature in data.features] == ["age", "dose<5mg", "town"]
    assert data.classes[data.positive] == "<=50K"


def test_the_dialog_overrides_the_delimiter(user, path):
    user.open(path)
    dialog = dialog_of(user)
    user.choose(dialog.reading.choices["delimiter"], "semicolon")
    assert not dialog_of(user).ok.isEnabled()
    assert dialog.banners.shown
    user.choose(dialog.reading.choices["delimiter"], "comma")
    assert dialog_of(user).ok.isEnabled()


def test_pasted_cells_and_dropped_files_open(user, loans, path):
    QApplication.clipboard().setText(loans.to_csv(sep="\t", index=False))
    user.window.opener.paste()
    user.click(dialog_of(user).ok)
    assert (user.experiment.source.name, user.experiment.data.rows) == ("Pasted cells", 150)

    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(path)])
    rest = (
        Qt.DropAction.CopyAction,
        content,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    middle = user.window.rect().center()
    QApplication.sendEvent(user.window.windowHandle(), QDragEnterEvent(QPointF(middle), *rest))
    QApplication.sendEvent(user.window.windowHandle(), QDropEvent(QPointF(middle), *rest))
    user.click(dialog_of(user).ok)
    assert user.experiment.source.name == "loans.csv"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"a,b,y\n", "no rows"),
        (b"a,b,y\n1,2,k\n3,4,k\n", "one class"),
        (bytes(range(256)) * 9, "bad.csv"),
        (None, "bad.csv"),
    ],
)
def test_a_bad_file_gets_a_message_and_the_data_stays(user, tmp_path, content, cause):
    before = user.experiment
    if content is not None:
        (tmp_path / "bad.csv").write_bytes(content)
    user.open(tmp_path / "bad.csv", "y")
    assert cause in user.messages
    assert user.experiment == before


def test_a_typo_is_named_and_one_click_treats_it_as_missing(user, loans, path):
    loans.astype({"age": object}).assign(
        age=lambda table: table["age"].mask(table.index == 4, "3O.5")
    ).to_csv(path, index=False)
    user.open(path, "pay")
    assert "“age”, row 6: “3O.5”" in user.messages
    user.remedy("Treat it as missing")
    assert (user.experiment.data.rows, user.experiment.data.dropped) == (149, 1)
    assert "Dropped 1 row" in user.messages


def test_too_many_classes_are_offered_for_choosing(user, loans, path):
    loans.assign(pay=np.arange(150) % 15).to_csv(path, index=False)
    user.open(path, "pay")
    assert "15 classes" in user.messages
    user.remedy("Choose classes")
    dialog = dialog_of(user)
    assert not dialog.ok.isEnabled()
    for name in ("0", "1", "2"):
        tick(user, dialog.classes, name)
    user.click(dialog.ok)
    assert (len(user.experiment.data.classes), user.experiment.data.dropped) == (12, 30)


def test_a_slow_read_shows_progress_and_can_be_cancelled(user, path, monkeypatch):
    def endless(request, progress):
        while True:
            progress(0.5)

    before = user.experiment
    monkeypatch.setattr(Request, "read", endless)
    user.window.opener.open(Request(path))
    user.wait(lambda: "Reading loans.csv" in user.messages)
    assert user.window.banners.shown[0].progress.value() == 50
    user.remedy("Cancel")
    assert (user.messages, user.experiment) == ("", before)


def test_more_features_make_a_slice_while_the_marks_come_from_the_full_model(user, loans, path):
    features = ["age", "dose<5mg", "town", "debt"]
    user.open(path, "pay", features=tuple(features))
    user.solve()
    runs, reference = user.frame.runs, lrviz.fit(loans[features], loans["pay"])
    user.choose("axis-y", "town")
    user.click(user.window.page.data_panel.findChild(TableControls).held_fold)
    user.type(
        next(
            box
            for box in user.window.findChildren(QLineEdit)
            if box.isVisible() and box.accessibleName().startswith("debt")
        ),
        "1.5",
    )
    assert "debt = 1.5" in user.view("boundary").hint.text
    assert user.frame.runs == runs
    assert (user.frame.binary.misclassified == (reference.predict(loans) != loans["pay"])).all()
    user.hover(user.find("boundary"), (30, 1.4))
    case = {
        "age": user.store.view_state.place[0],
        "dose<5mg": loans["dose<5mg"].median(),
        "town": "Cork",
        "debt": 1.5,
    }
    assert (
        user.view("boundary").readout()[1][1][-1]
        == f"{reference.predict_proba(pd.DataFrame([case]))[0, 1]:.3f}"
    )


def test_one_feature_shows_the_fitted_curve_and_the_calculator_agrees(user, loans, path):
    user.open(path, "pay", features=("age",))
    user.solve()
    expected = lrviz.fit(loans[["age"]], loans["pay"]).predict_proba([[50.0]])[0, 1]
    assert user.colours(user.find("boundary"), [(50, expected)])[0].lightness() < 85
    view = user.open_drawer("calculator")
    user.type(next(box for box in view.findChildren(QLineEdit) if box.isVisible()), "50")
    assert f"P(pay = >50K) = {expected:.3f}" in view.verdict.text()


def test_names_appear_as_typed(user, loans, path):
    user.open(path, "pay", features=("dose<5mg", "town", "age"))
    user.choose("axis-y", "town")
    plot = user.find("boundary")
    assert plot.bottom.label.toPlainText().strip() == "dose<5mg"
    assert [name for _, name in plot.left.ticks(-0.5, 2.5, 400)] == ["<b>x</b>", "Cork", "R&D"]
    assert {each.textFormat() for each in user.window.findChildren(QLabel) if each.text()} == {
        Qt.TextFormat.PlainText
    }


def test_idle_columns_and_rare_classes_have_remedies(user, loans, path):
    loans.assign(months=12 * loans["age"], site=7, pay=["odd", "odd", *loans["pay"][2:]]).to_csv(
        path, index=False
    )
    user.open(path, "pay", features=("age", "debt", "months", "site"))
    assert all(
        words in user.messages for words in ("“months” can be", "“site” never", "“odd” has too few")
    )
    user.remedy("Leave")
    for _ in range(2):
        user.click(next(each for banner in user.window.banners.shown for each in banner.buttons))
    data = user.experiment.data
    assert (len(data.features), data.rows, user.experiment.fitting.model) == (2, 148, "logit")
    assert not user.frame.runs[0].optimum.diagnoses


def explored():
    return [
        each
        for each in QApplication.topLevelWidgets()
        if isinstance(each, Window) and each.isVisible()
    ]


def test_explore_waits_in_a_script(faults, loans):
    seen = []

    def close_when_open():
        for window in explored():
            if window.store.experiment.source:
                seen.append(window.store.experiment)
                window.shut()

    timer = QTimer(interval=20)
    timer.timeout.connect(close_when_open)
    timer.start()
    lrviz.explore(loans, target="pay", degree=2)
    timer.stop()
    assert [(each.data.target, each.fitting.degree) for each in seen] == [("pay", 2)]
    with pytest.raises(lrviz.InputError, match="Did you mean “pay”"):
        lrviz.explore(loans, target="payy")


def test_explore_returns_at_once_in_ipython(faults, loans, qtbot, monkeypatch):
    hooked = []
    shell = SimpleNamespace(enable_gui=hooked.append)
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
    lrviz.explore(loans, target="pay")
    (window,) = explored()
    qtbot.waitUntil(lambda: window.store.experiment.source is not None)
    window.shut()
    assert hooked == ["qt"]


def test_the_dialog_asks_what_an_ambiguous_number_means(user):
    rows = "".join(f"{at}\t{at},234\t{'ab'[at % 3 > 0]}\n" for at in range(1, 13))
    user.window.opener.open(Request(f"age\tpay\tkind\n{rows}"))
    dialog = dialog_of(user)
    assert not dialog.ok.isEnabled()
    user.remedy("It means 1234", dialog.banners)
    user.click(dialog_of(user).ok)
    assert user.experiment.data.columns[1, :2].tolist() == [1234, 2234]


@pytest.mark.parametrize("settings", [{}, {"l2": 0.01}])
def test_a_table_too_wide_for_a_hessian_opens_with_an_l2_penalty(user, tmp_path, settings):
    pixels = np.random.default_rng(0).integers(0, 9, size=(40, 729))
    table = pd.DataFrame(pixels).add_prefix("pixel").assign(kind=list("abcd") * 10)
    table.to_csv(tmp_path / "wide.csv", index=False)
    user.open(tmp_path / "wide.csv", "kind", {"optimiser": "gd", "steps": 2} | settings, face=None)
    if not settings:
        assert "2,920 coefficients" in user.messages
        user.remedy("Add an L2 penalty")
    assert user.frame.runs[0].optimum.converged
    assert user.view("images").showing
