"""P(tag | word), for any word: its own counts, smoothed by those of rare words that look like it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel, padded
from spanloom.core.features.batch import mix
from spanloom.core.features.index import Index, Keys, Rows
from spanloom.core.models.base import Saved
from spanloom.core.models.decoding.trellis import Floats, Integers
from spanloom.core.text.folding import fold
from spanloom.core.text.tokens import Offsets, code_points

_RARE = 10  # words seen this often or less stand for the unknown ones
_ENDING, _BEGINNING = 10, 3  # the most letters that are read at each end of a word
# The columns of a word's keys. Each run of them goes from the vaguest to the most telling.
_KIND, _HEADS, _FOLDED, _EXACT = 0, 1 + _ENDING, 1 + _ENDING + _BEGINNING, 2 + _ENDING + _BEGINNING
# κ for each column: how many sightings the vaguer estimate is worth.
_TRUST = np.array([8] * _FOLDED + [1.5, 2], np.float32)
_CAPITAL, _DIGIT, _SPACE, _CASELESS = 1, 2, 4, 8  # the traits that make a word's kind


@dataclass(frozen=True, eq=False)
class WordKeys:
    """What a lexicon reads of some words."""

    keys: Keys
    capital: Integers  # 1 or 0
    norm: Keys  # one value whatever the word's case, width, letter variants and digits

    @classmethod
    def of(cls, words: list[str]) -> Self:
        exact, starts = _joined(words)
        capital = np.strings.isupper(exact[starts[:-1]].view("U1")).astype(np.int32)
        return cls(*_spell(exact, starts, *_joined(folded_words(words)), capital))


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The key in row r was seen `counts[at]` times with `tags[at]`, for at in edge[r]:edge[r + 1]."""

    index: Index
    edge: Offsets
    tags: Integers
    counts: Floats
    prior: Floats

    @classmethod
    def fit(
        cls, words: WordKeys, ids: Integers, tags: Integers, size: int, weights: Floats | None = None
    ) -> Self:
        """Count that word `ids[i]` had the tag `tags[i]`, once or `weights[i]` times."""
        word, tag, seen = count_pairs(ids, tags, size, weights)
        keys = words.keys[word]
        keys[np.bincount(word, seen)[word] > _RARE, :_FOLDED] = 0
        index = Index(np.zeros(0, np.uint64))
        entry, column = np.nonzero(keys)
        # A rare word speaks for others once, however often it came.
        share = np.where(column < _FOLDED, (seen / np.bincount(word, seen)[word].clip(1))[entry], seen[entry])
        row, tag_of, counts = count_pairs(index.add(keys[entry, column]), tag[entry], size, share)
        prior = np.bincount(tag, seen, size) + 0.01
        edge = row.searchsorted(np.arange(len(index) + 1))
        return cls(index, edge, tag_of, counts, (prior / prior.sum()).astype(np.float32))

    def probabilities(self, words: WordKeys) -> Floats:
        """A row of P(tag | word) for each word, padded with zeros."""
        probabilities = np.zeros((len(words.keys), padded(len(self.prior))), np.float32)
        _estimate(self.index.find(words.keys), self.edge, self.tags, self.counts, self.prior, probabilities)
        return probabilities

    def save(self) -> Saved:
        return {
            "words": self.index.keys,
            "edge": self.edge,
            "tags": self.tags,
            "counts": self.counts,
            "prior": self.prior,
        }

    @classmethod
    def load(cls, saved: Saved) -> Self:
        return cls(Index(saved["words"]), saved["edge"], saved["tags"], saved["counts"], saved["prior"])


