"""A table of findings, which the user can sort and copy."""

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTableView

from spanloom.core.models.base import Findings
from spanloom.gui.shell.language import say
from spanloom.gui.widgets.table_views import RowsModel, house_style

_WIDEST = 420  # pixels


class FindingsTable(QTableView):
    def __init__(self, findings: Findings | None = None) -> None:
        super().__init__()
        house_style(self)
        self.rows = RowsModel([], self)
        self.setModel(self.rows)
        self.setSortingEnabled(True)
        self.horizontalHeader().setStretchLastSection(False)
        self.horizontalHeader().setResizeContentsPrecision(50)
        if findings:
            self.show_findings(findings)

    def show_findings(self, findings: Findings) -> None:
        self.setAccessibleName(say(findings.title))
        self.rows.set_rows(findings.rows, findings.headers)
        self.resizeColumnsToContents()
        for column in range(len(findings.headers)):
            self.setColumnWidth(column, min(self.columnWidth(column) + 8, _WIDEST))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.matches(QKeySequence.StandardKey.Copy):
            super().keyPressEvent(event)
            return
        chosen = sorted(index.row() for index in self.selectionModel().selectedRows())
        columns = range(self.rows.columnCount())
        lines = ("\t".join(self.rows.index(row, column).data() for column in columns) for row in chosen)
        QGuiApplication.clipboard().setText("\n".join(lines))
