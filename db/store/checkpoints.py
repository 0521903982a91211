"""Copying SQLite's write-ahead log (WAL) into the project file, safely and in the background.

From 3.7.0 to 3.51.2, a checkpoint can miss that a commit has just reset the WAL. It then counts frames
of the new WAL as copied, and they are lost. So automatic checkpoints are off, and ours run only while a
second connection, the guard, is in a transaction. By SQLite's wal.c, the guard holds one of:

- a read lock above 0, all of which a reset must take (`walRestartLog`);
- read lock 0, which a checkpoint must take before it copies or counts a frame (`walCheckpoint`).

The checkpoint that SQLite makes as the last connection closes has the file to itself.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from spanloom.db.store.write_lock import begin_immediate

WAL_LIMIT = 8_000_000
"""The bytes to which SQLite cuts the WAL's file on a reset. So a longer file is due for a checkpoint."""

_OVERDUE = 3 * WAL_LIMIT
_OVERDUE_PATIENCE_MS = 100
_PASSES = 4


class Checkpointer:
    def __init__(self, path: Path, connect: Callable[[], sqlite3.Connection]) -> None:
        self._wal, self._connect = Path(f"{path.resolve()}-wal"), connect
        self._thread: Thread | None = None

    def start_if_due(self) -> None:
        if self._wal_size() > WAL_LIMIT and not (self._thread and self._thread.is_alive()):
            thread = Thread(target=self._run, name="checkpoint")
            with suppress(RuntimeError):  # no thread is to be had, which must not fail a commit that is made
                thread.start()
                self._thread = thread

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _wal_size(self) -> int:
        try:
            return self._wal.stat().st_size  # closing a handle of our own would drop SQLite's locks
        except OSError:
            return 0

    def _run(self) -> None:
        # A checkpoint that fails loses nothing, and the next commit starts another.
        with suppress(sqlite3.Error), closing(self._connect()) as guard, closing(self._connect()) as copier:
            # The WAL is reset only by a writer that finds all of it copied, so catch up with late commits.
            copied = 0
            for _ in range(_PASSES):
                guard.execute("BEGIN")
                earlier, copied = copied, _checkpoint(guard, copier)
                if copied <= earlier:
                    break
            # Writers that never pause are always ahead. They wait for the little that is left.
            if copied > 0 and self._wal_size() > _OVERDUE:
                guard.execute(f"PRAGMA busy_timeout = {_OVERDUE_PATIENCE_MS}")
                begin_immediate(guard)
                _checkpoint(guard, copier)


def _checkpoint(guard: sqlite3.Connection, copier: sqlite3.Connection) -> int:
    """End the guard's transaction with a checkpoint. Gives the frames copied so far; -1 if another runs."""
    try:
        guard.execute("PRAGMA schema_version").fetchall()  # BEGIN takes no read lock until something is read
        [(_, _, copied)] = copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
        return int(copied)
    finally:
        guard.rollback()
