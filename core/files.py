"""Writing files so that a failure leaves the old ones as they were."""

import os
import platform
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from spanloom.core.messages import UserError

_SCRATCH = f".spanloom-{zlib.crc32(os.fsencode(platform.node())):08x}-"  # machines may share a folder


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path of the same name in a scratch folder. All that is written there then moves beside `path`."""
    target = Path(os.path.abspath(path))  # noqa: PTH100 (`resolve` would take a link's name away)
    remove_abandoned(target.parent)
    prefix = f"{_SCRATCH}{os.getpid()}-"
    try:
        with TemporaryDirectory(prefix=prefix, dir=target.parent, ignore_cleanup_errors=True) as folder:
            yield Path(folder, target.name)
            moves = [(made, target.with_name(made.name)) for made in sorted(Path(folder).iterdir())]
            for made, place in moves:
                _prepare(made, place)
            for made, place in moves:
                made.replace(place)
    except OSError as error:
        raise UserError(
            "Cannot write {path}: {reason}. Check that its folder exists, may be written to and has room,"
            " and that no other program has the file open.",
            path=str(path),
            reason=error.strerror or str(error),
        ) from error


def remove_abandoned(folder: Path) -> None:
    """Remove the scratch folders of this machine's writers that were killed."""
    with suppress(OSError, ValueError):
        for scratch in folder.glob(f"{_SCRATCH}*"):
            import psutil

            if not psutil.pid_exists(int(scratch.name.removeprefix(_SCRATCH).partition("-")[0])):
                shutil.rmtree(scratch, ignore_errors=True)


def create_text(path: Path) -> TextIO:
    """UTF-8 with no BOM, and line ends as they are given, on every system."""
    return path.open("w", encoding="utf-8", newline="")


def _prepare(made: Path, place: Path) -> None:
    if made.is_file():
        with made.open("r+b") as file:
            os.fsync(file.fileno())
        if place.is_dir():
            raise UserError("{path} is a folder. Give the name of a file.", path=str(place))
        if place.exists():
            made.chmod(place.stat().st_mode)  # a private file stays private
    elif place.is_file() or any(place.glob("*")):
        raise UserError("{path} is already in use. Give the name of a new or empty folder.", path=str(place))
    elif place.exists():
        place.rmdir()
