"""Values that people have typed into records. They are remarks, so they are undone and merged like notes."""

import json
from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import Connection, select, update

from spanloom.db.store.remarks import RemarkKind, make_remark
from spanloom.db.store.tables import among, label_aliases, labels, listed, remarks
from spanloom.db.store.texts import to_json

Typed = dict[tuple[str, str], str | int | float | None]

_LIVE = (
    select(*remarks.c["document_id", "stamp", "text"])
    .where(among(remarks.c.document_id), remarks.c.live, remarks.c.kind == RemarkKind.VALUE)
    .order_by(*remarks.primary_key)
)


def read_typed(db: Connection, ids: Iterable[int]) -> dict[int, Typed]:
    """By label and column. Of two that were typed in different copies, the later holds."""
    found: dict[int, Typed] = defaultdict(dict)
    for id, _, key, value in _live(db, ids):
        found[id][key] = value
    return found


def put_typed(db: Connection, id: int, key: tuple[str, str], value: object) -> None:
    remove_typed(db, id, key)
    uuid = db.scalar(select(labels.c.uuid).where(labels.c.name == key[0]))
    make_remark(db, [id], RemarkKind.VALUE, to_json([uuid, key[1], value]))


def remove_typed(db: Connection, id: int, key: tuple[str, str]) -> None:
    stamps = [stamp for _, stamp, own, _ in _live(db, [id]) if own == key]
    db.execute(
        update(remarks).where(remarks.c.document_id == id, among(remarks.c.stamp, stamps)).values(live=False)
    )


def _live(
    db: Connection, ids: Iterable[int]
) -> list[tuple[int, str, tuple[str, str], str | int | float | None]]:
    rows = db.execute(_LIVE, listed(ids)).all()
    if not rows:
        return []
    heirs = select(label_aliases.c.uuid, labels.c.name).join(labels)
    names: dict[str, str | None] = dict(db.execute(heirs.union(select(*labels.c["uuid", "name"]))).all())
    typed = ((id, stamp, *json.loads(text)) for id, stamp, text in rows)
    return [
        (id, stamp, (name, column), value)
        for id, stamp, uuid, column, value in typed
        if (name := names.get(uuid))
    ]
