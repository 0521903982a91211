"""Going back to a backup."""

import shutil
from pathlib import Path

from spanloom.core.files import replacing
from spanloom.core.messages import Progress, silent
from spanloom.db.store.backups import Backup, set_aside
from spanloom.db.store.project import Project


def restore(project: Path, backup: Backup, progress: Progress = silent) -> None:
    """Put a backup in the project's place. What was there is kept beside the backups."""
    with replacing(project) as aside:
        shutil.copyfile(backup.path, aside)
        Project.open(aside).close()
        if project.exists():
            set_aside(project)
