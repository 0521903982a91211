"""How fast documents are being confirmed, and how many corrections each one takes."""

import time
from dataclasses import dataclass

import numpy as np
from sqlalchemy import Connection, func, insert, select

from spanloom.db.store.project import Project
from spanloom.db.store.tables import confirmations, documents, visible

RECENT = 20
"""The number of documents that the current figures are taken over."""

_POINTS = 24
_LEAST_IN_A_POINT = 3  # single documents differ too much to show a trend
_BY_DOCUMENT = (
    select(func.sum(confirmations.c.seconds), func.sum(confirmations.c.corrections))
    .select_from(confirmations.join(documents))
    .where(visible)
    .group_by(confirmations.c.document_id)
    .order_by(func.max(confirmations.c.time))
)


@dataclass(frozen=True, slots=True)
class Pace:
    documents_an_hour: float
    corrections_a_document: float


@dataclass(frozen=True, slots=True)
class PaceHistory:
    recent: Pace
    trend: tuple[Pace, ...]  # over equal runs of documents, the earliest first


def pace_history(project: Project) -> PaceHistory | None:
    """None until some work has been timed. A document confirmed twice counts once, with all that it took."""
    with project.reading() as db:
        timed = [(seconds, corrections) for seconds, corrections in db.execute(_BY_DOCUMENT) if seconds > 0]
    if not timed:
        return None
    rows = np.array(timed, dtype=float)
    points = min(max(len(rows) // _LEAST_IN_A_POINT, 1), _POINTS)
    return PaceHistory(_pace(rows[-RECENT:]), tuple(map(_pace, np.array_split(rows, points))))


def _pace(rows: np.ndarray) -> Pace:
    seconds, corrections = rows.mean(axis=0).tolist()
    return Pace(3600 / seconds, corrections)


def record_pace(db: Connection, document_id: int, seconds: float, corrections: int) -> None:
    """Inside the edit that confirms the document, so that undo takes it back."""
    pace = {"time": time.time(), "seconds": seconds, "corrections": corrections}
    db.execute(insert(confirmations).values(document_id=document_id, **pace))
