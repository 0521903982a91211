"""Verifying a project file."""

from sqlalchemy import Connection, func, select

from spanloom.core.messages import Message, Progress, UserError, silent
from spanloom.db.store import versions
from spanloom.db.store.project import Project
from spanloom.db.store.standings import Standing, standings
from spanloom.db.store.stored_models import current_model
from spanloom.db.store.structure import beyond_structure
from spanloom.db.store.tables import (
    annotations,
    documents,
    in_use,
    relations,
    spans,
    texts,
    tokens,
    touched,
    visible,
)
from spanloom.db.store.texts import digest


def check(project: Project, progress: Progress = silent) -> list[Message]:
    """What is wrong with the project; nothing, if it is sound."""
    with project.reading() as db:
        faults = db.exec_driver_sql("PRAGMA integrity_check(5)").scalars().all()
        if faults != ["ok"]:
            return [Message("The file is damaged: {detail}", detail=fault) for fault in faults]
        progress(0.4)
        orphans = {row[0] for row in db.exec_driver_sql("PRAGMA foreign_key_check")}
        if orphans:
            return [
                Message("The table {name} refers to rows that are missing.", name=name)
                for name in sorted(orphans)
            ]
        problems = [
            Message(
                "{what}: {count:,} ({places})",
                what=what,
                count=len(ids),
                places=", ".join(map(str, ids[:10])),
            )
            for what, ids in _faulty_documents(db)
            if ids
        ]
    progress(0.8)
    return problems + _model_faults(project)


def _faulty_documents(db: Connection) -> list[tuple[Message, list[int]]]:
    stored = db.execute(select(documents.c.id, *texts.c["text", "digest"]).outerjoin(texts).where(visible))
    lengths, altered = {}, []
    for id, text, fingerprint in stored:  # SQLite's own length() stops at a NUL
        lengths[id] = len(text or "")
        if text is None or digest(text) != fingerprint:
            altered.append(id)
    reach = select(
        spans.c.document_id,
        func.min(spans.c.start),
        func.min(spans.c.end - spans.c.start),
        func.max(spans.c.end),
    )
    outside = [
        id
        for id, first, shortest, last in db.execute(reach.group_by(spans.c.document_id))
        if id in lengths and (first < 0 or shortest < 1 or last > lengths[id])
    ]
    begun = select(documents.c.id, *documents.c[Standing._fields]).where(visible, touched)
    standing = {id: tuple(rest) for id, *rest in db.execute(begun)}
    unsettled = [id for id, due in standings(db, standing).items() if due != standing[id]]
    untagged = (
        select(documents.c.id)
        .outerjoin(tokens)
        .where(visible, documents.c.state != "new", tokens.c.words.is_(None))
    )
    own = select(spans.c.id).where(in_use(spans)).correlate(annotations)
    loose = (
        select(documents.c.id)
        .join(annotations)
        .join(relations, in_use(relations))
        .where(visible, relations.c.head.not_in(own) | relations.c.tail.not_in(own))
    )
    return [
        (Message("Documents whose text has been altered"), altered),
        (Message("Documents with a span outside the text"), outside),
        (Message("Documents with overlapping spans"), versions.overlapping_documents(db, standing)),
        (Message("Documents with a relation that lacks an end"), list(db.scalars(loose.distinct()))),
        (Message("Documents with nesting, chains or relations that the project lacks"), beyond_structure(db)),
        (Message("Documents whose state does not follow from their annotations"), unsettled),
        (Message("Documents missing from token_tags"), list(db.scalars(untagged))),
    ]


def _model_faults(project: Project) -> list[Message]:
    if stored := current_model(project):
        from spanloom.db.operations.training import load_checkpoint

        try:
            if (checkpoint := load_checkpoint(project, stored)).runs_here():
                checkpoint.model()
        except UserError as error:
            return [error]
    return []
