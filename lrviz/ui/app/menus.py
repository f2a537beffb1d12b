"""The menu bar: everything can be reached from here."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from lrviz.files.importing.request import Request
from lrviz.files.importing.samples import samples
from lrviz.lab.experiment import Experiment
from lrviz.ui import LANGUAGES
from lrviz.ui.importing.opening import Opener
from lrviz.ui.kit import appearance, preferences, theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import plain, refilled
from lrviz.ui.panels.faces import FACES
from lrviz.ui.panels.keys import KeySheet, keys_of, spelt, timeline_deeds, unmarked
from lrviz.ui.panels.tools import SIZINGS, TOOLS, clear_points
from lrviz.ui.state.playback import Playback
from lrviz.ui.teaching.glossary import GlossaryDialog
from lrviz.ui.teaching.handout import HANDOUTS
from lrviz.ui.teaching.lesson_page import lesson_keys
from lrviz.ui.teaching.progress import course_menu
from lrviz.ui.views import DRAWER
from lrviz.ui.views.view_area import on_the_strip, toggle_drawer

if TYPE_CHECKING:
    from lrviz.ui.app.window import Window

_KEY = QKeySequence.StandardKey


def add(menu: QMenu, text: str, action: Callable[[], object], *keys: str | _KEY) -> QAction:
    item = menu.addAction(text)
    item.setMenuRole(QAction.MenuRole.NoRole)  # or macOS guesses one from how the text begins
    item.setShortcuts([QKeySequence(each) for each in keys])
    item.triggered.connect(lambda: action())
    return item


def samples_menu(menu: QMenu, opener: Opener, playback: Playback) -> QMenu:
    def fill(menu: QMenu) -> None:
        for sample in samples():
            add(menu, said(sample.name), partial(opener.open, sample, then=playback.play))

    return refilled(menu, fill)


def build_menus(window: "Window") -> None:
    """During a lesson, only those that leave the user's own experiment alone."""
    bar, lecture = QMenuBar(window), window.presenter.lecture
    file = bar.addMenu(tr("&File"))
    if not lecture:
        _file(file, window)
        _edit(bar.addMenu(tr("&Edit")), window)
        _run(bar.addMenu(tr("&Run")), window)
    add(file, tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
    view = bar.addMenu(tr("&View"))
    if not lecture:
        _views(view, window)
    _appearance(view, window)
    _course(bar.addMenu(tr("&Course")), window)
    help = bar.addMenu(tr("&Help"))
    add(help, tr("&Glossary"), lambda: GlossaryDialog(window).open(), "Ctrl+G")
    add(help, tr("&Keyboard shortcuts"), partial(_show_keys, window), "F1", "Ctrl+/")
    window.setMenuBar(bar)
    bar.setVisible(not window.presenter.presenting)
    if window.presenter.presenting:  # a hidden bar's shortcuts are dead
        for menu in bar.findChildren(QMenu):
            window.page.addActions([each for each in menu.actions() if each.shortcuts()])


def _file(menu: QMenu, window: "Window") -> None:
    opener = window.opener

    def recent(menu: QMenu) -> None:
        for path in preferences.recent_files():
            add(menu, plain(str(path)), partial(opener.open, Request(path)))
        if menu.isEmpty():
            menu.addAction(tr("No files yet")).setEnabled(False)

    add(menu, tr("&Open…"), opener.browse, _KEY.Open)
    refilled(menu.addMenu(tr("Open &recent")), recent)
    samples_menu(menu.addMenu(tr("S&amples")), opener, window.playback)
    add(menu, tr("&Paste cells"), opener.paste, _KEY.Paste, "Shift+Ins")
    columns = add(menu, tr("Choose &columns…"), opener.choose_columns)
    menu.aboutToShow.connect(lambda: columns.setEnabled(opener.can_choose))
    menu.addSeparator()
    add(menu, tr("&Save"), window.save, _KEY.Save)
    add(menu, tr("Save as…"), partial(window.save, choose=True), "Ctrl+Shift+S")
    add(menu, tr("&Export…"), window.export, "Ctrl+E")
    add(menu, tr("Score a &file…"), window.scorer.browse)
    menu.addSeparator()


def _edit(menu: QMenu, window: "Window") -> None:
    store, history = window.store, window.store.history
    undo = add(menu, tr("&Undo"), store.undo, _KEY.Undo)
    redo = add(menu, tr("&Redo"), store.redo, "Ctrl+Shift+Z", "Ctrl+Y")
    undo.setEnabled(history.canUndo())
    redo.setEnabled(history.canRedo())
    history.canUndoChanged.connect(undo.setEnabled)
    history.canRedoChanged.connect(redo.setEnabled)
    menu.addSeparator()
    for tool, (text, _) in TOOLS.items():
        name = tr("{tool} points", tool=text)
        add(menu, name, partial(store.look, tool=tool), tool[0].upper())
    add(menu, tr("Erase &all points"), partial(clear_points, store))
    sizes = menu.addMenu(tr("&Size points"))
    for sizing, text in SIZINGS.items():
        add(sizes, said(text), partial(store.look, sizing=sizing))


def _run(menu: QMenu, window: "Window") -> None:
    for keys, text, action in timeline_deeds(window.playback):
        # On macOS a key after a tab would become a shortcut, and no control would get it.
        shown = (
            f"{text} ({spelt(keys[0])})"
            if sys.platform == "darwin"
            else f"{text}\t{spelt(keys[0])}"
        )
        add(menu, shown, action).setData((",  ".join(map(spelt, keys)), text))
    menu.addSeparator()
    add(menu, tr("Pin this run"), partial(window.store.edit, Experiment.pinned), "Ctrl+P")


def _views(menu: QMenu, window: "Window") -> None:
    store = window.store
    for face, (name, _) in FACES.items():
        add(
            menu,
            said(name),
            partial(window.playback.show_face, face),
            f"Ctrl+Shift+{face[0].upper()}",
        )
    menu.addSeparator()
    items = {
        key: add(menu, said(view.name), partial(toggle_drawer, store, key))
        for key, view in DRAWER.items()
    }

    def tick() -> None:
        strip = on_the_strip(store.experiment, replace(store.view_state, drawer=None))
        keys = {key: f"Ctrl+{at}" for at, key in enumerate(strip[:9], 1)}
        for key, item in items.items():
            item.setShortcut(QKeySequence(keys.get(key, "")))
            item.setCheckable(True)
            item.setChecked(key == store.view_state.drawer)
            item.setVisible(DRAWER[key].applies(store.experiment))

    menu.aboutToShow.connect(tick)
    store.changed.connect(menu.aboutToShow)  # which ends when the menu does
    store.turned.connect(menu.aboutToShow)
    tick()
    menu.addSeparator()
    add(
        menu,
        tr("Show &all the points"),
        partial(store.look, camera=None),
        "Ctrl+Shift+A",
        "Ctrl+Home",
    )
    menu.addSeparator()


def _appearance(menu: QMenu, window: "Window") -> None:
    def choices(title: str, key: str, names: dict[str, str], choose: Callable[..., None]) -> None:
        submenu = menu.addMenu(title)
        group = QActionGroup(submenu)
        for name, text in [(None, tr("As the system")), *names.items()]:
            item = add(submenu, said(text), partial(choose, name))
            item.setCheckable(True)
            item.setChecked(name == preferences.recall(key))
            group.addAction(item)

    add(menu, tr("Larger text"), partial(window.resize_text, 1), "Ctrl++", "Ctrl+=")
    add(menu, tr("Smaller text"), partial(window.resize_text, -1), "Ctrl+-")
    add(menu, tr("Usual text size"), partial(window.resize_text, 0), "Ctrl+0")
    choices(tr("&Theme"), "theme", dict(theme.NAMES), appearance.choose_theme)
    choices(tr("&Language"), "language", LANGUAGES, window.choose_language)


def _course(menu: QMenu, window: "Window") -> None:
    presenter, author = window.presenter, window.author
    under = menu.addSeparator()

    items: dict[str, QAction] = {}

    def list_lessons() -> None:  # reading them would slow the start
        for name, title in course_menu().items():
            if name not in items:
                items[name] = add(menu, "", partial(presenter.show_course, name))
                menu.insertAction(under, items[name])
            items[name].setText(plain(title))
        if last := items.get(preferences.recall("lesson") or ""):
            menu.setDefaultAction(last)  # in bold: the one to go on with

    menu.aboutToShow.connect(list_lessons)
    add(menu, tr("&Save my answers…"), lambda: presenter.save_answers(window.page.banners))
    add(menu, tr("Start a&fresh…"), presenter.clear_answers)
    if presenter.lecture:
        add(menu, tr("&Edit this lesson…"), author.edit_what_is_shown)
        handouts = menu.addMenu(tr("&Handout"))
        for kind, text in HANDOUTS.items():
            add(handouts, said(text), partial(author.export_what_is_shown, kind))
        add(menu, tr("&Leave the lesson"), presenter.leave)
    else:
        add(menu, tr("&Open a lesson…"), partial(author.draft.browse, author.show))
        add(menu, tr("&Write a lesson…"), author.edit)
        add(menu, tr("&Add the current state as a scene"), author.add_scene, "Ctrl+L")
        menu.addSeparator()
        add(menu, tr("&Present"), author.present, *lesson_keys()["present"][1])


def _show_keys(window: "Window") -> None:
    menus = window.menuBar().findChildren(QMenu)
    groups = {unmarked(menu.title()): keys_of(menu.actions()) for menu in menus}
    if lecture := window.presenter.lecture:
        groups[unmarked(tr("&Run"))] = [
            (",  ".join(map(spelt, keys)), text)
            for keys, text, _ in timeline_deeds(lecture.playback)
            if Qt.Key.Key_Period not in keys  # it blanks the screen, as a clicker expects
        ]
    groups[tr("In a lesson")] = [
        (",  ".join(spelt(QKeySequence(key)) for key in keys), text)
        for text, keys in lesson_keys().values()
    ]
    KeySheet({title: keys for title, keys in groups.items() if keys}, window).open()
