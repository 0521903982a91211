"""A first-order hidden Markov model, which Baum-Welch can carry on training on unlabelled text."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from spanloom.core.document import Document, GivenTokens
from spanloom.core.features.batch import Batch
from spanloom.core.messages import Progress, silent
from spanloom.core.models.base import Saved
from spanloom.core.models.counting import tagged
from spanloom.core.models.decoding.lattice import Decoding, Lattice
from spanloom.core.models.decoding.trellis import Floats, Integers
from spanloom.core.models.dictionary.maximum_matching import ForwardMatch
from spanloom.core.models.hmm.lexicon import Lexicon, WordKeys, count_pairs
from spanloom.core.models.hmm.markov import Markov, typical_words
from spanloom.core.models.hmm.trigrams import windows
from spanloom.core.models.memory import require_memory
from spanloom.core.setup import Language, Setup, Task
from spanloom.core.text.pieces import PORTION, pieces, portions
from spanloom.core.text.tokens import Offsets

_ROUNDS = 3
_SHARE = 0.5  # the most that unlabelled text weighs beside the labelled, or the tags would drift
_UNLABELLED = 1_000_000  # characters
_FAINT = 0.01  # a smaller probability of a tag is not counted


class BigramHmm(Markov):
    def __init__(self, setup: Setup, saved: Saved) -> None:
        super().__init__(setup, saved)
        counts, tagset = self.transition_counts(), self.tagset
        possible = np.block([[tagset.transitions, tagset.closes[:, None]], [tagset.opens, False]])
        alone = (counts.sum(axis=0) + 0.01) * possible
        smoothed = counts + alone / alone.sum(axis=1, keepdims=True)
        scores = np.log((smoothed / smoothed.sum(axis=1, keepdims=True)).clip(1e-30)).astype(np.float32)
        self.lattice = Lattice(tagset, scores[:-1, :-1], scores[-1, :-1], scores[:-1, -1])

    @classmethod
    def learn(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Saved:
        tagset, unlabelled = cls.tags(setup), _unlabelled(setup, done, texts) if setup.baum_welch else []
        size, batch = len(tagset), Batch.of([*done, *unlabelled], setup.task)
        require_memory(60 * size**2 + 12 * size * (PORTION + len(batch.words) * bool(unlabelled)))
        (ids, tags, bounds), words = tagged(batch, tagset), WordKeys.of(batch.words)
        bounds = bounds[: len(done) + 1]
        ids, tags, transitions = ids[: bounds[-1]], tags[: bounds[-1]], np.zeros((size + 1, size + 1))
        np.add.at(transitions, windows(tags, bounds, size)[1:], 1)
        typical = {"typical": typical_words(batch.words, ids, tags)}
        saved = {**Lexicon.fit(words, ids, tags, size).save(), "moves": transitions, **typical}

        rest = batch.bounds[len(done) :]
        for finished in range(_ROUNDS if rest[-1] > rest[0] else 0):
            progress(finished / _ROUNDS)
            weight = min(1, _SHARE * len(ids) / (rest[-1] - rest[0]))
            model = cls(setup, saved)
            expected, (word, tag, count) = expectations(model.lattice, model.scores(words), batch.ids, rest)
            weights = np.r_[np.ones(len(ids)), weight * count]
            lexicon = Lexicon.fit(words, np.r_[ids, word], np.r_[tags, tag], size, weights)
            saved = {**lexicon.save(), "moves": transitions + weight * expected, **typical}
        return saved

    def scores(self, words: WordKeys) -> Floats:
        """log P(word | tag), less log P(word), which no path can change."""
        probabilities = self.lexicon.probabilities(words)[:, : len(self.tagset)]
        scores: Floats = np.log(probabilities.clip(1e-9) / self.lexicon.prior).astype(np.float32)
        return scores

    def decode(self, batch: Batch) -> Decoding:
        scores = self.scores(WordKeys.of(batch.words))[batch.ids]
        return self.lattice.decode(batch.bounds, scores, self.tagset.constraints(batch))

    def transition_counts(self) -> NDArray[np.float64]:
        return np.asarray(self.saved["moves"])


def expectations(
    lattice: Lattice, scores: Floats, ids: Integers, bounds: Offsets
) -> tuple[NDArray[np.float64], tuple[Integers, Integers, Floats]]:
    """Baum-Welch's E step: expected counts of transitions and of (word, tag) pairs. `scores` is by word."""
    size, bounds, emitted = len(lattice.tagset), np.unique(bounds), []
    transitions = np.zeros((size + 1, size + 1))
    cuts = np.union1d(bounds.searchsorted(np.arange(bounds[0], bounds[-1], PORTION // 2)), len(bounds) - 1)
    for first, last in pairwise(cuts):
        words, own = ids[bounds[first] : bounds[last]], bounds[first : last + 1] - bounds[first]
        _, marginals, pairs, _ = lattice.posterior(own, scores[words])
        transitions[:-1, :-1] += pairs
        transitions[-1, :-1] += marginals[own[:-1]].sum(axis=0)
        transitions[:-1, -1] += marginals[own[1:] - 1].sum(axis=0)
        token, tag = np.nonzero(marginals > _FAINT)
        emitted.append((words[token], tag, marginals[token, tag]))
    word, tag, probability = map(np.concatenate, zip(*emitted, strict=True))
    return transitions, count_pairs(word, tag, size, probability)


def _unlabelled(setup: Setup, done: Sequence[Document], texts: Sequence[str]) -> list[Document]:
    known = {document.text for document in done}
    fresh = (piece for text in texts if text not in known for _, piece in pieces(Document(text)))
    sample = next(portions(fresh, _UNLABELLED), [])
    if (
        not sample
        or setup.task is not Task.POS
        or setup.language not in (Language.CHINESE, Language.VIETNAMESE)
    ):
        return sample
    # These languages do not mark where a word ends, and the lexicon is of whole words.
    words = Setup(setup.language, Task.SEGMENT)
    cut = ForwardMatch(words, ForwardMatch.learn(words, done, (), silent)).predict(sample)
    return [
        Document(
            one.text,
            given=GivenTokens(
                tuple(word.start for word in found.suggestions), tuple(word.end for word in found.suggestions)
            ),
        )
        for one, found in zip(sample, cut, strict=True)
    ]
