"""TnT (Brants, 2000): a second-order hidden Markov model in which capitalisation is part of the state.

P(s3 | s1, s2) = λ1 · P(s3) + λ2 · P(s3 | s2) + λ3 · P(s3 | s1, s2), and P(word | state) comes from the
lexicon by Bayes' rule. Most tokens of `spans` are O, which says nothing of what comes next, so there
both estimates are refined by the two words before.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import padded
from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.features.index import Index
from spanloom.core.hyperparameters import HMM
from spanloom.core.messages import Message, Progress
from spanloom.core.models.base import Findings, Saved
from spanloom.core.models.counting import tagged
from spanloom.core.models.decoding.lattice import Decoding
from spanloom.core.models.decoding.marginals import decode_marginals
from spanloom.core.models.hmm.lexicon import Lexicon, WordKeys
from spanloom.core.models.hmm.markov import Markov, typical_words
from spanloom.core.models.hmm.second_order import (
    Emissions,
    SecondOrderChain,
    triple_keys,
    viterbi_and_marginals,
)
from spanloom.core.models.hmm.trigrams import Histories, Trigrams
from spanloom.core.models.memory import require_memory
from spanloom.core.setup import Setup, Task


class Tnt(Markov):
    def __init__(self, setup: Setup, saved: Saved) -> None:
        super().__init__(setup, saved)
        tagset, tags = self.tagset, len(self.tagset)
        self.trigrams = trigrams = Trigrams(saved["triples"], saved["triple_counts"], 2 * tags + 1)
        before, after = trigrams.sums()
        one, two, three = trigrams.weights()
        alone = (after.sum(axis=0) + 0.01) / (after.sum() + 0.01 * trigrams.size)
        pairs = one * alone + two * after / after.sum(axis=1, keepdims=True).clip(1)
        possible = np.r_[tagset.transitions, tagset.transitions, tagset.opens[None]].repeat(2, axis=0)
        transitions = np.zeros((len(possible), padded(tags)), np.float32)
        transitions[:, :tags] = pairs[:, :-1].reshape(-1, tags) * possible
        triples = three * trigrams.counts / before[*trigrams.triples.T[:2]]
        self.chain = SecondOrderChain(
            transitions,
            (pairs[:, -1] * np.r_[tagset.closes, tagset.closes, False]).astype(np.float32),
            Index(triple_keys(trigrams.triples)).slots,
            np.r_[0, triples].astype(np.float32),
            Index(saved["histories"]).slots,
            saved["seen"],
            saved["kinds"],
        )
        self._state_probabilities = np.ones((2, padded(tags)), np.float32)
        self._state_probabilities[:, :tags] = (
            alone[:-1].reshape(2, tags) + HMM.either_case * self.lexicon.prior
        )
        self._norms = Index(saved["gists"])

    @classmethod
    def reads_history(cls, setup: Setup) -> bool:
        return setup.task is Task.SPANS

    @classmethod
    def learn(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Saved:
        tagset = cls.tags(setup)
        size = 2 * len(tagset) + 1
        require_memory(60 * size**2 + 250 * sum(len(document.text) for document in done))
        batch = Batch.of(done, setup.task)
        (ids, tags, bounds), words = tagged(batch, tagset), WordKeys.of(batch.words)
        progress(0.4)
        states = tags + len(tagset) * words.capital[ids]
        trigrams, norms = Trigrams.of(states, bounds, size), Index(np.zeros(0, np.uint64))
        frequency = np.bincount(norms.add(words.norm)[ids], minlength=len(norms)).clip(0.5) / max(len(ids), 1)
        histories = Histories.none()
        if cls.reads_history(setup):
            histories = Histories.of(states, words.norm[ids], bounds, size)
        progress(0.8)
        return {
            **Lexicon.fit(words, ids, tags, len(tagset)).save(),
            "typical": typical_words(batch.words, ids, tags),
            "triples": trigrams.triples,
            "triple_counts": trigrams.counts,
            "histories": histories.keys,
            "seen": histories.seen,
            "kinds": histories.kinds,
            "gists": norms.keys,
            "frequency": frequency.astype(np.float32),
        }

    def decode(self, batch: Batch) -> Decoding:
        spelled = WordKeys.of(batch.words)
        emits = self.lexicon.probabilities(spelled).clip(1e-9)  # P(w | s) = P(s | w) · P(w) / P(s)
        emits *= self.saved["frequency"][self._norms.find(spelled.norm), None]
        emits /= self._state_probabilities[spelled.capital]
        words = Emissions(emits, spelled.capital, spelled.norm)
        return decode_marginals(
            self.tagset,
            batch,
            *viterbi_and_marginals(self.chain, words, batch, self.tagset.constraints(batch)),
        )

    def transition_counts(self) -> NDArray[np.float64]:
        tags = len(self.tagset)
        tag_of, counts = np.r_[:tags, :tags, tags], np.zeros((tags + 1, tags + 1))
        np.add.at(counts, tuple(tag_of[self.trigrams.triples.T[1:]]), self.trigrams.counts)
        return counts

    def describe(self) -> list[Findings]:
        orders = (Message("The tag alone"), Message("After one tag"), Message("After two tags"))
        weights = sorted(
            zip(orders, self.trigrams.weights().round(3).tolist(), strict=True), key=lambda row: -row[1]
        )
        headers = (Message("Estimate"), Message("Weight"))
        return [*super().describe(), Findings(Message("Interpolation weights"), headers, tuple(weights))]
