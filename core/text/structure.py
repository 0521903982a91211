"""What a document has beyond one level of spans: spans inside others, relations, and coreference chains."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from spanloom.core.text.spans import Span, Suggestion, overlapping

INNER, CHAIN = ":inner", ":chain"
"""These stand beside the names of relations, none of which starts with a colon."""

Chain = tuple[Span, ...]  # two or more, in order


class Relation(NamedTuple):
    head: Span
    tail: Span
    name: str


class Link(NamedTuple):
    """A relation that is proposed or, under the name CHAIN, that the head corefers with the earlier tail."""

    head: Span
    tail: Span
    name: str
    confidence: float | None = None

    @property
    def relation(self) -> Relation:
        return Relation(self.head, self.tail, self.name)


@dataclass(frozen=True, slots=True)
class Structure:
    """Each part is in order. Links may end at outer spans or inner ones."""

    inner: tuple[Span, ...] = ()  # all that `nest` leaves off the outer level; they may overlap
    relations: tuple[Relation, ...] = ()
    chains: tuple[Chain, ...] = ()
    # What a done document was looked through for: INNER, CHAIN and relations' names. Nothing else.
    answered: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.inner or self.relations or self.chains)


@dataclass(frozen=True, slots=True)
class SuggestedStructure:
    inner: tuple[Suggestion, ...] = ()  # in order; they overlap spans or suggestions, and maybe one another
    links: tuple[Link, ...] = ()  # between spans or suggestions, outer or inner

    def __bool__(self) -> bool:
        return bool(self.inner or self.links)


def places_of(link: Relation | Link) -> tuple[int, int, int, int, str]:
    """What a rejection is of. It outlasts a change of either end's label."""
    return *link.head[:2], *link.tail[:2], link.name


def is_flat(spans: Sequence[Span]) -> bool:
    """Of spans that are in order."""
    return all(one.end <= following.start for one, following in pairwise(spans))


def nest(spans: Iterable[Span]) -> list[tuple[Span, ...]]:
    """The spans in one or more flat levels. From the longest down, each goes in the first that has room."""
    ordered = sorted(set(spans))
    if is_flat(ordered):
        return [tuple(ordered)]
    levels: list[list[Span]] = []
    for span in sorted(ordered, key=lambda span: span.start - span.end):
        for level in levels:
            if not (taken := overlapping(level, span.start, span.end)):
                level.insert(taken.start, span)
                break
        else:
            levels.append([span])
    return list(map(tuple, levels))


def outer_and_inner(spans: Iterable[Span]) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
    outer, *lower = nest(spans)
    return outer, tuple(sorted(span for level in lower for span in level))


def chains_of(groups: Iterable[Collection[Span]]) -> tuple[Chain, ...]:
    """Groups that share a span are one chain, and a span alone is none."""
    chain_of: dict[Span, set[Span]] = {}
    for group in groups:
        whole = set(group).union(*(chain_of[span] for span in group if span in chain_of))
        chain_of |= dict.fromkeys(whole, whole)
    distinct = {id(chain): chain for chain in chain_of.values()}
    return tuple(sorted(tuple(sorted(chain)) for chain in distinct.values() if len(chain) > 1))


def with_links(
    relations: Iterable[Relation], chains: Iterable[Chain], links: Collection[Link | Relation]
) -> tuple[tuple[Relation, ...], tuple[Chain, ...]]:
    more = (Relation(*link[:3]) for link in links if link.name != CHAIN)
    pairs = ((link.head, link.tail) for link in links if link.name == CHAIN)
    return tuple(sorted({*relations, *more})), chains_of([*chains, *pairs])


def followed(
    relations: Iterable[Relation], chains: Iterable[Chain], heirs: Mapping[Span, Span]
) -> tuple[tuple[Relation, ...], tuple[Chain, ...]]:
    """The links, with each span replaced by its heir. Those of a span that has none go."""
    moved = {
        Relation(heirs[head], heirs[tail], name)
        for head, tail, name in relations
        if head in heirs and tail in heirs and heirs[head] != heirs[tail]
    }
    return tuple(sorted(moved)), chains_of(
        [heirs[span] for span in chain if span in heirs] for chain in chains
    )


def heirs_of(before: Collection[Span], after: Collection[Span]) -> dict[Span, Span]:
    """What each span has become: itself, or the new one that shares the most of it, as after a resize."""
    new, heirs = sorted(set(after) - set(before)), {span: span for span in set(before).intersection(after)}
    gone = set(before) - heirs.keys()
    shared = [
        (-common, old, heir)
        for old in gone
        for heir in new
        if (common := min(old.end, heir.end) - max(old.start, heir.start)) > 0
    ]
    for _, old, heir in sorted(shared):
        heirs.setdefault(old, heir)
    return heirs
