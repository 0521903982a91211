"""What a user sees of a bug."""

import platform
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from spanloom.gui.widgets.forms import dialog_buttons, dialog_layout
from spanloom.gui.widgets.plain import button, plain_label


class ErrorDialog(QDialog):
    def __init__(self, details: str, log: Path, parent: QWidget) -> None:
        super().__init__(parent)
        versions = f"Spanloom {version('spanloom')}, Python {platform.python_version()}, Qt {qVersion()}"
        self.details = QPlainTextEdit(f"{details}\n{versions}, {platform.platform()}", readOnly=True)
        self.details.setAccessibleName(self.tr("Details"))
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.copy = button(self.tr("Copy the details"), self._copy, icon="mdi6.content-copy")
        buttons = dialog_buttons(self)
        buttons.addButton(self.copy, QDialogButtonBox.ButtonRole.ActionRole)

        column = dialog_layout(self, self.tr("Unexpected error"))
        column.addWidget(plain_label(self.tr("Something went wrong inside Spanloom."), "heading"))
        advice = self.tr(
            "Your work is safe: each edit was stored as you made it, and you can carry on. "
            "If you report this, please include the details below. They are also in {log}."
        )
        column.addWidget(plain_label(advice.format(log=log), wrap=True))
        column.addWidget(self.details, 1)
        column.addWidget(buttons)
        self.resize(720, 440)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
        self.copy.setText(self.tr("Copied"))
