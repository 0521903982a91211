"""A short notice that floats at the foot of the window and then goes."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget

_LEAST_MS = 2500
_MS_A_CHARACTER = 45
_LONGEST = 400
_ABOVE_THE_FOOT = 72  # clear of a page's own buttons


class Notice(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", "notice")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        window, text = self.window(), text[:_LONGEST]
        self.setText(text)
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), window.width() * 2 // 3)
        self.setWordWrap(width < self.sizeHint().width())
        self.resize(width, self.heightForWidth(width))
        self.move((window.width() - width) // 2, window.height() - self.height() - _ABOVE_THE_FOOT)
        self.show()
        self.raise_()
        self._timer.start(_LEAST_MS + _MS_A_CHARACTER * len(text))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
