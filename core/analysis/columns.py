"""One column of a table. Its arrays are indexed by the documents' ids."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from spanloom.core.analysis.blocks import ORIGIN, SORT_KEY_BYTES, CellText, Flag, Ids, Part, cell_text
from spanloom.core.extraction.parsers import ColumnKind, Value

Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]

_LISTED, _SHORT = 200, 60  # a text column with so few values, of so few characters, is a category
_SCANNED = 4_000  # texts searched in one step
_SEARCHES = 4  # whose results are kept


class TableColumn:
    """Holds a number for each cell, and NaN for an empty one."""

    def __init__(self) -> None:
        self.cells: Floats = np.zeros(0)
        self.origins: NDArray[np.void] = np.zeros(0, ORIGIN)

    @property
    def kind(self) -> ColumnKind:
        return ColumnKind.NUMBER

    def grow(self, size: int) -> None:
        cells, origins = np.full(size, np.nan), np.zeros(size, ORIGIN)
        cells[: len(self.cells)], origins[: len(self.cells)] = self.cells, self.origins
        self.cells, self.origins = cells, origins

    def clear(self, ids: Ids) -> None:
        self.cells[ids], self.origins[ids] = np.nan, 0

    def put(self, part: Part) -> None:
        self.cells[part.ids], self.origins[part.ids] = self._stored(part.values), part.origins

    def value(self, id: int) -> Value | None:
        number = float(self.cells[id])
        return None if np.isnan(number) else int(number) if number.is_integer() else number

    def numbers(self, ids: Ids) -> Floats:
        return self.cells[ids]

    def sort_keys(self, ids: Ids) -> Floats:
        return self.numbers(ids)

    def filled(self, ids: Ids) -> Mask:
        return ~np.isnan(self.cells[ids])

    def doubtful(self, ids: Ids, sure: float) -> Mask:
        confidence, noted = self.origins["confidence"][ids], self.origins["flags"][ids] & Flag.NOTED.value
        doubtful: Mask = (noted > 0) | ((confidence > 0) & (confidence < sure))
        return doubtful

    def _stored(self, values: Sequence[CellText | float | None]) -> list[float]:
        return [np.nan if one is None else one.number if isinstance(one, CellText) else one for one in values]


class TextColumn(TableColumn):
    """Holds each cell as the code of its text. Texts are only added, so what is known of one stays true.

    With no `kind` it goes by the texts. `titles` are shown, searched and sorted in place of some of them.
    """

    def __init__(
        self, kind: ColumnKind | None = None, titles: Mapping[str, str] = {}, may_be_numbers: bool = False
    ) -> None:
        super().__init__()
        self.titles, self.texts = titles, list[str]()
        self._kind, self._numeric, self._longest = kind, may_be_numbers, 0
        self._codes: dict[str, int] = {}
        self._forms: list[str] = []
        self._numbers: list[float] = []
        self._sort_keys = bytearray()
        self._ranks: Floats = np.zeros(0)
        self._matches: dict[str, bytearray] = {}  # for a needle, whether each text so far holds it

    @property
    def kind(self) -> ColumnKind:
        if self._numeric and self.texts:
            return ColumnKind.NUMBER
        few = len(self.texts) <= _LISTED and self._longest <= _SHORT
        return self._kind or (ColumnKind.CATEGORY if few else ColumnKind.TEXT)

    def value(self, id: int) -> Value | None:
        return None if np.isnan(self.cells[id]) else self.texts[int(self.cells[id])]

    def codes(self, ids: Ids) -> Ids:
        """An empty cell has -1."""
        return np.nan_to_num(self.cells[ids], nan=-1).astype(np.int64)

    def numbers(self, ids: Ids) -> Floats:
        return np.array([*self._numbers, np.nan])[self.codes(ids)]

    def sort_keys(self, ids: Ids) -> Floats:
        if self.kind is ColumnKind.NUMBER:
            return self.numbers(ids)
        if len(self._ranks) != len(self.texts) + 1:
            order = np.frombuffer(bytes(self._sort_keys), f"S{SORT_KEY_BYTES}").argsort(kind="stable")
            self._ranks = np.full(len(order) + 1, np.nan)
            self._ranks[order] = np.arange(len(order))
        return self._ranks[self.codes(ids)]

    def among(self, ids: Ids, texts: frozenset[str]) -> Mask:
        return np.isin(self.codes(ids), [self._codes[text] for text in texts if text in self._codes])

    def holding(self, ids: Ids, needle: str) -> Mask:
        """`needle` is in its search form."""
        for _ in self.search(needle):
            pass
        return np.frombuffer(self._matches[needle] + b"\0", np.bool_)[self.codes(ids)]

    def search(self, needle: str) -> Iterator[None]:
        """Do the work of `holding` ahead, in short steps."""
        found = self._matches[needle] = self._matches.pop(needle, bytearray())
        if len(self._matches) > _SEARCHES:
            del self._matches[next(iter(self._matches))]
        while len(found) < len(self._forms):
            found.extend([needle in form for form in self._forms[len(found) : len(found) + _SCANNED]])
            if len(found) < len(self._forms):
                yield

    def counts(self, ids: Ids, most: int) -> list[tuple[str, int]]:
        """The commonest texts first."""
        counts = np.bincount(self.codes(ids) + 1)[1:]
        commonest = np.argsort(-counts, kind="stable")[:most]
        return [(self.texts[code], int(counts[code])) for code in commonest if counts[code]]

    def _stored(self, values: Sequence[CellText | float | None]) -> list[float]:
        return [
            np.nan if one is None else self._code(one if isinstance(one, CellText) else cell_text(str(one)))
            for one in values
        ]

    def _code(self, entry: CellText) -> int:
        code = self._codes.setdefault(entry.text, len(self.texts))
        if code == len(self.texts):
            if entry.text in self.titles:
                entry = cell_text(entry.text, self.titles[entry.text])
            self.texts.append(entry.text)
            self._forms.append(entry.form)
            self._sort_keys += entry.sort_key.ljust(SORT_KEY_BYTES, b"\0")
            self._longest = max(self._longest, len(entry.text))
            self._numbers.append(entry.number)
            self._numeric = self._numeric and not np.isnan(entry.number)
        return code
