"""Weights that learn by AdaGrad, with one sum of squared gradients for each row."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spanloom.core.hyperparameters import LINKS
from spanloom.core.models.base import Saved

Floats = NDArray[np.float32]
Keys = NDArray[np.uint32]


def sums_by(groups: NDArray[np.intp], values: Floats, count: int) -> Floats:
    """Row g sums the rows of `values` in group g. `groups` may give each row several, in a column."""
    width = values.shape[1]
    sums = np.zeros(count * width, np.float32)
    cells = groups[..., None] * width + np.arange(width)
    np.add.at(sums, cells.ravel(), np.broadcast_to(values, cells.shape).ravel())
    return sums.reshape(count, width)


class DenseWeights:
    def __init__(self, weights: NDArray[np.floating]) -> None:
        self.weights: Floats = weights.astype(np.float32)
        self.squares = np.zeros(len(weights), np.float32)

    def step(self, gradients: Floats, rate: float, rows: NDArray[np.uint32] | slice = slice(None)) -> None:
        self.squares[rows] += np.einsum("ij,ij->i", gradients, gradients) / gradients.shape[1]
        self.weights[rows] += gradients * (rate / np.sqrt(self.squares[rows] + LINKS.first_square))[:, None]

    def widen(self, added: int) -> None:
        self.weights = np.pad(self.weights, ((0, 0), (0, added)))

    def save(self, name: str) -> dict[str, Any]:
        rows = np.flatnonzero(self.weights.any(axis=1)).astype(np.int32)
        return {f"{name}_rows": rows, name: self.weights[rows], f"{name}_squares": self.squares[rows]}

    def restore(self, name: str, saved: Saved) -> None:
        self.weights = np.zeros((len(self.weights), saved[name].shape[1]), np.float32)
        self.weights[saved[f"{name}_rows"]] = saved[name]
        self.squares[saved[f"{name}_rows"]] = saved[f"{name}_squares"]


class HashedTable(DenseWeights):
    """A key's low bits are its row. Key 0 stands for no feature, so that row stays zero."""

    def __init__(self, bits: int, width: int) -> None:
        super().__init__(np.zeros((2**bits, width), np.float32))
        self._mask = np.uint32(2**bits - 1)

    def sums(self, keys: Keys) -> Floats:
        """For each column of keys, the sum of their rows."""
        sums: Floats = self.weights.take(keys & self._mask, axis=0).sum(axis=0)
        return sums

    def learn(self, keys: Keys, gradients: Floats, rate: float) -> None:
        rows, groups = np.unique(keys & self._mask, return_inverse=True)
        sums = sums_by(groups.reshape(keys.shape), gradients, len(rows))
        sums[rows == 0] = 0
        self.step(sums, rate, rows)
