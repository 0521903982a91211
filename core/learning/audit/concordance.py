"""How a stretch of text was labelled in the other places where it stands, alone and in like contexts."""

import re

import numpy as np
from numpy.typing import NDArray

from spanloom.core.features.batch import Batch, hash_strings, runs
from spanloom.core.models.decoding.tagset import Candidates
from spanloom.core.text.folding import fold
from spanloom.core.text.tokens import Offsets

Hashes = NDArray[np.uint64]

CONTEXTS = ((0, 0), (1, 0), (0, 1), (1, 1), (3, 3))
"""How many tokens must also be the same, before the stretch and after it."""

UNMARKED = -2
"""Stands for a label where no span touches a stretch."""

_BASE = 0x9E3779B97F4A7C15
_LONGEST = 40  # tokens; a longer stretch is taken to stand nowhere else
_NUMBER = re.compile(r"\d+")


class Concordance:
    """Every place that has the text of some stretch. Case and the value of a number make no difference."""

    def __init__(self, batch: Batch, marked: Candidates, asked: Candidates) -> None:
        self._batch = batch
        words = hash_strings([_NUMBER.sub("0", fold(word)) for word in batch.words])[batch.ids]
        # With h(i) = Σ word[k]·B^k for k < i, a stretch hashes to (h(stop) − h(first)) / B^first, mod 2^64.
        powers, self._inverses = (
            np.full(len(words), base, np.uint64).cumprod() for base in (_BASE, pow(_BASE, -1, 2**64))
        )
        self._sums = np.r_[np.uint64(0), (words * powers).cumsum()]
        self._owners = np.repeat(np.arange(len(batch.documents)), np.diff(batch.bounds))
        self._firsts, self._stops = self._find(
            np.r_[marked.firsts, asked.firsts], np.r_[marked.stops, asked.stops]
        )
        self._opened = np.full((2, len(batch)), -1)
        self._opened[:, marked.firsts] = marked.stops, marked.labels
        self._covered = np.r_[
            0, np.bincount(runs(marked.firsts, marked.stops)[0], minlength=len(batch)).cumsum()
        ]
        self._labels = self._label_at(self._firsts, self._stops)

    def usual(self) -> Candidates:
        """Each place with the label that its text has in half or more of the other places like it."""
        found = []
        for context in CONTEXTS:
            keys = self._keys(self._firsts, self._stops, context)
            _, group, sizes = np.unique(keys, return_inverse=True, return_counts=True)
            width = self._labels.max(initial=0) + 1
            cells, counts = np.unique((group * width + self._labels)[self._labels >= 0], return_counts=True)
            for order in (counts.argsort(kind="stable"), counts.argsort(kind="stable")[::-1]):
                common = order[2 * counts[order] >= sizes[cells[order] // width] - 1]
                label, count = np.full((2, len(sizes)), -1)
                label[cells[common] // width], count[cells[common] // width] = (
                    cells[common] % width,
                    counts[common],
                )
                others = count[group] - (label[group] == self._labels)
                keep = (others > 0) & (2 * others >= sizes[group] - 1)
                found.append(np.array([self._firsts, self._stops, label[group]])[:, keep])
        firsts, stops, labels = np.unique(np.hstack(found), axis=1)
        return Candidates(firsts, stops, labels, None)

    def count_alike(self, asked: Candidates) -> Offsets:
        """For each stretch and each of the `CONTEXTS`, the other places with its text and its label."""
        own, counts = self._label_at(asked.firsts, asked.stops) == asked.labels, []
        for context in CONTEXTS:
            known = self._keys(self._firsts, self._stops, context) + self._labels.astype(np.uint64)
            keys = self._keys(asked.firsts, asked.stops, context) + asked.labels.astype(np.uint64)
            counts.append(_count(known, keys) - own)
        found: Offsets = np.array(counts).T.clip(0)
        return found

    def _find(self, firsts: Offsets, stops: Offsets) -> tuple[Offsets, Offsets]:
        lengths, wanted = stops - firsts, self._hashes(firsts, stops)
        found, every = [np.zeros((2, 0), np.int64)], np.arange(len(self._batch))
        words = self._hashes(every, every + 1)
        for length in np.unique(lengths[lengths <= _LONGEST]).tolist():
            starts = np.flatnonzero(np.isin(words, words[firsts[lengths == length]]))
            starts = starts[starts + length <= self._batch.bounds[self._owners[starts] + 1]]
            starts = starts[_count(wanted[lengths == length], self._hashes(starts, starts + length)) > 0]
            found.append(np.array([starts, starts + length]))
        firsts, stops = np.hstack(found)
        return firsts, stops

    def _label_at(self, firsts: Offsets, stops: Offsets) -> Offsets:
        ends, labels = self._opened[:, firsts]
        return np.select(
            [ends == stops, self._covered[firsts] == self._covered[stops]], [labels, UNMARKED], -1
        )

    def _keys(self, firsts: Offsets, stops: Offsets, context: tuple[int, int]) -> Hashes:
        """A context stops at its document's edge, and its key says where in it the stretch lies."""
        owners, bounds = self._owners[firsts], self._batch.bounds
        starts = np.maximum(firsts - context[0], bounds[owners])
        ends = np.minimum(stops + context[1], bounds[owners + 1])
        keys: Hashes = (self._hashes(starts, ends) * _BASE + self._hashes(firsts, stops)) * _BASE
        return keys

    def _hashes(self, firsts: Offsets, stops: Offsets) -> Hashes:
        hashes: Hashes = (self._sums[stops] - self._sums[firsts]) * self._inverses[firsts]
        return hashes


def _count(values: Hashes, wanted: Hashes) -> Offsets:
    """How often each of `wanted` is among the values."""
    values = np.sort(values)
    return values.searchsorted(wanted, "right") - values.searchsorted(wanted)
