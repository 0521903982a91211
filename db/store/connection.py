"""Connecting to a project file, and its transactions."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, NullPool, Table, create_engine, event
from sqlalchemy.engine import ExceptionContext

from spanloom.db.store.checkpoints import WAL_LIMIT, Checkpointer
from spanloom.db.store.faults import advice, damaged
from spanloom.db.store.write_lock import Turn, begin_immediate

PATIENCE = 20.0
"""The seconds that a writer waits for another."""

_PRAGMAS = (
    "foreign_keys = ON",
    "synchronous = FULL",
    # On macOS a plain fsync leaves the data in the drive's cache.
    "fullfsync = ON",
    "checkpoint_fullfsync = ON",
    "wal_autocheckpoint = 0",
    f"journal_size_limit = {WAL_LIMIT}",
)


class _Driver(sqlite3.Connection):
    """SQLite's connection, with what its transactions must remember."""

    def __init__(self, path: Path) -> None:
        # Given a plain name, SQLite would make an empty file in place of a missing one.
        uri = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode=rw"
        super().__init__(uri, timeout=PATIENCE, isolation_level=None, uri=True)
        self.path, self.is_writing, self.turn = path, False, Turn()
        self.checkpointer = Checkpointer(path, partial(_Driver, path.absolute()))
        try:
            for pragma in _PRAGMAS:
                self.execute(f"PRAGMA {pragma}").fetchall()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        try:
            self.checkpointer.wait()  # its connections would keep the WAL beside the file
        finally:
            super().close()


def connect(path: Path, read_only: bool = False) -> Connection:
    """A connection that begins no transaction by itself, and turns the environment's faults into advice."""

    def load(stored: str) -> object:
        try:
            return json.loads(stored)
        except ValueError as error:
            raise damaged(path) from error

    engine = create_engine(
        "sqlite://",
        creator=partial(_Driver, path),
        poolclass=NullPool,
        json_serializer=partial(json.dumps, ensure_ascii=False, separators=(",", ":")),
        json_deserializer=load,
    )

    @event.listens_for(engine, "handle_error")
    def advise(context: ExceptionContext) -> BaseException | None:
        context.is_disconnect = False  # else Ctrl+C would drop the connection before it has cleaned up
        return advice(context.original_exception, path)

    db = engine.connect()
    try:
        db.exec_driver_sql(f"PRAGMA query_only = {read_only}")
    except BaseException:
        db.close()
        raise
    return db


def driver_of(db: Connection) -> sqlite3.Connection:
    return _driver(db)


@contextmanager
def transaction(db: Connection, write: bool) -> Iterator[Connection]:
    """Begin, unless that has been done. BEGIN is sent by hand, or the driver would leave DDL outside."""
    driver = _driver(db)
    if driver.in_transaction:
        # A writer takes the lock first: one that read first could not wait for it.
        if write and not driver.is_writing:
            raise RuntimeError("A write transaction cannot begin inside a read transaction.")
        yield db
        return
    try:
        if write:
            _begin_writing(driver)
        else:
            db.exec_driver_sql("BEGIN")
        yield db
        db.exec_driver_sql("COMMIT")
    finally:
        wrote, driver.is_writing = driver.is_writing, False
        driver.rollback()
        if wrote:
            driver.turn.note_unlocked()
            driver.checkpointer.start_if_due()


@contextmanager
def impatient(db: Connection) -> Iterator[None]:
    db.exec_driver_sql("PRAGMA busy_timeout = 10")
    try:
        yield
    finally:
        db.exec_driver_sql(f"PRAGMA busy_timeout = {round(1000 * PATIENCE)}")


def insert_rows(
    db: Connection, table: Table, rows: Iterable[Sequence[object]], columns: Sequence[str] = ()
) -> None:
    """Insert tuples as they are, which is three times as fast as binding dictionaries."""
    if tuples := list(rows):
        columns = columns or table.columns.keys()
        names, marks = ", ".join(f'"{name}"' for name in columns), ", ".join("?" * len(columns))
        db.exec_driver_sql(f"INSERT INTO {table.name} ({names}) VALUES ({marks})", tuples)


def _driver(db: Connection) -> _Driver:
    driver = db.connection.driver_connection
    assert isinstance(driver, _Driver)
    return driver


def _begin_writing(driver: _Driver) -> None:
    if driver.turn.is_used_up:
        # A job waits for its checkpoint, or it would outrun it. A person's edit is too short to come here.
        driver.checkpointer.wait()
        driver.turn.give_way()
    try:
        begin_immediate(driver)
    except sqlite3.Error as error:
        if fault := advice(error, driver.path):
            raise fault from error
        raise
    driver.is_writing = True
    driver.turn.note_locked()
