"""AdaGrad on a CRF's log-likelihood, a sequence at a time."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import add_row, add_rows, inlined, kernel
from spanloom.core.features.batch import mix
from spanloom.core.features.index import Rows
from spanloom.core.models.decoding.trellis import (
    BAN,
    Floats,
    Integers,
    Trellis,
    backward,
    count_transitions,
    forward,
)
from spanloom.core.text.tokens import Offsets


class Parameters(NamedTuple):
    weights: Floats  # a row for each feature, a column for each tag; row 0 stays zero
    squares: Floats  # each feature's sum of squared gradients
    transitions: Floats
    transition_squares: Floats
    factors: Floats  # exp(transitions), 0 where impossible, and the rows that open and close a sequence
    tag_similarity: Floats  # how much of one tag's step each tag takes: B-X and I-X have much in common


class TrainingBatch(NamedTuple):
    """Sequence q is the tokens bounds[q]:bounds[q + 1]. A token's right tags are those its mask allows."""

    rows: Rows
    bounds: Offsets
    mask_of: Integers
    bans: Floats


class Hyperparameters(NamedTuple):
    rate: float
    dropout: float  # the share of a token's features that are hidden at each visit
    margin: float  # what a wrong tag's score is raised by, so that the right one learns to lead
    min_gradient: float  # a token is left alone once its gradient is smaller than this


@inlined
def add_scores(weights: Floats, rows: Rows, scores: Floats, factor: float) -> None:
    count, width = rows.shape[1], scores.shape[1]
    for i in range(len(rows)):
        for t in range(width):
            scores[i, t] = 0
        for f in range(0, count - 5, 6):
            six = (rows[i, f], rows[i, f + 1], rows[i, f + 2], rows[i, f + 3], rows[i, f + 4], rows[i, f + 5])
            add_rows(scores, i, weights, six, factor)
        for f in range(count - count % 6, count):
            add_row(scores, i, weights, rows[i, f], factor)


@kernel
def adagrad(
    model: Parameters,
    training: TrainingBatch,
    order: Offsets,
    hyper: Hyperparameters,
    beam: float,
    seed: int,
    free: Trellis,
    gold: Trellis,
    outer: Floats,
) -> None:
    """Take one step for each sequence in `order`, along: counts in the right tags - counts expected.

    `outer` is empty, or has a row of further scores for each token visited. The row is then replaced by its
    gradient, for whoever made the scores to follow.
    """
    rows, bounds, mask_of, bans = training
    size, width = len(model.transitions), bans.shape[1]
    scores = np.empty((len(free.edge), width), np.float32)
    kept = np.empty((len(free.edge), rows.shape[1]), np.int32)
    gradient, pairs = np.zeros((2, width), np.float32), np.zeros((size, width), np.float32)
    moved = np.zeros(size, np.bool_)
    state, visited = np.uint64(seed), 0
    for q in order:
        first, length = bounds[q], bounds[q + 1] - bounds[q]
        masks = mask_of[first : first + length]
        state = _dropout(rows[first : first + length], hyper.dropout, state, kept)
        add_scores(model.weights, kept[:length], scores, 1 / (1 - hyper.dropout))
        for i in range(length):
            add_row(scores, i, bans, masks[i], hyper.margin)
            if len(outer):
                add_row(scores, i, outer, visited + i, 1)
        forward(scores[:length], model.factors, beam, free, masks)
        backward(length, model.factors, beam, free)
        if masks.max() < size:
            _single_path(masks, model.factors, gold)
        else:
            for i in range(length):
                add_row(scores, i, bans, masks[i], BAN)
            forward(scores[:length], model.factors, beam, gold, masks)
            backward(length, model.factors, beam, gold)
        updated = False
        for i in range(length):
            updated_before, updated = updated, _step(model, kept[i], i, free, gold, hyper, gradient)
            if len(outer):
                for t in range(width):
                    outer[visited + i, t] = gradient[1, t]
            if updated:
                gradient[:] = 0
            if i and (updated or updated_before):
                count_transitions(i, model.factors, gold, 1.0, pairs)
                count_transitions(i, model.factors, free, -1.0, pairs)
                for trellis in (free, gold):
                    for s in range(trellis.edge[i - 1], trellis.edge[i]):
                        moved[trellis.tag[s]] |= trellis.beta[s] > 0
        _step_transitions(model, pairs, moved, hyper.rate)
        visited += length


@kernel
def _dropout(rows: Rows, dropout: float, state: np.uint64, kept: Rows) -> np.uint64:
    limit = np.uint32(dropout * 2**32)
    source, target = rows.reshape(-1), kept.reshape(-1)
    salt = np.uint32(state)
    for at in range(len(source)):
        draw = np.uint32((np.uint32(at) + salt) * np.uint32(0x9E3779B1))
        draw = np.uint32((draw ^ (draw >> np.uint32(15))) * np.uint32(0x85EBCA6B))
        target[at] = source[at] if draw >= limit else 0
    return mix(state, np.uint64(len(source)))


@inlined
def _single_path(path: Integers, factors: Floats, trellis: Trellis) -> None:
    """The trellis in which one path has all the probability."""
    for i in range(len(path)):
        trellis.edge[i + 1], trellis.tag[i], trellis.alpha[i], trellis.beta[i] = i + 1, path[i], 1, 1
        trellis.gain[i] = 1 / factors[path[i - 1], path[i]] if i else 1


@inlined
def _step(
    model: Parameters,
    rows: Rows,
    i: int,
    free: Trellis,
    gold: Trellis,
    hyper: Hyperparameters,
    gradient: Floats,
) -> bool:
    """Update a token's features, if it has a gradient. That stays in `gradient`: raw, then shared."""
    for s in range(gold.edge[i], gold.edge[i + 1]):
        gradient[0, gold.tag[s]] += gold.alpha[s] * gold.beta[s]
    for s in range(free.edge[i], free.edge[i + 1]):
        gradient[0, free.tag[s]] -= free.alpha[s] * free.beta[s]
    square = np.float32(0)
    for t in range(gradient.shape[1]):
        gradient[0, t] = (
            gradient[0, t] if abs(gradient[0, t]) > np.float32(hyper.min_gradient) else np.float32(0)
        )
        square += gradient[0, t] * gradient[0, t]
    if square:
        for t in range(len(model.tag_similarity)):
            if gradient[0, t]:
                add_row(gradient, 1, model.tag_similarity, t, gradient[0, t])
        for row in rows:
            if row:
                model.squares[row] += square
                add_row(model.weights, row, gradient, 1, np.float32(hyper.rate) / np.sqrt(model.squares[row]))
    return bool(square)


@kernel
def _step_transitions(model: Parameters, pairs: Floats, moved: NDArray[np.bool_], rate: float) -> None:
    for s in np.flatnonzero(moved):
        for t in range(len(moved)):
            if abs(pairs[s, t]) > 1e-3:
                model.transition_squares[s, t] += pairs[s, t] ** 2
                change = rate * pairs[s, t] / np.sqrt(model.transition_squares[s, t])
                model.transitions[s, t] = min(max(model.transitions[s, t] + change, -10), 10)
                model.factors[s, t] = np.exp(model.transitions[s, t])
            pairs[s, t] = 0
        moved[s] = False
