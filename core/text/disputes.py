"""Bringing several versions of a document together, one difference at a time."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from spanloom.core.text.spans import Span
from spanloom.core.text.structure import Chain, Relation, chains_of, followed, heirs_of


class Side(NamedTuple):
    name: str
    spans: tuple[Span, ...]  # of every level
    relations: tuple[Relation, ...] = ()
    chains: tuple[Chain, ...] = ()

    def between(self, ends: Sequence[Span]) -> list[Relation]:
        return [one for one in self.relations if {one.head, one.tail} == set(ends)]

    def chain_of(self, span: Span) -> Chain:
        return next((chain for chain in self.chains if span in chain), (span,))

    def antecedents(self, span: Span) -> list[Span]:
        return [other for other in self.chain_of(span) if other < span]


class Matter(Enum):
    SPANS = auto()  # overlapping ones, each of which only one side has
    RELATIONS = auto()  # between two spans, in either direction
    CHAIN = auto()  # which earlier spans one span corefers with


class Difference(NamedTuple):
    matter: Matter
    spans: tuple[Span, ...]

    @property
    def place(self) -> Span:
        return Span(self.spans[0].start, max(span.end for span in self.spans), "")


class Settling:
    """The first two versions are compared. Once they are the same, they meet the third as one."""

    def __init__(self, versions: Sequence[Side]) -> None:
        self.versions = list(versions)
        self._unite()

    def differences(self) -> list[Difference]:
        """Those in spans come first, since a link goes wherever its ends go."""
        if len(self.versions) < 2:
            return []
        one, other = self.versions[:2]
        return [*_in_spans(one, other), *_in_relations(one, other), *_in_chains(one, other)]

    def take(self, side: int) -> None:
        """Decide the first difference as that one of the two has it."""
        matter, spans = self.differences()[0]
        taken, other = self.versions[side], self.versions[1 - side]
        if matter is Matter.SPANS:
            marked = tuple(sorted(set(other.spans) ^ set(spans)))
            heirs = heirs_of(other.spans, marked)
            other = Side(other.name, marked, *followed(other.relations, other.chains, heirs))
        elif matter is Matter.RELATIONS:
            related = set(other.relations).difference(other.between(spans)).union(taken.between(spans))
            other = other._replace(relations=tuple(sorted(related)))
        else:
            # The later spans that both sides chain to this one move with it.
            moved = set(taken.chain_of(spans[0])).intersection(other.chain_of(spans[0]))
            rest = (set(chain) - moved for chain in other.chains)
            other = other._replace(chains=chains_of([*rest, moved.union(taken.antecedents(spans[0]))]))
        self.versions[1 - side] = other
        self._unite()

    def _unite(self) -> None:
        while self.versions[1:] and not self.differences():
            first, second = self.versions[:2]
            self.versions[:2] = [first._replace(name=f"{first.name} + {second.name}")]


def _in_spans(one: Side, other: Side) -> list[Difference]:
    groups: list[list[Span]] = []
    reach = 0
    for span in sorted(set(one.spans) ^ set(other.spans)):
        if span.start >= reach:
            groups.append([])
        groups[-1].append(span)
        reach = max(reach, span.end)
    return [Difference(Matter.SPANS, tuple(group)) for group in groups]


def _in_relations(one: Side, other: Side) -> list[Difference]:
    shared = set(one.spans).intersection(other.spans)
    pairs = {tuple(sorted((head, tail))) for head, tail, _ in set(one.relations) ^ set(other.relations)}
    return [Difference(Matter.RELATIONS, pair) for pair in sorted(pairs) if shared.issuperset(pair)]


def _in_chains(one: Side, other: Side) -> list[Difference]:
    """A span counts if either side gives it an antecedent, and they have none in common."""
    shared, found = set(one.spans).intersection(other.spans), []
    for span in sorted({span for chain in (*one.chains, *other.chains) for span in chain} & shared):
        first, second = (shared.intersection(side.antecedents(span)) for side in (one, other))
        if (first or second) and first.isdisjoint(second):
            found.append(Difference(Matter.CHAIN, (span,)))
    return found
