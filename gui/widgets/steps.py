"""Work that must share the window's own connection, done a little at a time between events."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from spanloom.core.messages import UserError
from spanloom.gui.shell.session import Session

_SLICE = 0.02  # seconds


class Steps(QObject):
    """Draws on an iterator whose every step is short. Starting another drops the one before."""

    stepped = Signal(object)
    finished = Signal()
    failed = Signal(object)  # with a UserError

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._steps: Iterator[object] = iter(())
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._work)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, steps: Iterator[object], delay_ms: int = 0) -> None:
        self._steps = steps
        self._timer.start(delay_ms)

    def stop(self) -> None:
        self._timer.stop()

    def _work(self) -> None:
        self._timer.setInterval(0)
        until = time.monotonic() + _SLICE
        try:
            while self.running and not self._session.closed and time.monotonic() < until:
                self.stepped.emit(next(self._steps))
        except StopIteration:
            self.stop()
            self.finished.emit()
        except UserError as error:
            self.stop()
            self.failed.emit(error)
        except BaseException:
            self.stop()
            raise
