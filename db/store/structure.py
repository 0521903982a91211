"""Whether a project has nesting, relations and chains, and which suggested links were rejected."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, Table, select, update

from spanloom.core.setup import Language, RelationType, Setup
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import Relation, places_of
from spanloom.db.store import settings
from spanloom.db.store.labels import label_ids, label_names
from spanloom.db.store.remarks import RemarkKind, make_remark
from spanloom.db.store.tables import (
    among,
    annotations,
    documents,
    in_use,
    last_document,
    listed,
    relations,
    remarks,
    spans,
)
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

    def named(ids: Iterable[int]) -> tuple[str, ...]:
        return tuple(names[id] for id in ids if id in names)

    kinds = tuple(
        RelationType(name, named(heads), named(tails), *key)
        for name, heads, tails, *key in stored["relations"]
    )
    return replace(setup, nested=stored["nested"], relations=kinds, chains=stored["chains"])


def read_structure(db: Connection) -> Setup:
    """A setup that has nothing but those."""
    return with_structure(db, _FLAT)


def put_structure(db: Connection, setup: Setup) -> None:
    ids = label_ids(db)
    kinds = [
        [one.name, *([ids[name] for name in end] for end in (one.heads, one.tails)), one.key or uuid4().hex]
        for one in setup.relations
    ]
    stored = {"nested": setup.nested, "relations": kinds, "chains": setup.chains}
    settings.put(db, "structure", stored if setup.questions else None)
    aliases = relation_aliases(db)
    put_relation_aliases(db, {old: new for old, new in aliases.items() if old not in setup.questions})


def merge_limits(db: Connection, source: str, target: str) -> None:
    """Let each relation that could end at one label end at the other, into which it is being merged."""

    def moved(end: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(target if name == source else name for name in end))

    if (setup := read_structure(db)).relations:
        kinds = (replace(one, heads=moved(one.heads), tails=moved(one.tails)) for one in setup.relations)
        put_structure(db, replace(setup, relations=tuple(kinds)))


def relation_aliases(db: Connection) -> dict[str, str | None]:
    """What each former name of a relation has become. None stands for one that was deleted."""
    aliases: dict[str, str | None] = settings.get(db, "relation_aliases", {})
    return aliases


def put_relation_aliases(db: Connection, aliases: Mapping[str, str | None]) -> None:
    if aliases != relation_aliases(db):
        settings.put(db, "relation_aliases", dict(aliases))


def beyond_structure(db: Connection) -> list[int]:
    """The documents with nesting, chains or a relation that their project lacks, as none ever should."""
    setup = read_structure(db)
    unknown = relations.c.name.not_in([one.name for one in setup.relations])
    strays: list[tuple[Table, ColumnElement[bool]]] = [(relations, unknown)]
    if not setup.nested:
        strays.append((spans, spans.c.level > 0))
    if not setup.chains:
        strays.append((spans, spans.c.chain.is_not(None)))
    shown = select(documents.c.id).join(annotations).where(documents.c.id <= last_document)
    found = (db.scalars(shown.join(table, in_use(table)).where(stray)) for table, stray in strays)
    return sorted({id for ids in found for id in ids})


def rejected_links(db: Connection, ids: Iterable[int]) -> dict[int, list[Relation]]:
    """Their ends have no labels: compare them by `places_of`."""
    found, aliases = defaultdict(list), relation_aliases(db)
    for id, text in db.execute(_REJECTED, listed(ids)):
        *offsets, name = json.loads(text)
        name = aliases.get(name) or name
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
