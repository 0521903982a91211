"""The seconds of work that go into each document."""

import time
from collections import defaultdict

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractScrollArea

_LONGEST_READ = 60  # seconds; a longer stillness is a break
_Type = QEvent.Type
_PRESENT = {
    _Type.KeyPress,
    _Type.MouseButtonPress,
    _Type.MouseMove,
    _Type.Wheel,
    _Type.Show,
    _Type.WindowActivate,
}
_GONE = {_Type.Hide, _Type.WindowDeactivate}


class WorkClock(QObject):
    """Adds up the time between one sign of life in the editor and the next."""

    def __init__(self, editor: QAbstractScrollArea) -> None:
        super().__init__(editor)
        self.now = time.monotonic
        self._editor = editor
        self._document: int | None = None
        self._spent: defaultdict[int | None, float] = defaultdict(float)
        self._since: float | None = None
        for widget in editor, editor.viewport(), editor.verticalScrollBar():
            widget.installEventFilter(self)

    def turn_to(self, document_id: int | None) -> None:
        self._tick()
        self._document = document_id

    def seconds(self) -> float:
        self._tick()
        return self._spent[self._document]

    def reset(self) -> None:
        self._spent.pop(self._document, None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESENT:
            self._tick()
        elif event.type() in _GONE and watched is self._editor:
            self._tick()
            self._since = None
        return False

    def _tick(self) -> None:
        now = self.now()
        if self._since is not None and 0 < now - self._since <= _LONGEST_READ:
            self._spent[self._document] += now - self._since
        self._since = now if self._editor.isVisible() and self._editor.isActiveWindow() else None
