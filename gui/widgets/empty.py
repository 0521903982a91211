"""What a page shows when it has nothing to show: why, and what to do next."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from spanloom.gui.shell.theme import icon
from spanloom.gui.widgets.plain import button, plain_label


class Glyph(QWidget):
    """An icon on its own. Unlike a label's pixmap, it follows the theme and the screen's density."""

    def __init__(self, drawn: QIcon, size: int) -> None:
        super().__init__()
        self._icon = drawn
        self.setFixedSize(QSize(size, size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


class EmptyState(QWidget):
    def __init__(
        self, icon_name: str, title: str, text: str, action: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        super().__init__()
        centre = Qt.AlignmentFlag.AlignHCenter
        self.title = plain_label(title, "heading", wrap=True)
        self.text = plain_label(text, "muted", wrap=True)
        self.button = button(*action, role="primary") if action else None
        middle = QWidget()
        middle.setMaximumWidth(480)
        column = QVBoxLayout(middle)
        column.setSpacing(8)
        column.addStretch(2)
        column.addWidget(Glyph(icon(icon_name, "muted"), 48), alignment=centre)
        for label in self.title, self.text:
            label.setAlignment(centre)
            column.addWidget(label)
        if self.button:
            column.addSpacing(8)
            column.addWidget(self.button, alignment=centre)
        column.addStretch(3)
        row = QHBoxLayout(self)
        row.addStretch(1)
        row.addWidget(middle, 100)
        row.addStretch(1)

    def set_text(self, title: str, text: str) -> None:
        self.title.setText(title)
        self.text.setText(text)
