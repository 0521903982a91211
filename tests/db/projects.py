"""Project files for tests."""

from core.setup import Language, Task
from db.labels import Label
from db.project import Project
from db.staging import staged_import


def make_project(path, documents=(), labels=("LN", "GB"), language=Language.VIETNAMESE, task=Task.SPANS):
    """An open project with nothing to undo. Its documents have the ids 1, 2, …"""
    project = Project.create(path, language, task)
    with staged_import(project) as stage:
        for name in () if task is Task.SEGMENT else labels:
            stage.define(Label(name))
        stage.add(list(documents))
    return project
