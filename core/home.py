"""Where the program keeps what belongs to a user and to no project: settings, logs and the demos."""

import os
from pathlib import Path
from tempfile import TemporaryFile

import platformdirs

from spanloom.core.messages import UserError


def home() -> Path:
    """It may be missing or unusable, which is no fault for whoever only looks into it."""
    return Path(os.environ.get("SPANLOOM_HOME") or platformdirs.user_data_path("Spanloom", appauthor=False))


def writable_home() -> Path:
    folder = home()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UserError(
            "Spanloom cannot keep its backups and settings in {folder}: {reason}. Make that a folder that"
            " you can write to, or set SPANLOOM_HOME to another.",
            folder=folder,
            reason=error.strerror or str(error),
        ) from error
    return folder


def cache_folder() -> Path:
    """For what can be made again."""
    own = os.environ.get("SPANLOOM_HOME")
    return Path(own, "cache") if own else platformdirs.user_cache_path("Spanloom", appauthor=False)
