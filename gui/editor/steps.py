"""A draft's undo steps that take more than one operation."""

from collections.abc import Callable, Collection, Sequence

from spanloom.core.messages import Message
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import Link
from spanloom.db.operations import editing, linking
from spanloom.db.operations.pace import record_pace
from spanloom.db.store.project import Project
from spanloom.db.store.working_copy import SpanChange
from spanloom.gui.editor.following import Fix


def clear(project: Project, document_id: int, spans: Sequence[Span], proposed: Sequence[Span]) -> bool:
    if not spans:
        editing.reject(project, document_id, proposed)
    else:
        message = Message("Clear the selection")
        with project.edit(message, document_id):
            editing.change_spans(project, document_id, message, remove=spans)
            editing.reject(project, document_id, [*spans, *proposed])
    return True


def with_followers(
    project: Project,
    document_id: int,
    text: str,
    first: Fix,
    followers: Sequence[Fix],
    make: Callable[[], object],
) -> bool:
    """`make` stores the first fix."""
    message = Message(
        "Fix “{text}” in {count} places", text=" ".join(text.split())[:40], count=len(followers) + 1
    )
    with project.edit(message, document_id, first.added or first.removed[0]):
        make()
        editing.change_spans(project, document_id, message, [fix.added for fix in followers if fix.added])
        editing.reject(
            project, document_id, [span for fix in followers if not fix.added for span in fix.removed]
        )
    return True


def replace_suggestion(project: Project, document_id: int, old: Span, new: Span) -> SpanChange:
    """Where spans nest, a new one does not push the old one aside, so that must be rejected."""
    message = Message("Fix a suggestion")
    with project.edit(message, document_id, new):
        editing.reject(project, document_id, [old])
        return editing.change_spans(project, document_id, message, [new], [old])


def answer_all(
    project: Project, document_id: int, suggestions: Sequence[Suggestion], links: Sequence[Link], accept: bool
) -> bool:
    count = len(suggestions) + len(links)
    if accept:
        with project.edit(Message("Accept {count} suggestions", count=count), document_id):
            editing.accept(project, document_id, suggestions)
            linking.add_links(project, document_id, links)
    else:
        with project.edit(Message("Reject {count} suggestions", count=count), document_id):
            editing.reject(project, document_id, suggestions)
            linking.reject_links(project, document_id, links)
    return True


def confirm(
    project: Project,
    document_id: int,
    seen: Sequence[Suggestion],
    hidden: Collection[str],
    seconds: float | None,
    corrections: int,
    links: Sequence[Link] = (),
) -> bool:
    with project.edit(Message("Confirm document {id}", id=document_id), document_id) as db:
        editing.confirm(project, document_id, seen, hidden, links)
        if seconds is not None:
            record_pace(db, document_id, seconds, corrections)
    return True
