"""Copies of a project, kept in the user's own folder so that the project itself stays one file."""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from spanloom.core.files import replacing
from spanloom.core.home import writable_home
from spanloom.core.messages import Progress, UserError, silent
from spanloom.db.store.backup_series import backups_folder, folder_by_path, save, series_of, with_earlier
from spanloom.db.store.connection import connect, impatient
from spanloom.db.store.contents import Contents, read_contents, read_identity
from spanloom.db.store.faults import Damaged, Locked
from spanloom.db.store.schema import SUFFIX

EVERY = timedelta(minutes=10)
_NEWEST = 3
_PERIODS = {"%Y%m%d%H": 3, "%Y%m%d": 4}  # the last backup of each of so many hours, and days, is kept too
_STAMP, _LASTING = "%Y%m%d-%H%M%S-%f", ".kept"


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    made: datetime
    size: int
    contents: Contents | None  # None if it cannot be read
    elsewhere: Path | None  # where the file was when this was made, if not where it is now


def list_backups(project: Path) -> list[Backup]:
    """The newest first."""
    place, series = project.resolve(), series_of(project)
    folders = {folder_by_path(place): place}
    for one in with_earlier(series) if series else ():
        folders |= {one.folder: one.place, **{folder_by_path(Path(at)): Path(at) for at in one.places}}
    found = []
    for folder, at in folders.items():
        for path in _backups_in(folder):
            with suppress(FileNotFoundError):  # it has just rolled away
                contents, origin = _described(path, at)
                if not (series and contents) or contents.uuid == series.uuid:
                    elsewhere = None if origin == place else origin
                    found.append(Backup(path, _made(path), path.stat().st_size, contents, elsewhere))
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def backup_due(project: Path, after: timedelta = timedelta()) -> bool:
    """Whether the project has documents and has changed since its last backup, which is at least that old."""
    identity, series = read_identity(project), series_of(project)
    if not identity or not series or identity.empty:
        return False
    newest = next(iter(_backups_in(series.folder)), None)
    if not newest:
        return True
    contents, _ = _described(newest, series.place)
    changed = not contents or contents.revision != identity.revision
    return changed and abs(datetime.now(UTC) - _made(newest)) >= after


def back_up(project: Path, lasting: bool = False, progress: Progress = silent) -> Path:
    """Copy the project as it stands, while others may be writing to it. A lasting copy never rolls away."""
    writable_home()
    with connect(project) as db, _blaming_the_backups_disk():
        path = _next_name(project, _LASTING + SUFFIX if lasting else SUFFIX)
        # Unlike a copy of pages, VACUUM reads every row, so a damaged file cannot displace the good backups.
        with replacing(path) as aside:
            db.exec_driver_sql("VACUUM INTO ?", (str(aside),))
    _described(path, project.resolve())
    _roll(path)
    return path


def set_aside(project: Path) -> None:
    """Keep a project that is about to be replaced beside its backups, even if it is damaged."""
    try:
        with connect(project) as db, impatient(db):
            db.exec_driver_sql("PRAGMA journal_mode = DELETE")  # refused while anyone else has it open
        back_up(project, lasting=True)
    except Damaged:
        with _blaming_the_backups_disk(), replacing(_next_name(project, ".damaged")) as kept:
            for ending in "", "-wal":
                if Path(f"{project}{ending}").exists():
                    shutil.copyfile(f"{project}{ending}", f"{kept}{ending}")


@contextmanager
def _blaming_the_backups_disk() -> Iterator[None]:
    """SQLite does not say which of two files it failed on, but only the backup is being written."""
    try:
        yield
    except (Damaged, Locked):
        raise
    except (UserError, OSError) as error:
        cause = error.__cause__ or error
        if getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_IOERR_READ:
            raise
        raise UserError(
            "A backup cannot be written in {folder}: {reason}. Free some space on that disk, or set"
            " SPANLOOM_HOME to a folder on another. The project itself is unharmed.",
            folder=backups_folder(),
            reason=getattr(cause, "strerror", None) or str(cause),
        ) from error


def _roll(newest: Path) -> None:
    """The one just made goes first, whatever a clock that was set back has named it."""
    others = [path for path in _backups_in(newest.parent) if path != newest]
    rolling = [path for path in (newest, *others) if _LASTING not in path.suffixes]
    kept = set(rolling[:_NEWEST])
    for period, count in _PERIODS.items():
        lasts = {f"{_made(path):{period}}": path for path in reversed(rolling)}
        kept.update(list(lasts.values())[-count:])
    for path in set(rolling) - kept:
        with suppress(OSError):
            path.unlink()
            path.with_suffix(".json").unlink()


def _described(backup: Path, place: Path) -> tuple[Contents | None, Path]:
    """What a backup holds, and where its project was. It is counted once, and that is kept beside it."""
    note = backup.with_suffix(".json")
    with suppress(OSError, ValueError, TypeError, KeyError):
        noted = json.loads(note.read_bytes())
        return Contents(**noted["contents"]), Path(noted["place"])
    if contents := read_contents(backup):
        with suppress(OSError):
            note.write_text(json.dumps({"contents": asdict(contents), "place": str(place)}), "ascii")
    return contents, place


def _backups_in(folder: Path) -> list[Path]:
    """The newest first."""
    with suppress(OSError):
        return sorted(folder.glob(f"{'[0-9]' * 8}-{'[0-9]' * 6}-{'[0-9]' * 6}.*{SUFFIX[1:]}"), reverse=True)
    return []


def _made(backup: Path) -> datetime:
    return datetime.strptime(backup.name.split(".")[0], _STAMP).replace(tzinfo=UTC)


def _next_name(project: Path, suffix: str) -> Path:
    if series := series_of(project):
        save(series)  # a backup in a folder with no record would never be found
    folder = series.folder if series else folder_by_path(project.resolve())
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{datetime.now(UTC):{_STAMP}}{suffix}"
