"""The scores of pairs: a linear model on hashed features, plus a hidden layer that all questions share.

    hidden = relu(left span's part + right span's part + the pair's embedded features)
    scores = linear features + hidden · output

A span's part is the sum of its features' embeddings and, with an encoder, a projection of its vector.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from spanloom.core.hyperparameters import LINKS
from spanloom.core.models.base import Saved
from spanloom.core.models.links.features import Features
from spanloom.core.models.links.pairs import Indices, Pairs
from spanloom.core.models.links.tables import DenseWeights, Floats, HashedTable, Keys, sums_by

RELATED, COREFERENT = 0, 1
"""The columns of a pair's scores."""


@dataclass(frozen=True, slots=True, eq=False)
class Inputs:
    pairs: Pairs
    features: Features
    vectors: Floats | None


@dataclass(frozen=True, slots=True, eq=False)
class Activations:
    inputs: Inputs  # after dropout
    hidden: Floats
    scores: Floats


class Network:
    def __init__(self, vector_width: int, seed: int) -> None:
        random, width = np.random.default_rng(seed), LINKS.hidden
        self._linear, self._linear_kinds = HashedTable(19, 2), HashedTable(16, 0)
        self._embeddings = HashedTable(15, width)
        self._projection = DenseWeights(np.zeros((vector_width, 2 * width)))
        self._output = DenseWeights(random.normal(0, LINKS.first_output, (width, 2)))
        self._output_kinds = DenseWeights(np.zeros((width, 0)))

    def add_kinds(self, count: int) -> None:
        self._linear_kinds.widen(count)
        self._output_kinds.widen(count)

    def forward(self, inputs: Inputs, random: np.random.Generator | None = None) -> Activations:
        """With dropout, if `random` is given."""
        pairs, features, vectors = inputs.pairs, inputs.features, inputs.vectors
        parts = [self._embeddings.sums(keys) for keys in (features.as_left, features.as_right)]
        if vectors is not None:
            vectors = _dropped(vectors * np.float32(LINKS.vector_length), LINKS.vector_dropout, random)
            projected = np.hsplit(vectors @ self._projection.weights, 2)
            parts = [one + other for one, other in zip(parts, projected, strict=True)]
        hidden = self._embeddings.sums(features.embedded)
        hidden += parts[0][pairs.left]
        hidden += parts[1][pairs.right]
        hidden += LINKS.hidden_bias
        hidden = _dropped(np.maximum(hidden, 0, out=hidden), LINKS.dropout, random)
        scores = self._linear.sums(features.linear) + hidden @ self._output.weights
        # Before anything is learned, links are rare, and rarer between distant spans.
        scores -= (LINKS.rarity + np.log(pairs.right - pairs.left, dtype=np.float32))[:, None]
        return Activations(Inputs(pairs, features, vectors), hidden, scores)

    def kind_scores(self, state: Activations, rows: Indices) -> Floats:
        """For these pairs, a score for each relation in each direction."""
        keys: Keys = state.inputs.features.linear[:, rows]
        return self._linear_kinds.sums(keys) + state.hidden[rows] @ self._output_kinds.weights

    def backward(self, state: Activations, gradients: Floats, related: Indices, of_kinds: Floats) -> None:
        """A step up the gradients of all pairs' scores, and of the `related` pairs' kinds."""
        pairs, features, vectors = state.inputs.pairs, state.inputs.features, state.inputs.vectors
        rows = np.union1d(np.flatnonzero(np.abs(gradients).max(axis=1) > LINKS.min_gradient), related)
        if not len(rows):
            return
        gradients, hidden = gradients[rows], state.hidden[rows]
        scale = 1 if vectors is None else LINKS.beside_vectors
        back = gradients @ self._output.weights.T
        if len(related):
            back[rows.searchsorted(related)] += of_kinds @ self._output_kinds.weights.T
            self._linear_kinds.learn(features.linear[:, related], of_kinds, LINKS.kind_rate * scale)
            self._output_kinds.step(state.hidden[related].T @ of_kinds, LINKS.output_rate)
        back *= hidden > 0
        self._linear.learn(features.linear[:, rows], gradients, LINKS.rate * scale)
        self._output.step(hidden.T @ gradients, LINKS.output_rate)
        self._embeddings.learn(features.embedded[:, rows], back, LINKS.embedding_rate)
        parts = [sums_by(end[rows], back, len(pairs.spans)) for end in (pairs.left, pairs.right)]
        keys = np.hstack((features.as_left, features.as_right))
        self._embeddings.learn(keys, np.vstack(parts), LINKS.embedding_rate)
        if vectors is not None:
            self._projection.step(vectors.T @ np.hstack(parts), LINKS.projection_rate)

    def save(self) -> dict[str, Any]:
        return {key: value for name, one in self._named().items() for key, value in one.save(name).items()}

    def restore(self, saved: Saved) -> None:
        for name, one in self._named().items():
            one.restore(name, saved)

    def _named(self) -> dict[str, DenseWeights]:
        return {
            "linear": self._linear,
            "linear_kinds": self._linear_kinds,
            "embeddings": self._embeddings,
            "projection": self._projection,
            "output": self._output,
            "output_kinds": self._output_kinds,
        }


def _dropped(values: Floats, share: float, random: np.random.Generator | None) -> Floats:
    if random is None:
        return values
    kept = np.frombuffer(random.bytes(values.size), np.uint8).reshape(values.shape) >= int(256 * share)
    result: Floats = values * kept
    result /= 1 - share
    return result
