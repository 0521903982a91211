"""Copies of a project, kept in the user's own folder so that the project itself stays one file."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from pathlib import Path

from spanloom.core.files import replacing
from spanloom.core.home import home
from spanloom.core.messages import Progress, silent
from spanloom.db.store.connection import connect, impatient
from spanloom.db.store.faults import Damaged
from spanloom.db.store.schema import SUFFIX

EVERY = timedelta(minutes=10)
_NEWEST, _DAYS = 3, 4  # rolling backups kept: the newest few, and the last of each of a few days
_STAMP, _LASTING = "%Y%m%d-%H%M%S-%f", ".kept"


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    made: datetime
    size: int


def list_backups(project: Path) -> list[Backup]:
    """The newest first."""
    return [
        Backup(
            path, datetime.strptime(path.name.split(".")[0], _STAMP).replace(tzinfo=UTC), path.stat().st_size
        )
        for path in sorted(_folder(project).glob(f"????????-??????-??????*{SUFFIX}"), reverse=True)
    ]


def backup_due(project: Path) -> bool:
    newest = next(iter(list_backups(project)), None)
    changed = max((file.stat().st_mtime for file in _files(project) if file.exists()), default=0)
    return not newest or (datetime.now(UTC) - newest.made > EVERY and changed > newest.made.timestamp())


def back_up(project: Path, lasting: bool = False, progress: Progress = silent) -> Path:
    """Copy the project as it stands, while others may be writing to it. A lasting copy never rolls away."""
    path = _next_name(project, _LASTING + SUFFIX if lasting else SUFFIX)
    # Unlike a copy of pages, VACUUM reads every row, so a damaged file cannot displace the good backups.
    with replacing(path) as aside, connect(project) as db:
        db.exec_driver_sql("VACUUM INTO ?", (str(aside),))
    rolling = [backup for backup in list_backups(project) if _LASTING not in backup.path.suffixes]
    daily = list({backup.made.date(): backup for backup in reversed(rolling)}.values())[-_DAYS:]
    for backup in set(rolling[_NEWEST:]) - set(daily):
        with suppress(OSError):
            backup.path.unlink()
    return path


def set_aside(project: Path) -> None:
    """Keep a project that is about to be replaced beside its backups, even if it is damaged."""
    try:
        with connect(project) as db, impatient(db):
            db.exec_driver_sql("PRAGMA journal_mode = DELETE")  # refused while anyone else has it open
        back_up(project, lasting=True)
    except Damaged:
        kept = _next_name(project, ".damaged")
        for file, ending in zip(_files(project), ("", "-wal"), strict=True):
            if file.exists():
                shutil.copyfile(file, f"{kept}{ending}")
        for ending in ("-wal", "-shm"):  # SQLite would replay them over the restored file
            Path(f"{project}{ending}").unlink(missing_ok=True)


def _files(project: Path) -> tuple[Path, Path]:
    return project, Path(f"{project}-wal")


def _folder(project: Path) -> Path:
    """Named for the project's path, since a damaged file cannot say what else it is."""
    digest = blake2b(os.fsencode(project.resolve()), digest_size=4).hexdigest()
    return home() / "backups" / f"{project.stem[:40]}-{digest}"


def _next_name(project: Path, suffix: str) -> Path:
    _folder(project).mkdir(parents=True, exist_ok=True)
    return _folder(project) / f"{datetime.now(UTC):{_STAMP}}{suffix}"
