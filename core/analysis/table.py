"""Records by columns. A row is known by its document's id, so reading it again changes no other."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from spanloom.core.analysis.blocks import (
    DOCUMENT,
    IMPORTED,
    NOTES,
    ORIGIN,
    REPEAT_OF,
    SOURCE,
    WORDS,
    Block,
    Ids,
    Part,
    cell_text,
)
from spanloom.core.analysis.columns import Mask, TableColumn, TextColumn
from spanloom.core.extraction.parsers import ColumnKind
from spanloom.core.messages import Message


class Table:
    """`columns` are those of the parsers and the labels. The imported ones are added as they turn up."""

    def __init__(
        self,
        columns: Mapping[str, TableColumn],
        sources: Mapping[str, str] = {},
        say: Callable[[Message], str] = str,
    ) -> None:
        self.columns: dict[str, TableColumn] = {
            DOCUMENT: TableColumn(),
            REPEAT_OF: TableColumn(),
            SOURCE: TextColumn(ColumnKind.CATEGORY, sources),
            NOTES: TextColumn(ColumnKind.TEXT),
            WORDS: TextColumn(ColumnKind.TEXT),
            **columns,
        }
        self._say = say
        self._present: Mask = np.zeros(0, np.bool_)

    def __contains__(self, id: int) -> bool:
        return id < len(self._present) and bool(self._present[id])

    @property
    def ids(self) -> Ids:
        return np.flatnonzero(self._present)

    def texts(self, key: str) -> TextColumn:
        column = self.columns[key]
        assert isinstance(column, TextColumn)
        return column

    def reserve(self, last_id: int) -> None:
        if last_id >= len(self._present):
            size = max(last_id + 1, len(self._present) * 3 // 2)
            self._present = np.pad(self._present, (0, size - len(self._present)))
            for column in self.columns.values():
                column.grow(size)

    def put(self, block: Block) -> None:
        """Add rows, or replace all of them but their `repeat_of`."""
        self.reserve(int(block.ids.max(initial=0)))
        self._present[block.ids] = True
        for key in block.parts:
            if key.startswith(IMPORTED) and key not in self.columns:
                self.columns[key] = TextColumn(may_be_numbers=True)
                self.columns[key].grow(len(self._present))
        parts = block.parts | {NOTES: self._notes(block)}
        for key, column in self.columns.items():
            if key != REPEAT_OF:
                column.clear(block.ids)
            if key in parts:
                column.put(parts[key])

    def drop(self, ids: Ids | Sequence[int]) -> None:
        self._present[np.isin(np.arange(len(self._present)), ids)] = False

    def set_repeats(self, repeats: Ids, firsts: Ids) -> None:
        cells = self.columns[REPEAT_OF].cells
        cells[:] = np.nan
        cells[repeats] = firsts

    def repeats_among(self, ids: Ids) -> dict[int, int]:
        column = self.columns[REPEAT_OF]
        repeats = ids[column.filled(ids)]
        return dict(zip(repeats.tolist(), column.numbers(repeats).astype(int).tolist(), strict=True))

    def sorted(self, ids: Ids, key: str, descending: bool = False) -> Ids:
        """Empty cells go last either way, and equal ones keep their order."""
        column = self.columns[key]
        keys = column.sort_keys(ids)
        if key == SOURCE:
            keys = 2 * keys + column.origins["confidence"][ids]
        return ids[np.argsort(-keys if descending else keys, kind="stable")]

    def _notes(self, block: Block) -> Part:
        entries = [cell_text("; ".join(map(self._say, notes))) for notes in block.notes.values()]
        return Part(np.array(list(block.notes), np.int64), entries, np.zeros(len(entries), ORIGIN))
