"""Making a project file, recognising one, and bringing an old one up to date."""

from pathlib import Path
from uuid import uuid4

from sqlalchemy import Connection, insert

from spanloom.core.messages import UserError
from spanloom.core.setup import Language, Task
from spanloom.db.store.connection import transaction
from spanloom.db.store.faults import damaged, not_a_project
from spanloom.db.store.tables import annotators, header, metadata
from spanloom.db.store.versions import RULING, RULING_ID

SUFFIX = ".spanloom"
VERSION = "0006"
"""The last revision in db/store/migrations. Knowing it here spares every start the import of Alembic."""

MIGRATIONS = Path(__file__).with_name("migrations")
APPLICATION_ID = b"SpLm"
_VIEWS = {  # each one's levels of spans, and its further columns
    "token_tags": ("SELECT 0 AS depth", ""),
    "nested_token_tags": ("SELECT 0 AS depth UNION SELECT level FROM spans", "depth AS level, "),
}


def create(db: Connection, language: Language, task: Task) -> None:
    db.exec_driver_sql("PRAGMA page_size = 8192")
    db.exec_driver_sql(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
    with transaction(db, write=True):
        metadata.create_all(db, checkfirst=False)
        _create_views(db)
        db.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
        db.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (VERSION,))
        db.execute(insert(header).values(uuid=str(uuid4()), language=language, task=task))
        db.execute(insert(annotators).values(id=RULING_ID, name=RULING))


def is_ours(db: Connection) -> bool:
    return db.exec_driver_sql("PRAGMA application_id").scalar() == int.from_bytes(APPLICATION_ID)


def is_outdated(db: Connection, path: Path) -> bool:
    """Whether the file needs migrating. One that is no project, or too new, is refused."""
    if not is_ours(db):
        raise not_a_project(path)
    if not db.exec_driver_sql("PRAGMA table_info(alembic_version)").all():
        raise damaged(path)
    version: str = db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or ""
    if version > VERSION:
        raise UserError("{path} was made by a newer Spanloom. Update Spanloom to open it.", path=path)
    if not version.isdigit():
        raise damaged(path)
    return version < VERSION


def migrate(db: Connection) -> None:
    """Run every revision that is due, in one transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    # SQLite alters a table by rebuilding it, which foreign keys and views would not allow.
    db.exec_driver_sql("PRAGMA foreign_keys = OFF")
    with transaction(db, write=True):
        for name in _VIEWS:
            db.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
        command.upgrade(config, "head")
        _create_views(db)
    db.exec_driver_sql("PRAGMA foreign_keys = ON")


def _create_views(db: Connection) -> None:
    view = Path(__file__).with_name("token_tags.sql").read_text("utf-8")
    for name, (levels, columns) in _VIEWS.items():
        db.exec_driver_sql(view.format(name=name, levels=levels, columns=columns))
