"""Flags, notes, exclusions and typed values. Each is one person's remark, which can be taken back."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import Connection, bindparam, select, update

from spanloom.db.store.connection import insert_rows
from spanloom.db.store.settings import current_annotator
from spanloom.db.store.tables import among, listed, remarks
from spanloom.db.store.versions import new_stamp

_REMARKS = select(remarks).where(among(remarks.c.document_id)).order_by(*remarks.primary_key)
_COUNT = (
    update(remarks)
    .where(remarks.c.document_id == bindparam("id"), remarks.c.stamp == bindparam("of"))
    .values(changes=remarks.c.changes + 1)
)
_SHOW = "UPDATE documents SET flagged = ?, excluded = ?, note = ? WHERE id = ?"


class RemarkKind(StrEnum):
    FLAG = "flag"
    NOTE = "note"
    EXCLUSION = "exclusion"
    REJECTED_LINK = "rejected link"  # its text is JSON: the offsets of the two ends, and the name
    VALUE = "value"  # its text is JSON: a label's UUID, a column of its parser, and the value


@dataclass(frozen=True, slots=True)
class Remark:
    stamp: str
    kind: str
    annotator: str  # empty for one of version 0.1.0, which did not record it
    text: str
    live: bool
    changes: int


def read_remarks(db: Connection, ids: Iterable[int]) -> dict[int, tuple[Remark, ...]]:
    """The oldest first, with those that were taken back."""
    found = defaultdict(list)
    for id, *fields in db.execute(_REMARKS, listed(ids)).all():
        found[id].append(Remark(*fields))
    return {id: tuple(made) for id, made in found.items()}


def notes_in(made: Iterable[Remark]) -> list[Remark]:
    return [remark for remark in made if remark.live and remark.kind == RemarkKind.NOTE]


def summed_up(made: Sequence[Remark]) -> tuple[bool, bool, str]:
    """Whether their document is flagged, whether it is excluded, and its note."""
    kinds = {remark.kind for remark in made if remark.live}
    note = "\n".join(dict.fromkeys(remark.text for remark in notes_in(made)))
    return RemarkKind.FLAG in kinds, RemarkKind.EXCLUSION in kinds, note


def make_remark(db: Connection, ids: Collection[int], kind: RemarkKind, text: str = "") -> None:
    stamp, annotator = new_stamp(), current_annotator(db)
    insert_rows(db, remarks, ((id, stamp, kind.value, annotator, text, False, 0) for id in ids))
    # In two steps, so that undo takes it back rather than forgets it: a copy may have been made meanwhile.
    made = among(remarks.c.document_id, ids) & (remarks.c.stamp == stamp)
    db.execute(update(remarks).where(made).values(live=True))


def take_back(db: Connection, ids: Collection[int], kind: RemarkKind, but: Collection[str] = ()) -> None:
    """Everyone's remarks of this kind, but those with certain texts."""
    made = among(remarks.c.document_id, ids) & (remarks.c.kind == kind) & ~among(remarks.c.text, but)
    db.execute(update(remarks).where(made, remarks.c.live).values(live=False))


def follow_remarks(db: Connection, keys: Sequence[tuple[int, str]]) -> None:
    """Count a change to the remarks with these (document, stamp) keys, and show it in `documents`."""
    if keys:
        db.execute(_COUNT, [{"id": id, "of": stamp} for id, stamp in keys])
        found = read_remarks(db, {id for id, _ in keys})
        db.exec_driver_sql(_SHOW, [(*summed_up(made), id) for id, made in found.items()])
