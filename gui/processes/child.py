"""The window's end of a child process. Threads do the waiting, so the window never does."""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.reduction import ForkingPickler
from threading import Thread

import psutil
from PySide6.QtCore import QObject, Qt, Signal

from spanloom.gui.processes.services import Service, serve


class Child(QObject):
    received = Signal(object)
    ended = Signal()  # after the last message
    _arrived = Signal(object)
    _silent = Signal()

    def __init__(self, service: Service, parent: QObject) -> None:
        super().__init__(parent)
        self._stopped = False
        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads and SQLite's locks
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=serve, args=(service, far_end), name="spanloom")
        self._process.start()
        far_end.close()
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._silent.connect(self._end, Qt.ConnectionType.QueuedConnection)
        self._writer = ThreadPoolExecutor(1)
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def send(self, message: object) -> None:
        if not self._stopped:  # a write fails only if the child died, which the reader tells
            self._writer.submit(self._pipe.send_bytes, ForkingPickler.dumps(message))

    def give_way(self) -> None:
        """Have it use only the processor time that nothing else wants."""
        with suppress(psutil.Error):
            psutil.Process(self._process.pid).nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))

    def kill(self) -> None:
        """End it now; `ended` follows."""
        if not self._stopped:
            self._process.kill()

    def stop(self, grace_seconds: float = 0) -> None:
        """Give it that long to end by itself, and then end it. No signal follows."""
        if not self._stopped:
            self._stopped = True
            self._reader.join(grace_seconds)
            self._process.kill()
            self._process.join()
            self._process.close()
            self._reader.join()
            self._writer.shutdown()
            self._pipe.close()
            self.deleteLater()

    def _read(self) -> None:
        try:
            with suppress(EOFError, OSError):
                while True:
                    self._arrived.emit(self._pipe.recv())
        finally:
            self._silent.emit()

    def _deliver(self, message: object) -> None:
        if not self._stopped:
            self.received.emit(message)

    def _end(self) -> None:
        if not self._stopped:
            self.stop()
            self.ended.emit()
