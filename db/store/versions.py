"""Each annotator's work on a document, as it is stored."""

import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count
from typing import Any

from sqlalchemy import Connection, Row, Table, bindparam, delete, func, insert, select
from sqlalchemy.dialects.sqlite import insert as upsert

from spanloom.core.document import Document, State
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import (
    Chain,
    Relation,
    Structure,
    chains_of,
    followed,
    heirs_of,
    nest,
    outer_and_inner,
)
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.labels import label_ids, label_names, label_set, unknown_labels
from spanloom.db.store.tables import (
    among,
    annotations,
    annotators,
    histories,
    in_use,
    listed,
    relations,
    spans,
)

Rows = list[Any]  # of one table, each with all its columns

RULING, RULING_ID = "", 0


class Origin(StrEnum):
    DRAWN = "drawn"
    ACCEPTED = "accepted"
    IMPORTED = "imported"


@dataclass(frozen=True, slots=True)
class Work:
    annotator: str
    state: State = State.NEW
    spans: tuple[Span, ...] = ()  # of every level, in order
    unknown_labels: frozenset[str] = frozenset()
    origins: tuple[str, ...] = ()  # one a span
    former_labels: Mapping[Span, str] = field(default_factory=dict)  # see tables.py
    stamp: str = ""  # names this content, so undo brings it back
    overrules: frozenset[str] = frozenset()  # a ruling's: the stamps of the works that it has seen
    corrects: str = ""  # the fingerprint of the exported row that it is an edited copy of
    history: str = ""  # a stamp for each change, undo too: the longer of two copies of it is the later
    relations: tuple[Relation, ...] = ()
    chains: tuple[Chain, ...] = ()
    answered: frozenset[str] = frozenset()  # as in `Structure`
    # Where this project keeps it:
    ids: tuple[int, ...] = field(default=(), compare=False)  # one a span; with none, they count from 1
    layer: int = field(default=0, compare=False)
    label_set_id: int | None = field(default=None, compare=False)


_SAME_WORK = (annotations.c.document_id == histories.c.document_id) & (
    annotations.c.annotator_id == histories.c.annotator_id
)
_WORKS = (
    select(histories, annotators.c.name)
    .add_columns(
        *annotations.c["state", "label_set_id", "stamp", "overrules", "corrects", "layer", "answered"]
    )
    .select_from(histories.join(annotators).outerjoin(annotations, _SAME_WORK))
    .where(among(histories.c.document_id))
    .order_by(histories.c.document_id, annotators.c.name)
)
_SPANS, _RELATIONS = (
    select(table).join(annotations, in_use(table)).where(among(table.c.document_id))
    for table in (spans, relations)
)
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
    marked: dict[tuple[int, int], list[Row[Any]]] = defaultdict(list)
    related: dict[tuple[int, int], list[Row[Any]]] = defaultdict(list)
    for statement, grouped in (_SPANS, marked), (_RELATIONS, related):
        for row in db.execute(statement, listed(found)).all():
            grouped[row[0], row[1]].append(row)
    for id, annotator, history, name, state, known, stamp, overrules, corrects, layer, answered in rows:
        head = Work(
            name,
            State(state or State.NEW),
            unknown_labels=unknown[known],
            stamp=stamp or "",
            overrules=frozenset((overrules or "").split()),
            corrects=corrects or "",
            history=history,
            answered=frozenset((answered or "").splitlines()),
            layer=layer or 0,
            label_set_id=known,
        )
        found[id][name] = with_rows(head, marked[id, annotator], related[id, annotator], names)
    return found


def with_rows(work: Work, marked: Rows, related: Rows, names: Mapping[int, str]) -> Work:
    """The work with these rows of `spans` and `relations`. Two spans that have become equal are one."""
    span_of = {row[9]: Span(row[4], row[5], names[row[6]]) for row in marked}
    stored = {span_of[row[9]]: row for row in marked}
    ordered, groups = tuple(sorted(stored)), defaultdict(list)
    for row in marked:
        if row[10] is not None:
            groups[row[10]].append(span_of[row[9]])
    pairs = {
        Relation(span_of[head], span_of[tail], name)
        for *_, head, tail, name in related
        if head in span_of and tail in span_of and span_of[head] != span_of[tail]
    }
    return replace(
        work,
        spans=ordered,
        origins=tuple([stored[span][7] for span in ordered]),
        former_labels={span: row[8] for span, row in stored.items() if row[8]},
        ids=tuple([stored[span][9] for span in ordered]),
        relations=tuple(sorted(pairs)),
        chains=chains_of(groups.values()) if groups else (),
    )


