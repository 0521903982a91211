"""The layouts and fields that pages and dialogs share."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from spanloom.gui.widgets.plain import button, literal


def dialog_layout(dialog: QDialog, title: str) -> QVBoxLayout:
    dialog.setWindowTitle(title)
    column = QVBoxLayout(dialog)
    column.setContentsMargins(20, 20, 20, 16)
    column.setSpacing(12)
    return column


def page_layout(page: QWidget) -> QVBoxLayout:
    column = QVBoxLayout(page)
    column.setContentsMargins(12, 10, 12, 10)
    column.setSpacing(8)
    return column


def row_of(*widgets: QWidget | None, stretch: int | None = None) -> QHBoxLayout:
    """None is a gap that takes the spare room, or else the widget at `stretch` takes it."""
    row = QHBoxLayout()
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(10)
    for at, widget in enumerate(widgets):
        if widget:
            row.addWidget(widget, at == stretch)
        else:
            row.addStretch(1)
    return row


def form_layout() -> QFormLayout:
    form = QFormLayout()
    form.setHorizontalSpacing(14)
    form.setVerticalSpacing(10)
    form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form


def dialog_buttons(dialog: QDialog, action: str | None = None) -> QDialogButtonBox:
    """Cancel and a main button named `action`; with no action, Close alone."""
    kind = QDialogButtonBox.StandardButton
    box = QDialogButtonBox(kind.Ok | kind.Cancel if action else kind.Close)
    if action:
        box.button(kind.Ok).setText(literal(action))
        box.button(kind.Ok).setProperty("role", "primary")
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box


def choice_box(titles: Mapping[Any, str], chosen: object = None, name: str = "") -> QComboBox:
    """A drop-down list whose `currentData()` is a key of `titles`. An enum comes back as its value."""
    box = QComboBox()
    box.setAccessibleName(name)
    for key, title in titles.items():
        box.addItem(title, key)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    return box


def typed_names(text: str) -> list[str]:
    return [name for part in re.split("[,;，；、،]", text) if (name := part.strip())]


class PathField(QWidget):
    """A folder or, with `saving`, a file to write. It may be typed or browsed for."""

    def __init__(self, path: Path, name: str, saving: bool = False) -> None:
        super().__init__()
        self._base, self._saving = path.parent if saving else path, saving
        self.line = QLineEdit(str(path))
        self.line.setAccessibleName(name)
        self.setLayout(row_of(self.line, button(self.tr("Browse…"), self._browse)))
        self.setFocusProxy(self.line)

    def path(self) -> Path:
        return self._base / Path(self.line.text().strip()).expanduser()

    def set_suffix(self, suffix: str) -> None:
        if self.path().name:
            self.line.setText(str(self.path().with_suffix(suffix)))

    def _browse(self) -> None:
        title, start = self.line.accessibleName(), str(self.path())
        if self._saving:
            name = QFileDialog.getSaveFileName(
                self, title, start, options=QFileDialog.Option.DontConfirmOverwrite
            )[0]
        else:
            name = QFileDialog.getExistingDirectory(self, title, start)
        if name:
            self.line.setText(str(Path(name)))
