"""The most probable path through the graph of dictionary words, by single words or by pairs."""

import numpy as np
from numpy.typing import NDArray

from core.compiled import kernel
from core.features.batch import Batch, mix
from core.features.index import Index, Keys, Rows, row_of
from core.models.base import Saved
from core.models.dictionary import Dictionary, Occurrences
from core.models.lattice import Chances, Reading
from core.models.lexicon import tally
from core.models.marginals import LIKELY, read_path
from core.models.tagset import Candidates
from core.models.trigrams import windows
from core.setup import Setup
from core.text.tokens import Offsets

_UNSEEN = 0.5  # the count of a token that is in no dictionary
_CAUTION = 4  # Witten-Bell's weight for P(word), for each different word that followed the one before


class Unigram(Dictionary):
    """P(w2 | w1) = (f(w1, w2) + κ(w1) · P(w2)) / (f(w1) + κ(w1)), which is P(w2) with no pairs counted."""

    def __init__(self, setup: Setup, saved: Saved) -> None:
        super().__init__(setup, saved)
        before, after, counts = saved["before"], saved["after"], saved["pair_counts"]
        trust = _CAUTION * np.bincount(before, minlength=len(self.counts)).clip(1)
        totals = np.bincount(before, counts, len(self.counts)) + trust
        self._alone = self.counts.clip(_UNSEEN).astype(np.float64) / self.counts.sum()
        self._left_over, self._paired = trust / totals, np.r_[0, counts / totals[before]]
        self._pairs = Index(_pair_keys(before, after))

    @classmethod
    def learn_order(cls, rows: Rows, bounds: Offsets) -> Saved:
        return _count_pairs(rows[:0], rows[:0])

    def read(self, batch: Batch) -> Reading:
        words = self.occurrences(batch)
        starts = np.zeros(len(batch) + 1, bool)
        starts[batch.bounds] = True
        chosen, chances = _paths(words, starts, self._alone, self._left_over, self._pairs.slots, self._paired)
        shown, lengths = chosen | (chances >= LIKELY), words.stops - words.firsts
        # The graph is sure of a token that no word holds, yet it is most often part of a new word.
        chances[words.rows == 0] *= 0.15
        spans = Candidates(words.firsts, words.stops, np.zeros_like(lengths), chances)
        sure = chances[chosen].repeat(lengths[chosen]).astype(np.float32)
        return read_path(batch, spans.where(shown), chosen[shown], sure)


class Bigram(Unigram):
    @classmethod
    def learn_order(cls, rows: Rows, bounds: Offsets) -> Saved:
        _, before, after = windows(rows, bounds, 0)
        inner = (before > 0) & (after > 0)
        return _count_pairs(before[inner], after[inner])


def _count_pairs(before: Rows, after: Rows) -> Saved:
    return dict(zip(("before", "after", "pair_counts"), tally(before, after, 2**31), strict=True))


@kernel
def _pair_key(before: int, after: int) -> np.uint64:
    return mix(mix(np.uint64(10 << 40), np.uint64(before)), np.uint64(after))


@kernel
def _pair_keys(before: Rows, after: Rows) -> Keys:
    return np.array([_pair_key(before[at], after[at]) for at in range(len(before))], np.uint64)


@kernel
def _paths(
    words: Occurrences,
    starts: NDArray[np.bool_],
    alone: Chances,
    left_over: Chances,
    slots: Keys,
    paired: Chances,
) -> tuple[NDArray[np.bool_], Chances]:
    """Which words lie on the best path, and the marginal γ of each, in logs: α(w) = Σ_v α(v) · P(w | v).

    The words that end at each token are linked in a list. After the last comes one more word, the end.
    """
    firsts, stops, rows = words
    count, size = len(firsts), len(starts) - 1
    ending, earlier = np.full(size + 1, -1), np.empty(count, np.int64)
    alpha, delta, back = np.zeros(count + 1), np.zeros(count + 1), np.full(count + 1, -1)
    arcs = [(0, 0, 0.0)][:0]
    for w in range(count + 1):
        first, row = (firsts[w], rows[w]) if w < count else (size, 0)
        v = ending[first]
        while v >= 0:
            chance = alone[row]
            if not starts[first]:
                chance = paired[row_of(slots, _pair_key(rows[v], row))] + left_over[rows[v]] * chance
            step = np.log(chance)
            alpha[w] = np.logaddexp(alpha[w], alpha[v] + step) if back[w] >= 0 else alpha[v] + step
            if back[w] < 0 or delta[v] + step > delta[w]:
                delta[w], back[w] = delta[v] + step, v
            arcs.append((v, w, alpha[v] + step))
            v = earlier[v]
        if first == 0:
            alpha[w] = delta[w] = np.log(alone[row])
        if w < count:
            earlier[w], ending[stops[w]] = ending[stops[w]], w
    chosen, gamma = np.zeros(count, np.bool_), np.zeros(count + 1)
    gamma[count], w = 1, back[count]
    while w >= 0:
        chosen[w], w = True, back[w]
    for v, w, through in arcs[::-1]:
        gamma[v] += gamma[w] * np.exp(through - alpha[w])
    return chosen, gamma[:count]
