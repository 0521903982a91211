"""Classes of words that keep the same company, found in text that nobody labelled.

One label on `Gò Vấp` then teaches something about `Thủ Đức`. The method is PPMI over neighbours, SVD and
k-means; an item is any hashed value, so it serves words and phrases alike.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.features.batch import distinct
from spanloom.core.features.index import Index

Hashes = NDArray[np.uint64]

GRAINS = (20, 80, 300)
_DIMENSIONS = 48
_MOST_ITEMS = 12_000
_MOST_NEIGHBOURS = 1_500
_ROUNDS = 8


class Clusters(NamedTuple):
    items: Index
    classes: NDArray[np.uint16]  # a column for each row of `items`, a row for each grain; 0 is no class

    @classmethod
    def find(cls, items: Hashes, neighbours: Sequence[Hashes], least: int, seed: int) -> "Clusters":
        """Cluster the items seen `least` times. Each of `neighbours` has a value for each occurrence."""
        from scipy import sparse

        rows, known = _commonest(items, least, _MOST_ITEMS)
        blocks = []
        for neighbour in neighbours:
            columns, common = _commonest(neighbour, 2, _MOST_NEIGHBOURS)
            both = (rows >= 0) & (columns >= 0)
            ones = np.ones(both.sum(), np.float32)
            blocks.append(sparse.csr_array((ones, (rows[both], columns[both])), (len(known), len(common))))
        counts = sparse.hstack(blocks).tocoo()
        if min(counts.shape) <= _DIMENSIONS or not counts.nnz:
            return cls(Index(known[:0]), np.zeros((len(GRAINS), 1), np.uint16))

        # PPMI(item, neighbour) = max(0, log P(neighbour | item) / P(neighbour)), rare neighbours smoothed.
        smoothed = counts.sum(axis=0) ** 0.75
        expected = counts.sum(axis=1)[counts.row] * (smoothed / smoothed.sum())[counts.col]
        counts.data = np.log(counts.data / expected).clip(0).astype(np.float32)
        random = np.random.default_rng(seed)
        vectors = _directions(counts.tocsr(), random)
        classes = [np.r_[0, 1 + _k_means(vectors, grain, random)] for grain in GRAINS]
        return cls(Index(known), np.array(classes, np.uint16))

    def of(self, items: Hashes) -> NDArray[np.uint16]:
        return self.classes.take(self.items.find(items), axis=1)


def _commonest(values: Hashes, least: int, most: int) -> tuple[NDArray[np.int32], Hashes]:
    """Each value's rank among the commonest, or -1, and those values. Zero stands for no value."""
    ids, firsts = distinct(values)
    counts = np.bincount(ids) * (values[firsts] > 0)
    kept = np.argsort(-counts, kind="stable")[: min(most, int((counts >= least).sum()))]
    ranks = np.full(len(firsts), -1, np.int32)
    ranks[kept] = np.arange(len(kept))
    return ranks[ids], values[firsts[kept]]


def _directions(matrix: NDArray[np.float32], random: np.random.Generator) -> NDArray[np.float32]:
    """Unit vectors from a randomised SVD (Halko et al., 2011); scikit-learn's takes longer to import."""
    basis = random.standard_normal((matrix.shape[1], _DIMENSIONS + 16), np.float32)
    for _ in range(4):
        basis = np.linalg.qr(matrix.T @ (matrix @ basis))[0]
    projected = matrix @ basis
    values, axes = np.linalg.eigh(projected.T @ projected)
    return _unit((projected @ axes / values.clip(1e-6) ** 0.25)[:, -_DIMENSIONS:])


def _k_means(vectors: NDArray[np.float32], k: int, random: np.random.Generator) -> NDArray[np.intp]:
    """Lloyd's rounds by cosine, from centres drawn among the commoner items."""
    from scipy import sparse

    k = min(k, len(vectors) // 3)
    centres = vectors[random.choice(max(3 * k, len(vectors) // 3), k, replace=False)]
    for _ in range(_ROUNDS):
        nearest: NDArray[np.intp] = (vectors @ centres.T).argmax(axis=1)
        ones, order = np.ones(len(vectors), np.float32), np.arange(len(vectors) + 1)
        centres = _unit(sparse.csc_array((ones, nearest, order), (k, len(vectors))) @ vectors)
    return nearest


def _unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    unit: NDArray[np.float32] = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
    return unit