def annotation_row(id: int, by: int, work: Work) -> tuple[object, ...]:
    overrules, answered = " ".join(sorted(work.overrules)), "\n".join(sorted(work.answered))
    return (
        id,
        by,
        work.state.value,
        work.label_set_id,
        work.stamp,
        overrules,
        work.corrects,
        work.layer,
        answered,
    )


def work_rows(id: int, by: int, work: Work, label_ids: Mapping[str, int]) -> dict[Table, Rows]:
    """Its rows of `spans` and `relations`."""
    numbers = dict(zip(work.spans, work.ids or count(1), strict=False))
    level = {span: depth for depth, own in enumerate(nest(work.spans)) if depth for span in own}.get
    chain = {span: numbers[own[0]] for own in work.chains for span in own}.get
    layer, former = work.layer, work.former_labels.get
    return {
        spans: [
            (
                id,
                by,
                layer,
                level(one, 0),
                one.start,
                one.end,
                label_ids[one.label],
                origin,
                former(one),
                numbers[one],
                chain(one),
            )
            for one, origin in zip(work.spans, work.origins, strict=True)
        ],
        relations: [
            (id, by, layer, numbers[head], numbers[tail], name) for head, tail, name in work.relations
        ],
    }


def with_new_spans(work: Work, marked: Iterable[Span], origin: Origin, last_id: int = 0) -> Work:
    """A span that was resized or relabelled keeps its id and its links. New ids come after `last_id` too."""
    ordered = tuple(sorted(set(marked)))
    heirs, origins = heirs_of(work.spans, ordered), dict(zip(work.spans, work.origins, strict=False))
    old = dict(zip(work.spans, work.ids or count(1), strict=False))
    ids, new = {heir: old[span] for span, heir in heirs.items()}, count(max([last_id, *old.values()]) + 1)
    related, chains = followed(work.relations, work.chains, heirs)
    return replace(
        work,
        spans=ordered,
        origins=tuple([origins.get(span, origin.value) for span in ordered]),
        former_labels={span: label for span, label in work.former_labels.items() if heirs.get(span) == span},
        ids=tuple([ids.get(span) or next(new) for span in ordered]),
        relations=related,
        chains=chains,
    )


def revised(present: Mapping[str, Work], work: Work, marked: Iterable[Span], origin: Origin) -> Work:
    """The work with other spans, as a new version of it. A span that anyone had already keeps its origin."""
    work, stamp = with_new_spans(work, marked, origin), new_stamp()
    had = {span: how for one in present.values() for span, how in zip(one.spans, one.origins, strict=True)}
    own = present.get(work.annotator, Work(work.annotator))
    return replace(
        work,
        origins=tuple([had.get(span, origin.value) for span in work.spans]),
        former_labels={span: label for span, label in own.former_labels.items() if span in work.spans},
        stamp=stamp,
        overrules=overruled_by(work.annotator, {name: one.stamp for name, one in present.items()}),
        corrects="",
        history=f"{own.history} {stamp}",
    )


def as_stored(document: Document, annotator: str) -> Work:
    """A document's marks, as someone's work."""
    structure = document.structure
    return Work(
        annotator,
        document.state,
        document.all_spans,
        document.unknown_labels,
        relations=structure.relations,
        chains=structure.chains,
        answered=structure.answered,
    )


def with_work(document: Document, work: Work) -> Document:
    """The other way round."""
    outer, inner = outer_and_inner(work.spans)
    structure = Structure(inner, work.relations, work.chains, work.answered)
    return replace(
        document, spans=outer, state=work.state, unknown_labels=work.unknown_labels, structure=structure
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
    for table in annotations, spans, relations:
        db.execute(delete(table).where(table.c.document_id == id, table.c.annotator_id == by))
    insert_rows(db, annotations, [annotation_row(id, by, work)])
    for table, rows in work_rows(id, by, work, ids).items():
        insert_rows(db, table, rows)


def extend_histories(db: Connection, keys: Sequence[Sequence[int]]) -> None:
    """Note a change to the works with these (document, annotator) ids."""
    if keys:
        entries = [{"document_id": id, "annotator_id": by, "history": f" {new_stamp()}"} for id, by in keys]
        db.execute(_APPEND, entries)


def overlapping_documents(db: Connection, ids: Iterable[int]) -> list[int]:
    """Those of the documents in which one annotator's spans of one level overlap, as they never should."""
    before = func.lag(spans.c.end).over(
        partition_by=[*spans.c["document_id", "annotator_id", "layer", "level"]], order_by=spans.c.start
    )
    pairs = select(spans.c.document_id, (spans.c.start < before).label("overlaps"))
    found = pairs.where(among(spans.c.document_id, ids)).subquery()
    return list(db.scalars(select(found.c.document_id).where(found.c.overlaps).distinct()))
