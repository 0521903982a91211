"""Going back to a backup, and saying what that drops."""

import shutil
from pathlib import Path

from sqlalchemy import update

from spanloom.core.files import replacing
from spanloom.core.messages import Message, Progress, UserError, silent
from spanloom.db.store import schema
from spanloom.db.store.backup_series import note_place
from spanloom.db.store.backups import Backup, list_backups, set_aside
from spanloom.db.store.connection import connect
from spanloom.db.store.contents import Contents, read_contents
from spanloom.db.store.project import Project
from spanloom.db.store.tables import header


def restore(project: Path, backup: Backup, progress: Progress = silent) -> list[Message]:
    """Put a backup in the project's place. What was there is kept beside the backups."""
    held = read_contents(backup.path)
    if not held:
        raise UserError("The backup {path} cannot be read. Choose another.", path=backup.path)
    place = project.resolve()  # a link to the project stays one
    now, existed = read_contents(place), place.exists()
    versions = [held, now, *(one.contents for one in list_backups(place))]
    with replacing(place) as aside:
        shutil.copyfile(backup.path, aside)
        with connect(aside) as db:
            if schema.is_outdated(db, backup.path):
                schema.migrate(db)  # here, since opening the copy would back it up first
            # Whether a backup is due goes by the revision, so none may come round again.
            db.execute(update(header).values(revision=max(one.revision for one in versions if one) + 1))
        Project.open(aside).close()
        if existed:
            set_aside(place)
        for ending in "-wal", "-shm":  # SQLite would replay them over the restored file
            Path(f"{place}{ending}").unlink(missing_ok=True)
    note_place(place)
    made = f"{backup.made.astimezone():%Y-%m-%d %H:%M:%S}"
    report = [Message("The backup of {time} is restored ({counts}).", time=made, counts=counts(held))]
    if backup.elsewhere:
        report.append(origin(backup.elsewhere))
    if now:
        report.append(Message("Dropped: {what}.", what=dropped(now, backup)))
        report.append(Message("What the project held is kept as its newest backup."))
    return report


def counts(contents: Contents) -> Message:
    return _counts(contents.documents, contents.done, contents.spans)


def origin(place: Path) -> Message:
    return Message("It was made of the file at {path}.", path=place)


def dropped(now: Contents, backup: Backup) -> Message:
    """What the project has and a backup lacks. Counts show no correction, so equal ones promise nothing."""
    held = backup.contents
    if held == now and not backup.elsewhere:
        return Message("nothing")
    if held:
        fewer = now.documents - held.documents, now.done - held.done, now.spans - held.spans
        if max(fewer) > 0:
            return Message("all later changes ({counts})", counts=_counts(*(max(one, 0) for one in fewer)))
    return Message("all later changes")


def _counts(documents: int, done: int, spans: int) -> Message:
    return Message(
        "documents: {documents:,}, done: {done:,}, spans: {spans:,}",
        documents=documents,
        done=done,
        spans=spans,
    )
