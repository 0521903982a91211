"""A document's notes and flags, each under its author's name."""

from collections.abc import Collection, Sequence

from spanloom.core.messages import Message
from spanloom.db.operations.documents import set_note
from spanloom.db.store.project import Project
from spanloom.db.store.remarks import Remark, RemarkKind, read_remarks, take_back
from spanloom.db.store.settings import ANONYMOUS, current_annotator


def flags_and_notes(project: Project, id: int) -> list[Remark]:
    """Those that stand, the oldest first."""
    with project.reading() as db:
        made = read_remarks(db, [id]).get(id, ())
    return [one for one in made if one.live and one.kind != RemarkKind.EXCLUSION]


def author(project: Project, remark: Remark) -> str | Message:
    """In someone's batch, "me" would seem to mean them rather than a lead with no name."""
    with project.reading() as db:
        mine = remark.annotator == current_annotator(db)
    return remark.annotator if mine or remark.annotator not in ("", ANONYMOUS) else Message("Unnamed")


def notes_by_text(project: Project, id: int) -> dict[str, list[Remark]]:
    found: dict[str, list[Remark]] = {}
    for remark in flags_and_notes(project, id):
        if remark.kind == RemarkKind.NOTE:
            found.setdefault(remark.text, []).append(remark)
    return found


def revise_notes(project: Project, id: int, removed: Collection[str], added: Sequence[str]) -> None:
    """Take back the notes with some texts, and add others as mine. The rest stay their authors'."""
    which = Message("document {id}", id=id)
    with project.edit(Message("Change the note on {which}", which=which), id) as db:
        kept = [text for text in notes_by_text(project, id) if text not in removed]
        take_back(db, [id], RemarkKind.NOTE, but=kept)
        set_note(project, id, "\n".join([*kept, *added]))
