"""The part of a CRF's scores that comes from an encoder: X · W, with a row of X for each token."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.encoders.encoder import UNIT, Encoder
from spanloom.core.encoders.pooling import pooled
from spanloom.core.features.batch import Batch
from spanloom.core.hyperparameters import ENCODER
from spanloom.core.models.base import Saved
from spanloom.core.models.decoding.trellis import Floats
from spanloom.core.text.tokens import Tokens, tokenize

Vectors = NDArray[np.int8]
"""Standardised, in whole steps of 1 / `_STEPS` deviations, so that a large corpus fits in memory."""

_STEPS = 24


class DenseLayer:
    def __init__(
        self, encoder: Encoder, mean: Floats, deviation: Floats, weights: Floats, squares: Floats
    ) -> None:
        self.encoder, self._mean, self._deviation = encoder, mean, deviation
        self.weights = weights  # a row for each dimension, a column for each tag
        self.squares = squares  # each tag's sum of squared gradients
        self._scale = np.float32(ENCODER.vector_length / encoder.width**0.5 / _STEPS)

    @classmethod
    def blank(cls, encoder: Encoder, texts: Sequence[str], tags: int) -> Self:
        """With no weights yet. The texts give each dimension's mean and deviation."""
        encoder.encode_ahead(texts)
        rows = [encoder.vectors(text, len(tokenize(text))) for text in texts]
        sample = np.concatenate([np.zeros((0, encoder.width), np.float32), *rows], dtype=np.float32)
        # A few imagined tokens of ±½ keep a tiny sample from giving no deviation at all.
        sample = np.r_[sample, np.outer([UNIT / 2, -UNIT / 2], np.ones(encoder.width))].astype(np.float32)
        weights = np.zeros((encoder.width, tags), np.float32)
        return cls(encoder, sample.mean(axis=0), sample.std(axis=0), weights, np.zeros(tags, np.float32))

    def vectors(self, batch: Batch) -> Vectors:
        vectors = np.empty((len(batch), self.encoder.width), np.int8)
        whole = tokenize(batch.text)
        cuts = whole.starts.searchsorted(batch.origins)
        for at, document in enumerate(batch.documents):
            own, plain = slice(*batch.bounds[at : at + 2]), slice(*cuts[at : at + 2])
            pieces = Tokens(whole.starts[plain], whole.ends[plain])
            tokens = Tokens(batch.tokens.starts[own], batch.tokens.ends[own])
            found = self.encoder.vectors(document.text, len(pieces))
            if not (
                np.array_equal(pieces.starts, tokens.starts) and np.array_equal(pieces.ends, tokens.ends)
            ):
                found = pooled(found, pieces, tokens).astype(
                    np.int16
                )  # a span cuts a token, or a word is several
            _standardise(found, self._mean, np.float32(_STEPS) / self._deviation, vectors[own])
        return vectors

    def scores(self, vectors: Vectors) -> Floats:
        scores: Floats = vectors.astype(np.float32) @ self.weights
        return scores * self._scale

    def with_dropout(self, vectors: Vectors, dropout: float, random: np.random.Generator) -> Floats:
        kept = np.frombuffer(random.bytes(vectors.size), np.uint8).reshape(vectors.shape) >= int(
            256 * dropout
        )
        inputs: Floats = (vectors * kept).astype(np.float32)
        inputs *= self._scale / (1 - dropout)
        return inputs

    def step(self, inputs: Floats, gradients: Floats, rate: float) -> None:
        """AdaGrad, with one sum for each tag."""
        wrong = np.flatnonzero(gradients.any(axis=1))
        self.squares += np.square(gradients[wrong]).sum(axis=0)
        self.weights += inputs[wrong].T @ (
            gradients[wrong] * (rate / np.sqrt(self.squares + ENCODER.first_square))
        )

    def widen(self, tags: int) -> None:
        added = tags - len(self.squares)
        self.weights, self.squares = (
            np.pad(self.weights, ((0, 0), (0, added))),
            np.pad(self.squares, (0, added)),
        )

    def save(self) -> dict[str, Any]:
        return {
            "mean": self._mean,
            "deviation": self._deviation,
            "dense": self.weights,
            "dense_squares": self.squares,
        }

    @classmethod
    def load(cls, encoder: Encoder, saved: Saved) -> Self:
        weights, squares = (np.array(saved[name], np.float32) for name in ("dense", "dense_squares"))
        return cls(encoder, saved["mean"], saved["deviation"], weights, squares)


@kernel
def _standardise(found: NDArray[np.int16], mean: Floats, gain: Floats, vectors: Vectors) -> None:
    for i in range(len(found)):
        for d in range(len(mean)):
            steps = np.rint((np.float32(found[i, d]) - mean[d]) * gain[d])
            vectors[i, d] = np.int32(min(max(steps, np.float32(-127)), np.float32(127)))
