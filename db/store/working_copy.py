"""The version of a document that an edit changes, inside that edit."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from sqlalchemy import Connection, Table, bindparam, delete, func, insert, select

from spanloom.core.document import State
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span, with_spans
from spanloom.core.text.structure import CHAIN, Chain, Link, Relation, with_links
from spanloom.core.text.tokens import trim
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.documents import working_version
from spanloom.db.store.labels import label_ids, label_set, unknown_labels
from spanloom.db.store.project import Project
from spanloom.db.store.settings import current_annotator
from spanloom.db.store.standings import work_to_edit
from spanloom.db.store.structure import read_structure, set_rejected
from spanloom.db.store.tables import annotations, rejections, relations, spans, texts
from spanloom.db.store.versions import (
    Origin,
    Rows,
    Work,
    annotation_row,
    annotator_id,
    new_stamp,
    overruled_by,
    with_new_spans,
    with_rows,
    work_rows,
    works,
    write_work,
)

_MINE = {
    table: (table.c.document_id == bindparam("id"))
    & (table.c.annotator_id == bindparam("by"))
    & (table.c.layer == bindparam("layer"))
    for table in (spans, relations)
}
_ALL = {table: select(table).where(mine) for table, mine in _MINE.items()}
_OUTER = _MINE[spans] & (spans.c.level == 0)
_LAST_BEFORE = (
    select(func.max(spans.c.start)).where(_OUTER, spans.c.start <= bindparam("start")).correlate(None)
)
_NEAR = select(spans).where(
    _OUTER,
    spans.c.start >= func.coalesce(_LAST_BEFORE.scalar_subquery(), 0),
    spans.c.start < bindparam("end"),
)
_LAST_ID = select(func.max(spans.c.id)).where(_MINE[spans])
_STAMP = insert(annotations).prefix_with("OR REPLACE")
_REJECT = insert(rejections).prefix_with("OR IGNORE")
_FORGIVE = delete(rejections).where(*(column == bindparam(column.name) for column in rejections.columns))
_TEXT = select(texts.c.text).where(texts.c.document_id == bindparam("id"))


@dataclass(frozen=True, slots=True)
class SpanChange:
    removed: tuple[Span, ...] = ()
    added: tuple[Span, ...] = ()


class WorkingCopy:
    """In a flat project it reads only the spans near a change, so a long document costs no more."""

    def __init__(self, project: Project, db: Connection, id: int) -> None:
        self._project, self._db, self._id = project, db, id
        self._version, self._labels = working_version(db, id), label_ids(db)
        self._names = {id: name for name, id in self._labels.items()}
        self._setup = read_structure(db)
        self._settled: Work | None = None  # what it starts as a copy of, until that has been written
        name = self._version.annotator
        if self._version.exists:
            row = self._version.rows[name]
            answered = frozenset(row.answered.splitlines())
            self._by = row.annotator_id
            self._head = Work(
                name, State(row.state), answered=answered, layer=row.layer, label_set_id=row.label_set_id
            )
            return
        self._by, self._head = annotator_id(db, name), Work(name)
        if self._version.rows:
            self._settled = copied = work_to_edit(current_annotator(db), works(db, [id])[id])
            self._head = Work(name, copied.state, answered=copied.answered, label_set_id=copied.label_set_id)

    @property
    def state(self) -> State:
        return self._head.state

    def whole(self) -> Work:
        """With all its spans and links."""
        return self._work(self._rows(None))

    def change(
        self, add: Sequence[Span] = (), remove: Sequence[Span] = (), origin: Origin = Origin.DRAWN
    ) -> SpanChange:
        add = [span for span in map(self._trimmed, add) if span.start < span.end]
        if not add and not remove:
            return SpanChange()
        rows = self._rows(None if self._setup.questions else [*add, *remove])
        before = self._work(rows)
        unwanted, drawn = set(remove), origin is Origin.DRAWN  # a suggestion never displaces a person's span
        kept = [span for span in before.spans if span not in unwanted]
        if self._setup.nested:
            relabelled = {span[:2] for span in add if span not in kept} if drawn and not remove else set()
            after = [*(span for span in kept if span[:2] not in relabelled), *add]
        else:
            after = with_spans(kept, add, displace=drawn)
        removed, added = sorted(set(before.spans) - set(after)), sorted(set(after) - set(before.spans))
        if removed or added:
            last_id = self._db.scalar(_LAST_ID, self._mine()) or 0
            self._store(with_new_spans(before, after, origin, last_id), None if self._settled else rows)
        if added:
            self._db.execute(_FORGIVE, self._rejections(added))
        return SpanChange(tuple(removed), tuple(added))

    def link(self, links: Sequence[Link | Relation]) -> None:
        """An end that is only a suggestion so far is accepted too."""
        if links:
            for link in links:
                self._check(link)
            self.change([end for link in links for end in (link.head, link.tail)], origin=Origin.ACCEPTED)
            work = self.whole()
            possible = [link for link in links if {link.head, link.tail} <= set(work.spans)]
            self.set_links(*with_links(work.relations, work.chains, possible))
            set_rejected(self._db, self._id, [Relation(*link[:3]) for link in possible], False)

    def set_links(self, related: tuple[Relation, ...], chains: tuple[Chain, ...]) -> None:
        work = self.whole()
        if (related, chains) != (work.relations, work.chains):
            work = with_new_spans(work, work.spans, Origin.DRAWN)  # a copy of a dispute has no ids yet
            self._store(replace(work, relations=related, chains=chains), None)

    def reject(self, refused: Sequence[Span]) -> None:
        if refused:
            self._db.execute(_REJECT, self._rejections([self._trimmed(span) for span in refused]))

    def set_state(self, state: State, unanswered: Collection[str] = ()) -> None:
        """With some labels `unanswered`, it is silent on nesting and links too, unless it was not before."""
        head, known, answered = self._head, None, frozenset[str]()
        if state is State.DONE:
            answered = head.answered if unanswered else self._setup.questions
            if unanswered and self.state is State.DONE:  # what it has answered before stays answered
                earlier = unknown_labels(self._db, [head.label_set_id], self._names)[head.label_set_id]
                unanswered = earlier.intersection(unanswered)
            known = label_set(self._db, [id for name, id in self._labels.items() if name not in unanswered])
        if (state, known, answered) != (head.state, head.label_set_id, head.answered):
            self._stamp(replace(head, state=state, label_set_id=known, answered=answered))

    def _work(self, rows: dict[Table, Rows]) -> Work:
        return self._settled or with_rows(self._head, rows[spans], rows[relations], self._names)

    def _check(self, link: Link | Relation) -> None:
        kind = next((one for one in self._setup.relations if one.name == link.name), None)
        if link.head == link.tail:
            raise UserError("A span cannot be linked to itself.")
        if link.name == CHAIN and not self._setup.chains:
            raise UserError("This project has no chains. Turn them on in the Project menu.")
        if link.name != CHAIN and not kind:
            raise UserError("There is no relation “{name}”. Add it first, or choose another.", name=link.name)
        if kind and not kind.fits(link.head.label, link.tail.label):
            raise UserError(
                "{name} does not go from {head} to {tail}.",
                name=link.name,
                head=link.head.label,
                tail=link.tail.label,
            )

    def _store(self, work: Work, rows: dict[Table, Rows] | None) -> None:
        """Write the work in place of those rows, or of all that it has."""
        self._stamp(self._head if self.state is State.DONE else replace(self._head, state=State.STARTED))
        work = replace(work, layer=self._head.layer)
        write_difference(
            self._db, rows or self._rows(None), work_rows(self._id, self._by, work, self._labels)
        )

    def _stamp(self, head: Work) -> None:
        if self._settled:
            write_work(self._db, self._id, self._settled)
            self._settled = None
        seen = overruled_by(head.annotator, {name: row.stamp for name, row in self._version.rows.items()})
        row = annotation_row(self._id, self._by, replace(head, stamp=new_stamp(), overrules=seen))
        self._db.execute(_STAMP, dict(zip(annotations.columns.keys(), row, strict=True)))
        self._head = head

    def _mine(self, **place: int) -> dict[str, int]:
        return {"id": self._id, "by": self._by, "layer": self._head.layer, **place}

    def _rows(self, near: Sequence[Span] | None) -> dict[Table, Rows]:
        if near is None:
            return {table: list(map(tuple, self._db.execute(_ALL[table], self._mine()))) for table in _ALL}
        reach = self._mine(start=min(one.start for one in near), end=max(one.end for one in near))
        return {spans: list(map(tuple, self._db.execute(_NEAR, reach))), relations: []}

    def _trimmed(self, span: Span) -> Span:
        text = document_text(self._project, self._id)
        if not 0 <= span.start <= span.end <= len(text):
            raise UserError(
                "The span {start}–{end} lies outside document {id}, whose length is {length}.",
                start=span.start,
                end=span.end,
                id=self._id,
                length=len(text),
            )
        return Span(*trim(text, int(span.start), int(span.end)), span.label)

    def _rejections(self, refused: Iterable[Span]) -> list[dict[str, int]]:
        return [
            {"document_id": self._id, "start": one.start, "end": one.end, "label_id": self._labels[one.label]}
            for one in refused
        ]


def write_difference(db: Connection, old: dict[Table, Rows], new: dict[Table, Rows]) -> None:
    for table, rows in new.items():
        keys = table.primary_key.columns.keys()
        if gone := [row[: len(keys)] for row in set(old[table]).difference(rows)]:
            db.exec_driver_sql(
                f"DELETE FROM {table.name} WHERE {' AND '.join(f'{key} = ?' for key in keys)}", gone
            )
        insert_rows(db, table, set(rows).difference(old[table]))


def mend_structure(db: Connection) -> None:
    """After labels have been merged or deleted: level the spans anew, and drop the links that lost an end."""
    if not read_structure(db).questions:
        return
    ids = label_ids(db)
    names = {id: name for name, id in ids.items()}
    for id, by, layer in db.execute(select(*annotations.c["document_id", "annotator_id", "layer"])).all():
        mine = {"id": id, "by": by, "layer": layer}
        rows: dict[Table, Rows] = {table: list(map(tuple, db.execute(_ALL[table], mine))) for table in _ALL}
        if all(row[6] in names for row in rows[spans]):  # else an import is bringing it
            work = with_rows(Work("", layer=layer), rows[spans], rows[relations], names)
            write_difference(db, rows, work_rows(id, by, work, ids))


@lru_cache(maxsize=1)
def document_text(project: Project, id: int) -> str:
    """A text never changes, and reading a long one again would cost more than the edit."""
    with project.reading() as db:
        working_version(db, id)
        text: str = db.execute(_TEXT, {"id": id}).scalar_one()
    return text
