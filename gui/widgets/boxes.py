"""Message boxes that show plain text and do not hold up the event loop."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from spanloom.gui.shell.theme import icon
from spanloom.gui.widgets.plain import literal

_LINES = 16  # which a small screen has room for; the rest are behind a button


def inform(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = _box(parent, title, text, "mdi6.information-outline")
    box.addButton(QMessageBox.StandardButton.Ok)
    box.open()
    return box


def confirm(
    parent: QWidget | None,
    title: str,
    text: str,
    action: str,
    then: Callable[[], object],
    danger: bool = False,
) -> QMessageBox:
    """Ask before doing something. `action` names it on the button."""
    box = _box(parent, title, text, "mdi6.help-circle-outline")
    agree = box.addButton(literal(action), QMessageBox.ButtonRole.AcceptRole)
    agree.setProperty("role", "danger" if danger else "primary")
    agree.style().polish(agree)
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(cancel if danger else agree)
    box.accepted.connect(then)
    box.open()
    return box


def showing(text: str) -> bool:
    """Whether a box says this already. A fault met while painting would otherwise pile them up."""
    boxes = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, QMessageBox))
    return any(box.isVisible() and box.text() == first_lines(text, _LINES) for box in boxes)


def first_lines(text: str, count: int) -> str:
    lines = text.split("\n")
    return "\n".join([*lines[:count], "…"]) if len(lines) > count else text


def _box(parent: QWidget | None, title: str, text: str, icon_name: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(title)
    box.setIconPixmap(icon(icon_name, "accent").pixmap(36))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(first_lines(text, _LINES))
    if box.text() != text:
        box.setDetailedText(text)
    return box
