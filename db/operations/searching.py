"""Finding every occurrence of a text, a pattern or a label."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sqlalchemy import select

from spanloom.core.document import Document
from spanloom.core.text.searching import Query, finder
from spanloom.core.text.spans import overlapping
from spanloom.db.operations.documents import Filter, Show, filter_condition
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from spanloom.db.store.tables import documents, last_document

_AROUND = 120  # characters of context
_SCANNED, _READ = 10_000, 60  # documents in one step, so that the window stays quick between steps


@dataclass(frozen=True, slots=True)
class Hit:
    document_id: int
    start: int
    end: int
    before: str
    text: str
    after: str
    label: str | None  # of the span that it touches
    extent: tuple[int, int] | None = None  # that span's start and end, if they are not the hit's

    @classmethod
    def of(cls, id: int, document: Document, start: int, end: int) -> "Hit":
        text, under = document.text, overlapping(document.spans, start, end)
        span = document.spans[under[0]] if under else None
        extent = (span.start, span.end) if span else None
        return cls(
            id,
            start,
            end,
            text[max(start - _AROUND, 0) : start],
            text[start:end],
            text[end : end + _AROUND],
            span.label if span else None,
            None if extent == (start, end) else extent,
        )


def search(
    project: Project, query: Query, show: Show = Show.ALL, label: str | None = None, unlabelled: bool = False
) -> Iterator[list[Hit]]:
    """The hits in file order, in short steps, of which some are empty. With no text, a label's spans."""
    find = finder(query) if query.text.strip() else None
    filter = Filter(show, label, "" if query.pattern else query.text)
    with project.reading() as db:
        wanted, last = filter_condition(db, filter), db.execute(select(last_document)).scalar_one()
    after = 0
    while after < last:
        ahead = select(documents.c.id).where(documents.c.id.between(after + 1, after + _SCANNED), wanted)
        with project.reading() as db:
            ids = list(db.scalars(ahead.order_by(documents.c.id).limit(_READ)))
            found = zip(ids, read_documents(project, ids), strict=True)
        after = ids[-1] if len(ids) == _READ else after + _SCANNED
        hits = (Hit.of(id, document, *place) for id, document in found for place in _places(document, find))
        yield [hit for hit in hits if (hit.label is None if unlabelled else label in (None, hit.label))]


def _places(document: Document, find: Callable[[str], list[tuple[int, int]]] | None) -> list[tuple[int, int]]:
    return find(document.text) if find else [(span.start, span.end) for span in document.spans]
