"""From scores for each token's tags to spans with their probabilities, for every first-order model."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import add_row, inlined, kernel, padded
from spanloom.core.features.batch import Batch
from spanloom.core.hyperparameters import DECODING
from spanloom.core.models.base import Prediction
from spanloom.core.models.decoding.tagset import Candidates, Constraints, Tagset, per_token
from spanloom.core.models.decoding.trellis import (
    BAN,
    CLOSES,
    OPENS,
    Floats,
    Integers,
    Trellis,
    backward,
    count_transitions,
    forward,
    make_trellis,
    viterbi,
)
from spanloom.core.text.tokens import Offsets

Probabilities = NDArray[np.float64]

_WORST_TRANSITION = -20.0  # below the best one
LIKELY = DECODING.alternative  # kernels can read only a plain number


class Posterior(NamedTuple):
    path: Integers
    marginals: Floats  # tokens × tags
    pairs: NDArray[np.float64]  # the expected count of each transition
    log_z: NDArray[np.float64]  # of each document


class Decoding(NamedTuple):
    spans: Candidates  # the best path's, and every other that is likely
    on_path: NDArray[np.bool_]
    path_marginals: Floats  # the marginal of each token's tag on the best path
    log_p: NDArray[np.float64]  # of each document's best path


class Lattice:
    def __init__(
        self, tagset: Tagset, transitions: Floats, opens: Floats, closes: Floats, beam: float = 1e-7
    ) -> None:
        """The arguments are log scores. Impossible transitions are ruled out, as are tags below `beam`."""
        self.tagset, self.beam, size = tagset, beam, len(tagset)
        self.width = padded(size)
        self.factors = np.zeros((size + 2, self.width), np.float32)
        self._shifts = []
        for rows, scores, possible in (
            (slice(size), transitions, tagset.transitions),
            (OPENS, opens, tagset.opens),
            (CLOSES, closes, tagset.closes),
        ):
            top = float(np.max(scores, where=possible, initial=BAN))
            self.factors[rows, :size] = np.exp(np.clip(scores - top, _WORST_TRANSITION, 0)) * possible
            self._shifts.append(top)

    def predict(
        self, batch: Batch, scores: Floats, choose: Callable[[Decoding], Decoding] | None = None
    ) -> list[Prediction]:
        """`choose` may correct the spans' probabilities, and pick other spans than the best path's."""
        decoding = self.decode(batch.bounds, scores, self.tagset.constraints(batch))
        spans, chosen, path_marginals, log_p = choose(decoding) if choose else decoding
        return list(
            map(
                Prediction,
                self.tagset.placed(batch, spans.where(chosen)),
                self.tagset.placed(batch, spans.where(~chosen)),
                per_token(-log_p, batch).tolist(),
                np.split(path_marginals, batch.bounds[1:-1]),
            )
        )

    def decode(self, bounds: Offsets, scores: Floats, constraints: Constraints | None = None) -> Decoding:
        tagset, scores = self.tagset, self._scores(scores)
        if constraints is None:
            constraints = Constraints(np.zeros(len(scores), np.int32), np.ones((1, len(tagset)), bool))
        kinds = np.c_[tagset.onward, tagset.opens & (tagset.label_of >= 0), tagset.closes].astype(np.int32)
        found, path_marginals, log_p = _decode(
            bounds,
            scores,
            constraints.mask_of,
            banned(constraints),
            self.factors,
            kinds,
            self.beam,
            self._room(bounds),
        )
        firsts, stops, tags, on_path = found[:, :4].T.astype(np.int64)
        return Decoding(
            Candidates(firsts, stops, tagset.label_of[tags], found[:, 4]), on_path > 0, path_marginals, log_p
        )

    def posterior(self, bounds: Offsets, scores: Floats) -> Posterior:
        size, scores = len(self.tagset), self._scores(scores).copy()
        scores[:, size:] = BAN
        path, marginals, pairs, log_z = _posterior(
            bounds, scores, self.factors, self.beam, self._room(bounds)
        )
        lengths, (transition, opens, closes) = np.diff(bounds), self._shifts
        log_z += ((lengths - 1) * transition + opens + closes) * (lengths > 0)
        return Posterior(path, marginals[:, :size], pairs[:size, :size], log_z)

    def _scores(self, scores: Floats) -> Floats:
        """A model may pad its own scores, if all are finite, and save this copy."""
        if scores.shape[1] > len(self.tagset):
            return scores
        wide = np.zeros((len(scores), self.width), np.float32)
        np.maximum(scores, BAN / 10, out=wide[:, : len(self.tagset)])
        return wide

    def _room(self, bounds: Offsets) -> Trellis:
        return make_trellis(int(np.diff(bounds).max(initial=0)), self.width)


def banned(constraints: Constraints) -> Floats:
    """The masks as padded rows, with 1 for each tag that is ruled out."""
    count, size = constraints.masks.shape
    rows = np.ones((count, padded(size)), np.float32)
    rows[:, :size] = ~constraints.masks
    return rows


@kernel
def _decode(
    bounds: Offsets,
    scores: Floats,
    mask_of: Integers,
    bans: Floats,
    transitions: Floats,
    kinds: Integers,
    beam: float,
    trellis: Trellis,
) -> tuple[NDArray[np.float64], Floats, NDArray[np.float64]]:
    path, path_marginals = np.empty(len(scores), np.int32), np.empty(len(scores), np.float32)
    log_p = np.zeros(len(bounds) - 1)
    found, count = np.empty((int(len(scores) * (1 + 1 / LIKELY)) + 1, 5)), 0
    for d in range(len(log_p)):
        first, stop = bounds[d], bounds[d + 1]
        if first < stop:
            for i in range(first, stop):
                add_row(scores, i, bans, mask_of[i], BAN)
            forward(scores[first:stop], transitions, beam, trellis, path[:0])
            backward(stop - first, transitions, beam, trellis)
            log_p[d] = viterbi(transitions, trellis, path[first:stop], path_marginals[first:stop])
            count += _spans(transitions, kinds, trellis, path[first:stop], first, found[count:])
    return found[:count], path_marginals, log_p


@inlined
def _spans(
    transitions: Floats,
    kinds: Integers,
    trellis: Trellis,
    path: Integers,
    origin: int,
    found: NDArray[np.float64],
) -> int:
    """List (first, stop, opening tag, on the path, probability) of the path's spans and the likely ones.

    A run of tags has the probability α(its first state) · Π M · ψ / c · β(its last state). With no
    closing tags, a span ends wherever the run does not go on.
    """
    edge, tag, gain, alpha, beta, _ = trellis
    count, length = 0, len(path)
    for first in range(length):
        for opening in range(edge[first], edge[first + 1]):
            if not (beta[opening] and kinds[tag[opening], 2]):
                continue
            last, state, weight, on_path = first, opening, alpha[opening], path[first] == tag[opening]
            while state >= 0 and (on_path or weight * beta[state] >= LIKELY):
                inner, closing, closes = kinds[tag[state], 0], kinds[tag[state], 1], kinds[tag[state], 3]
                following = path[last + 1] if last + 1 < length else -2
                probability, next_state, next_weight = weight * beta[state] * closes, -1, np.float32(0)
                stop, chosen = last + 1, on_path and closes > 0 and following != inner
                for ahead in range(edge[last + 1], edge[min(last + 2, length)]):
                    if tag[ahead] == inner:
                        next_state, next_weight = ahead, weight * transitions[tag[state], inner] * gain[ahead]
                        probability -= next_weight * beta[ahead] * closes
                    elif tag[ahead] == closing:
                        probability = weight * transitions[tag[state], closing] * gain[ahead] * beta[ahead]
                        stop, chosen = last + 2, on_path and following == closing
                if chosen or probability >= LIKELY:
                    found[count, 0], found[count, 1] = origin + first, origin + stop
                    found[count, 2], found[count, 3], found[count, 4] = tag[opening], chosen, probability
                    count += 1
                last, state, weight = last + 1, next_state, next_weight
                on_path = on_path and following == inner
    return count


@kernel
def _posterior(
    bounds: Offsets, scores: Floats, transitions: Floats, beam: float, trellis: Trellis
) -> tuple[Integers, Floats, NDArray[np.float64], NDArray[np.float64]]:
    edge, tag, _, alpha, beta, _ = trellis
    path, path_marginals = np.empty(len(scores), np.int32), np.empty(len(scores), np.float32)
    marginals, pairs, log_z = np.zeros_like(scores), np.zeros(transitions.shape), np.zeros(len(bounds) - 1)
    for d in range(len(log_z)):
        first, stop = bounds[d], bounds[d + 1]
        if first < stop:
            log_z[d] = forward(scores[first:stop], transitions, beam, trellis, path[:0])
            backward(stop - first, transitions, beam, trellis)
            viterbi(transitions, trellis, path[first:stop], path_marginals[first:stop])
            for i in range(stop - first):
                for state in range(edge[i], edge[i + 1]):
                    marginals[first + i, tag[state]] = alpha[state] * beta[state]
                if i:
                    count_transitions(i, transitions, trellis, 1.0, pairs)
    return path, marginals, pairs, log_z
