"""What a second-order model counts: trigrams of states, and optionally the words that went with them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.features.batch import mix
from spanloom.core.features.index import Index, Keys
from spanloom.core.models.decoding.trellis import Floats, Integers
from spanloom.core.text.tokens import Offsets

ALONE, PAIRED = np.uint64(5 << 40), np.uint64(6 << 40)  # start the keys of one- and two-word histories
EDGE_WORD = np.uint64(7 << 40)


class Trigrams(NamedTuple):
    """Rows of `triples` are distinct. The last state stands for the edges of a document."""

    triples: Integers
    counts: Floats
    size: int  # of states

    @classmethod
    def of(cls, states: Integers, bounds: Offsets, size: int) -> "Trigrams":
        shape = (size,) * 3
        cells, counts = np.unique(
            np.ravel_multi_index(windows(states, bounds, size - 1), shape), return_counts=True
        )
        return cls(np.array(np.unravel_index(cells, shape), np.int32).T, counts.astype(np.float32), size)

    def sums(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """f(s1, s2, ·) and f(·, s2, s3), as matrices."""
        (first, second, third), size = self.triples.T.astype(np.int64), self.size
        before = np.bincount(first * size + second, self.counts, size * size)
        after = np.bincount(second * size + third, self.counts, size * size)
        return before.reshape(size, size).astype(float), after.reshape(size, size).astype(float)

    def weights(self) -> NDArray[np.float64]:
        """λ1, λ2 and λ3 by deleted interpolation.

        Each trigram's count goes to the order that predicts it best with one occurrence taken out, and
        is shared if there is a tie. One more count for each order keeps a tiny corpus from ruling any out.
        """
        (first, second, third), (before, after) = self.triples.T, self.sums()
        seen = np.array([after.sum(0)[third], after[second, third], self.counts])
        out_of = np.array([np.full(len(third), after.sum()), after.sum(1)[second], before[first, second]])
        estimates = (seen - 1) / np.maximum(out_of - 1, 1)
        best = estimates == estimates.max(0)
        votes: NDArray[np.float64] = (best / best.sum(0)) @ self.counts + 1
        return votes / float(votes.sum())


class Histories(NamedTuple):
    """The text as s1 w1 s2 w2 s3 w3: how often each stretch was seen, and before how many things."""

    keys: Keys
    seen: Floats  # by row of an index of `keys`, as is `kinds`
    kinds: Floats

    @classmethod
    def none(cls) -> "Histories":
        return cls(np.zeros(0, np.uint64), *np.zeros((2, 1), np.float32))

    @classmethod
    def of(cls, states: Integers, words: Keys, bounds: Offsets, size: int) -> "Histories":
        index = Index(np.zeros(0, np.uint64))
        rows = index.add(_stretches(windows(states, bounds, size - 1), windows(words, bounds, EDGE_WORD)))
        stretch, longer = rows[:, :2].ravel(), rows[:, 1:].ravel()
        shorter = np.zeros(len(index), np.int32)
        shorter[longer] = stretch
        seen = np.bincount(np.r_[rows[:, 0], longer], minlength=len(index))
        kinds = np.bincount(shorter, minlength=len(index))
        return cls(index.keys, seen.astype(np.float32), kinds.astype(np.float32))


def windows(values: NDArray[Any], bounds: Offsets, edge: Any) -> tuple[NDArray[Any], ...]:
    """Each value and each document's end, with the two values before it; `edge` stands outside a document."""
    starts = np.unique(bounds)
    padded = np.insert(values, starts.repeat(2), edge)
    real = np.ones(len(padded) - 2, bool)
    real[starts[1:] + 2 * np.arange(1, len(starts)) - 1] = False
    return padded[:-2][real], padded[1:-1][real], padded[2:][real]


@kernel
def extended(key: np.uint64, state: int, word: np.uint64) -> np.uint64:
    return mix(mix(key, np.uint64(state)), word)


@kernel
def _stretches(states: tuple[Integers, ...], words: tuple[Keys, ...]) -> Keys:
    """For each trigram and length of history: the history, with the next state, and with its word too."""
    keys = np.empty((2 * len(words[0]), 3), np.uint64)
    for i in range(len(words[0])):
        keys[2 * i, 0] = extended(ALONE, states[1][i], words[1][i])
        keys[2 * i + 1, 0] = extended(extended(PAIRED, states[0][i], words[0][i]), states[1][i], words[1][i])
        for row in (2 * i, 2 * i + 1):
            keys[row, 1] = mix(keys[row, 0], np.uint64(states[2][i]))
            keys[row, 2] = mix(keys[row, 1], words[2][i])
    return keys
