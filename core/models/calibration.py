"""Making confidences mean what they say: of spans at 0.9, nine in ten are right."""

import numpy as np
from numpy.typing import NDArray

from core.compiled import kernel
from core.models.lattice import Chances, Reading
from core.models.tagset import Candidates
from core.text.tokens import Offsets

_REMEMBERED = 3_000
_CAUTION = np.diag([25.0, 6.0])  # how hard the slope is pulled to 1 and the intercept to 0
_WORTH_SUGGESTING = 0.28  # rejecting a wrong span costs less than drawing a missed one


class Calibration:
    """Platt scaling, P(right) = σ(a · logit(p) + b), fitted to recent spans of documents not yet learned."""

    def __init__(self, records: NDArray[np.float64] | None = None) -> None:
        self.records = np.zeros((0, 2)) if records is None else records  # logit(p), and whether it was right
        self._fit()

    def observe(self, proposed: Candidates, gold: Candidates) -> None:
        assert proposed.chances is not None
        truths = set(zip(*(column.tolist() for column in gold[:3]), strict=True))
        right = [span in truths for span in zip(*(column.tolist() for column in proposed[:3]), strict=True)]
        self.records = np.r_[self.records, np.c_[_logit(proposed.chances), right]][-_REMEMBERED:]
        self._fit()

    def correct(self, reading: Reading) -> Reading:
        assert reading.spans.chances is not None
        chances = 1 / (1 + np.exp(-self._line[0] * _logit(reading.spans.chances) - self._line[1]))
        return reading._replace(spans=reading.spans._replace(chances=chances))

    def choose(self, reading: Reading) -> Reading:
        """The likeliest spans that do not overlap, which make fewer errors than the best path's."""
        reading = self.correct(reading)
        firsts, stops, _, chances = reading.spans
        assert chances is not None
        order = np.argsort(-chances)[: (chances >= _WORTH_SUGGESTING).sum()]
        return reading._replace(on_path=_greedy(firsts, stops, order, len(reading.sure)))

    def _fit(self) -> None:
        inputs, right = np.c_[self.records[:, 0], np.ones(len(self.records))], self.records[:, 1]
        line = start = np.array([1.0, 0.0])
        for _ in range(12):  # Newton's steps, kept short because saturated inputs make them overshoot
            p = 1 / (1 + np.exp(-inputs @ line))
            curvature = (inputs.T * (p * (1 - p))) @ inputs + _CAUTION
            step = np.linalg.solve(curvature, inputs.T @ (right - p) - _CAUTION @ (line - start))
            line = line + step / max(1, 4 * abs(step).max())
        self._line = max(line[0], 0.1), line[1]


def _logit(chances: Chances) -> Chances:
    chances = chances.clip(1e-4, 1 - 1e-4)
    return np.log(chances / (1 - chances))


@kernel
def _greedy(firsts: Offsets, stops: Offsets, order: Offsets, length: int) -> NDArray[np.bool_]:
    taken, chosen = np.zeros(length, np.bool_), np.zeros(len(firsts), np.bool_)
    for span in order:
        if not taken[firsts[span] : stops[span]].any():
            taken[firsts[span] : stops[span]] = True
            chosen[span] = True
    return chosen
