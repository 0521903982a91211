"""The trained models that a project keeps. One is current; a few earlier ones can be restored.

A batch also keeps the models that it inherited from the lead, for good.

A model may be tens of megabytes, which no edit should wait for. So its row in `models` holds only its first
slice. The others are written to `model_slices` before that row, and removed after it, one at a time.
"""

import os
import time
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Integer, cast, delete, func, insert, select

from spanloom.core.messages import UserError
from spanloom.core.models.retired import retired
from spanloom.core.setup import EncoderId
from spanloom.db.store import settings
from spanloom.db.store.cleaning import is_running, process_name
from spanloom.db.store.labels import label_ids, label_names
from spanloom.db.store.project import Project
from spanloom.db.store.tables import label_aliases, model_records, model_slices, models
from spanloom.db.store.tables import labels as label_rows

KEPT = 5

_SLICE = 2_000_000  # bytes

_REST = select(func.total(func.length(model_slices.c.data))).where(model_slices.c.model_id == models.c.id)
_LISTED = select(
    *models.c["id", "name", "trained_on", "revision", "created", "labels"],
    func.length(models.c.data) + cast(_REST.scalar_subquery(), Integer),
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


@dataclass(frozen=True, slots=True)
class InheritedModel:
    stored: StoredModel
    encoder: EncoderId | None  # that it needs
    kind: list[Any]  # what the batch had chosen to train when it came
    chosen_encoder: str | None


@dataclass(frozen=True, slots=True)
class StagedModel:
    id: int
    first_slice: bytes


@contextmanager
def staged_model(project: Project, data: bytes) -> Iterator[StagedModel]:
    """Write the bulk of a model where nothing lists it, for `store_model`. Enter this outside any edit."""
    with project.writing() as db:
        # Ids are never given twice, so a row that comes and goes reserves one.
        id = db.execute(insert(models), {"name": "", "created": 0, "labels": {}, "data": b""}).lastrowid
        db.execute(delete(models).where(models.c.id == id))
        listed = set(db.scalars(select(models.c.id)))
    row = {"model_id": id, "writer": process_name(os.getpid())}
    try:
        for start in range(_SLICE, len(data), _SLICE):
            with project.writing() as db:
                db.execute(insert(model_slices), row | {"start": start, "data": data[start : start + _SLICE]})
        yield StagedModel(id, data[:_SLICE])
    finally:
        with suppress(UserError):  # what is left is out of sight, and goes with the next store
            _clear_slices(project, {id, *listed})


def store_model(
    project: Project,
    staged: StagedModel,
    record: bytes,
    name: str,
    trained_on: int,
    revision: int,
    labels: Mapping[str, int],
) -> int:
    """Keep a model, as the current one. One that had learned nothing is not worth going back to."""
    values = {
        "data": staged.first_slice,
        "trained_on": trained_on,
        "revision": revision,
        "labels": dict(labels),
    }
    id = staged.id
    with project.edit(None) as db:
        own = models.c.id.not_in([one["id"] for one in _inherited(db)])
        db.execute(delete(models).where(own, models.c.trained_on == 0))
        db.execute(insert(models), {"id": id, "name": name, "created": time.time(), **values})
        db.execute(insert(model_records), {"model_id": id, "record": record})
        settings.put(db, "current_model", id)
        newest = (
            select(models.c.id).where(own, models.c.id != id).order_by(models.c.id.desc()).limit(KEPT - 1)
        )
        db.execute(delete(models).where(own, models.c.id != id, models.c.id.not_in(newest)))
    return id


def store_inherited(
    project: Project,
    data: bytes,
    record: bytes,
    name: str,
    trained_on: int,
    encoder: EncoderId | None,
    kind: list[Any],
) -> None:
    """Keep another project's model, as the current one. It has this one's names for the labels."""
    with staged_model(project, data) as staged, project.edit(None) as db:
        id = store_model(project, staged, record, name, trained_on, project.revision, label_ids(db))
        entry = {
            "id": id,
            "encoder": encoder and asdict(encoder),
            "kind": kind,
            "chosen_encoder": settings.get(db, "encoder"),
            "labels": [list(row) for row in db.execute(select(*label_rows.c["id", "uuid"]))],
        }
        settings.put(db, "inherited_models", [*_inherited(db), entry])


def inherited_models(project: Project) -> list[InheritedModel]:
    with project.reading() as db:
        entries = _inherited(db)
        stored = {one.id: one for one in list_models(project)} if entries else {}
    return [
        InheritedModel(
            stored[one["id"]],
            one["encoder"] and EncoderId(**one["encoder"]),
            one["kind"],
            one["chosen_encoder"],
        )
        for one in entries
        if one["id"] in stored
    ]


def make_current(project: Project, id: int) -> None:
    with project.edit(None) as db:
        settings.put(db, "current_model", id)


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
    rest = select(model_slices.c.data).where(model_slices.c.model_id == id).order_by(model_slices.c.start)
    with project.reading() as db:
        row, slices = db.execute(both).first(), db.scalars(rest).all()
    if row is None:
        raise _gone()
    return b"".join([row.data, *slices]), row.record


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
    names = model_label_names(project)
    return {name: names.get(id) for name, id in stored.labels.items()}


def model_label_names(project: Project) -> dict[int, str]:
    """By id. An inherited label that has gone is retired, as no retrain could bring back what it taught."""
    with project.reading() as db:
        names = label_names(db)
        uuids = {id: uuid for one in _inherited(db) for id, uuid in one["labels"] if id not in names}
        heirs: dict[str, int] = dict(db.execute(select(*label_aliases.c["uuid", "label_id"])).all())
    return names | {id: retired(f"id {id}", names.get(heirs.get(uuid, 0))) for id, uuid in uuids.items()}


def _clear_slices(project: Project, finished: Container[int]) -> None:
    """Remove those of no model, unless a living process may still be writing it."""
    unlisted = model_slices.c.model_id.not_in(select(models.c.id))
    with project.reading() as db:
        rows = db.execute(select(*model_slices.c["model_id", "start", "writer"]).where(unlisted)).all()
    for id, start, writer in rows:
        if id in finished or not is_running(writer):
            # Its writer may have listed it and ended since it was read.
            one = delete(model_slices).where(
                unlisted, model_slices.c.model_id == id, model_slices.c.start == start
            )
            with project.writing() as db:
                db.execute(one)


def _inherited(db: Connection) -> list[dict[str, Any]]:
    entries: list[dict[str, Any]] = settings.get(db, "inherited_models", [])
    return entries


def _gone() -> UserError:
    return UserError("That model is no longer kept. Choose a later one, or retrain.")
