"""Labelling a document. Each function is one undo step."""

from collections.abc import Collection, Iterable

from sqlalchemy import bindparam, select

from spanloom.core.document import State
from spanloom.core.messages import Message, UserError
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import Link
from spanloom.db.store.project import Project
from spanloom.db.store.settings import current_annotator
from spanloom.db.store.standings import claims, common_work, live_works, work_to_edit
from spanloom.db.store.tables import documents
from spanloom.db.store.versions import (
    RULING,
    Origin,
    works,
)
from spanloom.db.store.working_copy import SpanChange, WorkingCopy, document_text

_QUOTED = 40

_DISPUTED = select(documents.c.disputed).where(documents.c.id == bindparam("id"))


def add_span(project: Project, id: int, span: Span) -> SpanChange:
    """Draw a span, in place of any that it overlaps or, where spans nest, of one with the same edges."""
    message = Message("Label “{text}” as {label}", text=_quote(project, id, span), label=span.label)
    return change_spans(project, id, message, add=[span])


def move_span(project: Project, id: int, old: Span, new: Span) -> SpanChange:
    message = Message("Resize the span “{text}”", text=_quote(project, id, old))
    return change_spans(project, id, message, add=[new], remove=[old])


def remove_span(project: Project, id: int, span: Span) -> SpanChange:
    """It counts as rejected too, or the model would suggest it straight back."""
    with project.edit(Message("Delete the span “{text}”", text=_quote(project, id, span)), id, span) as db:
        working = WorkingCopy(project, db, id)
        change = working.change(remove=[span])
        working.reject(change.removed)
    return change


def change_spans(
    project: Project, id: int, message: Message, add: Iterable[Span] = (), remove: Iterable[Span] = ()
) -> SpanChange:
    add, remove = list(add), list(remove)
    with project.edit(message, id, next(iter(add + remove), None)) as db:
        return WorkingCopy(project, db, id).change(add, remove)


def accept(project: Project, id: int, suggestions: Iterable[Span | Suggestion]) -> SpanChange:
    offered = _as_spans(suggestions)
    if len(offered) == 1:
        message = Message("Accept “{text}”", text=_quote(project, id, offered[0]))
    else:
        message = Message("Accept {count} suggestions", count=len(offered))
    with project.edit(message, id, next(iter(offered), None)) as db:
        return WorkingCopy(project, db, id).change(offered, origin=Origin.ACCEPTED)


def reject(project: Project, id: int, suggestions: Iterable[Span | Suggestion]) -> SpanChange:
    offered = _as_spans(suggestions)
    if len(offered) == 1:
        message = Message("Reject “{text}”", text=_quote(project, id, offered[0]))
    else:
        message = Message("Reject {count} suggestions", count=len(offered))
    with project.edit(message, id, next(iter(offered), None)) as db:
        WorkingCopy(project, db, id).reject(offered)
    return SpanChange()


def confirm(
    project: Project,
    id: int,
    painted: Iterable[Span | Suggestion] = (),
    hidden: Collection[str] = (),
    links: Iterable[Link] = (),
) -> None:
    """Accept the suggestions that were on show, and declare the rest unmarked but for the `hidden` labels."""
    with project.edit(Message("Confirm document {id}", id=id), id) as db:
        if awaits_comparison(project, id):
            raise UserError("Annotators disagree on document {id}. Settle it on the Review page.", id=id)
        working = WorkingCopy(project, db, id)
        working.change(_as_spans(painted), origin=Origin.ACCEPTED)
        working.link(list(links))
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
    return unseen or claims(mine) == claims(common_work(sides))


def skip(project: Project, id: int) -> None:
    """Set a document aside. One that is done or disputed stays so."""
    with project.edit(Message("Skip document {id}", id=id), id) as db:
        working = WorkingCopy(project, db, id)
        if working.state is not State.DONE and not db.scalar(_DISPUTED, {"id": id}):
            working.set_state(State.SKIPPED)


def reopen(project: Project, id: int) -> None:
    with project.edit(Message("Reopen document {id}", id=id), id) as db:
        working = WorkingCopy(project, db, id)
        if working.state is not State.NEW:
            working.set_state(State.STARTED)


def _quote(project: Project, id: int, span: Span) -> str:
    words = " ".join(document_text(project, id)[span.start : span.end].split())
    return words if len(words) <= _QUOTED else f"{words[:_QUOTED]}…"


def _as_spans(suggestions: Iterable[Span | Suggestion]) -> list[Span]:
    return [Span(one.start, one.end, one.label) for one in suggestions]
