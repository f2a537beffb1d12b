import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from lrviz.files.importing.request import Request
from lrviz.lessons.lesson_file import read_lesson
from lrviz.ui.drawing.prose import Formula, paragraphs
from lrviz.ui.kit import appearance, theme
from lrviz.ui.teaching.handout import HandoutDialog


@pytest.fixture
def editor(user):
    """With three scenes, each of its own shape and named after it."""
    for shape in ("blobs", "moons", "xor"):
        user.set(shape=shape, steps=20)
        user.window.author.add_scene()
        user.qtbot.keyClicks(user.window.author.editor.form.title, shape)
    return user.window.author.editor


def titles(user):
    return [scene.title for scene in user.window.author.draft.lesson.scenes]


def test_scenes_are_reordered_deleted_and_brought_back(user, editor):
    user.click(editor.buttons["up"])
    assert titles(user) == ["blobs", "xor", "moons"]
    user.click(editor.buttons["delete"])
    assert titles(user) == ["blobs", "moons"]
    user.remedy("Undo", editor.banners)
    assert titles(user) == ["blobs", "xor", "moons"]
    editor.scenes.setCurrentRow(0)
    user.click(editor.buttons["show"])
    assert user.experiment.synthetic.shape == "blobs"
    user.set(degree=2)
    user.click(editor.buttons["update"])
    first = user.window.author.draft.lesson.scenes[0]
    assert (first.title, first.saved.experiment.fitting.degree) == ("blobs", 2)


def test_a_lesson_is_saved_as_one_file_and_opens_whole(user, editor, tmp_path):
    user.qtbot.keyClicks(editor.form.caption, "Of {rows} rows, <b>$z^2$</b>")
    editor.form.views.topLevelItem(1).setCheckState(0, Qt.CheckState.Unchecked)
    user.wait(lambda: "200" in editor.form.preview.script.text if editor.form.preview.script else 0)
    user.saving_to(path := tmp_path / "mine.lesson")
    user.click(editor.buttons["save"])
    last = read_lesson(path).scenes[2]
    assert last.caption == "Of {rows} rows, <b>$z^2$</b>"
    assert last.views == ("boundary", "sigmoid", "decisions")
    assert last.saved.experiment.data.columns.tolist() == user.experiment.data.columns.tolist()

    user.click(editor.buttons["new"])
    assert titles(user) == []
    user.window.opener.open(Request(path))
    user.wait(lambda: user.window.presenter.lecture)
    assert titles(user) == ["blobs", "moons", "xor"]


def test_an_unsaved_lesson_is_asked_about_and_survives_a_crash(user, editor):
    window, draft = user.window, user.window.author.draft
    window.store.history.setClean()
    window.close()
    box = window.findChild(QMessageBox)
    assert "lesson" in box.text()
    box.reject()
    assert window.isVisible()

    draft.autosave.close(keep=True)
    draft.become(type(draft.lesson)(), 0)
    draft.offer_recovery()
    user.remedy("Recover")
    assert titles(user) == ["blobs", "moons", "xor"]


def test_a_caption_that_is_too_long_is_refused_and_the_earlier_one_kept(user, editor):
    editor.form.caption.insertPlainText("Short.")
    editor.form.caption.moveCursor(editor.form.caption.textCursor().MoveOperation.Start)
    editor.form.caption.insertPlainText("long " * 400)
    user.wait(lambda: editor.banners.shown)
    assert editor.form.caption.toPlainText() == "Short."
    assert user.window.author.draft.lesson.scenes[2].caption == "Short."


def test_the_editor_steps_aside_while_its_lesson_is_presented(user, editor):
    user.click(editor.buttons["present"])
    assert (user.window.presenter.lecture.at, user.window.author.editor) == (2, None)
    user.press(Qt.Key.Key_Escape)
    assert user.window.author.editor.scenes.count() == 3


def test_a_handout_has_every_scenes_words_and_leaves_the_theme_as_it_was(user, editor, tmp_path):
    appearance.choose_theme("Dark")
    user.qtbot.keyClicks(editor.form.caption, "It has {rows} rows.")
    user.saving_to(path := tmp_path / "handout.pdf")
    user.click(editor.buttons["handout"])
    user.wait(lambda: not editor.findChild(HandoutDialog).task.running)
    text = " ".join(" ".join(page.extract_text().split()) for page in PdfReader(path).pages)
    assert all(each in text for each in ("blobs", "moons", "xor", "It has 200 rows.", "Loss"))
    assert theme.current.dark


@pytest.mark.parametrize(
    "text",
    ["costs $5 and $10", "$ x $", r"$\frac{1$", "$中文$", r"$\def\a{\a\a}\a$", "<b>a</b> & b"],
)
def test_what_is_no_formula_stays_as_it_was_typed(text):
    ((*pieces,),) = paragraphs(text)
    assert "".join(pieces) == text


def test_formulas_are_found_in_and_between_lines():
    assert paragraphs("Let $z$ be\n$$e^z$$ so") == (
        ("Let ", Formula("z", alone=False), " be"),
        (Formula("e^z", alone=True),),
        (" so",),
    )
