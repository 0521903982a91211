"""Choosing a backup to go back to. It needs only the project's path, as the project may not open."""

from pathlib import Path

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QDialog, QHeaderView, QWidget

from spanloom.db.store.backups import list_backups
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.forms import dialog_buttons, dialog_layout
from spanloom.gui.widgets.plain import plain_label
from spanloom.gui.widgets.table_views import RowsModel, table_view


class RestoreDialog(QDialog):
    chosen = Signal(object)  # with a Backup

    def __init__(self, path: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self._backups = list_backups(path)
        self.table = table_view()
        column = dialog_layout(self, self.tr("Restore from a backup"))
        self.resize(520, 400)
        if not self._backups:
            why = self.tr("One is made every ten minutes while you work on a project.")
            column.addWidget(EmptyState("mdi6.backup-restore", self.tr("No backups yet"), why))
            column.addWidget(dialog_buttons(self))
            return

        rows = RowsModel([self.tr("Made"), self.tr("Size")], self)
        rows.set_rows(
            (f"{backup.made.astimezone():%Y-%m-%d  %H:%M:%S}", QLocale().formattedDataSize(backup.size, 1))
            for backup in self._backups
        )
        self.table.setModel(rows)
        self.table.setAccessibleName(self.tr("Backups"))
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.selectRow(0)
        advice = self.tr(
            "“{name}” goes back to how it was at that time. What it holds now is kept as another backup."
        )
        column.addWidget(plain_label(advice.format(name=path.stem), wrap=True))
        column.addWidget(self.table)
        column.addWidget(dialog_buttons(self, self.tr("Restore")))

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self._backups[self.table.currentIndex().row()])
