"""Project files for tests."""

from spanloom.core.setup import Language, Task
from spanloom.db.importing.staging import staged_import
from spanloom.db.store.labels import Label
from spanloom.db.store.project import Project


def make_project(path, documents=(), labels=("LN", "GB"), language=Language.VIETNAMESE, task=Task.SPANS):
    """An open project with nothing to undo. Its documents have the ids 1, 2, …"""
    project = Project.create(path, language, task)
    with staged_import(project) as stage:
        for name in () if task is Task.SEGMENT else labels:
            stage.define(Label(name))
        stage.add(list(documents))
    return project
