"""Choosing a backup to go back to. It needs only the project's path, as the project may not open."""

from pathlib import Path

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QDialog, QHeaderView, QWidget

from spanloom.db.operations.restoring import counts, dropped, origin
from spanloom.db.store.backups import Backup, list_backups
from spanloom.db.store.contents import read_contents
from spanloom.gui.shell.figures import moment_text
from spanloom.gui.shell.language import say
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.forms import dialog_buttons, dialog_layout
from spanloom.gui.widgets.plain import plain_label
from spanloom.gui.widgets.table_views import RowsModel, TableCell, table_view


class RestoreDialog(QDialog):
    chosen = Signal(object)  # with a Backup

    def __init__(self, path: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self._backups = list_backups(path)
        self.table = table_view()
        column = dialog_layout(self, self.tr("Restore from a backup"))
        self.resize(680, 480)
        if not self._backups:
            why = self.tr("One is made every ten minutes while you work on a project, and when you close it.")
            column.addWidget(EmptyState("mdi6.backup-restore", self.tr("No backups yet"), why))
            column.addWidget(dialog_buttons(self))
            return

        self._now = read_contents(path)
        headers = self.tr("Made"), self.tr("Size"), self.tr("Documents"), self.tr("Done"), self.tr("Spans")
        rows = RowsModel(headers, self)
        rows.set_rows(map(_row, self._backups))
        self.outcome = plain_label("", wrap=True)
        self.table.setModel(rows)
        self.table.setAccessibleName(self.tr("Backups"))
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.table.selectionModel().currentRowChanged.connect(self._show_outcome)
        self.table.selectRow(0)
        advice = self.tr(
            "“{name}” goes back to how it was at that time. What it holds now is kept as another backup."
        )
        column.addWidget(plain_label(advice.format(name=path.stem), wrap=True))
        column.addWidget(self.table)
        column.addWidget(self.outcome)
        column.addWidget(dialog_buttons(self, self.tr("Restore")))

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self._current())

    def _current(self) -> Backup:
        return self._backups[self.table.currentIndex().row()]

    def _show_outcome(self) -> None:
        backup, lines = self._current(), []
        if self._now:
            lines.append(self.tr("The project now has {counts}.").format(counts=say(counts(self._now))))
            what = say(dropped(self._now, backup))
            lines.append(self.tr("Restoring this backup drops {what}.").format(what=what))
        if backup.elsewhere:
            lines.append(say(origin(backup.elsewhere)))
        self.outcome.setText("\n".join(lines))


def _row(backup: Backup) -> list[TableCell]:
    held = backup.contents
    figures = (held.documents, held.done, held.spans) if held else ("–", "–", "–")
    made = moment_text(backup.made.astimezone(), seconds=True)
    return [made, QLocale().formattedDataSize(backup.size, 1), *figures]
