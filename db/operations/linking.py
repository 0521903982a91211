"""Relations and chains in a document. Each function is one undo step."""

from collections.abc import Sequence

from spanloom.core.messages import Message
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Link, Relation, chains_of
from spanloom.db.store.project import Project
from spanloom.db.store.structure import set_rejected
from spanloom.db.store.working_copy import WorkingCopy


def add_links(
    project: Project, id: int, links: Sequence[Link | Relation], instead_of: Relation | None = None
) -> bool:
    """Draw or accept relations. One named CHAIN puts its ends, and their chains, in one chain."""
    name = links[0].name
    message = (
        Message("Put a span in a chain") if name == CHAIN else Message("Add the relation {name}", name=name)
    )
    with project.edit(message, id, links[0].head) as db:
        working = WorkingCopy(project, db, id)
        if instead_of:
            _drop(working, instead_of)
        working.link(links)
    return True


def remove_relation(project: Project, id: int, relation: Relation) -> bool:
    """It counts as rejected too, or the model would suggest it straight back."""
    with project.edit(Message("Delete the relation {name}", name=relation.name), id, relation.head) as db:
        _drop(WorkingCopy(project, db, id), relation)
        set_rejected(db, id, [relation], True)
    return True


def leave_chain(project: Project, id: int, span: Span) -> bool:
    """Its links to the rest of the chain count as rejected."""
    with project.edit(Message("Take a span out of its chain"), id, span) as db:
        working = WorkingCopy(project, db, id)
        work = working.whole()
        others = [other for chain in work.chains if span in chain for other in chain if other != span]
        working.set_links(work.relations, chains_of(set(chain) - {span} for chain in work.chains))
        set_rejected(db, id, [Relation(max(span, other), min(span, other), CHAIN) for other in others], True)
    return True


def reject_links(project: Project, id: int, links: Sequence[Link]) -> bool:
    with project.edit(Message("Reject a suggested link"), id, links[0].head) as db:
        WorkingCopy(project, db, id)  # which refuses a deleted document
        set_rejected(db, id, [link.relation for link in links], True)
    return True


def _drop(working: WorkingCopy, relation: Relation) -> None:
    work = working.whole()
    working.set_links(tuple(one for one in work.relations if one != relation), work.chains)
