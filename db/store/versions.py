"""Each annotator's work on a document, as it is stored."""

import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from sqlalchemy import Connection, bindparam, delete, func, insert, select
from sqlalchemy.dialects.sqlite import insert as upsert

from spanloom.core.document import State
from spanloom.core.text.spans import Span
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.labels import label_ids, label_names, label_set, unknown_labels
from spanloom.db.store.tables import among, annotations, annotators, histories, in_use, listed, spans

RULING, RULING_ID = "", 0


class Origin(StrEnum):
    DRAWN = "drawn"
    ACCEPTED = "accepted"
    IMPORTED = "imported"


@dataclass(frozen=True, slots=True)
class Work:
    annotator: str
    state: State = State.NEW
    spans: tuple[Span, ...] = ()
    unknown_labels: frozenset[str] = frozenset()
    origins: tuple[str, ...] = ()  # one a span
    former_labels: Mapping[int, str] = field(default_factory=dict)  # by their spans' starts: see tables.py
    stamp: str = ""  # names this content, so undo brings it back
    overrules: frozenset[str] = frozenset()  # a ruling's: the stamps of the works that it has seen
    corrects: str = ""  # the fingerprint of the exported row that it is an edited copy of
    history: str = ""  # a stamp for each change, undo too: the longer of two copies of it is the later
    # Where this project keeps it:
    layer: int = field(default=0, compare=False)
    label_set_id: int | None = field(default=None, compare=False)


_SAME_WORK = (annotations.c.document_id == histories.c.document_id) & (
    annotations.c.annotator_id == histories.c.annotator_id
)
_WORKS = (
    select(histories, annotators.c.name)
    .add_columns(*annotations.c["state", "label_set_id", "stamp", "overrules", "corrects", "layer"])
    .select_from(histories.join(annotators).outerjoin(annotations, _SAME_WORK))
    .where(among(histories.c.document_id))
    .order_by(histories.c.document_id, annotators.c.name)
)
_SPANS = select(spans).join(annotations, in_use).where(among(spans.c.document_id))
_SPANS = _SPANS.order_by(*spans.primary_key)
_ANNOTATOR = select(annotators.c.id).where(annotators.c.name == bindparam("name"))
_APPEND = upsert(histories)
_APPEND = _APPEND.on_conflict_do_update(
    set_={"history": histories.c.history + _APPEND.excluded.history}, index_elements=histories.primary_key
)


def new_stamp() -> str:
    """Sixteen hexadecimal digits that sort by time, to the millisecond."""
    return f"{time.time_ns() // 1_000_000:011x}{secrets.randbits(20):05x}"


def annotator_id(db: Connection, name: str) -> int:
    found: int | None = db.scalar(_ANNOTATOR, {"name": name})
    return db.execute(insert(annotators), {"name": name}).lastrowid if found is None else found


def works(
    db: Connection, ids: Iterable[int], names: dict[int, str] | None = None
) -> dict[int, dict[str, Work]]:
    """Every annotator's work on these documents. Work that was undone to nothing is there, as new."""
    found: dict[int, dict[str, Work]] = {id: {} for id in ids}
    names, rows = names or label_names(db), db.execute(_WORKS, listed(found)).all()
    unknown = unknown_labels(db, (row.label_set_id for row in rows), names)
    marked, origins, formers = defaultdict(list), defaultdict(list), defaultdict[object, dict[int, str]](dict)
    for id, annotator, _, start, end, label, origin, former in db.execute(_SPANS, listed(found)).all():
        marked[id, annotator].append(Span(start, end, names[label]))
        origins[id, annotator].append(origin)
        if former:
            formers[id, annotator][start] = former
    for id, annotator, history, name, state, known, stamp, overrules, corrects, layer in rows:
        found[id][name] = Work(
            name,
            State(state or State.NEW),
            tuple(marked[id, annotator]),
            unknown[known],
            tuple(origins[id, annotator]),
            formers[id, annotator],
            stamp or "",
            frozenset((overrules or "").split()),
            corrects or "",
            history,
            layer or 0,
            known,
        )
    return found


def annotation_row(id: int, by: int, work: Work) -> tuple[object, ...]:
    overrules = " ".join(sorted(work.overrules))
    return id, by, work.state.value, work.label_set_id, work.stamp, overrules, work.corrects, work.layer


def span_rows(id: int, by: int, work: Work, label_ids: Mapping[str, int]) -> list[tuple[object, ...]]:
    layer, former = work.layer, work.former_labels.get
    return [
        (id, by, layer, start, end, label_ids[label], origin, former(start))
        for (start, end, label), origin in zip(work.spans, work.origins, strict=True)
    ]


def revised(present: Mapping[str, Work], work: Work, marked: Iterable[Span], origin: Origin) -> Work:
    """The work with other spans, as a new version of it. A span that anyone had already keeps its origin."""
    ordered, stamp = tuple(sorted(marked)), new_stamp()
    had = {span: how for one in present.values() for span, how in zip(one.spans, one.origins, strict=True)}
    own = present.get(work.annotator, Work(work.annotator))
    unchanged = {span.start for span in set(own.spans).intersection(ordered)}
    return replace(
        work,
        spans=ordered,
        origins=tuple([had.get(span, origin.value) for span in ordered]),
        former_labels={start: label for start, label in own.former_labels.items() if start in unchanged},
        stamp=stamp,
        overrules=overruled_by(work.annotator, {name: one.stamp for name, one in present.items()}),
        corrects="",
        history=f"{own.history} {stamp}",
    )


def overruled_by(annotator: str, stamps: Mapping[str, str]) -> frozenset[str]:
    """A ruling overrules the works that were there to be seen."""
    return frozenset(stamp for name, stamp in stamps.items() if stamp and annotator == RULING != name)


def write_work(db: Connection, id: int, work: Work) -> None:
    """Inside an edit, replace an annotator's work with the spans and state of this one."""
    ids, by = label_ids(db), annotator_id(db, work.annotator)
    known = label_set(db, [label for name, label in ids.items() if name not in work.unknown_labels])
    work = revised(works(db, [id])[id], work, work.spans, Origin.DRAWN)
    work = replace(work, layer=0, label_set_id=known if work.state is State.DONE else None)
    for table in annotations, spans:
        db.execute(delete(table).where(table.c.document_id == id, table.c.annotator_id == by))
    insert_rows(db, annotations, [annotation_row(id, by, work)])
    insert_rows(db, spans, span_rows(id, by, work, ids))


def extend_histories(db: Connection, keys: Sequence[Sequence[int]]) -> None:
    """Note a change to the works with these (document, annotator) ids."""
    if keys:
        entries = [{"document_id": id, "annotator_id": by, "history": f" {new_stamp()}"} for id, by in keys]
        db.execute(_APPEND, entries)


def overlapping_documents(db: Connection, ids: Iterable[int]) -> list[int]:
    """Those of the documents in which one annotator's spans overlap, as they never should."""
    before = func.lag(spans.c.end).over(
        partition_by=[*spans.c["document_id", "annotator_id", "layer"]], order_by=spans.c.start
    )
    pairs = select(spans.c.document_id, (spans.c.start < before).label("overlaps"))
    found = pairs.where(among(spans.c.document_id, ids)).subquery()
    return list(db.scalars(select(found.c.document_id).where(found.c.overlaps).distinct()))
