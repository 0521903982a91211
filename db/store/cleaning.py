"""The claim that lets one process write out of sight, and removing what is out of sight."""

import os
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, Table, delete, func, select, update

from spanloom.core.messages import Progress, UserError, silent
from spanloom.db.store.connection import transaction
from spanloom.db.store.standings import Standing
from spanloom.db.store.tables import (
    among,
    annotations,
    documents,
    header,
    labels,
    last_document,
    metadata,
    spans,
    texts,
)

_BATCH = 200  # documents in one transaction
_PARTS = [table for table in metadata.tables.values() if "document_id" in table.columns]
_LAYER = ("document_id", "annotator_id", "layer")
_SWEEP = (
    "DELETE FROM {table} WHERE document_id = ?1 AND annotator_id = ?2 AND layer = ?3 AND NOT EXISTS"
    " (SELECT 1 FROM annotations WHERE document_id = ?1 AND annotator_id = ?2 AND layer = ?3)"
)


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


@contextmanager
def claiming(db: Connection, progress: Progress = silent) -> Iterator[None]:
    """Wait to be the one process that writes out of sight. What it leaves there is removed."""
    while not _claim(db):
        progress(0)
        time.sleep(0.1)
    try:
        _drop_staged(db)
        yield
    finally:
        with suppress(UserError):  # a full disk may stop this too; the next claim or close will do it
            _drop_staged(db)
            _release(db)


def sweep(db: Connection, ids: Collection[int] | None = None) -> None:
    """Remove the layers of spans that nothing points to: of some documents, or of all."""
    layers = [select(*table.c[_LAYER]).distinct() for table in (spans, annotations)]
    if ids is not None:
        layers = [one.where(among(one.selected_columns.document_id, ids)) for one in layers]
    unused = [tuple(row) for row in db.execute(layers[0].except_(layers[1]))]
    for at in range(0, len(unused), _BATCH):
        with transaction(db, write=True):
            for table in "spans", "relations":
                db.exec_driver_sql(_SWEEP.format(table=table), unused[at : at + _BATCH])


def clean_up(db: Connection, deleted: Collection[int]) -> None:
    """Clear up after a killed import, and empty documents whose deletion can no longer be undone."""
    importer, abandoned = db.execute(
        select(header.c.importer, select(func.max(documents.c.id)).scalar_subquery() > last_document)
    ).one()
    if (importer or abandoned) and not is_running(importer) and _claim(db):
        _drop_staged(db)
        _release(db)
    ordered = sorted(deleted)
    for at in range(0, len(ordered), _BATCH):
        with transaction(db, write=True):
            gone = among(documents.c.id, ordered[at : at + _BATCH]) & documents.c.deleted
            ids = db.scalars(select(documents.c.id).where(gone)).all()
            # Its UUID and its text's digest stay, so that no merge brings it back.
            _empty(db, ids, [table for table in _PARTS if table is not texts])
            db.execute(
                update(texts).where(among(texts.c.document_id, ids)).values(text="", columns=None, given=None)
            )
            db.execute(update(documents).where(gone).values(note="", **Standing()._asdict()))


def _claim(db: Connection) -> bool:
    """A claim of this process's own is one that failed too badly to be given up."""
    me = process_name(os.getpid())
    with transaction(db, write=True):
        holder = db.scalar(select(header.c.importer))
        if holder != me and is_running(holder):
            return False
        db.execute(update(header).values(importer=me))
        return True


def _release(db: Connection) -> None:
    with transaction(db, write=True):
        db.execute(update(header).values(importer=None))


def _drop_staged(db: Connection) -> None:
    staged = select(documents.c.id).where(documents.c.id > last_document).limit(_BATCH)
    while ids := db.scalars(staged).all():
        with transaction(db, write=True):
            _empty(db, ids, _PARTS)
            db.execute(delete(documents).where(among(documents.c.id, ids)))
    sweep(db)
    with transaction(db, write=True):
        db.execute(delete(labels).where(labels.c.name.is_(None)))


def _empty(db: Connection, ids: Collection[int], parts: Sequence[Table]) -> None:
    for table in parts:
        db.execute(delete(table).where(among(table.c.document_id, ids)))
