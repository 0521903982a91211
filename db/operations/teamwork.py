"""Several annotators: handing out batches, measuring agreement, and settling disputes."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import func, select

from spanloom.core.document import Document, State
from spanloom.core.files import replacing
from spanloom.core.messages import Message, Progress, UserError, silent
from spanloom.core.text.spans import Span
from spanloom.db.importing.staging import staged_import
from spanloom.db.operations import settings
from spanloom.db.operations.labels import list_labels
from spanloom.db.store import versions
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project, refuse_existing
from spanloom.db.store.schema import SUFFIX
from spanloom.db.store.setup import read_setup
from spanloom.db.store.standings import live_works
from spanloom.db.store.tables import annotations, documents, handouts, visible, waiting
from spanloom.db.store.versions import RULING, RULING_ID

if TYPE_CHECKING:
    from spanloom.core.learning.evaluation.agreement import Agreement

_UNSAFE = re.compile(r"[^-\w]+")  # in a file's name


@dataclass(frozen=True, slots=True)
class Dispute:
    text: str
    sides: tuple[versions.Work, ...]


def hand_out(
    project: Project,
    folder: Path,
    names: Sequence[str],
    size: int,
    overlap: float,
    progress: Progress = silent,
) -> list[Path]:
    """Write a project file for each annotator, with `size` documents of which that share goes to them all."""
    paths = [folder / f"{project.path.stem}-{_UNSAFE.sub('_', name)}{SUFFIX}" for name in names]
    if not names or len({path.name.casefold() for path in paths}) < len(names):
        raise UserError("Give each annotator a name of their own.")
    for path in paths:
        refuse_existing(path)
    common = round(size * overlap)
    free = select(documents.c.id).where(
        waiting, documents.c.state == State.NEW, documents.c.id.not_in(select(handouts.c.document_id))
    )
    with project.reading() as db:
        ids = list(db.scalars(free.order_by(documents.c.id).limit(common + (size - common) * len(names))))
    if not ids:
        raise UserError("Every new document has been handed out. Import more first.")
    common = min(common, round(len(ids) * common / (common + (size - common) * len(names))))
    shares = [ids[common + number :: len(names)] for number in range(len(names))]
    with replacing(paths[0]) as aside:
        for number, (path, name, own) in enumerate(zip(paths, names, shares, strict=True)):
            progress(number / len(names))
            _write_batch(project, aside.with_name(path.name), name, ids[:common] + own)
    with project.edit(None) as db:
        for name, own in zip(names, shares, strict=True):
            insert_rows(db, handouts, ((id, name) for id in ids[:common] + own))
    return paths


def shared_documents(project: Project) -> list[int]:
    """Those that more than one annotator has finished."""
    finished = (annotations.c.state == State.DONE) & (annotations.c.annotator_id != RULING_ID)
    shared = select(documents.c.id).join(annotations).where(visible, ~documents.c.excluded, finished)
    with project.reading() as db:
        return list(db.scalars(shared.group_by(documents.c.id).having(func.count() > 1)))


def agreement(project: Project, progress: Progress = silent) -> "Agreement":
    from spanloom.core.learning.evaluation.agreement import measure_agreement

    with project.reading() as db:
        ids = shared_documents(project)
        found = zip(read_documents(project, ids), versions.works(db, ids).values(), strict=True)
    if not ids:
        raise UserError("No document has been finished by two annotators. Hand out batches that overlap.")
    return measure_agreement(
        (
            {
                name: Document(
                    document.text, work.spans, unknown_labels=work.unknown_labels, given=document.given
                )
                for name, work in works.items()
                if name != RULING and work.state is State.DONE
            }
            for document, works in found
        ),
        project.task,
    )


def dispute(project: Project, id: int) -> Dispute:
    with project.reading() as db:
        sides = live_works(versions.works(db, [id])[id])
        return Dispute(read_documents(project, [id])[0].text, tuple(sides))


def settle_dispute(
    project: Project, id: int, spans: Iterable[Span], unknown_labels: frozenset[str] = frozenset()
) -> None:
    """Rule that these spans are the document's. Each annotator's own version stays as it is."""
    with project.edit(Message("Settle document {id}", id=id), id) as db:
        versions.write_work(db, id, versions.Work(RULING, State.DONE, tuple(spans), unknown_labels))


def _write_batch(project: Project, path: Path, name: str, ids: Sequence[int]) -> None:
    with Project.create(path, project.language, project.task) as batch:
        with staged_import(batch) as stage:
            for label in list_labels(project):
                stage.define(label)
            stage.add(read_documents(project, ids), ids)
        settings.set_rules(batch, read_setup(project).rules)
        settings.set_annotator(batch, name)
