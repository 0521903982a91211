"""Telling a file that an export wrote beside its output, and that nobody has touched since, from any other.

The digests are kept in the user's own folder. Without them, a file counts as somebody's work.
"""

import os
from contextlib import suppress
from hashlib import blake2b, file_digest
from pathlib import Path

from spanloom.core.home import home


def remember(path: Path) -> None:
    with suppress(OSError):
        record = _record(path)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_bytes(_digest(path))


def may_replace(place: Path, made: Path) -> bool:
    """Whether nobody's work is lost if `made` takes that place."""
    if not os.path.lexists(place):
        return True
    with suppress(OSError):
        if place.is_file() and not place.is_symlink():
            digest = _digest(place)
            return digest == _digest(made) or digest == _record(place).read_bytes()
    return False


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return file_digest(file, "sha256").digest()


def _record(path: Path) -> Path:
    return home() / "exports" / blake2b(os.fsencode(path.resolve()), digest_size=16).hexdigest()
