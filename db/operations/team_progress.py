"""Who holds which documents, and how far each annotator was at the last merge."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, Connection, exists, func, select

from spanloom.core.document import State
from spanloom.core.messages import Message, Progress, silent
from spanloom.core.models.base import Findings
from spanloom.db.importing.joining import owner
from spanloom.db.store.project import Project
from spanloom.db.store.settings import current_annotator
from spanloom.db.store.tables import annotations, annotators, documents, handouts, histories, visible
from spanloom.db.store.versions import RULING, Work

_SHOWN_RANGES = 8
_INCLUDED = visible & ~documents.c.excluded
_DISPUTED = visible & documents.c.disputed
_HANDED = (
    select(handouts.c.annotator, func.json_group_array(handouts.c.document_id))
    .join(documents)
    .where(_INCLUDED)
    .group_by(handouts.c.annotator)
)
_RULINGS = annotations.alias()
_OVERRULED = exists().where(
    _RULINGS.c.document_id == annotations.c.document_id,
    _RULINGS.c.state == State.DONE,
    func.instr(_RULINGS.c.overrules, annotations.c.stamp) > 0,
)
# Only a name with a mark needs its history read, to tell whether it is a fork.
_FORK_HISTORY = (
    select(histories.c.history)
    .where(histories.c.document_id == annotations.c.document_id)
    .where(histories.c.annotator_id == annotations.c.annotator_id)
    .scalar_subquery()
)
_HISTORY = func.iif(annotators.c.name.endswith(")"), _FORK_HISTORY, "").label("history")


@dataclass(frozen=True, slots=True)
class AnnotatorProgress:
    """The counts leave out excluded documents, but for the disputes."""

    annotator: str
    handed: int
    ranges: tuple[tuple[int, int], ...]  # the first and last number of each run of handed documents
    done: int
    started: int
    skipped: int
    not_back: int  # handed, and with no work of theirs here
    disputes: int  # in which they are a side


@dataclass(frozen=True, slots=True)
class TeamProgress:
    annotators: tuple[AnnotatorProgress, ...]
    disputes: int
    alone: bool  # nothing has been handed out, and nobody else has worked

    def to_json(self) -> dict[str, object]:
        return {"progress": [asdict(one) for one in self.annotators], "disputes": self.disputes}

    def table(self) -> Findings:
        headers = (
            Message("Annotator"),
            Message("Handed"),
            Message("Done"),
            Message("Started"),
            Message("Skipped"),
            Message("Not back yet"),
            Message("Disputes"),
            Message("Document numbers"),
        )
        return Findings(Message("Progress at the last merge"), headers, tuple(map(_row, self.annotators)))

    def disputes_notice(self) -> Message:
        return Message("Open disputes: {count:,}", count=self.disputes)


def team_progress(project: Project, progress: Progress = silent) -> TeamProgress:
    state = annotations.c.state
    with project.reading() as db:
        handed = defaultdict(set, {name: set(json.loads(ids)) for name, ids in db.execute(_HANDED)})
        done, started, skipped = (
            _worked_on(db, _INCLUDED & (state == one)) for one in (State.DONE, State.STARTED, State.SKIPPED)
        )
        sides = _worked_on(db, _DISPUTED & (state == State.DONE) & ~_OVERRULED)
        disputes = db.execute(select(func.count()).select_from(documents).where(_DISPUTED)).scalar_one()
        names = {*handed, *done, *started, *skipped, *sides} - {RULING}
        alone = not handed and names <= {current_annotator(db)}
    # Where someone's forks differ, the one that got furthest counts.
    each = (
        AnnotatorProgress(
            name,
            len(handed[name]),
            _ranges(handed[name]),
            len(done[name]),
            len(started[name] - done[name]),
            len(skipped[name] - started[name] - done[name]),
            len(handed[name] - skipped[name] - started[name] - done[name]),
            len(sides[name]),
        )
        for name in sorted(names)
    )
    return TeamProgress(tuple(each), disputes, alone)


def _worked_on(db: Connection, condition: ColumnElement[bool]) -> defaultdict[str, set[int]]:
    """The documents on which each person, or a fork of theirs, has a work that meets the condition."""
    works = (
        select(annotators.c.name, _HISTORY, func.json_group_array(annotations.c.document_id))
        .select_from(
            annotations.join(annotators).join(documents, documents.c.id == annotations.c.document_id)
        )
        .where(condition)
        .group_by(annotators.c.name, _HISTORY)
    )
    found = defaultdict[str, set[int]](set)
    for name, history, ids in db.execute(works):
        found[owner(Work(name, history=history))].update(json.loads(ids))
    return found


def _ranges(ids: Iterable[int]) -> tuple[tuple[int, int], ...]:
    present = set(ids)
    firsts = sorted(id for id in present if id - 1 not in present)
    lasts = sorted(id for id in present if id + 1 not in present)
    return tuple(zip(firsts, lasts, strict=True))


def _row(one: AnnotatorProgress) -> tuple[str | int, ...]:
    numbers = [f"{first}–{last}" if first < last else str(first) for first, last in one.ranges]
    if len(numbers) > _SHOWN_RANGES:
        numbers[_SHOWN_RANGES - 1 : -1] = ["…"]
    counts = one.handed, one.done, one.started, one.skipped, one.not_back, one.disputes
    return one.annotator, *counts, ", ".join(numbers)
