"""Backing up a project that has just been closed."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spanloom.core.messages import UserError
from spanloom.db.store.backups import back_up, backup_due


class ClosingBackups(QObject):
    """On a thread, since a child process ends with the window. SQLite copies outside Python's lock."""

    failed = Signal(object)  # with a UserError

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: list[Future[None]] = []

    def start(self, project: Path) -> None:
        if backup_due(project):
            thread = ThreadPoolExecutor(1)
            self._running.append(thread.submit(self._back_up, project))
            thread.shutdown(wait=False)

    def finish(self) -> None:
        while self._running:
            self._running.pop().result()

    def _back_up(self, project: Path) -> None:
        try:
            back_up(project)
        except UserError as error:
            self.failed.emit(error)
