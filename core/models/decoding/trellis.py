"""The recurrences of a first-order chain, over the tags that survive a beam.

With ψ_i(t) = exp(score of tag t at token i) and M(s, t) = exp(score of the transition from s to t), a path's
probability is the product of its ψ and M, divided by Z. Most tags at most tokens are hopeless, so the
forward pass lists the others as states, and every later pass visits only those.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import add_row, inlined, kernel

Floats = NDArray[np.float32]
Integers = NDArray[np.int32]

BAN = -1e4
"""Added to a score, this rules its tag out. Any other score counts as at most `_DEPTH` below the best."""

_DEPTH = 45.0  # with the floors on the beam and on transitions, this keeps every product inside float32
_MOST_STATES = 80  # at one token; an untrained model of hundreds of labels would keep them all
_SPARED = 1e-12  # the least share of α that a spared tag needs, or its β would overflow
OPENS, CLOSES = -2, -1  # the two rows of M that weigh a sequence's first and last tag


class Trellis(NamedTuple):
    """Token i has the states `edge[i]:edge[i + 1]`. A state's marginal is `alpha * beta`."""

    edge: Integers
    tag: Integers
    gain: Floats  # ψ_i(t) / c_i
    alpha: Floats
    beta: Floats
    work: Floats


def make_trellis(length: int, width: int) -> Trellis:
    states = length * width + 1
    gain, alpha, beta = np.empty((3, states), np.float32)
    edge, tag = np.zeros(length + 1, np.int32), np.empty(states, np.int32)
    return Trellis(edge, tag, gain, alpha, beta, np.zeros((2, width), np.float32))


@kernel
def _exp(x: np.float32) -> np.float32:
    """e^x for x ≤ 0, as (e^(x/128))^128: unlike the library's, it runs eight at a time."""
    f = np.float32
    y = max(x, f(-_DEPTH)) * f(1 / 128)
    y = f(1) + y * (f(1) + y * (f(1 / 2) + y * (f(1 / 6) + y * (f(1 / 24) + y * f(1 / 120)))))
    for _ in range(7):
        y *= y
    return y if x > f(BAN / 2) else f(0)


@inlined
def _above(work: Floats, floor: np.float32, tag: Integers, first: int, stop: int) -> int:
    """Keep the states whose α is above the floor. If none is, they are level, and the first few stay."""
    count = first
    for s in range(first, stop):
        if work[0, tag[s]] > floor:
            tag[count], count = tag[s], count + 1
    return count if count > first else first + _MOST_STATES // 4


@inlined
def forward(scores: Floats, transitions: Floats, beam: float, trellis: Trellis, spared: Integers) -> float:
    """α_i(t) = ψ_i(t) · Σ_s α_(i-1)(s) · M(s, t) / c_i, where c_i makes them sum to 1. Returns log Z.

    The beam spares the tag `spared[i]`, if it is one. Training diverges when the right path is dropped.
    """
    edge, tag, gain, alpha, _, work = trellis
    length, width = scores.shape
    log_z, count, beam = 0.0, 0, min(beam, 0.5 / width)  # so that some tag always survives
    for i in range(length):
        top = scores[i, 0]
        for t in range(width):
            top = np.fmax(top, scores[i, t])
            work[0, t] = 0
        if i == 0:
            add_row(work, 0, transitions, len(transitions) + OPENS, 1)
        for s in range(edge[max(i - 1, 0)], edge[i]):
            add_row(work, 0, transitions, tag[s], alpha[s])
        for t in range(width):
            work[1, t] = _exp(scores[i, t] - top)
        if i == length - 1:
            for t in range(width):
                work[1, t] *= transitions[CLOSES, t]
        total = np.float32(0)
        for t in range(width):
            work[0, t] *= work[1, t]
            total += work[0, t]
        floor = np.float32(beam) * total
        for t in range(width):
            tag[np.uint32(count)] = t
            count += work[0, t] > floor
        while count - edge[i] > _MOST_STATES:
            floor *= np.float32(2)
            count = _above(work, floor, tag, edge[i], count)
        if i < len(spared) and spared[i] < len(transitions) + OPENS and work[0, spared[i]] > _SPARED * total:
            tag[count], at = spared[i], edge[i]
            while tag[at] != spared[i]:
                at += 1
            count += at == count
        edge[i + 1] = count
        for s in range(edge[i], count):
            alpha[s], gain[s] = work[0, tag[s]] / total, work[1, tag[s]] / total
        log_z += top + np.log(total)
    return log_z


