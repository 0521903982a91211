"""The table of settings: a JSON value under a name."""

from typing import Any

from sqlalchemy import Connection, bindparam, insert, select

from spanloom.db.store.tables import settings

ANONYMOUS = "me"
"""The annotator, until a name is given."""

_GET = select(settings.c.value).where(settings.c.name == bindparam("name"))
_PUT = insert(settings).prefix_with("OR REPLACE")


def get(db: Connection, name: str, default: Any = None) -> Any:
    value = db.scalar(_GET, {"name": name})
    return default if value is None else value


def put(db: Connection, name: str, value: object) -> None:
    db.execute(_PUT, {"name": name, "value": value})


def current_annotator(db: Connection) -> str:
    name: str = get(db, "annotator", ANONYMOUS)
    return name
