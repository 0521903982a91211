"""Defining and changing labels. Each change is one undo step."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task
from spanloom.db.store.labels import (
    Label,
    check_name,
    completed,
    insert_label,
    label_ids,
    label_set,
    read_labels,
    same_name,
)
from spanloom.db.store.project import Project
from spanloom.db.store.structure import merge_limits
from spanloom.db.store.tables import (
    among,
    annotations,
    dismissals,
    documents,
    label_aliases,
    label_sets,
    labels,
    rejections,
    rules,
    settled,
    spans,
    suggestions,
    texts,
    visible,
)
from spanloom.db.store.working_copy import mend_structure

_USERS = (spans, suggestions, rejections, dismissals, rules)
_SAMPLE = 300


def list_labels(project: Project) -> list[Label]:
    with project.reading() as db:
        return read_labels(db)


def add_label(
    project: Project,
    name: str,
    colour: str | None = None,
    key: str | None = None,
    guideline: str = "",
    parser: str | None = None,
    title: str = "",
) -> Label:
    """With no colour or key, the label gets the next free one."""
    _require_labels(project)
    with project.edit(Message("Add the label {name}", name=name)) as db:
        others = read_labels(db)
        label = completed(name.strip(), colour, key, others)
        label = replace(label, guideline=guideline, parser=parser, title=title)
        _check(label, others)
        return insert_label(db, label)


def change_label(project: Project, label: str, /, **values: Any) -> None:
    """Set any of a label's name, title, colour, key, guideline and parser."""
    message = Message("Change the label {name}", name=label)
    if values.setdefault("name", label).strip() != label:
        _require_labels(project)
        values["name"] = values["name"].strip()
        message = Message("Rename the label {old} to {new}", old=label, new=values["name"])
    with project.edit(message) as db:
        id, others = label_ids(db)[label], {one.id: one for one in read_labels(db)}
        _check(replace(others.pop(id), **values), list(others.values()))
        db.execute(update(labels).where(labels.c.id == id).values(values))


def reorder_labels(project: Project, names: Sequence[str]) -> None:
    """Put these labels first, in this order."""
    with project.edit(Message("Reorder the labels")) as db:
        ids = label_ids(db)
        order = list(dict.fromkeys([*names, *ids]))
        if order != list(ids):
            places = [{"label": ids[name], "position": at} for at, name in enumerate(order, 1)]
            db.execute(update(labels).where(labels.c.id == bindparam("label")), places)


def merge_labels(project: Project, source: str, target: str) -> None:
    """Give `target` all that `source` has, and remove `source`."""
    if source == target:
        raise UserError("{name} cannot be merged with itself. Choose another label.", name=source)
    with project.edit(Message("Merge the label {source} into {target}", source=source, target=target)) as db:
        ids = label_ids(db)
        old, new = ids[source], ids[target]
        # Another copy of the project may still tell the two apart.
        uuid = db.scalar(select(labels.c.uuid).where(labels.c.id == old))
        first = func.coalesce(spans.c.former_label, uuid)
        db.execute(update(spans).where(spans.c.label_id == old).values(label_id=new, former_label=first))
        for table in _USERS[1:]:
            moved = update(table).where(table.c.label_id == old).values(label_id=new)
            db.execute(moved.prefix_with("OR IGNORE"))  # a rejection that both have
        # Whoever knew either label has looked for what the merged one means.
        for id, known in db.execute(select(label_sets)).all():
            if old in known and new not in known:
                wider = label_set(db, [*known, new])
                db.execute(
                    update(annotations).where(annotations.c.label_set_id == id).values(label_set_id=wider)
                )
        merge_limits(db, source, target)
        _remove(db, old, new)


def delete_label(project: Project, name: str) -> None:
    """Remove a label with its spans and rules."""
    _require_labels(project)
    with project.edit(Message("Delete the label {name}", name=name)) as db:
        _remove(db, label_ids(db)[name], None)


def label_counts(project: Project) -> dict[str, int]:
    """How many settled spans each label has."""
    counted = select(spans.c.label_id, func.count()).join(documents, settled(spans)).where(visible)
    with project.reading() as db:
        counts = dict(db.execute(counted.group_by(spans.c.label_id)).all())
        return {name: counts.get(id, 0) for name, id in label_ids(db).items()}


def label_examples(project: Project, name: str, count: int = 5) -> list[str]:
    """The commonest texts among some of a label's spans."""
    with project.reading() as db:
        marked = select(*spans.c["document_id", "start", "end"]).join(documents, settled(spans))
        marked = marked.where(spans.c.label_id == label_ids(db)[name], visible, ~documents.c.excluded)
        rows = db.execute(marked.limit(_SAMPLE)).all()
        owners = among(texts.c.document_id, {row.document_id for row in rows})
        text_of: dict[int, str] = dict(
            db.execute(select(*texts.c["document_id", "text"]).where(owners)).all()
        )
    found = [" ".join(text_of[id][start:end].split()) for id, start, end in rows]
    spelling = {text.casefold(): text for text in reversed(found)}
    return [spelling[text] for text, _ in Counter(map(str.casefold, found)).most_common(count)]


def _remove(db: Connection, id: int, heir: int | None) -> None:
    for table in _USERS:
        db.execute(delete(table).where(table.c.label_id == id))
    db.execute(update(label_aliases).where(label_aliases.c.label_id == id).values(label_id=heir))
    gone = db.execute(select(*labels.c["uuid", "name"]).where(labels.c.id == id)).one()
    db.execute(insert(label_aliases).prefix_with("OR REPLACE").values(**gone._asdict(), label_id=heir))
    db.execute(delete(labels).where(labels.c.id == id))
    mend_structure(db)


def _require_labels(project: Project) -> None:
    if project.task is Task.SEGMENT:
        raise UserError("A segmentation project marks only words. For labels, create a project for spans.")


def _check(label: Label, others: Sequence[Label]) -> None:
    check_name(label.name)
    if not re.fullmatch("#[0-9a-fA-F]{6}", label.colour):
        raise UserError("“{colour}” is not a colour. Write one like #3b82f6.", colour=label.colour)
    for other in others:
        if same_name(other.name) == same_name(label.name):
            raise UserError(
                "There is a label {name} already. Choose another name, or merge the two.", name=label.name
            )
        if label.key and other.key.casefold() == label.key.casefold():
            raise UserError(
                "The key {key} belongs to {name}. Choose another.", key=label.key, name=other.name
            )
