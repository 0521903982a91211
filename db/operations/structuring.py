"""Turning on nesting and chains, and defining relations. Each function is one undo step."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import Connection, delete, func, select, update

from spanloom.core.messages import Message, UserError
from spanloom.core.setup import RelationType, Setup, Task
from spanloom.db.store.labels import check_name, same_name
from spanloom.db.store.project import Project
from spanloom.db.store.structure import put_relation_aliases, put_structure, read_structure, relation_aliases
from spanloom.db.store.tables import annotations, relations, spans


def set_nested(project: Project, on: bool) -> None:
    with _editing(project, Message("Switch nested spans")) as (db, setup):
        if not on and db.scalar(select(func.count()).where(spans.c.level > 0)):
            raise UserError("Some spans lie inside others. Delete those first.")
        put_structure(db, replace(setup, nested=on))


def set_chains(project: Project, on: bool) -> None:
    with _editing(project, Message("Switch chains")) as (db, setup):
        if not on and db.scalar(select(func.count()).where(spans.c.chain.is_not(None))):
            raise UserError("Some spans are in chains. Take them out first.")
        put_structure(db, replace(setup, chains=on))


def add_relation(project: Project, name: str, heads: Sequence[str] = (), tails: Sequence[str] = ()) -> None:
    with _editing(project, Message("Add the relation {name}", name=name)) as (db, setup):
        kind = RelationType(_checked(name, setup.relations), tuple(heads), tuple(tails))
        put_structure(db, replace(setup, relations=(*setup.relations, kind)))


def change_relation(project: Project, name: str, new: RelationType) -> None:
    """New limits hold for what is drawn and suggested from now on."""
    with _editing(project, Message("Change the relation {name}", name=name)) as (db, setup):
        new = replace(new, name=_checked(new.name, [one for one in setup.relations if one.name != name]))
        kinds = (replace(new, key=one.identity) if one.name == name else one for one in setup.relations)
        put_structure(db, replace(setup, relations=tuple(kinds)))
        if new.name != name:
            db.execute(update(relations).where(relations.c.name == name).values(name=new.name))
            _follow(db, name, new.name)


def delete_relation(project: Project, name: str) -> None:
    with _editing(project, Message("Delete the relation {name}", name=name)) as (db, setup):
        put_structure(db, replace(setup, relations=tuple(one for one in setup.relations if one.name != name)))
        db.execute(delete(relations).where(relations.c.name == name))
        _follow(db, name, None)


@contextmanager
def _editing(project: Project, message: Message) -> Iterator[tuple[Connection, Setup]]:
    if project.task is not Task.SPANS:
        raise UserError("Only a project for spans can have nesting, relations or chains.")
    with project.edit(message) as db:
        yield db, read_structure(db)


def _checked(name: str, others: Sequence[RelationType]) -> str:
    check_name(name := same_name(name.strip()))
    if name.startswith(":") or any(other.name == name for other in others):
        raise UserError("“{name}” is taken, or starts with a colon. Choose another name.", name=name)
    return name


def _follow(db: Connection, old: str, new: str | None) -> None:
    """Rename or delete a relation in what documents have answered, and for copies that know it as `old`."""
    aliases = {name: new if heir == old else heir for name, heir in relation_aliases(db).items()}
    put_relation_aliases(db, aliases | {old: new})
    for stored in db.scalars(select(annotations.c.answered).distinct()).all():
        if old in (answered := stored.splitlines()):
            renamed = "\n".join(sorted(filter(None, (new if one == old else one for one in answered))))
            db.execute(update(annotations).where(annotations.c.answered == stored).values(answered=renamed))
