"""An encoder's vectors for spans."""

from typing import Any

import numpy as np

from spanloom.core.document import Document
from spanloom.core.encoders.encoder import UNIT, Encoder
from spanloom.core.encoders.pooling import pooled
from spanloom.core.models.base import Saved
from spanloom.core.models.links.pairs import Pairs
from spanloom.core.models.links.tables import Floats
from spanloom.core.text.pieces import pieces
from spanloom.core.text.tokens import Tokens, tokenize

_BLOCK = 4096  # pairs whose similarities come from one product of matrices


class SpanVectors:
    """A span's is the mean of its tokens', standardised by the spans that have been learned."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        # The sums of 1, x and x². A few imagined spans keep a tiny sample from giving no deviation at all.
        self._moments = np.outer([4, 0, UNIT**2], np.ones(encoder.width))

    def of(self, text: str, tokens: Tokens, pairs: Pairs, learning: bool) -> Floats:
        parts = [self.encoder.vectors(part, len(tokenize(part))) for part in encoded_parts(text)]
        vectors = pooled(np.concatenate(parts), tokens, pairs.edges)
        if learning:
            self._moments[0] += len(vectors)
            self._moments[1:] += vectors.sum(axis=0), np.square(vectors).sum(axis=0)
        mean, square = (self._moments[1:] / self._moments[0]).astype(np.float32)
        vectors = (vectors - mean) / np.sqrt(square - mean**2)
        unit: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6)
        return unit

    def save(self) -> dict[str, Any]:
        return {"moments": self._moments.copy()}

    def restore(self, saved: Saved) -> None:
        self._moments = np.array(saved["moments"])


def encoded_parts(text: str) -> list[str]:
    """As the CRF cuts it, so that both find the same vectors in the cache."""
    return [piece.text for _, piece in pieces(Document(text))]


def similarities(vectors: Floats, pairs: Pairs) -> Floats:
    """The cosine of each pair."""
    blocks = []
    for first in range(0, len(pairs), _BLOCK):
        lefts, left = np.unique(pairs.left[first : first + _BLOCK], return_inverse=True)
        rights, right = np.unique(pairs.right[first : first + _BLOCK], return_inverse=True)
        blocks.append((vectors[lefts] @ vectors[rights].T)[left, right])
    return np.concatenate(blocks)
