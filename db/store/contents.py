"""What a project file holds, read without opening it as a project: it may be a backup, old or damaged."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError

from spanloom.core.messages import UserError
from spanloom.db.store.connection import connect, transaction
from spanloom.db.store.tables import documents, header, settled, spans, usable, visible

_SETTLED_BEFORE_LAYERS = (spans.c.document_id == documents.c.id) & (
    spans.c.annotator_id == documents.c.settled_by
)


@dataclass(frozen=True, slots=True)
class Identity:
    uuid: str
    revision: int
    empty: bool  # of documents


@dataclass(frozen=True, slots=True)
class Contents:
    uuid: str
    revision: int
    documents: int
    done: int
    spans: int  # of the settled versions


def read_identity(path: Path) -> Identity | None:
    """None for a file that cannot say. It takes no longer for a large one."""
    with suppress(UserError, DBAPIError), connect(path, read_only=True) as db:
        if row := db.execute(select(header.c.uuid, header.c.revision)).first():
            first = db.scalar(select(documents.c.id).where(visible).limit(1))
            return Identity(row.uuid, row.revision, empty=first is None)
    return None


def read_contents(path: Path) -> Contents | None:
    count = select(func.count()).select_from(documents)
    with suppress(UserError, DBAPIError), connect(path, read_only=True) as db, transaction(db, write=False):
        has_layers = "layer" in db.exec_driver_sql("SELECT name FROM pragma_table_info('spans')").scalars()
        standing = settled(spans) if has_layers else _SETTLED_BEFORE_LAYERS
        counts = count.where(visible), count.where(usable), count.join(spans, standing).where(visible)
        if row := db.execute(select(header.c.uuid, header.c.revision)).first():
            return Contents(row.uuid, row.revision, *(db.execute(one).scalar_one() for one in counts))
    return None
