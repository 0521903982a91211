"""Finding every occurrence of a text, a pattern or a label."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import select

from spanloom.core.document import Document
from spanloom.core.text.searching import Query, finder
from spanloom.core.text.spans import Span, overlapping, overlaps
from spanloom.core.text.structure import CHAIN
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
    def of(cls, id: int, document: Document, start: int, end: int, label: str | None = None) -> "Hit":
        """Where spans nest, one of that label goes first, and then one with the hit's own edges."""
        text, place = document.text, Span(start, end, "")
        under = [document.spans[at] for at in overlapping(document.spans, start, end)[:1]]
        under += [one for one in document.structure.inner if overlaps(one, place)]
        span = max(under, key=lambda one: (one.label == label, one[:2] == (start, end)), default=None)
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
    project: Project,
    query: Query,
    show: Show = Show.ALL,
    label: str | None = None,
    unlabelled: bool = False,
    link: str | None = None,
) -> Iterator[list[Hit]]:
    """The hits in file order, in short steps, of which some are empty. With no text, a label's spans.

    `link` keeps those at an end of that relation or, if it is CHAIN, in a chain.
    """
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
        hits = (hit for id, document in found for hit in _hits(id, document, find, label, link))
        yield [hit for hit in hits if (hit.label is None if unlabelled else label in (None, hit.label))]


def _hits(
    id: int,
    document: Document,
    find: Callable[[str], list[tuple[int, int]]] | None,
    label: str | None,
    link: str | None,
) -> list[Hit]:
    spans = _linked(document, link) if link else document.all_spans
    if not find:
        return [Hit.of(id, document, *span) for span in spans]
    return [
        Hit.of(id, document, start, end, label)
        for start, end in find(document.text)
        if not link or any(overlaps(span, Span(start, end, "")) for span in spans)
    ]


def _linked(document: Document, link: str) -> Sequence[Span]:
    structure = document.structure
    groups = (
        structure.chains if link == CHAIN else [one[:2] for one in structure.relations if one.name == link]
    )
    return sorted({span for group in groups for span in group})
