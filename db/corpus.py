"""A project as the learning engine reads it."""

import random
from collections.abc import Sequence

from sqlalchemy import bindparam, func, select

from spanloom.core.document import Document
from spanloom.core.learning.active.corpus import CorpusChanges
from spanloom.core.setup import Setup
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.tables import among, documents, header, imports, texts, usable, visible, waiting

_BATCH = 200
_FIRST_NEW = select(func.min(imports.c.first_document)).where(imports.c.revision > bindparam("since"))
_STANDING = select(documents.c.id, documents.c.revision, usable, waiting)
_EDITED = _STANDING.where(documents.c.revision > bindparam("since"))
_ADDED = _STANDING.where(documents.c.id.between(bindparam("first"), bindparam("last")))


class ProjectCorpus:
    def __init__(self, project: Project) -> None:
        self.project = project

    def setup(self) -> Setup:
        return read_setup(self.project)

    def changes(self, since: int) -> CorpusChanges:
        with self.project.reading() as db:
            now = db.execute(select(header)).one()
            rows = list(db.execute(_EDITED, {"since": since}))
            if first := db.scalar(_FIRST_NEW, {"since": since}):
                rows += db.execute(_ADDED, {"first": first, "last": now.last_document}).all()
            if now.labels_revision > since:  # which changes the names in them, or what they are silent on
                rows += db.execute(_STANDING.where(usable)).all()
            ages = {id: revision for id, revision, done, _ in rows if done}
            return CorpusChanges(
                now.revision,
                dict(zip(ages, read_documents(self.project, list(ages)), strict=True)),
                ages,
                sorted({id for id, _, done, waits in rows if not done and not waits}),
                sorted({id for id, _, _, waits in rows if waits}),
            )

    def documents(self, ids: Sequence[int]) -> list[Document]:
        return read_documents(self.project, ids)

    def texts(self, characters: int) -> list[str]:
        sample: dict[int, str] = {}
        with self.project.reading() as db:
            ids = list(db.scalars(select(documents.c.id).where(visible, ~documents.c.excluded)))
            ids.sort()
            random.Random(0).shuffle(ids)
            for at in range(0, len(ids), _BATCH):
                batch = ids[at : at + _BATCH]
                rows = db.execute(
                    select(*texts.c["document_id", "text"]).where(among(texts.c.document_id, batch))
                )
                text_of: dict[int, str] = dict(rows.all())
                for id in batch:
                    if characters > 0:
                        sample[id] = text_of[id]
                        characters -= len(text_of[id])
                if characters <= 0:
                    break
        return [sample[id] for id in sorted(sample)]
