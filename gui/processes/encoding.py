"""The process that encodes documents ahead, as the window sees it."""

from pathlib import Path

from PySide6.QtCore import QObject

from spanloom.gui.processes.child import Child
from spanloom.gui.processes.services import EncoderService


class BackgroundEncoder(QObject):
    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self._child: Child | None = None

    def follow(self, wanted: bool) -> None:
        """Call this after each change to the project."""
        if not wanted:
            self.close()
            return
        if not self._child:
            self._child = Child(EncoderService(self._path), self)
            self._child.give_way()
            self._child.ended.connect(self.close)  # the next change starts another
        self._child.send("changed")

    def close(self) -> None:
        if self._child:
            self._child.stop()  # it writes only to the cache, and whole files there
            self._child = None
