"""From a link's scores, and its rivals', to the chance that it is right."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spanloom.core.hyperparameters import LINKS
from spanloom.core.models.base import Saved
from spanloom.core.models.links.pairs import Indices
from spanloom.core.models.links.tables import Floats


@dataclass(frozen=True, slots=True, eq=False)
class Proposals:
    """Links that are worth weighing."""

    rows: Indices  # among the pairs
    kinds: Indices  # of a relation
    evidence: Floats  # a row for each, which begins with the model's own log odds


def sigmoid(scores: Floats) -> Floats:
    probabilities: Floats = (np.tanh(scores / 2) + 1) / 2
    return probabilities


def log_odds(probabilities: Floats) -> Floats:
    clipped = probabilities.clip(1e-4, 1 - 1e-4)
    odds: Floats = np.log(clipped / (1 - clipped))
    return odds


def evidence_of(columns: Sequence[NDArray[Any]]) -> Floats:
    return np.column_stack([*columns, np.ones(len(columns[0]))]).astype(np.float32)


class LinkCalibration:
    """A logistic regression, fitted to what was proposed for documents before they were learned."""

    def __init__(self, width: int) -> None:
        self._trials = np.zeros((0, width + 1), np.float32)  # the evidence, then whether it was right
        self._prior = np.eye(width)[0]
        self._weights: NDArray[np.float64] | None = None

    def record(self, evidence: Floats, right: NDArray[np.bool_]) -> None:
        self._trials = np.r_[self._trials, np.c_[evidence, right]][-LINKS.remembered_links :]
        self._weights = None

    def confidences(self, evidence: Floats) -> Floats:
        if self._weights is None:
            self._weights = self._fitted()
        return sigmoid(evidence @ self._weights.astype(np.float32))

    def save(self, name: str) -> dict[str, Any]:
        return {name: self._trials}

    def restore(self, name: str, saved: Saved) -> None:
        self._trials = np.array(saved[name], np.float32)

    def _fitted(self) -> NDArray[np.float64]:
        """Newton's method, from zero, where it does not overshoot."""
        evidence, right = self._trials[:, :-1].astype(np.float64), self._trials[:, -1]
        weights: NDArray[np.float64] = np.zeros(len(self._prior))
        pull = LINKS.calibration_prior
        for _ in range(6):
            expected = sigmoid((evidence @ weights).astype(np.float32))
            gradient = evidence.T @ (right - expected) - pull * (weights - self._prior)
            curvature = (evidence.T * (expected * (1 - expected))) @ evidence + pull * np.eye(len(weights))
            weights += np.linalg.solve(curvature, gradient)
        return weights
