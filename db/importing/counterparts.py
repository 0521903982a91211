"""Which of this project's documents each one in another project is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlalchemy import Connection, select

from spanloom.core.document import Document
from spanloom.core.io.report import Report
from spanloom.core.messages import Message
from spanloom.core.text.pieces import portions
from spanloom.db.importing.matching import RowMatcher
from spanloom.db.importing.staging import BATCH, Stage
from spanloom.db.store.project import Project
from spanloom.db.store.tables import among, documents, last_document, texts
from spanloom.db.store.texts import load_given

_IDENTITIES = select(*documents.c["id", "uuid", "deleted"], texts.c.digest).outerjoin(texts)
_IDENTITIES = _IDENTITIES.order_by(documents.c.deleted.desc(), documents.c.id)
_CONTENTS = select(documents.c.uuid, *texts.c["text", "given", "columns"]).join(texts)


def counterparts(project: Project, stage: Stage, theirs: Connection, report: Report) -> dict[int, int | None]:
    """The id here of each document there, or None if it was deleted here. New ones are staged."""
    with project.reading() as db:  # of two with one UUID, the deleted one gives way
        ours = {row.uuid: row for row in db.execute(_IDENTITIES)}
    others = {row.uuid: row for row in theirs.execute(_IDENTITIES.where(documents.c.id <= last_document))}
    living = {row.digest for row in ours.values() if not row.deleted}
    deleted = Counter(row.digest for uuid, row in ours.items() if row.deleted and uuid not in others)
    here: dict[int, int | None] = {}
    strangers = {}
    for uuid, other in others.items():
        own = ours.get(uuid)
        if other.deleted:
            if own and not own.deleted:
                report.add(Message("Documents deleted in the other copy, which stay here"), f"#{own.id}")
        elif own and own.digest in (other.digest, None):  # version 0.1.0 kept no digest of a deleted text
            here[other.id] = None if own.deleted else own.id
        elif deleted[other.digest] and other.digest not in living:
            deleted[other.digest] -= 1
            here[other.id] = None
        else:
            strangers[uuid] = other.id
    matcher = RowMatcher(taken=[id for id in here.values() if id])
    for batch in portions(_contents(theirs, list(strangers.values())), BATCH):
        with project.reading() as db:
            matched = list(zip(matcher.match(db, batch, stage.next_id), batch, strict=True))
        here |= {strangers[one.uuid]: match.id for match, one in matched}
        stage.add(
            [replace(one, uuid=None) if match.uuid_taken else one for match, one in matched if match.new]
        )
    return here


def _contents(db: Connection, ids: Sequence[int]) -> Iterator[Document]:
    for uuid, text, given, columns in db.execute(
        _CONTENTS.where(among(documents.c.id, ids)).order_by(documents.c.id)
    ):
        yield Document(text, given=load_given(given), columns=columns or {}, uuid=uuid)
