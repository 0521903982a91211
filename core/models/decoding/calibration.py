"""Making confidences mean what they say: of spans at 0.9, nine in ten are right."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.document import Document
from spanloom.core.hyperparameters import CALIBRATION
from spanloom.core.models.decoding.lattice import Decoding, Probabilities
from spanloom.core.models.decoding.tagset import Candidates
from spanloom.core.text.repeats import hold_out
from spanloom.core.text.tokens import Offsets

_PRIOR = np.diag([CALIBRATION.slope_prior, CALIBRATION.intercept_prior])


def set_aside(done: Sequence[Document], seed: int) -> tuple[list[Document], list[Document]]:
    """Some documents to calibrate on, and the rest, none of which repeats one of them."""
    if len(done) < 1 / CALIBRATION.held_share:
        return [], list(done)
    texts = [document.text for document in done]
    share = min(CALIBRATION.held_share, CALIBRATION.held_characters / max(sum(map(len, texts)), 1))
    held = hold_out(texts, share, seed)
    return list(compress(done, held)), list(compress(done, ~held))


class Calibration:
    """Platt scaling, P(right) = σ(a · logit(p) + b), fitted to recent spans of documents not yet learned."""

    def __init__(self, records: NDArray[np.float64] | None = None) -> None:
        self.records = np.zeros((0, 2)) if records is None else records  # logit(p), and whether it was right
        self._fit()

    def observe(self, proposed: Candidates, gold: Candidates) -> None:
        assert proposed.probabilities is not None
        truths = set(zip(*(column.tolist() for column in gold[:3]), strict=True))
        right = [span in truths for span in zip(*(column.tolist() for column in proposed[:3]), strict=True)]
        self.records = np.r_[self.records, np.c_[_logit(proposed.probabilities), right]][
            -CALIBRATION.remembered_spans :
        ]
        self._fit()

    def correct(self, decoding: Decoding) -> Decoding:
        assert decoding.spans.probabilities is not None
        probabilities = 1 / (
            1 + np.exp(-self._line[0] * _logit(decoding.spans.probabilities) - self._line[1])
        )
        return decoding._replace(spans=decoding.spans._replace(probabilities=probabilities))

    def choose(self, decoding: Decoding, threshold: float) -> Decoding:
        """The likeliest spans that do not overlap, which make fewer errors than the best path's."""
        decoding = self.correct(decoding)
        firsts, stops, _, probabilities = decoding.spans
        assert probabilities is not None
        order = np.argsort(-probabilities)[: (probabilities >= threshold).sum()]
        return decoding._replace(on_path=_greedy(firsts, stops, order, len(decoding.path_marginals)))

    def _fit(self) -> None:
        inputs, right = np.c_[self.records[:, 0], np.ones(len(self.records))], self.records[:, 1]
        line = start = np.array([1.0, 0.0])
        for _ in range(12):  # Newton's steps, kept short because saturated inputs make them overshoot
            p = 1 / (1 + np.exp(-inputs @ line))
            curvature = (inputs.T * (p * (1 - p))) @ inputs + _PRIOR
            step = np.linalg.solve(curvature, inputs.T @ (right - p) - _PRIOR @ (line - start))
            line = line + step / max(1, 4 * abs(step).max())
        self._line = max(line[0], 0.1), line[1]


def _logit(probabilities: Probabilities) -> Probabilities:
    probabilities = probabilities.clip(1e-4, 1 - 1e-4)
    return np.log(probabilities / (1 - probabilities))


@kernel
def _greedy(firsts: Offsets, stops: Offsets, order: Offsets, length: int) -> NDArray[np.bool_]:
    taken, chosen = np.zeros(length, np.bool_), np.zeros(len(firsts), np.bool_)
    for span in order:
        if not taken[firsts[span] : stops[span]].any():
            taken[firsts[span] : stops[span]] = True
            chosen[span] = True
    return chosen
