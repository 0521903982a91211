"""The most probable path through the graph of dictionary words, by single words or by pairs."""

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.features.batch import Batch, mix
from spanloom.core.features.index import Index, Keys, Rows, lookup
from spanloom.core.hyperparameters import HMM
from spanloom.core.models.base import Saved
from spanloom.core.models.decoding.lattice import LIKELY, Decoding, Probabilities
from spanloom.core.models.decoding.marginals import decode_path
from spanloom.core.models.decoding.tagset import Candidates
from spanloom.core.models.dictionary.vocabulary import Dictionary, Occurrences
from spanloom.core.models.hmm.lexicon import count_pairs
from spanloom.core.models.hmm.trigrams import windows
from spanloom.core.setup import Setup
from spanloom.core.text.tokens import Offsets

_UNSEEN = 0.5  # the count of a token that is in no dictionary


class Unigram(Dictionary):
    """P(w2 | w1) = (f(w1, w2) + κ(w1) · P(w2)) / (f(w1) + κ(w1)), which is P(w2) with no pairs counted."""

    def __init__(self, setup: Setup, saved: Saved) -> None:
        super().__init__(setup, saved)
        before, after, counts = saved["before"], saved["after"], saved["pair_counts"]
        trust = HMM.witten_bell * np.bincount(before, minlength=len(self.counts)).clip(1)
        totals = np.bincount(before, counts, len(self.counts)) + trust
        self._alone = self.counts.clip(_UNSEEN).astype(np.float64) / self.counts.sum()
        self._left_over, self._paired = trust / totals, np.r_[0, counts / totals[before]]
        self._pairs = Index(_pair_keys(before, after))

    @classmethod
    def learn_order(cls, rows: Rows, bounds: Offsets) -> Saved:
        return _count_pairs(rows[:0], rows[:0])

    def decode(self, batch: Batch) -> Decoding:
        words = self.occurrences(batch)
        starts = np.zeros(len(batch) + 1, bool)
        starts[batch.bounds] = True
        chosen, probabilities = _paths(
            words, starts, self._alone, self._left_over, self._pairs.slots, self._paired
        )
        kept, lengths = chosen | (probabilities >= LIKELY), words.stops - words.firsts
        # The graph is sure of a token that no word holds, yet it is most often part of a new word.
        probabilities[words.rows == 0] *= 0.15
        spans = Candidates(words.firsts, words.stops, np.zeros_like(lengths), probabilities)
        confidences = probabilities[chosen].repeat(lengths[chosen]).astype(np.float32)
        return decode_path(batch, spans.where(kept), chosen[kept], confidences)


class Bigram(Unigram):
    @classmethod
    def learn_order(cls, rows: Rows, bounds: Offsets) -> Saved:
        _, before, after = windows(rows, bounds, 0)
        inner = (before > 0) & (after > 0)
        return _count_pairs(before[inner], after[inner])


def _count_pairs(before: Rows, after: Rows) -> Saved:
    return dict(zip(("before", "after", "pair_counts"), count_pairs(before, after, 2**31), strict=True))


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
    alone: Probabilities,
    left_over: Probabilities,
    slots: Keys,
    paired: Probabilities,
) -> tuple[NDArray[np.bool_], Probabilities]:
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
            probability = alone[row]
            if not starts[first]:
                probability = (
                    paired[lookup(slots, _pair_key(rows[v], row))] + left_over[rows[v]] * probability
                )
            step = np.log(probability)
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
