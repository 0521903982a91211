"""What a project remembers besides its documents and labels."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from sqlalchemy import delete, select, update

from spanloom.core.messages import Message, UserError
from spanloom.core.models import DEFAULT_MODEL, model_kind
from spanloom.core.setup import Rule, Template
from spanloom.db.store import settings, tables
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.labels import label_ids, same_name
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.stored_models import unpin_model
from spanloom.db.store.tables import annotators, remarks


def set_rules(project: Project, rules: Iterable[Rule]) -> None:
    with project.edit(Message("Change the rules")) as db:
        ids = label_ids(db)
        rows = [(at, ids[rule.label], rule.kind.value, rule.body, rule.name) for at, rule in enumerate(rules)]
        db.execute(delete(tables.rules))
        insert_rows(db, tables.rules, rows)


def set_template(project: Project, template: Template | None) -> None:
    with project.edit(Message("Change the template")) as db:
        if template != read_setup(project).template:
            settings.put(db, "template", template and asdict(template))


def set_baum_welch(project: Project, on: bool) -> None:
    with project.edit(Message("Switch Baum-Welch")) as db:
        if on != settings.get(db, "baum_welch", False):
            settings.put(db, "baum_welch", on)


def annotator(project: Project) -> str:
    with project.reading() as db:
        return settings.current_annotator(db)


def set_annotator(project: Project, name: str) -> None:
    """Record work under this name from now on. A new name also takes over work done under none."""
    if not (name := same_name(name.strip())):
        raise UserError("An annotator needs a name. Type one.")
    with project.edit(None) as db:
        known = db.scalars(select(annotators.c.name)).all()
        if settings.current_annotator(db) == settings.ANONYMOUS and name not in known:
            db.execute(update(annotators).where(annotators.c.name == settings.ANONYMOUS).values(name=name))
            db.execute(
                update(remarks).where(remarks.c.annotator == settings.ANONYMOUS).values(annotator=name)
            )
        settings.put(db, "annotator", name)


def chosen_model(project: Project) -> str:
    name: str = recall(project, "chosen_model", DEFAULT_MODEL)
    return name


def choose_model(project: Project, name: str) -> None:
    model_kind(name, project.task)
    with project.edit(None) as db:
        settings.put(db, "chosen_model", name)
        unpin_model(project)


def live_learning(project: Project) -> bool:
    return bool(recall(project, "live_learning", True))


def set_live_learning(project: Project, on: bool) -> None:
    with project.edit(None) as db:
        settings.put(db, "live_learning", on)


def recall(project: Project, key: str, default: Any = None) -> Any:
    with project.reading() as db:
        return settings.get(db, key, default)


def remember(project: Project, key: str, value: object) -> None:
    """Keep a convenience, such as where the project was left: worth neither a wait nor an error."""
    with suppress(UserError), project.impatient(), project.writing() as db:
        settings.put(db, key, value)
