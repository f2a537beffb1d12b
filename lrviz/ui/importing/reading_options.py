"""The import dialog's overrides for how a table is read."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from lrviz.core.base.wording import Phrase
from lrviz.files.tables import ReadOptions, Table
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, column, explain, label, row

_OPTIONS: dict[str, tuple[str, dict[object, str]]] = {
    "sheet": (Phrase("Sheet"), {}),
    "encoding": (
        Phrase("Encoding"),
        {
            "utf-8": "UTF-8",
            "utf-16": "UTF-16",
            "cp1252": "cp1252",
            "gb18030": "GBK",
            "big5": "Big5",
        },
    ),
    "delimiter": (
        Phrase("Delimiter"),
        {
            ",": Phrase("comma"),
            ";": Phrase("semicolon"),
            "\t": Phrase("tab"),
            "|": Phrase("bar"),
            " ": Phrase("spaces"),
        },
    ),
    "decimal": (Phrase("Decimal mark"), {".": Phrase("point"), ",": Phrase("comma")}),
    "header": (Phrase("First row"), {True: Phrase("names"), False: Phrase("data")}),
    "exact_labels": (Phrase("Labels"), {True: Phrase("as typed"), False: Phrase("merged")}),
}


class ReadingOptions(QWidget):
    def __init__(self, choose: Callable[[str, object], object]) -> None:
        super().__init__()
        self.choices = {
            name: Choice(
                said(text),
                tr("{option}: worked out from the table unless you choose", option=text),
                partial(choose, name),
            )
            for name, (text, _) in _OPTIONS.items()
        }
        self._captions = {name: label(said(text), "muted") for name, (text, _) in _OPTIONS.items()}
        self.skipped = QLineEdit(placeholderText="2, 3")
        self.skipped.setMaximumWidth(theme.px(70))
        explain(self.skipped, tr("Skip rows"), tr("Rows that hold no data, by their numbers"))
        self.skipped.editingFinished.connect(partial(self._skip, choose))
        parts = [column(self._captions[name], self.choices[name], spacing=2) for name in _OPTIONS]
        skipping = column(label(tr("Skip rows"), "muted"), self.skipped, spacing=2)
        self.setLayout(row(*parts, skipping))

    def _skip(self, choose: Callable[[str, object], object]) -> None:
        if self.skipped.isModified():
            self.skipped.setModified(False)
            choose("skip_rows", tuple(re.findall(r"[1-9]\d*", self.skipped.text())))

    def show_options(self, given: ReadOptions, table: Table | None, is_file: bool) -> None:
        workbook = bool(table and table.sheets)
        hidden = (
            {"encoding", "delimiter"}
            if workbook
            else {"sheet"}
            if is_file
            else {"sheet", "encoding"}
        )
        if table and not (workbook or table.options.delimiter):  # its format declares all this
            hidden = {"sheet", "delimiter", "header", "decimal"}
        self.skipped.setText(", ".join(map(str, given.skip_rows)))
        for name, choice in self.choices.items():
            known = (
                {each: each for each in table.sheets}
                if table and name == "sheet"
                else {value: said(text) for value, text in _OPTIONS[name][1].items()}
            )
            chosen = getattr(given, name)
            found = getattr(table.options, name) if table and chosen is None else None
            automatic = (
                tr("automatic")
                if found is None
                else tr("{value} (found)", value=known.get(found, found))
            )
            extra = {} if chosen is None or chosen in known else {chosen: str(chosen)}
            choice.offer([(None, automatic), *known.items(), *extra.items()], chosen)
            for widget in (choice, self._captions[name]):
                widget.setVisible(name not in hidden)
