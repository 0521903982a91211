"""A maximum-entropy Markov model: logistic regression for P(tag | the tag before, the features)."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.features.index import Rows
from spanloom.core.messages import Progress, part
from spanloom.core.models.base import Prediction
from spanloom.core.models.crf.adagrad import Hyperparameters, Parameters, TrainingBatch, adagrad
from spanloom.core.models.crf.linear_chain import LinearChain
from spanloom.core.models.decoding.trellis import Floats, make_trellis
from spanloom.core.models.memory import require_memory
from spanloom.core.setup import Setup

_PACE = Hyperparameters(rate=0.2, dropout=0.2, margin=0.0, min_gradient=0.003)
_DEPTH = 12  # no tag counts as further below the best, so that no state is ever a dead end


class Memm(LinearChain):
    @classmethod
    def train(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Self:
        memm = cls.blank(setup, done, texts, ends=True)
        memm._fit(memm.select_features(done, part(progress, 0.1, 0.3)), part(progress, 0.3, 1))
        memm.name_strongest(done)
        return memm

    def predict(self, documents: Sequence[Document]) -> list[Prediction]:
        """A choice's normaliser Z(s) depends only on the tag s before it, so it is that tag's cost."""
        batch, size = Batch.of(documents, self.setup.task), len(self.tagset)
        scores, lattice = self.scores(self.index.find(self.features.keys(batch)))[:, :size], self.lattice()
        scores = (scores - scores.max(axis=1, keepdims=True)).clip(-_DEPTH)
        costs = np.log(np.exp(scores[1:]) @ lattice.factors[:size, :size].T)
        lasts = batch.bounds[1:-1] - 1
        costs[lasts[(lasts >= 0) & (lasts < len(costs))]] = 0
        scores[:-1] -= costs
        return lattice.predict(batch, scores)

    def _fit(self, training: TrainingBatch, progress: Progress) -> None:
        """A CRF over one token is logistic regression. The tag before is a feature, in the last rows."""
        size, (features, width), tokens = len(self.tagset), self.weights.shape, len(training.rows)
        require_memory(training.rows.nbytes + 2 * self.weights.nbytes)
        before = np.roll(training.bans.argmin(axis=1)[training.mask_of], 1)
        before[training.bounds[:-1]] = size
        rows: Rows = np.c_[training.rows, (features + before).astype(np.int32)]
        singly = training._replace(rows=rows, bounds=np.arange(tokens + 1))
        weights = np.zeros((features + size + 1, width), np.float32)
        unused: Floats = np.zeros((size, size), np.float32)
        level = np.ones((size + 2, width), np.float32) * (np.arange(width) < size)
        model = Parameters(
            weights,
            np.full(len(weights), 0.01, np.float32),
            unused,
            unused,
            level,
            np.eye(size, width, dtype=np.float32),
        )
        random, passes = np.random.default_rng(self.setup.seed), int(np.clip(2700 / tokens**0.5, 3, 15))
        order = np.concatenate([random.permutation(tokens) for _ in range(passes)])
        for stage, visits in enumerate(np.array_split(order, 20)):
            hyper = _PACE._replace(rate=_PACE.rate * (1 - stage / 25))
            adagrad(
                model,
                singly,
                visits,
                hyper,
                self.beam,
                int(random.integers(2**62)),
                make_trellis(1, width),
                make_trellis(1, width),
                weights[:0],
            )
            progress(stage / 20)
        self.weights, self.transitions, self.start_scores = (
            weights[:features],
            weights[features:-1, :size],
            weights[-1, :size],
        )
