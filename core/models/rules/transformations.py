"""Transformation-based learning: finding, in order, the rules that mend the most wrong tags."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.features.batch import mix
from spanloom.core.features.index import Index, Keys
from spanloom.core.messages import Progress
from spanloom.core.models.decoding.trellis import Integers
from spanloom.core.models.hmm.lexicon import count_pairs
from spanloom.core.text.tokens import Offsets

COLUMNS = ("tag", "word", "shape", "ending")

_TEMPLATES = """
    tag-1, tag+1, tag-2, tag+2, tag-2 tag-1, tag-1 tag+1, tag+1 tag+2,
    word+0, word-1, word+1, word-2, word+2, word-1 word+0, word+0 word+1, word-2 word-1, word+1 word+2,
    tag-1 word+0, word+0 tag+1, tag-1 word+0 tag+1, tag-2 word+0, word+0 tag+2,
    tag-1 word-1, tag+1 word+1, tag-1 word+1, word-1 tag+1,
    tag-1 shape+0, shape+0 tag+1, word-1 shape+0, shape+0 word+1, tag-1 shape+0 shape+1, tag-1 shape+0 tag+1,
    tag-1 ending+0, ending+0 tag+1
"""
_REACH = 2  # the furthest that a template looks
_CONDITIONS = 3  # in a rule; one that has fewer repeats its last
_OUTSIDE = -1  # the value of every column outside a document
_LEAST_GAIN = 2
_MOST_RULES = 2000
_TRIED = 400  # rules between two countings


class TagTable(NamedTuple):
    """A row for each column, the tags first. Documents stand apart, so that no template reads across."""

    cells: Integers
    places: Offsets  # of the tokens

    @classmethod
    def of(cls, tags: Integers, columns: NDArray[np.integer], bounds: Offsets) -> "TagTable":
        places = np.arange(len(tags)) + _REACH * np.arange(1, len(bounds)).repeat(np.diff(bounds))
        cells = np.full((len(COLUMNS), len(tags) + _REACH * len(bounds)), _OUTSIDE, np.int32)
        cells[0, places], cells[1:, places] = tags, columns
        return cls(cells, places)


class Transformations:
    def __init__(self, table: Integers, scores: Integers) -> None:
        self.table = table  # a rule's conditions as (column, offset, value), and last (old tag, new tag, 0)
        self.scores = scores  # how many tags it mended in training, and how many it spoiled

    def __iter__(self) -> Iterator[tuple[int, int, list[tuple[int, ...]]]]:
        for *conditions, (old, new, _) in self.table.tolist():
            yield old, new, list(dict.fromkeys(map(tuple, conditions)))

    def precisions(self) -> NDArray[np.float64]:
        precisions: NDArray[np.float64] = self.scores[:, 0] / (self.scores.sum(axis=1) + 2)
        return precisions

    def renumber_values(self) -> Integers:
        """Number from 0 the values, other than tags, that the rules name. Returns their old numbers."""
        columns, values = self.table[:, :-1, 0], self.table[:, :-1, 2]
        named = (columns > 0) & (values != _OUTSIDE)
        used, values[named] = np.unique(values[named], return_inverse=True)
        return used

    def apply(self, tag_table: TagTable, fixed: NDArray[np.bool_]) -> tuple[Integers, Integers]:
        """The corrected tags, and the rule that last changed each, or -1. Fixed tokens stay as they are."""
        free, changer = (
            np.zeros(tag_table.cells.shape[1], bool),
            np.full(tag_table.cells.shape[1], -1, np.int32),
        )
        free[tag_table.places] = ~fixed
        _apply(tag_table.cells, self.table, free, changer)
        return tag_table.cells[0, tag_table.places], changer[tag_table.places]


def learn_transformations(tag_table: TagTable, gold: Integers, progress: Progress) -> Transformations:
    """Counting is slow, so each count serves for many rules, which are checked again as they come."""
    cells, rules, scores = tag_table.cells, list[Integers](), list[tuple[int, int]]()
    right, found = np.full(cells.shape[1], _OUTSIDE, np.int32), np.empty(cells.shape[1], np.int64)
    right[tag_table.places], first_gain = gold, 0
    while len(rules) < _MOST_RULES:
        candidates, gains = _candidates(tag_table, right)
        if not len(gains):
            break
        first_gain = first_gain or gains[0]
        progress(1 - np.log(gains[0]) / np.log(first_gain))
        for rule, gain in zip(candidates, gains, strict=True):
            if gain < gains[0] / 3 or len(rules) == _MOST_RULES:  # earlier rules have made better ones by now
                break
            hits = found[: _matches(cells, rule, found)]
            mended, spoiled = np.sum(right[hits] == rule[-1, 1]), np.sum(right[hits] == rule[-1, 0])
            if mended - spoiled >= max(_LEAST_GAIN, 0.8 * gain):
                cells[0, hits] = rule[-1, 1]
                rules.append(rule)
                scores.append((mended, spoiled))
    table = np.array(rules, np.int32).reshape(-1, _CONDITIONS + 1, 3)
    return Transformations(table, np.array(scores, np.int32).reshape(-1, 2))


def _candidates(tag_table: TagTable, right: Integers) -> tuple[Integers, NDArray[np.float32]]:
    """The best rules that some wrong tag suggests, and what each would gain now."""
    cells, places = tag_table
    wrong = cells[0, places] != right[places]
    errors, sound, rules, gains = places[wrong], places[~wrong], [], []
    for template in map(_parse, _TEMPLATES.split(",")):
        index = Index(np.zeros(0, np.uint64))
        contexts = index.add(_contexts(cells, template, errors))
        example = np.zeros(len(index), np.int64)
        example[contexts] = errors
        context, new, mended = count_pairs(contexts, right[errors], 2**31)
        gain = (
            mended - np.bincount(index.find(_contexts(cells, template, sound)), minlength=len(index))[context]
        )
        best = np.argsort(-gain, kind="stable")[: min(_TRIED, np.sum(gain >= _LEAST_GAIN))]
        at, made = example[context[best]], np.zeros((len(best), _CONDITIONS + 1, 3), np.int32)
        made[:, :-1, :2], made[:, :-1, 2] = template, cells[template[:, 0], at[:, None] + template[:, 1]]
        made[:, -1, 0], made[:, -1, 1] = cells[0, at], new[best]
        rules.append(made)
        gains.append(gain[best])
    order = np.argsort(-np.concatenate(gains), kind="stable")[:_TRIED]
    return np.concatenate(rules)[order], np.concatenate(gains)[order]


def _parse(template: str) -> Offsets:
    parts = [(COLUMNS.index(part[:-2]), int(part[-2:])) for part in template.split()]
    return np.array(parts + parts[-1:] * (_CONDITIONS - len(parts)))


@kernel
def _contexts(cells: Integers, template: Offsets, places: Offsets) -> Keys:
    """A key for the tag at each place together with what the template reads there."""
    keys = np.empty(len(places), np.uint64)
    for at, i in enumerate(places):
        key = mix(np.uint64(11 << 40), np.uint64(cells[0, i]))
        for part in range(_CONDITIONS):
            key = mix(key, np.uint64(cells[template[part, 0], i + template[part, 1]] + 2))
        keys[at] = key
    return keys


@kernel
def _matches(cells: Integers, rule: Integers, found: Offsets) -> int:
    """List where a rule applies. Three rows compared in step run many tokens at a time."""
    length = cells.shape[1] - 2 * _REACH
    tags, old = cells[0, _REACH:], rule[-1, 0]
    one, two, three = (
        cells[rule[0, 0], _REACH + rule[0, 1] :],
        cells[rule[1, 0], _REACH + rule[1, 1] :],
        cells[rule[2, 0], _REACH + rule[2, 1] :],
    )
    a, b, c = rule[0, 2], rule[1, 2], rule[2, 2]
    hits = np.empty(max(length, 0), np.bool_)
    for i in range(length):
        hits[i] = (tags[i] == old) & (one[i] == a) & (two[i] == b) & (three[i] == c)
    count = 0
    for i in range(length):
        if hits[i]:
            found[count], count = _REACH + i, count + 1
    return count


@kernel
def _apply(cells: Integers, table: Integers, free: NDArray[np.bool_], changer: Integers) -> None:
    found = np.empty(cells.shape[1], np.int64)
    for number in range(len(table)):
        for i in found[: _matches(cells, table[number], found)]:
            if free[i]:
                cells[0, i], changer[i] = table[number, -1, 1], number
