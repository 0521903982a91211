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

from spanloom.db.store.faults import advice, damaged

PATIENCE = 20.0
"""The seconds that a writer waits for another."""


def connect(path: Path, read_only: bool = False) -> Connection:
    """A connection that begins no transaction by itself, and turns the environment's faults into advice."""

    def driver() -> sqlite3.Connection:
        # Given a plain name, SQLite would make an empty file in place of a missing one.
        uri = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode=rw"
        return sqlite3.connect(uri, PATIENCE, isolation_level=None, uri=True)

    def load(stored: str) -> object:
        try:
            return json.loads(stored)
        except ValueError as error:
            raise damaged(path) from error

    engine = create_engine(
        "sqlite://",
        creator=driver,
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
        for pragma in ("foreign_keys = ON", "synchronous = FULL", "journal_size_limit = 16000000"):
            db.exec_driver_sql(f"PRAGMA {pragma}")
        db.exec_driver_sql(f"PRAGMA query_only = {read_only}")
    except BaseException:
        db.close()
        raise
    return db


def driver_of(db: Connection) -> sqlite3.Connection:
    driver = db.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


@contextmanager
def transaction(db: Connection, write: bool) -> Iterator[Connection]:
    """Begin, unless that has been done. BEGIN is sent by hand, or the driver would leave DDL outside."""
    driver = driver_of(db)
    if driver.in_transaction:
        yield db
        return
    # A writer takes the lock first: one that read first could not wait for it.
    db.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
    try:
        yield db
        db.exec_driver_sql("COMMIT")
    finally:
        driver.rollback()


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
