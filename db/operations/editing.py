"""Labelling a document. Each function is one undo step."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from spanloom.core.document import State
from spanloom.core.messages import Message, UserError
from spanloom.core.text.spans import Span, Suggestion, with_spans
from spanloom.core.text.tokens import trim
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.documents import working_version
from spanloom.db.store.labels import label_ids, label_names, label_set, unknown_labels
from spanloom.db.store.project import Project
from spanloom.db.store.settings import current_annotator
from spanloom.db.store.standings import common_spans, live_works, work_to_edit
from spanloom.db.store.tables import annotations, documents, rejections, spans, texts
from spanloom.db.store.versions import (
    RULING,
    Origin,
    Work,
    annotation_row,
    annotator_id,
    new_stamp,
    overruled_by,
    span_rows,
    works,
    write_work,
)

_QUOTED = 40

_MINE = (spans.c.document_id == bindparam("id")) & (spans.c.annotator_id == bindparam("by"))
_MINE &= spans.c.layer == bindparam("layer")
_LAST_BEFORE = (
    select(func.max(spans.c.start)).where(_MINE, spans.c.start <= bindparam("start")).correlate(None)
)
_NEAR = (
    select(*spans.c["start", "end", "label_id"])
    .where(_MINE, spans.c.start >= func.coalesce(_LAST_BEFORE.scalar_subquery(), 0))
    .where(spans.c.start < bindparam("end"))
    .order_by(spans.c.start)
)
_REMOVE = delete(spans).where(_MINE, spans.c.start == bindparam("start"))
_STAMP = insert(annotations).prefix_with("OR REPLACE")
_REJECT = insert(rejections).prefix_with("OR IGNORE")
_FORGIVE = delete(rejections).where(*(column == bindparam(column.name) for column in rejections.columns))
_DISPUTED = select(documents.c.disputed).where(documents.c.id == bindparam("id"))
_TEXT = select(texts.c.text).where(texts.c.document_id == bindparam("id"))


@dataclass(frozen=True, slots=True)
class SpanChange:
    removed: tuple[Span, ...] = ()
    added: tuple[Span, ...] = ()


def add_span(project: Project, id: int, span: Span) -> SpanChange:
    """Draw a span, in place of any that it overlaps."""
    message = Message("Label “{text}” as {label}", text=_quote(project, id, span), label=span.label)
    return change_spans(project, id, message, add=[span])


def move_span(project: Project, id: int, old: Span, new: Span) -> SpanChange:
    message = Message("Resize the span “{text}”", text=_quote(project, id, old))
    return change_spans(project, id, message, add=[new], remove=[old])


def remove_span(project: Project, id: int, span: Span) -> SpanChange:
    """It counts as rejected too, or the model would suggest it straight back."""
    with project.edit(Message("Delete the span “{text}”", text=_quote(project, id, span)), id, span) as db:
        working = _WorkingCopy(project, db, id)
        change = working.change(remove=[span])
        working.reject(change.removed)
    return change


def change_spans(
    project: Project, id: int, message: Message, add: Iterable[Span] = (), remove: Iterable[Span] = ()
) -> SpanChange:
    add, remove = list(add), list(remove)
    with project.edit(message, id, next(iter(add + remove), None)) as db:
        return _WorkingCopy(project, db, id).change(add, remove)


def accept(project: Project, id: int, suggestions: Iterable[Span | Suggestion]) -> SpanChange:
    offered = _as_spans(suggestions)
    if len(offered) == 1:
        message = Message("Accept “{text}”", text=_quote(project, id, offered[0]))
    else:
        message = Message("Accept {count} suggestions", count=len(offered))
    with project.edit(message, id, next(iter(offered), None)) as db:
        return _WorkingCopy(project, db, id).change(offered, origin=Origin.ACCEPTED)


def reject(project: Project, id: int, suggestions: Iterable[Span | Suggestion]) -> SpanChange:
    offered = _as_spans(suggestions)
    if len(offered) == 1:
        message = Message("Reject “{text}”", text=_quote(project, id, offered[0]))
    else:
        message = Message("Reject {count} suggestions", count=len(offered))
    with project.edit(message, id, next(iter(offered), None)) as db:
        _WorkingCopy(project, db, id).reject(offered)
    return SpanChange()


def confirm(
    project: Project, id: int, painted: Iterable[Span | Suggestion] = (), hidden: Collection[str] = ()
) -> None:
    """Accept the suggestions that were on show, and declare the rest unmarked but for the `hidden` labels."""
    with project.edit(Message("Confirm document {id}", id=id), id) as db:
        if awaits_comparison(project, id):
            raise UserError("Annotators disagree on document {id}. Settle it on the Review page.", id=id)
        working = _WorkingCopy(project, db, id)
        working.change(_as_spans(painted), origin=Origin.ACCEPTED)
        working.set_state(State.DONE, hidden)


def awaits_comparison(project: Project, id: int) -> bool:
    """Whether a document is disputed and no ruling has been drawn up, so that confirming it would decide
    the dispute unseen."""
    with project.reading() as db:
        if not db.scalar(_DISPUTED, {"id": id}):
            return False
        present = works(db, [id])[id]
        mine, sides = work_to_edit(current_annotator(db), present), live_works(present)
    if mine.annotator != RULING:
        return mine.state is State.DONE  # else it becomes one more side, and overrules nobody
    unseen = any(side.stamp not in mine.overrules for side in sides)
    return unseen or mine.spans == common_spans(sides)


def skip(project: Project, id: int) -> None:
    """Set a document aside. One that is done or disputed stays so."""
    with project.edit(Message("Skip document {id}", id=id), id) as db:
        working = _WorkingCopy(project, db, id)
        if working.state is not State.DONE and not db.scalar(_DISPUTED, {"id": id}):
            working.set_state(State.SKIPPED)


def reopen(project: Project, id: int) -> None:
    with project.edit(Message("Reopen document {id}", id=id), id) as db:
        working = _WorkingCopy(project, db, id)
        if working.state is not State.NEW:
            working.set_state(State.STARTED)


class _WorkingCopy:
    """The working version of a document, inside one edit. It reads only the spans near a change."""

    def __init__(self, project: Project, db: Connection, id: int) -> None:
        self._project, self._db, self._id = project, db, id
        self._version, self._labels = working_version(db, id), label_ids(db)
        self._settled: Work | None = None  # what it starts as a copy of, until that has been written
        if self._version.exists:
            row = self._version.rows[self._version.annotator]
            self._by, self._layer = row.annotator_id, row.layer
            self.state, self._known = State(row.state), row.label_set_id
            return
        self._by, self._layer = annotator_id(db, self._version.annotator), 0
        self.state, self._known = State.NEW, None
        if self._version.rows:
            self._settled = work_to_edit(current_annotator(db), works(db, [id])[id])
            self.state, self._known = self._settled.state, self._settled.label_set_id

    def change(
        self, add: Sequence[Span] = (), remove: Sequence[Span] = (), origin: Origin = Origin.DRAWN
    ) -> SpanChange:
        add = [span for span in map(self._trimmed, add) if span.start < span.end]
        before = self._near([*add, *remove])
        unwanted = set(remove)
        kept = [span for span in before if span not in unwanted]
        after = with_spans(kept, add, displace=origin is Origin.DRAWN)  # a suggestion never does
        removed, added = sorted(set(before) - set(after)), sorted(set(after) - set(before))
        if removed or added:
            self._stamp(State.DONE if self.state is State.DONE else State.STARTED, self._known)
        if removed:
            self._db.execute(_REMOVE, [self._mine(start=one.start) for one in removed])
        if added:
            work = Work("", spans=tuple(added), origins=(origin.value,) * len(added), layer=self._layer)
            insert_rows(self._db, spans, span_rows(self._id, self._by, work, self._labels))
            self._db.execute(_FORGIVE, self._rejections(added))
        return SpanChange(tuple(removed), tuple(added))

    def reject(self, refused: Sequence[Span]) -> None:
        if refused:
            self._db.execute(_REJECT, self._rejections([self._trimmed(span) for span in refused]))

    def set_state(self, state: State, unanswered: Collection[str] = ()) -> None:
        known = None
        if state is State.DONE:
            if unanswered and self.state is State.DONE:  # what it has answered before stays answered
                earlier = unknown_labels(self._db, [self._known], label_names(self._db))[self._known]
                unanswered = earlier.intersection(unanswered)
            known = label_set(self._db, [id for name, id in self._labels.items() if name not in unanswered])
        if (state, known) != (self.state, self._known):
            self._stamp(state, known)

    def _stamp(self, state: State, known: int | None) -> None:
        name = self._version.annotator
        if self._settled:
            write_work(self._db, self._id, self._settled)
            self._settled = None
        seen = overruled_by(name, {other: row.stamp for other, row in self._version.rows.items()})
        work = Work(name, state, stamp=new_stamp(), overrules=seen, layer=self._layer, label_set_id=known)
        row = annotation_row(self._id, self._by, work)
        self._db.execute(_STAMP, dict(zip(annotations.columns.keys(), row, strict=True)))
        self.state, self._known = state, known

    def _mine(self, **place: int) -> dict[str, int]:
        return {"id": self._id, "by": self._by, "layer": self._layer, **place}

    def _near(self, places: Sequence[Span]) -> list[Span]:
        if self._settled:
            return list(self._settled.spans)
        if not places:
            return []
        names = {id: name for name, id in self._labels.items()}
        reach = {"start": min(one.start for one in places), "end": max(one.end for one in places)}
        rows = self._db.execute(_NEAR, self._mine(**reach)).all()
        return [Span(start, end, names[label]) for start, end, label in rows]

    def _trimmed(self, span: Span) -> Span:
        text = _text(self._project, self._id)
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


@lru_cache(maxsize=1)
def _text(project: Project, id: int) -> str:
    """A text never changes, and reading a long one again would cost more than the edit."""
    with project.reading() as db:
        working_version(db, id)
        text: str = db.execute(_TEXT, {"id": id}).scalar_one()
    return text


def _quote(project: Project, id: int, span: Span) -> str:
    words = " ".join(_text(project, id)[span.start : span.end].split())
    return words if len(words) <= _QUOTED else f"{words[:_QUOTED]}…"


def _as_spans(suggestions: Iterable[Span | Suggestion]) -> list[Span]:
    return [Span(one.start, one.end, one.label) for one in suggestions]
