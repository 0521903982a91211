"""Several annotators: measuring agreement, and settling disputes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sqlalchemy import func, select

from spanloom.core.document import Document, State
from spanloom.core.messages import Message, Progress, silent
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import Chain, Relation
from spanloom.db.importing.joining import owner
from spanloom.db.store import versions
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from spanloom.db.store.standings import live_works
from spanloom.db.store.structure import read_structure
from spanloom.db.store.tables import annotations, documents, visible
from spanloom.db.store.versions import RULING, RULING_ID

if TYPE_CHECKING:
    from spanloom.core.learning.evaluation.agreement import Agreement

NO_OVERLAP = Message("Agreement is measured once two annotators have finished the same document.")


@dataclass(frozen=True, slots=True)
class Dispute:
    text: str
    sides: tuple[versions.Work, ...]
    structured: bool  # whether its project has nesting, relations or chains


def shared_documents(project: Project) -> list[int]:
    """Those that more than one annotator has finished."""
    finished = (annotations.c.state == State.DONE) & (annotations.c.annotator_id != RULING_ID)
    shared = select(documents.c.id).join(annotations).where(visible, ~documents.c.excluded, finished)
    with project.reading() as db:
        return list(db.scalars(shared.group_by(documents.c.id).having(func.count() > 1)))


def agreement(project: Project, progress: Progress = silent) -> "Agreement | None":
    """None if no two people have finished the same document."""
    from spanloom.core.learning.evaluation.agreement import measure_agreement

    with project.reading() as db:
        ids = shared_documents(project)
        found = zip(read_documents(project, ids), versions.works(db, ids).values(), strict=True)
    finished = (_finished_versions(document, works.values()) for document, works in found)
    shared = [by_person for by_person in finished if len(by_person) > 1]
    return measure_agreement(shared, project.task) if shared else None


def dispute(project: Project, id: int) -> Dispute:
    with project.reading() as db:
        sides = live_works(versions.works(db, [id])[id])
        return Dispute(
            read_documents(project, [id])[0].text, tuple(sides), bool(read_structure(db).questions)
        )


def settle_dispute(
    project: Project,
    id: int,
    spans: Iterable[Span],
    unknown_labels: frozenset[str] = frozenset(),
    relations: tuple[Relation, ...] = (),
    chains: tuple[Chain, ...] = (),
) -> None:
    """Rule that these spans and links are the document's. Each annotator's own version stays as it is."""
    with project.edit(Message("Settle document {id}", id=id), id) as db:
        sides = live_works(versions.works(db, [id])[id])
        ruling = versions.Work(
            RULING,
            State.DONE,
            tuple(spans),
            unknown_labels,
            relations=relations,
            chains=chains,
            answered=frozenset().union(*(side.answered for side in sides)),
        )
        versions.write_work(db, id, ruling)


def _finished_versions(document: Document, works: Iterable[versions.Work]) -> dict[str, Document]:
    """One for each person: of someone's forks, the latest."""
    return {
        owner(work): versions.with_work(document.blank(), work)
        for work in sorted(works, key=lambda work: work.stamp)
        if work.state is State.DONE and owner(work) != RULING
    }
