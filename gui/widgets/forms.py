"""The layout that dialogs share: fields in a form, and the buttons at the foot."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QVBoxLayout

from gui.widgets.plain import literal


def dialog_layout(dialog: QDialog, title: str) -> QVBoxLayout:
    dialog.setWindowTitle(title)
    column = QVBoxLayout(dialog)
    column.setContentsMargins(20, 20, 20, 16)
    column.setSpacing(12)
    return column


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


def choice_box(titles: Mapping[Any, str], chosen: object = None) -> QComboBox:
    """A drop-down list whose `currentData()` is a key of `titles`. An enum comes back as its value."""
    box = QComboBox()
    for key, title in titles.items():
        box.addItem(title, key)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    return box
