"""Each annotator's work on a document, and the settled version that follows from them all.

Nobody alters another's work. A correction, or the end of a dispute, is a ruling: work under no name, which
lists the works that it overrules. The done works that are not overruled, with the ruling, are the live ones.
If they agree, the document is done; if not, it is disputed.
"""

import secrets
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, repeat

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from spanloom.core.document import State
from spanloom.core.text.spans import Span
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.labels import label_ids, label_names, label_set, unknown_labels
from spanloom.db.store.tables import among, annotations, annotators, documents, histories, listed, spans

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
    origins: tuple[str, ...] = ()  # one a span; none if all were imported
    stamp: str = ""  # names this content, so undo brings it back
    overrules: frozenset[str] = frozenset()  # a ruling's: the stamps of the works that it has seen
    history: str = ""  # a stamp for each change, undo too: the longer of two copies of it is the later


_OWNED = (annotations, histories, spans)
_SAME_WORK = (annotations.c.document_id == histories.c.document_id) & (
    annotations.c.annotator_id == histories.c.annotator_id
)
_WORKS = (
    select(histories, annotators.c.name, *annotations.c["state", "label_set_id", "stamp", "overrules"])
    .select_from(histories.join(annotators).outerjoin(annotations, _SAME_WORK))
    .where(among(histories.c.document_id))
    .order_by(histories.c.document_id, annotators.c.name)
)
_SPANS = select(spans).where(among(spans.c.document_id)).order_by(*spans.primary_key)
_ANNOTATOR = select(annotators.c.id).where(annotators.c.name == bindparam("name"))
ANNOTATIONS = select(annotations).where(among(annotations.c.document_id))
_SETTLE = update(documents).where(documents.c.id == bindparam("document"))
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


def works(db: Connection, ids: Iterable[int]) -> dict[int, dict[str, Work]]:
    """Every annotator's work on these documents. Work that was undone to nothing is there, as new."""
    found: dict[int, dict[str, Work]] = {id: {} for id in ids}
    names, rows = label_names(db), db.execute(_WORKS, listed(found)).all()
    unknown = unknown_labels(db, (row.label_set_id for row in rows), names)
    marked, origins = defaultdict(list), defaultdict(list)
    for id, annotator, start, end, label, origin in db.execute(_SPANS, listed(found)).all():
        marked[id, annotator].append(Span(start, end, names[label]))
        origins[id, annotator].append(origin)
    for id, annotator, history, name, state, known, stamp, overrules in rows:
        found[id][name] = Work(
            name,
            State(state or State.NEW),
            tuple(marked[id, annotator]),
            unknown[known],
            tuple(origins[id, annotator]),
            stamp or "",
            frozenset((overrules or "").split()),
            history,
        )
    return found


def put_works(db: Connection, placed: Sequence[tuple[int, Work]]) -> None:
    """Store these works as they are, each in place of its annotator's on that document."""
    placed = list({(id, work.annotator): (id, work) for id, work in placed}.values())
    ids = label_ids(db)
    for name in {work.annotator for _, work in placed}:
        theirs = [id for id, work in placed if work.annotator == name]
        for table in _OWNED:
            mine = table.c.annotator_id == annotator_id(db, name)
            db.execute(delete(table).where(among(table.c.document_id, theirs), mine))
    sets = {
        unknown: label_set(db, [id for name, id in ids.items() if name not in unknown])
        for unknown in {work.unknown_labels for _, work in placed}
    }
    insert_works(db, placed, ids, sets)


def insert_works(
    db: Connection,
    placed: Sequence[tuple[int, Work]],
    ids: Mapping[str, int],
    sets: Mapping[frozenset[str], int],
) -> None:
    """`ids` gives each label's id, and `sets` the set of known labels for each set of unknown ones."""
    people = {name: annotator_id(db, name) for name in sorted({work.annotator for _, work in placed})}
    keyed = [(id, people[work.annotator], work) for id, work in placed]
    if keyed:  # work that was undone to nothing has left a history, which this one continues
        entries = [{"document_id": id, "annotator_id": by, "history": work.history} for id, by, work in keyed]
        db.execute(_APPEND, entries)
    heads = (
        (
            id,
            person,
            work.state.value,
            sets[work.unknown_labels] if work.state is State.DONE else None,
            work.stamp,
            " ".join(sorted(work.overrules)),
        )
        for id, person, work in keyed
        if work.state is not State.NEW
    )
    insert_rows(db, annotations, heads)
    marked = (
        (id, person, span.start, span.end, ids[span.label], origin)
        for id, person, work in keyed
        for span, origin in zip(work.spans, work.origins or repeat(Origin.IMPORTED.value), strict=False)
    )
    insert_rows(db, spans, marked)


