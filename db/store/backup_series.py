"""Which folders hold a project's backups.

Copies of a project share its UUID, so a series belongs to a UUID at a place. It moves with a file that is
known to be the same one. A file that is first seen when another with its UUID has gone may be that one on
another disk, or only a copy of it: it is offered the other's backups, and never removes any.
"""

import json
import os
import secrets
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from hashlib import blake2b
from pathlib import Path

from spanloom.core.files import replacing
from spanloom.core.home import home
from spanloom.core.messages import UserError
from spanloom.db.store.contents import read_identity

_RECORD = "series.json"


@dataclass(frozen=True, slots=True)
class Series:
    name: str  # of its folder
    uuid: str
    places: list[str]  # where the file has been, the latest last
    inode: list[int]  # with its device; a rename keeps both
    arrived: float  # when it was first seen at the latest place, or came back to it
    earlier: list[str]  # the series whose files had gone when this one began

    @property
    def folder(self) -> Path:
        return backups_folder() / self.name

    @property
    def place(self) -> Path:
        return Path(self.places[-1])


def backups_folder() -> Path:
    return home() / "backups"


def folder_by_path(place: Path) -> Path:
    """Where 0.1.0 keeps the backups of whatever project is at a path."""
    digest = blake2b(os.fsencode(place), digest_size=4).hexdigest()
    return backups_folder() / f"{place.stem[:40]}-{digest}"


def note_place(project: Path) -> None:
    """Record where a project is, since it cannot say who it is once it is damaged or deleted."""
    series_of(project)


def series_of(project: Path) -> Series | None:
    """That of the project or, if its file cannot be read, of the one last seen there."""
    place, known = project.resolve(), _all_series()
    here = [one for one in known if one.place == place]
    identity = read_identity(project)
    if not identity:
        if not project.exists():  # an empty project made at the path must not hide a deleted one for good
            here = [one for one in here if any(one.folder.glob("*.spanloom"))] or here
        return here[-1] if here else None
    status = project.stat()
    inode = [status.st_dev, status.st_ino]
    series = next((one for one in here if one.uuid == identity.uuid), None)
    if series and series is here[-1] and series.inode == inode:
        return series
    series = series or _moved_or_new(place, identity.uuid, inode, known)
    series = replace(series, inode=inode, arrived=time.time())
    with suppress(UserError, OSError):  # the next backup meets the same fault, and tells of it
        save(series)
    return series


def with_earlier(series: Series) -> list[Series]:
    """The series, and those that it may continue."""
    return [series, *(one for one in _all_series() if one.name in series.earlier and _has_gone(one))]


def save(series: Series) -> None:
    series.folder.mkdir(parents=True, exist_ok=True)
    with replacing(series.folder / _RECORD) as aside:
        aside.write_text(json.dumps(asdict(series)), "ascii")


def _moved_or_new(place: Path, uuid: str, inode: list[int], known: list[Series]) -> Series:
    gone = [one for one in known if one.uuid == uuid and _has_gone(one)]
    if moved := next((one for one in gone if one.inode == inode), None):
        return replace(moved, places=[*moved.places, str(place)])
    name = f"{place.stem[:40]}-{secrets.token_hex(6)}"
    return Series(name, uuid, [str(place)], inode, time.time(), [one.name for one in gone])


def _has_gone(series: Series) -> bool:
    """A damaged file is still there, and needs its backups more than any."""
    if identity := read_identity(series.place):
        return identity.uuid != series.uuid
    return not os.path.lexists(series.place)


def _all_series() -> list[Series]:
    found = []
    with suppress(OSError):
        for record in backups_folder().glob(f"*/{_RECORD}"):
            with suppress(OSError, ValueError, TypeError):
                found.append(Series(**json.loads(record.read_bytes()) | {"name": record.parent.name}))
    return sorted(found, key=lambda one: one.arrived)
