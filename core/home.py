"""Where the program keeps what belongs to a user and to no project: settings, logs and the demos."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    folder = Path(os.environ.get("SPANLOOM_HOME") or platformdirs.user_data_path("Spanloom", appauthor=False))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cache_folder() -> Path:
    """For what can be made again."""
    own = os.environ.get("SPANLOOM_HOME")
    return Path(own, "cache") if own else platformdirs.user_cache_path("Spanloom", appauthor=False)
