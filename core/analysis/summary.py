"""The count, median and quartiles of one column, for each group of rows that share a value in another."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, floor, log10

import numpy as np

from spanloom.core.analysis.blocks import Ids
from spanloom.core.analysis.columns import Floats, TableColumn, TextColumn
from spanloom.core.analysis.filters import Condition
from spanloom.core.extraction.parsers import ColumnKind

_SINGLE = 15  # so many different numbers are each a group of their own
_RANGES = 10  # about how many ranges any more are put into
_SKEWED = 20  # from this ratio of high to low, ranges widen as they rise
_ROUND = (1, 2, 5)


@dataclass(frozen=True, slots=True)
class GroupSummary:
    """Each array has a row for a group."""

    condition: Callable[[int], Condition]  # that the rows of a group meet
    sort_keys: Floats  # of the groups themselves; NaN for that of the empty cells
    counts: Ids
    with_value: Ids
    quartiles: Floats  # lower, median and upper; NaN where no row has a value


def summarise(ids: Ids, by: TableColumn | None, of: TableColumn | None) -> GroupSummary:
    """With no column to group by, all the rows are one group."""
    keys, condition_of = _grouping(ids, by)
    sort_keys, examples, groups = np.unique(keys, return_index=True, return_inverse=True)
    values = of.numbers(ids) if of else np.full(len(ids), np.nan)
    known = ~np.isnan(values)
    with_value = np.bincount(groups[known], minlength=len(sort_keys))

    def condition(group: int) -> Condition:
        return Condition(filled=False) if np.isnan(sort_keys[group]) else condition_of(int(examples[group]))

    quartiles = _quartiles(values[known], groups[known], with_value)
    return GroupSummary(condition, sort_keys, np.bincount(groups), with_value, quartiles)


def range_edges(numbers: Floats) -> list[float]:
    """Round numbers that cut up all but the outliers, which fall below the first or from the last up."""
    low, high = np.quantile(numbers, [0.05, 0.95]).tolist()
    if low == high:
        low, high = float(numbers.min()), float(numbers.max())
    if low > 0 and high / low >= _SKEWED:
        return [edge for edge in _round_numbers(low, high) if low < edge <= high]
    step = round_step((high - low) / _RANGES)
    return [round(n * step, 12) for n in range(floor(low / step) + 1, floor(high / step) + 1)]


def round_step(least: float) -> float:
    return next(step for step in _round_numbers(least, 10 * least) if step >= least)


def _round_numbers(low: float, high: float) -> list[float]:
    powers = range(floor(log10(low)), ceil(log10(high)) + 1)
    return [float(f"{digit}e{power}") for power in powers for digit in _ROUND]


def _grouping(ids: Ids, column: TableColumn | None) -> tuple[Floats, Callable[[int], Condition]]:
    """A key that the rows of a group share, and a function from a row's place to its group's condition."""
    if column is None:
        return np.zeros(len(ids)), lambda place: Condition()
    keys = column.sort_keys(ids)
    if isinstance(column, TextColumn) and column.kind is not ColumnKind.NUMBER:
        codes, texts = column.codes(ids), column.texts
        return keys, lambda place: Condition(values=frozenset([texts[codes[place]]]))
    empty = np.isnan(keys)
    if len(np.unique(keys[~empty])) <= _SINGLE:
        return keys, lambda place: Condition(float(keys[place]), float(keys[place]))
    edges = range_edges(keys[~empty])
    ranges, bounds = np.searchsorted(edges, keys, side="right"), [None, *edges, None]
    return (
        np.where(empty, np.nan, ranges),
        lambda place: Condition(bounds[ranges[place]], bounds[ranges[place] + 1], under=True),
    )


def _quartiles(values: Floats, groups: Ids, sizes: Ids) -> Floats:
    """As Excel's QUARTILE.INC: quantile q of n sorted values lies at q(n - 1), between its neighbours."""
    by_value = np.argsort(values)
    ordered = values[by_value[np.argsort(groups[by_value], kind="stable")]]
    quartiles, some = np.full((len(sizes), 3), np.nan), sizes > 0
    starts = np.cumsum(sizes) - sizes
    places = starts[some, None] + (sizes[some, None] - 1) * np.array([0.25, 0.5, 0.75])
    below, above = ordered[np.floor(places).astype(int)], ordered[np.ceil(places).astype(int)]
    quartiles[some] = below + (above - below) * (places % 1)
    return quartiles
