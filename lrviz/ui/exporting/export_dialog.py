"""One dialog for every export, with a preview."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.files.atomic import same_file
from lrviz.files.exporters.paper_table import PaperTable
from lrviz.files.sql_dialects import DIALECTS
from lrviz.files.tables.cells import typed_number
from lrviz.lab.frame import Frame
from lrviz.lab.picture import Picture
from lrviz.lab.run_group import RunGroup
from lrviz.lab.view_state import Layout
from lrviz.lab.worker import WorkerPool
from lrviz.ui.exporting.export_formats import (
    EXPORT_FORMATS,
    ExportedFile,
    ExportFormat,
    make,
    result_of,
)
from lrviz.ui.exporting.offscreen import OffscreenRenderer
from lrviz.ui.exporting.report import ReportWords, draw_report, report_words
from lrviz.ui.kit import preferences, theme
from lrviz.ui.kit.clipboard import copy_table
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import (
    Choice,
    ask_where,
    boxed,
    button,
    column,
    explain,
    label,
    row,
    switch,
)
from lrviz.ui.notices.banners import Banners, Notice, Remedy
from lrviz.ui.state.store import Store
from lrviz.ui.state.task import Task
from lrviz.ui.views.forest import units_of
from lrviz.ui.views.view_area import offered_views

_FILE_NAMES = {"paper": "table", "data": "predictions", "picture": "figure", "animation": "run"}


class ExportDialog(QDialog):
    """`sources` are the files that the data came from, which no export may replace."""

    def __init__(
        self, frame: Frame, layout: Layout, pool: WorkerPool, sources: list[Path], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.resize((QSize(1000, 620) * theme.zoom).boundedTo(self.screen().availableSize()))
        self._frame, self._layout, self._sources = frame, layout, sources
        self._snapshot, self._view = frame.snapshots[-1], layout.full
        self._made: ExportedFile | None = None
        self._renderer: OffscreenRenderer | None = None
        self.task = Task(pool, self)
        self.banners = Banners(dismissable=False)
        self.banners.follow(self.task)

        self.formats = QListWidget()
        self.formats.setAccessibleName(tr("What to export"))
        self.formats.addItems([said(export_format.label) for export_format in EXPORT_FORMATS])
        self.formats.setSpacing(2)
        self.formats.setFixedWidth(self.formats.sizeHintForColumn(0) + theme.px(30))
        self.text = QPlainTextEdit(readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        fixed.setPointSizeF(fixed.pointSizeF() * theme.zoom)
        self.text.setFont(fixed)
        self.text.setAccessibleName(tr("Preview"))
        self.image = label()
        self.image.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.image.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._previews = QStackedWidget()
        for each in (self.text, self.image):
            self._previews.addWidget(each)

        self.copy = button(
            tr("Copy"),
            tr("Put it on the clipboard; a table pastes into a spreadsheet"),
            self._copy,
            "content-copy",
        )
        self.save = button(tr("Save…"), tr("Write it to a file"), self._save, primary=True)
        right = column(self._model_options(), self._picture_options(), self._previews, self.banners)
        right.setStretch(2, 1)
        whole = column(
            row(self.formats, right, spacing=12),
            row(None, button(tr("Close"), "", self.reject), self.copy, self.save),
            spacing=10,
        )
        whole.setContentsMargins(12, 12, 12, 12)
        self.setLayout(whole)
        self.finished.connect(self._finish)
        self.formats.currentRowChanged.connect(self._update)
        self.formats.setCurrentRow(0)

    def follow(self, store: Store) -> None:
        """Close if the experiment changes meanwhile, as it does when a table has been read."""
        self._store = store
        store.changed.connect(self._close_if_stale)

    def _close_if_stale(self) -> None:
        if self._store.experiment != self._frame.experiment:
            self.reject()

    def _model_options(self) -> QWidget:
        frame = self._frame
        exists = all(run.optimum and run.optimum.converged for run in frame.runs)
        self.exact = switch(
            tr("The exact fit") if exists else tr("Where the exact solver stopped"),
            tr("Export that, and not the step on show"),
            lambda _: self._update(),
        )
        self.exact.setChecked(frame.solved)
        self.model = Choice(tr("Model"), tr("Which of the two models"), self._choose_model)
        self.model.offer(
            ((each, said(each.estimate.model.label)) for each in frame.snapshots), self._snapshot
        )
        self.model.setMinimumWidth(theme.px(130))
        self.dialect = Choice(
            tr("Database"), tr("What the query is to run in"), self._choose_dialect
        )
        self.dialect.setMinimumWidth(theme.px(230))
        self._for_models = boxed(row(self.model, self.dialect, self.exact, None))
        self.model.setVisible(len(frame.snapshots) > 1)
        self.exact.setVisible(not frame.solved)
        return self._for_models

    def _picture_options(self) -> QWidget:
        self.view = Choice(tr("View"), tr("What the picture shows"), self._choose_view)
        views = offered_views(self._frame.experiment)
        self.view.offer(
            [(None, tr("The whole layout")), *((key, said(name)) for key, name in views.items())],
            self._view,
        )
        self.view.setMinimumWidth(theme.px(190))
        self.sizes: dict[str, QLineEdit] = {}
        self._size_rows: dict[str, QWidget] = {}
        for name, setting in Picture.declared().items():
            box = self.sizes[name] = QLineEdit(format(setting.default, setting.format))
            box.setFixedWidth(theme.px(58))
            box.editingFinished.connect(self._resize)
            explain(box, said(setting.label), said(setting.help))
            self._size_rows[name] = boxed(row(label(said(setting.label), "muted"), box))
        self._for_pictures = boxed(row(self.view, *self._size_rows.values(), None, spacing=12))
        return self._for_pictures

    @property
    def export_format(self) -> ExportFormat:
        return EXPORT_FORMATS[self.formats.currentRow()]

    def _choose_model(self, snapshot: object) -> None:
        self._snapshot = next(each for each in self._frame.snapshots if each is snapshot)
        self._update()

    def _choose_dialect(self, name: str) -> None:
        preferences.remember("dialect", name)
        self._update()

    def _choose_view(self, view: str | None) -> None:
        self._view = view
        self._update()

    def _resize(self) -> None:
        if any(box.isModified() for box in self.sizes.values()):
            self._update()

    def _picture(self) -> Picture:
        picture: dict[str, Any] = {}
        for name, setting in Picture.declared().items():
            self.sizes[name].setModified(False)
            typed = self.sizes[name].text()
            number = typed_number(typed, thousands=isinstance(setting.default, int))
            picture[name] = typed if number is None else setting.cast(number)  # it refuses by name
        return Picture(**picture)

    def _update(self) -> None:
        export_format = self.export_format
        drawn = export_format.kind in ("picture", "animation")
        self._finish()
        self._made = None
        self.text.clear()
        self.image.clear()
        self._for_models.setVisible(not drawn)
        self._for_pictures.setVisible(drawn)
        dialect = DIALECTS.get(preferences.recall("dialect") or "", DIALECTS[""]).name
        self.dialect.offer(((name, each.label) for name, each in DIALECTS.items()), dialect)
        self.dialect.setVisible(export_format.suffix == ".sql")
        self._size_rows["frames"].setVisible(export_format.kind == "animation")
        self.exact.setEnabled(export_format.kind != "history" and not export_format.is_exact)
        self._previews.setCurrentWidget(self.image if drawn else self.text)
        self._offer(copy=False, save=False)
        self.banners.post("message")
        self.banners.post("standing")
        try:
            if drawn:
                self._draw()
            elif export_format.kind == "report":
                words = partial(report_words, self._frame, self._layout)
                self.task.start(tr("Preparing"), words, self._draw_report, self.banners.refuse)
            else:
                self._say_what_it_is()
                exact, units = self.exact.isChecked(), units_of(self._frame, self._layout)
                work = partial(
                    make, export_format, self._frame, self._snapshot, exact, units, dialect
                )
                self.task.start(tr("Preparing"), work, self._show, self.banners.refuse)
        except InputError as error:
            self.banners.refuse(error)

    def _say_what_it_is(self) -> None:
        exact = self.exact.isChecked() or self.export_format.is_exact
        result, notices = result_of(self._frame, self._snapshot, exact), []
        optimum, progress = self._snapshot.run.optimum, result.progress
        if progress and not result.converged and self.export_format.kind != "history":
            if optimum and optimum.converged:
                text = tr(
                    "This is step {step:,} of the run, and not the exact fit: "
                    "its loss is {gap:.3g} above the optimum.",
                    step=progress.step,
                    gap=progress.gap,
                )
                remedy = Remedy(tr("Use the exact fit"), self.exact.click)
                notices.append(Notice(text, remedies=(remedy,)))
            else:
                notices.append(Notice(tr("This is step {step:,} of the run.", step=progress.step)))
        self.banners.post(
            "standing", *notices, *(Notice(each.message) for each in result.diagnoses)
        )

    def _draw_report(self, words: ReportWords) -> None:
        steps = draw_report(self._frame, self._layout, words, self.export_format.suffix)
        self.task.start_here(
            tr("Drawing the pictures"),
            steps,
            lambda content: self._show(ExportedFile(content, words.preview, None)),
            self.banners.refuse,
        )

    def _show(self, made: ExportedFile) -> None:
        self._made = made
        self.text.setPlainText(made.preview)
        self._offer(copy=made.clipboard is not None, save=True)

    def _draw(self) -> None:
        self._renderer = OffscreenRenderer(
            replace(self._frame, moving=False), self._layout, self._view, self._picture()
        )
        ratio = self.devicePixelRatioF()
        preview = QPixmap.fromImage(self._renderer.image()).scaled(
            self._previews.size() * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        preview.setDevicePixelRatio(ratio)
        self.image.setPixmap(preview)
        self._offer(copy=self.export_format.kind == "picture", save=True)

    def _offer(self, copy: bool, save: bool) -> None:
        self.copy.setEnabled(copy)
        self.save.setEnabled(save)

    def _copy(self) -> None:
        if self._renderer:
            QApplication.clipboard().setImage(self._renderer.image())
        elif self._made and isinstance(self._made.clipboard, PaperTable):
            copy_table(self._made.clipboard)
        elif self._made and isinstance(self._made.clipboard, str):
            QApplication.clipboard().setText(self._made.clipboard)
        self.banners.post("message", Notice(tr("Copied."), "note"))

    def _save(self) -> None:
        self._resize()
        export_format, renderer = self.export_format, self._renderer
        suggestion = (
            preferences.last_folder()
            / f"{_FILE_NAMES.get(export_format.kind, export_format.kind)}{export_format.suffix}"
        )
        path = ask_where(self, tr("Export"), suggestion) if self.save.isEnabled() else None
        if path is None:
            return
        if any(same_file(path, each) for each in self._sources):
            self.banners.refuse(
                InputError(
                    Phrase(
                        "{name} is the table that the data came from. Choose another name.",
                        name=path.name,
                    )
                )
            )
        elif self._made:
            self.banners.write_file(path, self._made.content)
        elif renderer and export_format.kind == "picture":
            self.banners.write_file(path, renderer.still(export_format.suffix))
        elif renderer:
            run_group, experiment = self._frame.run_group, self._frame.experiment
            trained = partial(self._shoot, renderer, path)
            self.task.start(
                tr("Training the model"),
                lambda: run_group if run_group.finished else RunGroup.completed(experiment),
                trained,
                self.banners.refuse,
            )

    def _shoot(self, renderer: OffscreenRenderer, path: Path, run_group: RunGroup) -> None:
        self.task.start_here(
            tr("Drawing the frames"),
            renderer.film(self.export_format.suffix, run_group),
            lambda film: self.task.start(
                tr("Encoding the frames"),
                film.finish,
                partial(self.banners.write_file, path),
                self.banners.refuse,
            ),
            self.banners.refuse,
        )

    def _finish(self) -> None:
        self.task.cancel()
        if self._renderer:
            self._renderer.close()
            self._renderer.deleteLater()
            self._renderer = None
