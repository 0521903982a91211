"""Sharing SQLite's one write lock fairly.

SQLite keeps no queue, and its own waiting backs off to sleeps of 100 ms, which miss the pauses of a job.
So a waiter asks often, and a connection that has had a full turn leaves a gap that no waiter can miss.
"""

import sqlite3
from time import monotonic, sleep

_POLL = 0.0005
_GAP = 0.002
_TURN = 0.03
_WORTH_WAITING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY)


def begin_immediate(driver: sqlite3.Connection) -> None:
    """Wait for the lock as long as the connection's busy timeout, in Python, where Ctrl+C is heard."""
    [(milliseconds,)] = driver.execute("PRAGMA busy_timeout")
    deadline = monotonic() + milliseconds / 1000
    try:
        driver.execute("PRAGMA busy_timeout = 0")
        while True:
            try:
                driver.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode not in _WORTH_WAITING or monotonic() >= deadline:
                    raise
            sleep(_POLL)
    finally:
        driver.execute(f"PRAGMA busy_timeout = {milliseconds}")


class Turn:
    """One connection's latest run of write transactions with no gap between them."""

    def __init__(self) -> None:
        self._start = self._end = monotonic() - _GAP

    @property
    def is_used_up(self) -> bool:
        return self._end - self._start >= _TURN

    def give_way(self) -> None:
        sleep(max(0, self._end + _GAP - monotonic()))

    def note_locked(self) -> None:
        if monotonic() - self._end >= _GAP:
            self._start = monotonic()

    def note_unlocked(self) -> None:
        self._end = monotonic()
