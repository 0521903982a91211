"""A draft's undo steps that take more than one operation."""

from collections.abc import Callable, Collection, Sequence

from spanloom.core.messages import Message
from spanloom.core.text.spans import Span, Suggestion
from spanloom.db.operations import editing
from spanloom.db.operations.pace import record_pace
from spanloom.db.store.project import Project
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


def confirm(
    project: Project,
    document_id: int,
    seen: Sequence[Suggestion],
    hidden: Collection[str],
    seconds: float | None,
    corrections: int,
) -> bool:
    with project.edit(Message("Confirm document {id}", id=document_id), document_id) as db:
        editing.confirm(project, document_id, seen, hidden)
        if seconds is not None:
            record_pace(db, document_id, seconds, corrections)
    return True
