"""SQLite's faults of the environment, as advice. Any other error is a bug and keeps its traceback."""

import sqlite3
from pathlib import Path

from spanloom.core.messages import UserError


class Damaged(UserError):
    """The file cannot be trusted: a backup is the remedy."""


class Locked(UserError):
    """Someone else is writing: trying again may work."""


def damaged(path: Path) -> Damaged:
    return Damaged(
        "{path} is damaged. Restore a backup, with Restore in the window or `spanloom restore`.", path=path
    )


def not_a_project(path: Path) -> UserError:
    return UserError("{path} is not a Spanloom project. Choose a .spanloom file.", path=path)


def advice(error: BaseException, path: Path) -> UserError | None:
    if isinstance(error, UnicodeEncodeError):
        return UserError(
            "The text holds half a character ({character}), which cannot be stored. Remove it.",
            character=ascii(error.object[error.start]),
        )
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Locked(
                "{path} is locked by another program. Close that program or let it finish, then try again.",
                path=path,
            )
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return UserError(
                "The disk that holds {path} is full or cannot be reached. Free some space or reconnect it, "
                "then try again. All earlier work is safe.",
                path=path,
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return UserError(
                "{path} or its folder is read-only. Copy the project to a folder that you can write to.",
                path=path,
            )
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return damaged(path)
    if isinstance(error, sqlite3.OperationalError) and str(error).startswith("Could not decode to UTF-8"):
        return damaged(path)
    return None
