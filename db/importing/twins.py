"""The stored documents that share a text, indexed so that a row finds its own among any number of them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

_Names = frozenset[str]
_Cells = frozenset[tuple[str, str]]  # column names, each with its value


@dataclass(frozen=True, slots=True)
class Stored:
    id: int
    uuid: str | None
    digest: int
    columns: Mapping[str, object] | None


class Twins:
    """A row fits a document if they agree in every column that both have. Documents come in order of id."""

    def __init__(self) -> None:
        self._by_names: dict[_Names, list[Stored]] = defaultdict(list)
        # For the documents with certain columns, an index on each set of those that a row has shared.
        self._indexes: dict[_Names, dict[_Names, dict[_Cells, list[Stored]]]] = defaultdict(dict)
        self._passed: dict[Hashable, int] = {}  # how many at the head of a list a source has claimed

    def __len__(self) -> int:
        return sum(map(len, self._by_names.values()))

    def append(self, stored: Stored) -> None:
        names = frozenset(stored.columns or ())
        self._by_names[names].append(stored)
        for shared, index in self._indexes[names].items():
            index[_cells(stored.columns, shared)].append(stored)

    def first_free(self, columns: Mapping[str, object], source: Hashable, claimed: set[int]) -> Stored | None:
        """The oldest document that fits, of those that the row's source has not claimed."""
        free = []
        for names in self._by_names:
            shared = names.intersection(columns)
            cells = _cells(columns, shared)
            if fitting := self._index(names, shared).get(cells):
                at = self._passed.get((source, names, cells), 0)
                while at < len(fitting) and fitting[at].id in claimed:
                    at += 1
                self._passed[source, names, cells] = at
                free += fitting[at : at + 1]
        return min(free, key=lambda stored: stored.id, default=None)

    def _index(self, names: _Names, shared: _Names) -> dict[_Cells, list[Stored]]:
        if shared not in self._indexes[names]:
            index = self._indexes[names][shared] = defaultdict(list)
            for stored in self._by_names[names]:
                index[_cells(stored.columns, shared)].append(stored)
        return self._indexes[names][shared]


def _cells(columns: Mapping[str, object] | None, names: Iterable[str]) -> _Cells:
    return frozenset((name, str((columns or {})[name])) for name in names)
