"""Finding texts that repeat one another, exactly or nearly, and splits that never part them.

A text is the set of its pairs of neighbouring tokens, and two texts are repeats when the Jaccard
similarity of their sets is high. A MinHash sketch estimates it: two sketches agree in a given place
with just that probability. Only sketches that agree in a whole band of places are ever compared.
"""

import sys
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from spanloom.core.text.folding import fold
from spanloom.core.text.tokens import code_points, tokenize

SKETCH_SIZE = 64
SIMILARITY = 0.8

Sketches = NDArray[np.uint16]
Indices = NDArray[np.int64]

_NEIGHBOURS = 3  # how many earlier sketches with the same key each one is compared with
_SLICE = 100_000  # characters sketched at a time, so that the arrays stay in the processor's cache
_EMPTY = np.iinfo(np.uint64).max
_WEIGHTS = np.zeros(sys.maxunicode + 1, np.uint64)  # filled as characters turn up


def repeat_groups(texts: Sequence[str]) -> Indices:
    """For each text, the index of the first text of its group of repeats: its own if it has none."""
    return group(sketch(texts))


def folds(texts: Sequence[str], count: int, seed: int) -> Indices:
    """A fold for each text, with the folds as even as whole groups of repeats allow."""
    groups, sizes = _shuffled_groups(texts, seed)
    fold_of, filled = np.zeros(len(sizes), np.int64), [0] * count
    for index in np.argsort(-sizes, kind="stable").tolist():
        fold_of[index] = emptiest = filled.index(min(filled))
        filled[emptiest] += int(sizes[index])
    return fold_of[groups]


def hold_out(texts: Sequence[str], share: float, seed: int) -> NDArray[np.bool_]:
    """Whether each text is among about that share of them, held out for a test with all its repeats."""
    groups, sizes = _shuffled_groups(texts, seed)
    held, room = np.zeros(len(sizes), bool), max(round(share * len(texts)), 1 if share else 0)
    for index, size in enumerate(sizes.tolist()):
        if size <= room and size < len(texts):
            held[index] = True
            room -= size
    return held[groups]


def sketch(texts: Sequence[str]) -> Sketches:
    """A row for each text. Projects store these, so the way they are computed can never change."""
    slices = np.cumsum([len(text) for text in texts]) // _SLICE
    edges = [0, *(np.flatnonzero(np.diff(slices)) + 1).tolist(), len(texts)]
    return np.concatenate([_sketch(texts[first:stop]) for first, stop in pairwise(edges)])


def resembles(one: Sketches, others: Sketches) -> bool:
    """Whether one sketch's text repeats that of any of the others."""
    return bool(((others == one).sum(axis=1) >= SIMILARITY * SKETCH_SIZE).any())


def repeating(texts: Sequence[str], others: Sequence[str]) -> NDArray[np.bool_]:
    """Whether each text is in a group of repeats with one of the others."""
    repeats: NDArray[np.bool_] = repeat_groups([*others, *texts])[len(others) :] < len(others)
    return repeats


def group(sketches: Sketches) -> Indices:
    """For each sketch, the first of all those that a chain of close pairs ties it to."""
    firsts = np.arange(len(sketches))
    # A band is four places, read as one 64-bit key. A pair at 0.8 shares none of the 16 once in 4,600.
    for keys in sketches.view(np.uint64).T:
        order = keys.argsort(kind="stable")
        ranked = keys[order]
        for distance in range(1, _NEIGHBOURS + 1):
            shared = np.flatnonzero(ranked[:-distance] == ranked[distance:])
            one, other = order[shared], order[shared + distance]
            apart = firsts[one] != firsts[other]
            one, other = one[apart], other[apart]
            close = (sketches[one] == sketches[other]).sum(axis=1) >= SIMILARITY * SKETCH_SIZE
            firsts = _joined(firsts, one[close], other[close])
    return firsts


def _shuffled_groups(texts: Sequence[str], seed: int) -> tuple[Indices, Indices]:
    """Each text's group, with the groups numbered at random, and the size of each."""
    firsts, groups = np.unique(repeat_groups(texts), return_inverse=True)
    groups = np.random.default_rng(seed).permutation(len(firsts))[groups]
    return groups, np.bincount(groups)


def _joined(firsts: Indices, one: Indices, other: Indices) -> Indices:
    """Union-find on arrays: hook each pair's later group to the earlier, then flatten the chains."""
    while (firsts[one] != firsts[other]).any():
        np.minimum.at(firsts, np.maximum(firsts[one], firsts[other]), np.minimum(firsts[one], firsts[other]))
        while (firsts[firsts] != firsts).any():
            firsts = firsts[firsts]
    return firsts


def _sketch(texts: Sequence[str]) -> Sketches:
    """One-permutation MinHash: a pair's hash chooses its place, and each place keeps its least hash."""
    owners, hashes = _pairs(texts)
    least = np.full((len(texts), SKETCH_SIZE), _EMPTY)
    np.minimum.at(least.ravel(), owners * SKETCH_SIZE + (hashes % SKETCH_SIZE).astype(np.int64), hashes)
    # A short text leaves places empty. Each borrows from the first filled one in an order of its own.
    rows, places = np.nonzero(least == _EMPTY)
    filled = least.copy()
    for donors in _DONORS:
        if not len(rows):
            break
        filled[rows, places] = borrowed = least[rows, donors[places]]
        rows, places = rows[borrowed == _EMPTY], places[borrowed == _EMPTY]
    sketches: Sketches = (filled >> 8).astype(np.uint16)
    return sketches


def _pairs(texts: Sequence[str]) -> tuple[Indices, NDArray[np.uint64]]:
    """Every pair of neighbouring tokens: the text it is in, and its hash. A dot opens each text."""
    whole = "".join([f". {text}\n" for text in texts])
    tokens = tokenize(whole)
    sums = np.r_[np.uint64(0), _weights(code_points(whole)).cumsum()]
    words = _mixed(sums[tokens.ends] - sums[tokens.starts])
    ends = tokens.starts.searchsorted(np.cumsum([len(text) + 3 for text in texts]))
    return np.repeat(np.arange(len(texts)), np.diff(ends, prepend=0)), _mixed(words * 3 + np.roll(words, -1))


def _weights(points: NDArray[np.uint32]) -> NDArray[np.uint64]:
    """Numbers whose sum over a token is the same whatever its case, width or composition."""
    weights = _WEIGHTS.take(points)
    if not weights.all():
        for point in np.unique(points[weights == 0]).tolist():
            parts = code_points(unicodedata.normalize("NFD", fold(chr(point))))
            _WEIGHTS[point] = _mixed(_mixed(parts.astype(np.uint64))).sum()
        weights = _WEIGHTS.take(points)
    return weights


def _mixed(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    values = (values ^ (values >> 31)) * 0x9E3779B97F4A7C15
    return (values ^ (values >> 32)).astype(np.uint64, copy=False)


_DONORS = _mixed(_mixed(np.arange(SKETCH_SIZE**2, dtype=np.uint64))).reshape(SKETCH_SIZE, -1).argsort(axis=0)