def count_pairs(
    rows: NDArray[np.integer],
    columns: NDArray[np.integer],
    width: int,
    weights: NDArray[np.floating] | None = None,
) -> tuple[Integers, Integers, Floats]:
    """The distinct (row, column) pairs, in order, and how often each occurs."""
    cells, cell_of = np.unique(rows.astype(np.int64) * width + columns, return_inverse=True)
    counts = np.bincount(cell_of, weights).astype(np.float32)
    return (cells // width).astype(np.int32), (cells % width).astype(np.int32), counts


def folded_words(words: list[str]) -> list[str]:
    """Folded all at once, for speed. Persian is written with and without the ZWNJ."""
    folded = fold("\n".join(words)).replace("\u200c", "").split("\n")
    return folded if len(folded) == len(words) else [fold(word).replace("\u200c", "") for word in words]


def _joined(words: list[str]) -> tuple[NDArray[np.uint32], Offsets]:
    return code_points("".join(words)), np.r_[0, np.fromiter(map(len, words), np.int64, len(words)).cumsum()]


@kernel
def _spell(
    exact: NDArray[np.uint32], exact_at: Offsets, folded: NDArray[np.uint32], at: Offsets, capital: Integers
) -> tuple[Keys, Integers, Keys]:
    keys, norms = np.zeros((len(capital), _EXACT + 1), np.uint64), np.empty(len(capital), np.uint64)
    for w in range(len(capital)):
        first, length = at[w], at[w + 1] - at[w]
        key, whole, norm, traits = (
            np.uint64(1 << 40),
            np.uint64(2 << 40),
            np.uint64(3 << 40),
            _CAPITAL * capital[w],
        )
        for point in exact[exact_at[w] : exact_at[w + 1]]:
            key = mix(key, np.uint64(point))
        for point in folded[first : first + length]:
            whole, norm = mix(whole, np.uint64(point)), mix(norm, _blurred(point))
            traits |= _DIGIT * (_blurred(point) == ord("9")) | _SPACE * (point == ord(" "))
            traits |= _CASELESS * (0x600 <= point < 0x700 or point >= 0x3400)  # Persian and Han letters
        keys[w, _EXACT], keys[w, _FOLDED], norms[w] = key, whole, norm
        keys[w, _KIND] = key = mix(np.uint64(4 << 40), np.uint64(traits))
        for taken in range(1, min(length + 1, _ENDING) + 1):  # one step past the word marks its edge
            keys[w, taken] = key = mix(
                key, _blurred(folded[first + length - taken] if taken <= length else 0)
            )
        key = ~keys[w, _KIND]
        for taken in range(min(length - 1, _BEGINNING)):
            keys[w, _HEADS + taken] = key = mix(key, _blurred(folded[first + taken]))
    return keys, capital, norms


@kernel
def _blurred(point: int) -> np.uint64:
    return np.uint64(ord("9") if ord("0") <= point <= ord("9") else point)


@kernel
def _estimate(
    rows: Rows, edge: Offsets, tags: Integers, counts: Floats, prior: Floats, probabilities: Floats
) -> None:
    """Each key refines the estimate of the one before: P(t | key) = (f(key, t) + κ · P(t)) / (f(key) + κ).

    A word's two ends are two witnesses: P ∝ P(t | ending) · (P(t | beginning) / P(t | kind))^½.
    """
    size = len(prior)
    kind, head = np.empty(size, np.float32), np.empty(size, np.float32)
    for w in range(len(rows)):
        p = probabilities[w, :size]
        for t in range(size):
            p[t] = prior[t]
        for column in range(_EXACT + 1):
            if column == _FOLDED:
                for t in range(size):
                    p[t] *= np.sqrt(head[t] / kind[t])
                p /= p.sum()
            row = rows[w, column]
            if row:
                into = head if _HEADS <= column < _FOLDED else p
                total = weight = _TRUST[column]
                for at in range(edge[row], edge[row + 1]):
                    total += counts[at]
                for t in range(size):
                    into[t] *= weight / total
                for at in range(edge[row], edge[row + 1]):
                    into[tags[at]] += counts[at] / total
            if column == _KIND:
                for t in range(size):
                    kind[t] = head[t] = p[t]
