"""Whether a project has nesting, relations and chains, and which suggested links were rejected."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection, select, update

from spanloom.core.setup import Language, RelationType, Setup
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import Relation, places_of
from spanloom.db.store import settings
from spanloom.db.store.labels import label_ids, label_names
from spanloom.db.store.remarks import RemarkKind, make_remark
from spanloom.db.store.tables import among, listed, remarks
from spanloom.db.store.texts import to_json

_FLAT = Setup(Language.ENGLISH)
_REJECTED = select(*remarks.c["document_id", "text"]).where(
    among(remarks.c.document_id), remarks.c.live, remarks.c.kind == RemarkKind.REJECTED_LINK
)


def with_structure(db: Connection, setup: Setup) -> Setup:
    """The setup with the project's choices. An end whose labels have all been deleted is free again."""
    stored = settings.get(db, "structure")
    if not stored:
        return setup
    names = label_names(db)
    relations = tuple(
        RelationType(name, *(tuple(names[id] for id in end if id in names) for end in ends))
        for name, *ends in stored["relations"]
    )
    return replace(setup, nested=stored["nested"], relations=relations, chains=stored["chains"])


def read_structure(db: Connection) -> Setup:
    """A setup that has nothing but those."""
    return with_structure(db, _FLAT)


def put_structure(db: Connection, setup: Setup) -> None:
    ids = label_ids(db)
    relations = [
        [one.name, *([ids[name] for name in end] for end in (one.heads, one.tails))]
        for one in setup.relations
    ]
    stored = {"nested": setup.nested, "relations": relations, "chains": setup.chains}
    settings.put(db, "structure", stored if setup.questions else None)


def rejected_links(db: Connection, ids: Iterable[int]) -> dict[int, list[Relation]]:
    """Their ends have no labels: compare them by `places_of`."""
    found = defaultdict(list)
    for id, text in db.execute(_REJECTED, listed(ids)):
        *offsets, name = json.loads(text)
        found[id].append(Relation(Span(offsets[0], offsets[1], ""), Span(offsets[2], offsets[3], ""), name))
    return found


def set_rejected(db: Connection, id: int, links: Iterable[Relation], rejected: bool) -> None:
    texts = [to_json(places_of(link)) for link in links]
    made = (remarks.c.document_id == id) & (remarks.c.kind == RemarkKind.REJECTED_LINK)
    if texts:
        db.execute(
            update(remarks).where(made, among(remarks.c.text, texts), remarks.c.live).values(live=False)
        )
    for text in texts if rejected else ():
        make_remark(db, [id], RemarkKind.REJECTED_LINK, text)
