"""Widgets that show text as it is. Left alone, Qt reads `<b>` as markup and `&` as a mnemonic."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy

from spanloom.gui.shell import theme

_TOOLTIP_CHARACTERS = 1500
_ONE_LINE = 60


def plain_label(text: str = "", role: str | None = None, wrap: bool = False) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    label.setProperty("role", role)
    return label


class ElidedLabel(QLabel):
    """One line that takes the width it is given, and is shortened to fit."""

    def __init__(self, text: str = "", role: str | None = None) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def tooltip(text: str) -> str:
    """A tooltip has no plain mode, so the text is escaped and then marked as rich."""
    if not text:
        return ""
    if len(text) > _TOOLTIP_CHARACTERS:
        text = text[:_TOOLTIP_CHARACTERS] + "…"
    wrapping = "pre-wrap" if max(map(len, text.split("\n"))) > _ONE_LINE else "pre"
    return f'<p style="white-space: {wrapping}">{html.escape(text)}</p>'


def literal(text: str) -> str:
    """For a button, a menu or a tab."""
    return text.replace("&", "&&")


def button(
    text: str, on_click: Callable[[], object], role: str | None = None, icon: str | None = None
) -> QPushButton:
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    made.setAutoDefault(False)
    if icon:
        made.setIcon(theme.icon(icon, {"primary": "on_accent", "danger": "danger"}.get(role or "", "text")))
    made.clicked.connect(lambda: on_click())
    return made
