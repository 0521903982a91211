"""Removing what is already out of sight: an import that never finished, and deleted documents."""

import os
from collections.abc import Collection

from sqlalchemy import Connection, delete, func, select, update

from spanloom.db.store.connection import transaction
from spanloom.db.store.tables import among, documents, header, labels, last_document, metadata

_BATCH = 1000
_PARTS = [table for table in metadata.tables.values() if "document_id" in table.columns]


def process_name(pid: int) -> str | None:
    """What tells a running process from an earlier one with the same id; None if there is none."""
    import psutil

    try:
        process = psutil.Process(pid)
        return None if process.status() == psutil.STATUS_ZOMBIE else f"{pid} {process.create_time():.0f}"
    except psutil.Error:
        return None


def is_running(importer: str | None) -> bool:
    return importer is not None and process_name(int(importer.split()[0])) == importer


def claim(db: Connection) -> bool:
    """Become the one process that imports, unless a living one is."""
    with transaction(db, write=True):
        if is_running(db.scalar(select(header.c.importer))):
            return False
        db.execute(update(header).values(importer=process_name(os.getpid())))
        return True


def release(db: Connection) -> None:
    with transaction(db, write=True):
        db.execute(update(header).values(importer=None))


def drop_staged(db: Connection) -> None:
    """Remove an unfinished import, in short transactions. The caller has the claim."""
    staged = select(documents.c.id).where(documents.c.id > last_document).limit(_BATCH)
    while ids := db.scalars(staged).all():
        with transaction(db, write=True):
            _empty(db, ids)
            db.execute(delete(documents).where(among(documents.c.id, ids)))
    with transaction(db, write=True):
        db.execute(delete(labels).where(labels.c.name.is_(None)))


def clean_up(db: Connection, deleted: Collection[int]) -> None:
    """Clear up after a killed import, and empty documents whose deletion can no longer be undone."""
    importer, abandoned = db.execute(
        select(header.c.importer, select(func.max(documents.c.id)).scalar_subquery() > last_document)
    ).one()
    if (importer or abandoned) and not is_running(importer) and claim(db):
        try:
            drop_staged(db)
        finally:
            release(db)
    ordered = sorted(deleted)
    for at in range(0, len(ordered), _BATCH):
        with transaction(db, write=True):
            # The small row stays: it tells other processes that the document has gone.
            gone = among(documents.c.id, ordered[at : at + _BATCH]) & documents.c.deleted
            _empty(db, db.scalars(select(documents.c.id).where(gone)).all())
            db.execute(
                update(documents).where(gone).values(note="", state="new", disputed=0, settled_by=None)
            )


def _empty(db: Connection, ids: Collection[int]) -> None:
    for table in _PARTS:
        db.execute(delete(table).where(among(table.c.document_id, ids)))
