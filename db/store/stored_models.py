"""The trained models that a project keeps. One is current; a few earlier ones can be restored."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, func, insert, select

from spanloom.core.messages import UserError
from spanloom.db.store import settings
from spanloom.db.store.labels import label_names
from spanloom.db.store.project import Project
from spanloom.db.store.tables import model_records, models

KEPT = 5

_LISTED = select(
    *models.c["id", "name", "trained_on", "revision", "created", "labels"], func.length(models.c.data)
)


@dataclass(frozen=True, slots=True)
class StoredModel:
    id: int
    name: str
    trained_on: int
    revision: int  # of the corpus that it has learned
    created: datetime
    labels: Mapping[str, int]  # the id of each label, by its name at the time
    size: int


def store_model(
    project: Project,
    data: bytes,
    record: bytes,
    name: str,
    trained_on: int,
    revision: int,
    labels: Mapping[str, int],
) -> None:
    """Keep a model, as the current one. One that had learned nothing is not worth going back to."""
    values = {"data": data, "trained_on": trained_on, "revision": revision, "labels": dict(labels)}
    with project.edit(None) as db:
        db.execute(delete(models).where(models.c.trained_on == 0))
        id = db.execute(insert(models), {"name": name, "created": time.time(), **values}).lastrowid
        db.execute(insert(model_records), {"model_id": id, "record": record})
        settings.put(db, "current_model", id)
        newest = select(models.c.id).order_by(models.c.id.desc()).limit(KEPT)
        db.execute(delete(models).where(models.c.id.not_in(newest)))


def list_models(project: Project) -> list[StoredModel]:
    """The newest first."""
    with project.reading() as db:
        rows = db.execute(_LISTED.order_by(models.c.id.desc())).all()
    return [
        StoredModel(id, name, trained_on, revision, datetime.fromtimestamp(created), *rest)
        for id, name, trained_on, revision, created, *rest in rows
    ]


def current_model(project: Project) -> StoredModel | None:
    with project.reading() as db:
        id = settings.get(db, "current_model")
        return next((model for model in list_models(project) if model.id == id), None)


def model_data(project: Project, id: int) -> tuple[bytes, bytes | None]:
    """A model, and its record."""
    both = select(models.c.data, model_records.c.record).outerjoin(model_records).where(models.c.id == id)
    with project.reading() as db:
        row = db.execute(both).first()
    if row is None:
        raise _gone()
    return row.data, row.record


def pinned_model(project: Project) -> StoredModel | None:
    """The model that the user chose to stay with. It learns nothing, and no retrain starts by itself."""
    with project.reading() as db:
        current = current_model(project)
        return current if current and current.id == settings.get(db, "pinned_model") else None


def pin_model(project: Project, id: int) -> None:
    with project.edit(None) as db:
        if (name := db.scalar(select(models.c.name).where(models.c.id == id))) is None:
            raise _gone()
        for setting, value in ("current_model", id), ("pinned_model", id), ("chosen_model", name):
            settings.put(db, setting, value)


def unpin_model(project: Project) -> None:
    with project.edit(None) as db:
        settings.put(db, "pinned_model", None)


def discard_model(project: Project, id: int) -> None:
    with project.edit(None) as db:
        db.execute(delete(models).where(models.c.id == id))


def renames(project: Project, stored: StoredModel) -> dict[str, str | None]:
    """Today's name for each of a model's labels; None for one that was deleted or merged away."""
    with project.reading() as db:
        names = label_names(db)
    return {name: names.get(id) for name, id in stored.labels.items()}


def _gone() -> UserError:
    return UserError("That model is no longer kept. Choose a later one, or retrain.")
