"""The settled version that follows from all the works on a document, and which of them an edit changes.

Nobody alters another's work. A correction, or the end of a dispute, is a ruling: work under no name, which
lists the works that it overrules. The done works that are not overruled are the live ones. If they agree,
the document is done; if not, it is disputed.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from sqlalchemy import Connection, select

from spanloom.core.document import State
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, INNER, Relation, with_links
from spanloom.db.store.tables import among, annotations, annotators, listed
from spanloom.db.store.versions import RULING, Work, works

_HEADS = select(*annotations.c["document_id", "annotator_id", "state", "layer"])
_HEADS = _HEADS.where(among(annotations.c.document_id))
_SETTLE = (
    "UPDATE documents SET state = ?, disputed = ?, settled_by = ?, settled_layer = ?, revision = ?"
    " WHERE id = ?"
)


class Standing(NamedTuple):
    """The columns of `documents` that follow from the works."""

    state: str = State.NEW.value
    disputed: bool = False
    settled_by: int | None = None
    settled_layer: int = 0


def live_works(present: Mapping[str, Work]) -> list[Work]:
    """The done works that count: the sides of the dispute, if there is one."""
    done = [work for work in present.values() if work.state is State.DONE]
    return [
        work for work in done if not any(work.stamp in other.overrules for other in done if other is not work)
    ]


def claims(work: Work) -> set[Span | Relation]:
    """All that a work says. Of a chain, that is each pair of its spans."""
    pairs = (
        Relation(later, earlier, CHAIN) for chain in work.chains for earlier, later in combinations(chain, 2)
    )
    return {*work.spans, *work.relations, *pairs}


def common_work(sides: Sequence[Work]) -> Work:
    shared = set.intersection(*map(claims, sides))
    relations, chains = with_links((), (), [one for one in shared if isinstance(one, Relation)])
    spans = tuple(sorted(one for one in shared if isinstance(one, Span)))
    return Work(RULING, State.STARTED, spans, relations=relations, chains=chains)


def standing_work(present: Mapping[str, Work]) -> tuple[Work | None, bool]:
    """The work that stands, if one does, and whether the document is disputed."""
    live = live_works(present)
    disputed = not all(_agree(*pair) for pair in combinations(live, 2))
    if RULING in present and present[RULING].state in (State.STARTED, State.SKIPPED):
        return present[RULING], disputed
    if disputed:
        return None, True
    if live:
        return min(
            live,
            key=lambda work: (
                -len(claims(work)),
                len(work.unknown_labels),
                -len(work.answered),
                work.annotator,
            ),
        ), False
    begun = (work for work in present.values() if work.state is not State.NEW)
    return max(begun, key=lambda work: (work.state is State.STARTED, work.stamp), default=None), False


def settled_version(present: Mapping[str, Work]) -> Work:
    """What is shown and exported. Of a disputed document, that is the spans that all sides share."""
    work, disputed = standing_work(present)
    if work is None and disputed:
        return common_work(live_works(present))
    return replace(work, state=State.STARTED) if work and disputed else work or Work(RULING)


def standing_of(present: Mapping[str, Work], people: Mapping[str, int]) -> Standing:
    work, disputed = standing_work(present)
    state = State.STARTED if disputed else work.state if work else State.NEW
    return Standing(state.value, disputed, *((people[work.annotator], work.layer) if work else ()))


def whose_work(me: str, states: Mapping[str, str], disputed: bool, ruling_stands: bool) -> tuple[str, bool]:
    """Whose work my edit changes, and whether it goes on from that rather than from the settled version.

    It is my own, unless someone else has finished the document: a correction of theirs is a ruling.
    """
    if RULING in states:
        # A ruling that later work has reopened is set aside: editing it must not overrule that work unseen.
        return RULING, ruling_stands
    others_done = any(state == State.DONE for name, state in states.items() if name != me)
    if others_done and not (disputed and me in states):
        return RULING, False
    return me, me in states


def work_to_edit(me: str, present: Mapping[str, Work]) -> Work:
    """What an edit of mine starts from, under the name that it will be stored with."""
    states = {name: work.state for name, work in present.items() if work.state is not State.NEW}
    stands, disputed = standing_work(present)
    name, exists = whose_work(me, states, disputed, stands is not None and stands.annotator == RULING)
    return present[name] if exists else replace(settled_version(present), annotator=name)


def update_standings(db: Connection, ids: Collection[int], revision: int) -> None:
    """Derive the settled version of documents that have changed."""
    if ids:
        db.exec_driver_sql(_SETTLE, [(*one, revision, id) for id, one in standings(db, ids).items()])


def standings(db: Connection, ids: Collection[int]) -> dict[int, Standing]:
    found, shared = dict.fromkeys(ids, Standing()), set()
    for id, annotator, state, layer in db.execute(_HEADS, listed(ids)).all():
        if found[id].settled_by is not None:
            shared.add(id)
        found[id] = Standing(state, False, annotator, layer)
    if shared:  # only these need their spans read
        people = dict(db.execute(select(annotators.c.name, annotators.c.id)).all())
        found |= {id: standing_of(present, people) for id, present in works(db, shared).items()}
    return found


def _agree(one: Work, other: Work) -> bool:
    """Whether they differ only in what the one who lacks it was not asked about."""
    mine, theirs = claims(one), claims(other)
    only_mine, only_theirs = mine - theirs, theirs - mine
    # If each has something that the other lacks, taking either would silently drop some.
    return (
        not (only_mine and only_theirs)
        and all(_is_silent(other, claim) for claim in only_mine)
        and all(_is_silent(one, claim) for claim in only_theirs)
    )


def _is_silent(work: Work, claim: Span | Relation) -> bool:
    if isinstance(claim, Relation):
        return claim.name not in work.answered or not {claim.head.label, claim.tail.label}.isdisjoint(
            work.unknown_labels
        )
    within = (span.start <= claim.start and claim.end <= span.end for span in work.spans)
    return claim.label in work.unknown_labels or (INNER not in work.answered and any(within))