def write_work(
    db: Connection,
    id: int,
    annotator: str,
    marked: Iterable[Span],
    state: State = State.DONE,
    unknown_labels: frozenset[str] = frozenset(),
) -> None:
    """Replace an annotator's work. A span that anyone had already keeps its origin."""
    present, ordered = works(db, [id])[id], tuple(sorted(marked))
    known = {
        span: how for work in present.values() for span, how in zip(work.spans, work.origins, strict=True)
    }
    origins = tuple(known.get(span, Origin.DRAWN.value) for span in ordered)
    seen = frozenset(work.stamp for work in present.values() if work.stamp and annotator == RULING)
    history = present[annotator].history if annotator in present else ""
    put_works(
        db, [(id, Work(annotator, state, ordered, unknown_labels, origins, new_stamp(), seen, history))]
    )


def extend_histories(db: Connection, keys: Sequence[Sequence[int]]) -> None:
    """Note a change to the works with these (document, annotator) ids."""
    if keys:
        entry = f" {new_stamp()}"
        db.execute(_APPEND, [{"document_id": id, "annotator_id": by, "history": entry} for id, by in keys])


def live_works(present: Mapping[str, Work]) -> list[Work]:
    """The done works that count: the sides of the dispute, if there is one."""
    ruling = present.get(RULING)
    overruled = ruling.overrules if ruling and ruling.state is State.DONE else frozenset()
    return [
        work
        for work in present.values()
        if work.state is State.DONE and (work is ruling or work.stamp not in overruled)
    ]


def common_spans(sides: Sequence[Work]) -> tuple[Span, ...]:
    return tuple(sorted(set.intersection(*(set(work.spans) for work in sides))))


def update_standings(db: Connection, ids: Collection[int], revision: int) -> None:
    """Derive the settled version of documents that have changed."""
    if ids:
        names = ("state", "disputed", "settled_by")
        rows = [
            {"document": id, "revision": revision, **dict(zip(names, standing, strict=True))}
            for id, standing in standings(db, ids).items()
        ]
        db.execute(_SETTLE, rows)


def standings(db: Connection, ids: Collection[int]) -> dict[int, tuple[State, bool, int | None]]:
    """For each document its state, whether it is disputed, and the annotator whose work stands."""
    found: dict[int, tuple[State, bool, int | None]] = dict.fromkeys(ids, (State.NEW, False, None))
    shared = set()
    for id, annotator, state, *_ in db.execute(ANNOTATIONS, listed(ids)).all():
        if found[id][2] is not None:
            shared.add(id)
        found[id] = (State(state), False, annotator)
    if shared:
        people = dict(db.execute(select(annotators.c.name, annotators.c.id)).all())
        for id, present in works(db, shared).items():
            work, disputed = _standing(present)
            state = work.state if work and not disputed else State.STARTED
            found[id] = (state, disputed, people[work.annotator] if work else None)
    return found


def _standing(present: Mapping[str, Work]) -> tuple[Work | None, bool]:
    live = live_works(present)
    disputed = not all(_agree(*pair) for pair in combinations(live, 2))
    if RULING in present and present[RULING].state in (State.STARTED, State.SKIPPED):
        return present[RULING], disputed
    if disputed:
        return None, True
    if live:
        return min(live, key=lambda work: (-len(work.spans), len(work.unknown_labels), work.annotator)), False
    return max(present.values(), key=lambda work: (work.state is State.STARTED, work.stamp)), False


def _agree(one: Work, other: Work) -> bool:
    """Whether they differ only in spans of a label that the one who lacks them had not heard of."""
    mine, theirs = set(one.spans), set(other.spans)
    only_mine, only_theirs = mine - theirs, theirs - mine
    # If each has spans that the other lacks, taking either would silently drop some.
    return (
        not (only_mine and only_theirs)
        and all(span.label in other.unknown_labels for span in only_mine)
        and all(span.label in one.unknown_labels for span in only_theirs)
    )


def overlapping_documents(db: Connection, ids: Iterable[int]) -> list[int]:
    """Those of the documents in which one annotator's spans overlap, as they never should."""
    before = func.lag(spans.c.end).over(
        partition_by=[spans.c.document_id, spans.c.annotator_id], order_by=spans.c.start
    )
    pairs = select(spans.c.document_id, (spans.c.start < before).label("overlaps"))
    found = pairs.where(among(spans.c.document_id, ids)).subquery()
    return list(db.scalars(select(found.c.document_id).where(found.c.overlaps).distinct()))
