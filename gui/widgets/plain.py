"""Widgets that show text as it is. Left alone, Qt reads `<b>` as markup and `&` as a mnemonic."""

import html
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QToolTip

from spanloom.gui.shell import theme

_TOOLTIP_CHARACTERS = 1500
_ONE_LINE = 60
_BETWEEN = "  ·  "


def plain_label(text: str = "", role: str | None = None, wrap: bool = False) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    label.setProperty("role", role)
    return label


class ElidedLabel(QLabel):
    """One line that takes the width it is given, and is shortened to fit. Its tooltip then has it whole."""

    def __init__(self, text: str = "", role: str | None = None) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def shown_text(self) -> str:
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, self.width())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and not self.toolTip() and self.shown_text() != self.text():
            QToolTip.showText(event.globalPos(), tooltip(self.text()), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), self.shown_text())


class StatusLabel(ElidedLabel):
    """Several short statements. Short of room it takes a second line, and then leaves some out, whole."""

    _parts: Sequence[str] = ()

    def set_parts(self, parts: Sequence[str]) -> None:
        self._parts = parts
        self.setText(_BETWEEN.join(parts))

    def shown_text(self) -> str:
        lines: list[str] = []
        measure = self.fontMetrics().horizontalAdvance
        for part in reversed(self._parts):
            if measure(part) > self.width():
                continue
            if lines and measure(part + _BETWEEN + lines[0]) <= self.width():
                lines[0] = part + _BETWEEN + lines[0]
            else:
                lines.insert(0, part)
        room = max(self.height() // self.fontMetrics().height(), 1)
        return "\n".join(lines[-room:])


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
