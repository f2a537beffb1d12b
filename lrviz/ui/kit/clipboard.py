"""The paper's table on the clipboard, as a word processor and a spreadsheet each take it."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from lrviz.files.exporters.paper_table import PaperTable


def copy_table(table: PaperTable) -> None:
    from lrviz.files.exporters.paper_formats import PAPER_FORMATS, tab_separated

    content = QMimeData()
    content.setHtml(PAPER_FORMATS[".html"](table).decode())
    content.setText(tab_separated(table))
    QApplication.clipboard().setMimeData(content)
