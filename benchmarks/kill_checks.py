"""Judging a project after a kill, against the states that an undisturbed run went through."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from unittest.mock import patch

from benchmarks.kill_jobs import EARLIER, Job
from spanloom.db.operations.checking import check
from spanloom.db.operations.documents import document_ids, summaries
from spanloom.db.operations.labels import list_labels
from spanloom.db.operations.settings import chosen_model
from spanloom.db.operations.teamwork import dispute
from spanloom.db.store import schema
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from spanloom.db.store.stored_models import current_model, list_models


@dataclass(frozen=True, slots=True)
class Snapshot:
    """All that a user can see of a project, but for what differs from run to run: new UUIDs and times."""

    parts: dict[str, object]
    problems: list[str]  # what `check` finds


def snapshot(path: Path) -> Snapshot:
    """It only reads, so what a kill has left out of sight is still there for the next operation."""
    with closing(sqlite3.connect(path)) as db:
        [(version,)] = db.execute("SELECT version_num FROM alembic_version")
        if version < schema.VERSION:  # Spanloom would migrate it
            return Snapshot({"dump": list(db.iterdump())}, [])
        parts: dict[str, object] = {
            "version": version,
            # A table that Alembic rebuilds may list its constraints in any order.
            "tables": db.execute("SELECT type, name FROM sqlite_master ORDER BY name").fetchall(),
            "token_tags": db.execute("SELECT * FROM token_tags ORDER BY document_id, position").fetchall(),
        }
    with patch.object(schema, "VERSION", version), Project.open(path, read_only=True) as project:
        return Snapshot(parts | _contents(project), list(map(str, check(project))))


def rehearse(job: Job, path: Path) -> list[Snapshot]:
    """The state before each operation, and after the last."""
    states = [snapshot(path)]
    for operation in job.operations(path):
        operation()
        state = snapshot(path)
        if state in states or state.problems:
            raise RuntimeError(f"Operation {len(states)} changes nothing, or is unsound: {state.problems}")
        states.append(state)
    return states


@dataclass(frozen=True, slots=True)
class Verdict:
    faults: list[str]
    committed: bool = False  # whether the interrupted operation had taken effect


def judge(job: Job, path: Path, states: Sequence[Snapshot], finished: int) -> Verdict:
    """`finished` operations were reported as done, and the kill fell in the next."""
    try:
        found = snapshot(path)
    except Exception as error:
        return Verdict([f"the project does not open: {error!r}"])
    faults = [f"check: {problem}" for problem in found.problems]
    # A project of an older schema shows its documents only once it has been migrated.
    earlier = next(state.parts["earlier work"] for state in states if "earlier work" in state.parts)
    if found.parts.get("earlier work", earlier) != earlier:
        faults.append("earlier work has changed")
    reached = next((at for at, state in enumerate(states) if state.parts == found.parts), None)
    if reached is None or reached > finished + 1:
        differing = _differences(found, states[finished]), _differences(found, states[finished + 1])
        faults.append("neither as before (in {}) nor as after (in {})".format(*differing))
    elif reached < finished:
        faults.append("work that was reported as done is lost")
    elif reached + 1 < len(states):
        faults += _resume(job, path, reached, states[reached + 1])
    return Verdict(faults, committed=reached == finished + 1)


def _resume(job: Job, path: Path, number: int, wanted: Snapshot) -> list[str]:
    """Run the first operation that has not taken effect."""
    try:
        with closing(job.operations(path)) as operations:
            next(islice(operations, number, None))()
        found = snapshot(path)
    except Exception as error:
        return [f"running it again fails: {error!r}"]
    if found != wanted:
        return [f"running it again gives another result: {_differences(found, wanted) or found.problems}"]
    return []


def _contents(project: Project) -> dict[str, object]:
    ids = document_ids(project)
    documents, listed = read_documents(project, ids), summaries(project, ids)
    sides = {id: dispute(project, id).sides for id in ids if listed[id].disputed}
    current, models = current_model(project), list_models(project)
    return {
        "earlier work": [(one.uuid, one.text, one.spans, one.state) for one in documents[:EARLIER]],
        "documents": [replace(document, uuid=None) for document in documents],
        "flags and notes": listed,
        "disputes": {id: [(one.annotator, one.state, one.spans) for one in sides[id]] for id in sides},
        "labels": [(label.name, label.colour, label.key) for label in list_labels(project)],
        # Not by their ids: a store that was killed has used one up.
        "models": [(model.name, model.trained_on) for model in models],
        "current model": (current and models.index(current), chosen_model(project)),
    }


def _differences(found: Snapshot, wanted: Snapshot) -> str:
    names = found.parts | wanted.parts
    return ", ".join(name for name in names if found.parts.get(name) != wanted.parts.get(name))
