"""How far two annotators agree on relations and chains.

A relation is shared if its name, its direction and both its spans are. A chain counts as each pair of
its spans.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from spanloom.core.document import Document
from spanloom.core.learning.evaluation.scores import Counts
from spanloom.core.text.structure import CHAIN, Relation


def link_counts(pairs: Iterable[tuple[Document, Document]]) -> dict[str, Counts]:
    """By a relation's name, or CHAIN."""
    shared, first, second = Counter[str](), Counter[str](), Counter[str]()
    for pair in pairs:
        one, other = map(_links, pair)
        for counter, links in (shared, one & other), (first, one), (second, other):
            counter.update(link.name for link in links)
    return {name: Counts(shared[name], second[name], first[name]) for name in sorted(first | second)}


def _links(document: Document) -> set[Relation]:
    chained = (pair for chain in document.structure.chains for pair in combinations(chain, 2))
    return {*document.structure.relations, *(Relation(later, earlier, CHAIN) for earlier, later in chained)}
