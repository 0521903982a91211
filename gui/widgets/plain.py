"""Widgets that show text as it is. Left alone, Qt reads `<b>` as markup and `&` as a mnemonic."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

from gui import theme

_TOOLTIP_CHARACTERS = 1500
_ONE_LINE = 60


def plain_label(text: str = "", role: str | None = None, wrap: bool = False) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    label.setProperty("role", role)
    return label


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
