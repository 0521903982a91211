"""Where the program keeps what belongs to a user and to no project: settings, logs and the demos."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    folder = Path(os.environ.get("SPANLOOM_HOME") or platformdirs.user_data_path("Spanloom", appauthor=False))
    folder.mkdir(parents=True, exist_ok=True)
    return folder
