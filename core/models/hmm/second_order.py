"""Viterbi and forward-backward for a second-order chain, over the pairs of states that survive a beam.

A node is a token's state together with the state before it. An arc joins two nodes that agree on the
state they share, and weighs P(s3 | s1, s2) · P(w3 | s3).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import add_row, kernel
from spanloom.core.features.batch import Batch, mix
from spanloom.core.features.index import Keys, lookup
from spanloom.core.hyperparameters import HMM
from spanloom.core.models.decoding.tagset import Constraints
from spanloom.core.models.decoding.trellis import Floats, Integers
from spanloom.core.models.hmm.trigrams import ALONE, EDGE_WORD, PAIRED, extended
from spanloom.core.text.tokens import Offsets

_TRIPLE = np.uint64(8 << 40)  # starts the key of a trigram of states

_BEAM = 1e-3
_TAG_BEAM = 1e-4  # the beam on tags, which sees only the state before
_MOST_TAGS, _MOST_NODES = 24, 64  # at one token
_ROOM = 1 << 18  # arcs; a document that needs more is settled in stretches
_WITTEN_BELL = HMM.witten_bell  # kernels can read only a plain number


class SecondOrderChain(NamedTuple):
    """Tag t is state t after a small letter and state `tags + t` after a capital; the last is the edge."""

    pairs: Floats  # [2 * s2 + capital, t3]: λ1 · P(s3) + λ2 · P(s3 | s2); 0 if impossible
    closes: Floats  # the same, for the end of a document after each state
    triple_slots: Keys
    triples: Floats  # λ3 · P(s3 | s1, s2)
    history_slots: Keys
    seen: Floats
    kinds: Floats


class Emissions(NamedTuple):
    """A row for each distinct word."""

    emits: Floats  # P(word | state), by tag
    capital: Integers
    norm: Keys


class _Graph(NamedTuple):
    token: Integers  # of each node, as are the next five
    state: Integers
    before: Integers
    back: Integers
    alpha: Floats
    delta: Floats
    source: Integers  # of each arc, as are the next two
    target: Integers
    share: Floats  # of the target's α that came this way


def viterbi_and_marginals(
    chain: SecondOrderChain, words: Emissions, batch: Batch, constraints: Constraints
) -> tuple[Integers, Floats]:
    """The most probable tags that the constraints allow, and the marginals of every tag at every token."""
    size = constraints.masks.shape[1]
    path, marginals = np.zeros(len(batch), np.int32), np.zeros((len(batch), size), np.float32)
    whole, real = np.empty((6, _ROOM), np.int32), np.empty((3, _ROOM), np.float32)
    graph = _Graph._make((*whole[:4], *real[:2], *whole[4:], real[2]))
    _decode(chain, words, batch.ids, batch.bounds, *constraints, graph, path, marginals)
    return path, marginals


@kernel
def _decode(
    chain: SecondOrderChain,
    words: Emissions,
    ids: Integers,
    bounds: Offsets,
    mask_of: Integers,
    masks: NDArray[np.bool_],
    graph: _Graph,
    path: Integers,
    marginals: Floats,
) -> None:
    pairs, closes, triple_slots, triples, slots, seen, kinds = chain
    emits, capitals, norms = words
    token, state, before, back, alpha, delta, source, target, share = graph
    size, edge, lexical = masks.shape[1], len(closes) - 1, len(seen) > 1
    lookahead = np.empty((1, pairs.shape[1]), np.float32)
    live, tags = np.empty(_MOST_TAGS * _MOST_NODES, np.int32), np.empty(size, np.int32)
    keys, rows = np.empty((_MOST_NODES, 2), np.uint64), np.zeros((_MOST_NODES, 2), np.int32)
    for d in range(len(bounds) - 1):
        first, stop = bounds[d], bounds[d + 1]
        state[0], before[0], alpha[0], delta[0], live[0] = edge, edge, 1, 1, 0
        nodes, arcs, alive, older, old = 1, 0, 1, EDGE_WORD, EDGE_WORD
        for i in range(first, stop):
            word, capital = ids[i], capitals[ids[i]]
            for t in range(pairs.shape[1]):
                lookahead[0, t] = 0
            for n in range(alive):
                add_row(lookahead, 0, pairs, 2 * state[live[n]] + capital, alpha[live[n]])
                if lexical:
                    keys[n, 0] = extended(ALONE, state[live[n]], old)
                    keys[n, 1] = extended(extended(PAIRED, before[live[n]], older), state[live[n]], old)
                    rows[n, 0], rows[n, 1] = lookup(slots, keys[n, 0]), lookup(slots, keys[n, 1])
            for t in range(size):
                allowed = masks[mask_of[i], t] and (i < stop - 1 or closes[t] > 0)
                lookahead[0, t] *= emits[word, t] * allowed
            newest = nodes
            for c in range(_best(lookahead[0], 0, size, _TAG_BEAM, _MOST_TAGS, tags)):
                third, last = size * capital + tags[c], -1
                for n in range(alive):
                    node = live[n]
                    second = state[node]
                    transition, emit = pairs[2 * second + capital, tags[c]], emits[word, tags[c]]
                    if not transition:
                        continue
                    transition += triples[lookup(triple_slots, _triple_key(before[node], second, third))]
                    for order in range(2):
                        history = rows[n, order]
                        # Witten-Bell: trust a history less, the more different things followed it.
                        if history:
                            key = mix(keys[n, order], np.uint64(third))
                            tagged, backoff = lookup(slots, key), np.float32(_WITTEN_BELL) * kinds[history]
                            transition = (seen[tagged] + backoff * transition) / (seen[history] + backoff)
                            if tagged:
                                backoff = np.float32(_WITTEN_BELL) * kinds[tagged]
                                emit = (seen[lookup(slots, mix(key, norms[word]))] + backoff * emit) / (
                                    seen[tagged] + backoff
                                )
                    weight = transition * emit
                    if i == stop - 1:
                        weight *= (
                            closes[third] + triples[lookup(triple_slots, _triple_key(second, third, edge))]
                        )
                    if second != last:  # live nodes come grouped by state
                        token[nodes], state[nodes], before[nodes], last = i, third, second, second
                        alpha[nodes], delta[nodes], nodes = 0, -1, nodes + 1
                    source[arcs], target[arcs], share[arcs] = node, nodes - 1, alpha[node] * weight
                    alpha[nodes - 1] += share[arcs]
                    arcs += 1
                    if delta[node] * weight > delta[nodes - 1]:
                        delta[nodes - 1], back[nodes - 1] = delta[node] * weight, node
            at = arcs - 1
            while at >= 0 and target[at] >= newest:
                share[at] /= max(alpha[target[at]], np.float32(1e-37))
                at -= 1
            best, total = newest, np.float32(0)
            for node in range(newest, nodes):
                total += alpha[node]
                best = node if delta[node] > delta[best] else best
            peak = delta[best]
            for node in range(newest, nodes):
                alpha[node], delta[node] = alpha[node] / total, delta[node] / peak
            alive, older, old = _best(delta, newest, nodes, _BEAM, _MOST_NODES, live), old, norms[word]
            if i == stop - 1 or arcs > _ROOM - 2 * _MOST_TAGS * _MOST_NODES:
                _backtrace(graph, best, newest, nodes, arcs, path, marginals)
                state[0], before[0], live[0] = state[best], before[best], 0
                nodes, arcs, alive, alpha[0], delta[0] = 1, 0, 1, 1, 1


@kernel
def _triple_key(first: int, second: int, third: int) -> np.uint64:
    return mix(mix(_TRIPLE, np.uint64(first << 20 | second)), np.uint64(third))


@kernel
def triple_keys(triples: Integers) -> Keys:
    return np.array([_triple_key(first, second, third) for first, second, third in triples], np.uint64)


@kernel
def _best(values: Floats, first: int, stop: int, beam: float, most: int, chosen: Integers) -> int:
    """List, in order, the places of the values within the beam of the largest, or of the `most` largest."""
    top = np.float32(0)
    for at in range(first, stop):
        top = max(top, values[at])
    floor, count = top * np.float32(beam), 0
    for at in range(first, stop):
        if values[at] > floor:
            chosen[count], count = at, count + 1
    if count > most:
        kept = np.argsort(-values[chosen[:count]], kind="mergesort")[:most]
        chosen[:most] = chosen[np.sort(kept)]
    return min(count, most)


@kernel
def _backtrace(
    graph: _Graph, best: int, newest: int, nodes: int, arcs: int, path: Integers, marginals: Floats
) -> None:
    """Follow the best path back, and pass each marginal γ back along the arcs: γ(m) = Σ γ(n) · share."""
    token, state, _, back, gamma, _, source, target, share = graph
    size = marginals.shape[1]
    while best:
        path[token[best]], best = state[best] % size, back[best]
    for node in range(newest):
        gamma[node] = 0
    for arc in range(arcs - 1, -1, -1):
        gamma[source[arc]] += gamma[target[arc]] * share[arc]
    for node in range(1, nodes):
        marginals[token[node], state[node] - size * (state[node] >= size)] += gamma[node]
