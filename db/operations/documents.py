"""Listing, counting, marking and deleting documents."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from sqlalchemy import ColumnElement, Connection, Executable, exists, false, func, select, true, update

from spanloom.core.document import State
from spanloom.core.messages import Message
from spanloom.core.text.searching import search_form
from spanloom.db.store.labels import label_ids, label_names
from spanloom.db.store.project import Project
from spanloom.db.store.remarks import RemarkKind, make_remark, notes_in, read_remarks, take_back
from spanloom.db.store.tables import (
    among,
    annotations,
    documents,
    folded_texts,
    header,
    label_sets,
    listed,
    repeats,
    settled,
    spans,
    texts,
    touched,
    usable,
    visible,
    waiting,
)

_PREVIEW = 160
_LONGEST = 1000  # characters of a filter's text that count
_LITERAL = str.maketrans({sign: f"[{sign}]" for sign in "*?["})
_SETS = select(label_sets.c.label_ids, label_sets.c.id)


class Show(StrEnum):
    ALL = "all"
    WAITING = "waiting"
    NEW = "new"
    STARTED = "started"
    SKIPPED = "skipped"
    DONE = "done"
    FLAGGED = "flagged"
    NOTED = "noted"
    EXCLUDED = "excluded"
    DISPUTED = "disputed"
    REPEATS = "repeats"
    SECOND_LOOK = "second-look"  # done before one of the labels existed


@dataclass(frozen=True, slots=True)
class Filter:
    show: Show = Show.ALL
    label: str | None = None
    text: str = ""


@dataclass(frozen=True, slots=True)
class Summary:
    id: int
    preview: str
    state: State
    flagged: bool
    excluded: bool
    disputed: bool
    note: str
    repeat_of: int | None
    exact_repeat: bool
    second_look: bool
    waiting: bool
    columns: Mapping[str, object] | None


@dataclass(frozen=True, slots=True)
class Tally:
    """The states leave out documents that are excluded or disputed."""

    total: int
    done: int
    started: int
    skipped: int
    waiting: int
    flagged: int
    excluded: int
    disputed: int
    second_look: int


EVERYTHING = Filter()


def filter_condition(db: Connection, filter: Filter) -> ColumnElement[bool]:
    """The condition on `documents` that a filter stands for."""
    condition = visible & _shown(filter.show, _stale_sets(db))
    if filter.label is not None:
        label = label_ids(db).get(filter.label)
        condition &= exists().where(settled(spans), spans.c.label_id == label) if label else false()
    if needle := search_form(filter.text).strip():
        holds = folded_texts.c.folded.op("GLOB")(
            f"*{needle[:_LONGEST].translate(_LITERAL)}*"
        )  # beats instr()
        condition &= exists().where(folded_texts.c.document_id == documents.c.id, holds)
    return condition


def document_ids(project: Project, filter: Filter = EVERYTHING, limit: int | None = None) -> list[int]:
    with project.reading() as db:
        found = (
            select(documents.c.id)
            .where(filter_condition(db, filter))
            .order_by(documents.c.id)
            .limit(limit)
            .subquery()
        )
        # As one value, 100,000 ids come five times faster than as rows.
        return sorted(json.loads(db.execute(select(func.json_group_array(found.c.id))).scalar_one()))


def id_of(project: Project, uuid: str | None) -> int:
    """0 if no document has it."""
    with project.reading() as db:
        return db.scalar(select(documents.c.id).where(documents.c.uuid == uuid, visible)) or 0


def first_waiting(project: Project, after: int = 0) -> int | None:
    with project.reading() as db:
        later = select(documents.c.id).where(waiting, documents.c.id > after)
        first: int | None = db.scalar(later.order_by(documents.c.id).limit(1))
    return first


def summaries(project: Project, ids: Sequence[int]) -> dict[int, Summary]:
    with project.reading() as db:
        rows = db.execute(_summarising(_stale_sets(db)), listed(ids))
        return {
            id: Summary(id, " ".join(text.split()), State(state), *rest) for id, text, state, *rest in rows
        }


def tally(project: Project) -> Tally:
    with project.reading() as db:
        row = db.execute(_counting(_stale_sets(db))).one()
    added, done, started, skipped, flagged, excluded, disputed, second_look, deleted, not_waiting = row
    total = added - deleted
    return Tally(total, done, started, skipped, total - not_waiting, flagged, excluded, disputed, second_look)


def set_flag(project: Project, ids: Collection[int], on: bool) -> None:
    message = (
        Message("Flag {which}", which=_which(ids)) if on else Message("Unflag {which}", which=_which(ids))
    )
    _switch(project, ids, message, RemarkKind.FLAG, on)


def set_note(project: Project, id: int, note: str) -> None:
    """The notes that it still starts with stay their authors', and the rest is a new one."""
    with project.edit(Message("Change the note on {which}", which=_which([id])), id) as db:
        rest, kept = f"\n{note}\n", []
        for text in dict.fromkeys(one.text for one in notes_in(read_remarks(db, [id]).get(id, ()))):
            if rest.startswith(f"\n{text}\n") and rest != f"\n{text}\n\n":
                rest = rest[len(text) + 1 :]
                kept.append(text)
        take_back(db, [id], RemarkKind.NOTE, but=kept)
        if rest[1:-1]:
            make_remark(db, _present(db, [id]), RemarkKind.NOTE, rest[1:-1])


