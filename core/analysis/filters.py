"""Which of a table's rows an analyst has asked for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from spanloom.core.analysis.blocks import NOTES, REPEAT_OF, SOURCE, WORDS, Ids
from spanloom.core.analysis.columns import TableColumn, TextColumn
from spanloom.core.analysis.table import Table
from spanloom.core.text.searching import search_form


@dataclass(frozen=True, slots=True)
class Condition:
    """On one column. A cell must meet every part that is given."""

    low: float | None = None
    high: float | None = None
    under: bool = False  # whether `high` itself is left out
    values: frozenset[str] = frozenset()  # any of them
    contains: str = ""
    filled: bool | None = None
    less_sure_than: float | None = None  # or else a note casts doubt on it

    def __bool__(self) -> bool:
        return replace(self, under=False) != Condition()

    def suits(self, column: TableColumn) -> bool:
        """A parser's column may keep its name when it changes from numbers to texts, or back."""
        if isinstance(column, TextColumn):
            return self.low is None and self.high is None
        return not self.values and not self.contains

    def narrowed(self, group: "Condition") -> "Condition":
        """To one group of a summary of the rows that meet it."""
        low = max((one.low for one in (self, group) if one.low is not None), default=None)
        capped = [one for one in (self, group) if one.high is not None]
        upper = min(capped, key=lambda one: (one.high, not one.under), default=group)
        return replace(group, low=low, high=upper.high, under=upper.under, less_sure_than=self.less_sure_than)

    def kept(self, column: TableColumn, ids: Ids) -> Ids:
        if self.filled is not None:
            ids = ids[column.filled(ids) == self.filled]
        if self.less_sure_than is not None:
            ids = ids[column.doubtful(ids, self.less_sure_than)]
        if self.low is not None:
            ids = ids[column.numbers(ids) >= self.low]
        if self.high is not None:
            numbers = column.numbers(ids)
            ids = ids[numbers < self.high if self.under else numbers <= self.high]
        if isinstance(column, TextColumn):
            if self.values:
                ids = ids[column.among(ids, self.values)]
            if needle := needle_of(self.contains):
                ids = ids[column.holding(ids, needle)]
        return ids


@dataclass(frozen=True, slots=True)
class Filters:
    conditions: Mapping[str, Condition] = field(default_factory=dict)  # by column
    text: str = ""  # in any value or label
    source: str = ""  # one of them, or `notes` for the rows that have some
    without_repeats: bool = False
    wanted: tuple[str, ...] = ()  # of a property's ads, one that fills these columns is kept before others

    def with_condition(self, key: str, condition: Condition) -> "Filters":
        conditions = {**self.conditions, key: condition}
        return replace(self, conditions={key: one for key, one in conditions.items() if one})

    def prepare(self, table: Table) -> Iterator[None]:
        """Search the texts in short steps, after which `passing` is quick."""
        for key, text in [(WORDS, self.text), *((key, one.contains) for key, one in self.conditions.items())]:
            if needle := needle_of(text):
                yield from table.texts(key).search(needle)

    def passing(self, table: Table) -> Ids:
        ids = table.ids
        if self.source == NOTES:
            ids = ids[table.columns[NOTES].filled(ids)]
        elif self.source:
            ids = ids[table.texts(SOURCE).among(ids, frozenset([self.source]))]
        for key, condition in self.conditions.items():
            ids = condition.kept(table.columns[key], ids)
        if needle := needle_of(self.text):
            found = table.texts(WORDS).holding(ids, needle)
            for key, column in table.columns.items():
                if isinstance(column, TextColumn) and column.titles and key != SOURCE:
                    found |= column.holding(ids, needle)
            ids = ids[found]
        return self._one_for_each_property(table, ids) if self.without_repeats else ids

    def _one_for_each_property(self, table: Table, ids: Ids) -> Ids:
        """It chooses among the ads that pass, since a property's first ad may not."""
        firsts = table.columns[REPEAT_OF].numbers(ids)
        properties = np.where(np.isnan(firsts), ids, firsts).astype(np.int64)
        lacking = [~table.columns[key].filled(ids) for key in reversed(self.wanted)]
        order = np.lexsort([*lacking, properties])
        best = np.diff(properties[order], prepend=-1) != 0
        return np.sort(ids[order[best]])


def needle_of(text: str) -> str:
    return search_form(text).strip()
