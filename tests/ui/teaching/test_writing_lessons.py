import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from lrviz.files.importing.request import Request
from lrviz.lessons.lesson_file import read_lesson
from lrviz.ui.drawing.prose import Formula, paragraphs
from lrviz.ui.kit import appearance, theme
from lrviz.ui.teaching import progress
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
    user.wait(lambda: not editor.form.preview.busy)
    assert "Of 200 rows, <b>" in editor.form.preview.script.stages[0].text
    user.saving_to(path := tmp_path / "mine.lesson")
    user.click(editor.buttons["save"])
    last = read_lesson(path).scenes[2]
    assert last.caption == "Of {rows} rows, <b>$z^2$</b>"
    assert last.views == ("boundary", "sigmoid", "decisions")
    assert last.saved.experiment.data.columns.tolist() == user.experiment.data.columns.tolist()

    user.pick(editor.buttons["file"], "New")
    assert titles(user) == []
    user.window.opener.open(Request(path))
    user.wait(lambda: user.window.presenter.lecture)
    assert titles(user) == ["blobs", "moons", "xor"]


def test_the_editor_stands_beside_the_views_and_flags_a_mistyped_number(user, editor):
    views, preview = user.window.page.view_area, editor.form.preview
    assert views.mapTo(user.window, views.rect().topRight()).x() < editor.x()
    user.wait(lambda: not preview.busy)
    before = preview.picture.pixmap().toImage()
    user.qtbot.keyClicks(editor.form.caption, "It is **{acuracy}** right")
    user.wait(lambda: not preview.busy)
    assert "Did you mean {accuracy}?" in preview.faults.text()
    assert preview.picture.pixmap().toImage() != before


def test_a_beat_is_recorded_by_doing_it_and_an_exercise_is_answered_from_its_run(user, editor):
    form = editor.form
    form.tabs.setCurrentIndex(3)
    user.set(degree=2)
    user.solve()
    user.click(form.record)
    user.qtbot.keyClicks(form.beat_text, "Now {terms} terms.")
    assert form.beats.item(0).text() == "1  Degree → 2, Solve"
    form.tabs.setCurrentIndex(2)
    user.choose(form.exercise.kind, "A number")
    user.qtbot.keyClicks(form.exercise.boxes["answer"], "{after.terms} - {terms}")
    user.click(editor.buttons["try"])
    page = user.window.page
    user.wait(lambda: page.caption.script)
    user.press(Qt.Key.Key_PageDown)
    user.type(page.answers.typed, "3")
    assert page.answers.feedback.text().startswith("✓")
    assert progress.answered(page.lecture.scene.exercise.id) is None  # an author's try is no answer
    user.press(Qt.Key.Key_PageDown)
    user.wait(lambda: user.experiment.fitting.degree == 2 and user.frame.solved)
    assert "Now 6 terms." in page.caption.accessibleDescription()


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
    user.window.resize(1366, 740)
    user.click(editor.buttons["present"])
    assert (user.window.presenter.lecture.at, user.window.author.editor) == (2, None)
    user.press(Qt.Key.Key_Escape)
    assert user.window.author.editor.scenes.count() == 3
    user.settle()
    assert user.window.width() == 1366


def test_a_handout_has_every_scenes_words_and_leaves_the_theme_as_it_was(user, editor, tmp_path):
    appearance.choose_theme("Dark")
    user.qtbot.keyClicks(editor.form.caption, "It has {rows} rows.")
    user.saving_to(path := tmp_path / "handout.pdf")
    user.pick(editor.buttons["file"], "Notes")
    user.wait(lambda: not user.window.findChild(HandoutDialog).task.running)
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