def set_excluded(project: Project, ids: Collection[int], on: bool) -> None:
    """An excluded document is not offered, learned from or exported."""
    which = _which(ids)
    message = Message("Exclude {which}", which=which) if on else Message("Include {which}", which=which)
    _switch(project, ids, message, RemarkKind.EXCLUSION, on)


def delete_documents(project: Project, ids: Collection[int]) -> None:
    """They are hidden, so that this can be undone, and emptied when the project is closed."""
    with project.edit(Message("Delete {which}", which=_which(ids)), min(ids, default=None)) as db:
        db.execute(update(documents).where(among(documents.c.id, ids), visible).values(deleted=True))


def _switch(project: Project, ids: Collection[int], message: Message, kind: RemarkKind, on: bool) -> None:
    shown = documents.c.flagged if kind is RemarkKind.FLAG else documents.c.excluded
    with project.edit(message, min(ids, default=None)) as db:
        if on:
            make_remark(db, _present(db, ids, ~shown), kind)
        else:
            take_back(db, _present(db, ids), kind)


def _present(db: Connection, ids: Collection[int], *conditions: ColumnElement[bool]) -> Sequence[int]:
    return db.scalars(select(documents.c.id).where(among(documents.c.id, ids), visible, *conditions)).all()


def _which(ids: Collection[int]) -> Message:
    if len(ids) == 1:
        return Message("document {id}", id=min(ids))
    return Message("{count} documents", count=len(ids))


def _stale_sets(db: Connection) -> tuple[int, ...]:
    """The sets of known labels that lack one of today's."""
    labels = label_names(db).keys()
    return tuple(id for known, id in db.execute(_SETS) if labels - set(known))


# These two run after every edit, and building a statement takes longer than running it.
@lru_cache(8)
def _summarising(stale: tuple[int, ...]) -> Executable:
    return (
        select(
            documents.c.id,
            func.substr(texts.c.text, 1, _PREVIEW),
            *documents.c["state", "flagged", "excluded", "disputed", "note"],
            *repeats.c["repeat_of", "exact"],
            _shown(Show.SECOND_LOOK, stale),
            waiting,
            texts.c.columns,
        )
        .select_from(documents.join(texts).join(repeats))
        .where(among(documents.c.id), visible)
    )


@lru_cache(8)
def _counting(stale: tuple[int, ...]) -> Executable:
    shows = (
        Show.DONE,
        Show.STARTED,
        Show.SKIPPED,
        Show.FLAGGED,
        Show.EXCLUDED,
        Show.DISPUTED,
        Show.SECOND_LOOK,
    )
    counts = [func.count().filter(visible & _shown(show, stale)) for show in shows]
    counts += [func.count().filter(documents.c.deleted), func.count().filter(visible & ~waiting)]
    # Most documents of a large project are untouched, and an index lists the rest.
    ever_added = select(header.c.last_document - header.c.unused_ids).scalar_subquery()
    return select(ever_added, *counts).select_from(documents).where(touched)


def _shown(show: Show, stale: tuple[int, ...]) -> ColumnElement[bool]:
    match show:
        case Show.ALL:
            return true()
        case Show.WAITING:
            return waiting
        case Show.FLAGGED | Show.EXCLUDED | Show.DISPUTED:
            return documents.c[show.value]
        case Show.NOTED:
            return documents.c.note != ""
        case Show.REPEATS:
            later = repeats.alias()
            return exists().where(later.c.document_id == documents.c.id, later.c.repeat_of.is_not(None))
        case Show.SECOND_LOOK:
            return (
                usable & exists().where(settled(annotations), among(annotations.c.label_set_id, stale))
                if stale
                else false()
            )
        case _:
            return (documents.c.state == show.value) & ~documents.c.excluded & ~documents.c.disputed