@inlined
def backward(length: int, transitions: Floats, beam: float, trellis: Trellis) -> None:
    """β_(i-1)(s) = Σ_t M(s, t) · ψ_i(t) · β_i(t) / c_i. States that prove hopeless are dropped on the way."""
    edge, tag, gain, alpha, beta, _ = trellis
    beam = min(beam, 0.5 / transitions.shape[1])
    for s in range(edge[length]):
        beta[s] = s >= edge[length - 1]
    for i in range(length - 1, -1, -1):
        total = np.float32(0)  # a little under 1, by what was dropped; over a long text that would add up
        for t in range(edge[i], edge[i + 1]):
            total += alpha[t] * beta[t]
        for t in range(edge[i], edge[i + 1]):
            beta[t] /= total
            if alpha[t] * beta[t] > beam:
                ahead, to = gain[t] * beta[t], np.uint32(tag[t])
                for s in range(np.uint32(edge[max(i - 1, 0)]), np.uint32(edge[i])):
                    beta[s] += transitions[np.uint32(tag[s]), to] * ahead
            else:
                beta[t] = 0


@inlined
def count_transitions(
    i: int, transitions: Floats, trellis: Trellis, sign: float, counts: NDArray[np.floating]
) -> None:
    """Add P(s at i - 1, t at i) = α_(i-1)(s) · M(s, t) · ψ_i(t) · β_i(t) / c_i to `counts[s, t]`."""
    edge, tag, gain, alpha, beta, _ = trellis
    for t in range(edge[i], edge[i + 1]):
        if beta[t]:
            ahead = sign * gain[t] * beta[t]
            for s in range(edge[i - 1], edge[i]):
                if beta[s]:
                    counts[tag[s], tag[t]] += alpha[s] * transitions[tag[s], tag[t]] * ahead


@kernel
def viterbi(transitions: Floats, trellis: Trellis, path: Integers, path_marginals: Floats) -> float:
    """δ_i(t) = ψ_i(t) · max_s δ_(i-1)(s) · M(s, t) / c_i. Returns the best path's log-probability.

    `path` takes its tags, and `path_marginals` the marginal of each.
    """
    edge, tag, gain, alpha, beta, _ = trellis
    length = len(path)
    delta, back = np.empty(edge[length], np.float32), np.empty(edge[length], np.int32)
    # The states that `backward` kept, here and one token back.
    live = np.empty((2, transitions.shape[1]), np.uint32)
    log_p, best, count = 0.0, 0, 0
    for i in range(length):
        before, count, peak = count, 0, np.float32(-1)
        for t in range(edge[i], edge[i + 1]):
            live[i & 1, count] = t
            count += beta[t] > 0
        for at in range(count):
            t, top = live[i & 1, at], np.float32(-1)
            for earlier in range(before):
                s = live[~i & 1, earlier]
                through = delta[s] * transitions[np.uint32(tag[s]), np.uint32(tag[t])]
                if through > top:
                    top, back[t] = through, s
            delta[t] = top * gain[t] if i else alpha[t]
            if delta[t] > peak:
                best, peak = int(t), delta[t]
        if not 1e-3 < peak < 1e3 or i == length - 1:
            peak = max(peak, np.float32(1e-30))
            log_p += np.log(peak)
            for at in range(count):
                delta[live[i & 1, at]] /= peak
    for i in range(length - 1, -1, -1):
        path[i], path_marginals[i] = tag[best], alpha[best] * beta[best]
        best = back[best]
    return log_p
