"""Documents as the rest of the program sees them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from spanloom.core.document import Document, State
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.db.store.labels import label_names, unknown_labels
from spanloom.db.store.project import Project
from spanloom.db.store.settings import ANONYMOUS, current_annotator
from spanloom.db.store.standings import settled_version, whose_work
from spanloom.db.store.structure import read_structure, rejected_links
from spanloom.db.store.tables import (
    among,
    annotations,
    annotators,
    documents,
    listed,
    rejections,
    settled,
    spans,
    suggestions,
    texts,
    usable,
    visible,
)
from spanloom.db.store.texts import load_given
from spanloom.db.store.typed_values import read_typed
from spanloom.db.store.versions import RULING, RULING_ID, with_work, works

_BATCH = 500
_HEADS = (
    select(
        *documents.c["id", "uuid", "state", "disputed", "settled_by"],
        annotators.c.name,
        annotations.c.label_set_id,
        *texts.c["text", "given", "columns"],
    )
    .outerjoin(texts)
    .outerjoin(annotations, settled(annotations))
    .outerjoin(annotators, annotators.c.id == documents.c.settled_by)
    .where(among(documents.c.id))
)
_SPANS = (
    select(*spans.c["document_id", "start", "end", "label_id"])
    .join(documents, settled(spans))
    .where(among(documents.c.id), spans.c.level == 0)
    .order_by(documents.c.id, spans.c.start)
)
_SUGGESTIONS, _REJECTIONS = (
    select(table).where(among(table.c.document_id)).order_by(*table.primary_key)
    for table in (suggestions, rejections)
)
_STANDING = select(*documents.c["disputed", "settled_by"]).where(documents.c.id == bindparam("id"), visible)
_VERSIONS = (
    select(annotators.c.name, annotations)
    .join(annotators)
    .where(annotations.c.document_id == bindparam("id"))
)


def read_documents(project: Project, ids: Sequence[int]) -> list[Document]:
    """The settled versions, in the order asked for. A disputed one has the spans that all sides share."""
    with project.reading() as db:
        return _read(db, ids, {})


def working_document(project: Project, id: int) -> Document:
    """The version that the editor shows, and that an edit changes."""
    with project.reading() as db:
        own = working_version(db, id)
        return _read(db, [id], {id: own.annotator} if own.exists and not own.stands else {})[0]


def stream_documents(project: Project, everything: bool = False) -> Iterator[tuple[int, Document]]:
    """The done documents, or all but the excluded ones, in file order and a few at a time."""
    wanted = visible & ~documents.c.excluded if everything else usable
    batch = select(documents.c.id).where(wanted, documents.c.id > bindparam("after"))
    batch, ids = batch.order_by(documents.c.id).limit(_BATCH), [0]
    while ids:
        with project.reading() as db:
            ids = list(db.scalars(batch, {"after": ids[-1]}))
            found = _read(db, ids, {})
        yield from zip(ids, found, strict=True)


def done_documents(project: Project) -> dict[int, Document]:
    with project.reading():
        return dict(stream_documents(project))


@dataclass(frozen=True, slots=True)
class WorkingVersion:
    annotator: str  # whose work an edit changes
    exists: bool  # if not, that work starts as a copy of the settled version
    stands: bool  # whether it is the settled version
    rows: Mapping[str, Row[Any]]  # everyone's row of `annotations`


def working_version(db: Connection, id: int) -> WorkingVersion:
    standing = db.execute(_STANDING, {"id": id}).first()
    if standing is None:
        raise UserError("Document {id} is not in the project. It may have been deleted.", id=id)
    me, rows = current_annotator(db), {row.name: row for row in db.execute(_VERSIONS, {"id": id})}
    states = {name: row.state for name, row in rows.items()}
    name, exists = whose_work(me, states, standing.disputed, standing.settled_by == RULING_ID)
    return WorkingVersion(name, exists, exists and rows[name].annotator_id == standing.settled_by, rows)


def _read(db: Connection, ids: Sequence[int], chosen: Mapping[int, str]) -> list[Document]:
    """`chosen` names, for some documents, the annotator whose work is wanted in place of the settled one."""
    names, wanted = label_names(db), listed(ids)
    heads = db.execute(_HEADS, wanted).all()
    unknown = unknown_labels(db, (head.label_set_id for head in heads), names)
    marked, rejected = defaultdict[int, list[Span]](list), defaultdict[int, list[Span]](list)
    suggested = defaultdict(list)
    for statement, found in ((_SPANS, marked), (_REJECTIONS, rejected)):
        for id, start, end, label in db.execute(statement, wanted).all():
            found[id].append(Span(start, end, names[label]))
    for id, start, end, label, confidence in db.execute(_SUGGESTIONS, wanted).all():
        suggested[id].append(Suggestion(start, end, names[label], confidence))
    # Most documents are flat and have one version that counts. Only the others need their works read.
    questions = read_structure(db).questions
    unusual = [
        head.id
        for head in heads
        if head.id in chosen
        or (head.disputed and head.settled_by is None)
        or (questions and head.state != State.NEW)
    ]
    others = works(db, unusual) if unusual else {}
    read, typed, refused = {}, read_typed(db, ids), rejected_links(db, ids) if questions else {}
    for id, uuid, state, disputed, _, annotator, known, text, given, columns in heads:
        annotator = chosen.get(id, annotator)
        document = Document(
            text or "",
            tuple(marked[id]),
            State(state),
            rejected=tuple(rejected[id]),
            unknown_labels=unknown[known],
            given=load_given(given),
            columns=columns or {},
            uuid=uuid,
            annotator=None if annotator in (RULING, ANONYMOUS) else annotator,
            disputed=disputed,
            number=id,
            typed=typed[id],
            rejected_links=tuple(refused.get(id, ())),
        )
        if id in others:
            work = others[id][chosen[id]] if id in chosen else settled_version(others[id])
            unasked = questions - work.answered if work.state is State.DONE else frozenset()
            document = replace(with_work(document, work), unasked=unasked)
        if suggested[id] and document.state is not State.DONE and not disputed:
            document = replace(document, suggestions=_still_open(suggested[id], document.spans, rejected[id]))
        read[id] = document
    return [read.get(id) or Document("") for id in ids]


def _still_open(
    suggested: Sequence[Suggestion], marked: Sequence[Span], rejected: Sequence[Span]
) -> tuple[Suggestion, ...]:
    refused = set(rejected)
    return tuple(
        one for one in suggested if one.span not in refused and not overlapping(marked, one.start, one.end)
    )
