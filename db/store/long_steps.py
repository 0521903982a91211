"""A long edit as an undo step: making one, and taking it back or making it again."""

import pickle
from collections.abc import Collection
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from spanloom.core.messages import Progress, part, silent
from spanloom.db.store.cleaning import claiming, sweep
from spanloom.db.store.connection import transaction
from spanloom.db.store.journal import Conflict
from spanloom.db.store.long_edit import LongEdit, Rewrite
from spanloom.db.store.markup import Markup
from spanloom.db.store.versions import Work, new_stamp

QUICK = 40
"""Documents that one transaction can change while a person waits."""


@dataclass(frozen=True, slots=True)
class MarkupChanges:
    documents: int
    # Each one's markup before and after. It stays packed in the window, and is never written to a file.
    packed: bytes


def edit_many(
    db: Connection, ids: Collection[int], rewrite: Rewrite, progress: Progress = silent
) -> MarkupChanges:
    changes = _run(db, ids, rewrite, False, progress)
    return MarkupChanges(len(changes), pickle.dumps(changes))


def replay(db: Connection, changes: MarkupChanges, backwards: bool, progress: Progress = silent) -> None:
    """Conflict if a work is no longer as the edit, or its undoing, left it."""
    pairs: dict[int, tuple[Markup, Markup]] = pickle.loads(changes.packed)

    def rewrite(id: int, now: Markup) -> Markup:
        left, wanted = pairs[id][::-1] if backwards else pairs[id]
        works = dict(now.works)
        for name in left.works.keys() | wanted.works.keys():
            current, old, new = (one.works.get(name, Work(name)) for one in (now, left, wanted))
            if old != new:
                if replace(current, history=old.history) != old:
                    raise Conflict
                works[name] = replace(new, history=f"{current.history} {new_stamp()}")
        rejected = now.rejected - (left.rejected - wanted.rejected) | (wanted.rejected - left.rejected)
        return replace(now, works=works, rejected=rejected)

    _run(db, pairs, rewrite, True, progress)


def _run(
    db: Connection, ids: Collection[int], rewrite: Rewrite, restoring: bool, progress: Progress
) -> dict[int, tuple[Markup, Markup]]:
    with transaction(db, write=True) if len(ids) <= QUICK else claiming(db, progress):
        edit = LongEdit(db, rewrite, restoring=restoring)
        edit.prepare(ids, part(progress, 0, 0.9))
        with edit.committing():
            pass
        sweep(db, ids)
    return edit.changes
