"""The relation classifier: P(relation) = P(the pair is related) · P(its kind | it is related).

Every relation teaches the first factor, so a rare one needs few examples. Kind 2n is the nth relation
from the left span to the right one, and kind 2n + 1 is the same from right to left.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from spanloom.core.hyperparameters import LINKS
from spanloom.core.models.links.confidence import Proposals, evidence_of, log_odds, sigmoid
from spanloom.core.models.links.network import COREFERENT, RELATED, Activations, Network
from spanloom.core.models.links.pairs import Indices, Pairs, numbered
from spanloom.core.models.links.tables import Floats
from spanloom.core.setup import RelationType
from spanloom.core.text.structure import Relation

Kinds = NDArray[np.bool_]
"""A row for each pair, and a column for each kind."""

EVIDENCE = 9


def fitting(pairs: Pairs, names: Sequence[str], types: Sequence[RelationType]) -> Kinds:
    """The kinds that the two spans' labels allow."""
    own = [span.label for span in pairs.spans]
    labels, numbers = list(dict.fromkeys(own)), numbered(own)
    table = np.zeros((len(labels), len(labels), len(names), 2), bool)
    for one in types:
        if one.name in names:
            fits = np.array([[one.fits(head, tail) for tail in labels] for head in labels])
            table[:, :, names.index(one.name)] = np.dstack((fits, fits.T))
    kinds: Kinds = table[numbers[pairs.left], numbers[pairs.right]].reshape(len(pairs), 2 * len(names))
    return kinds


def marked(pairs: Pairs, names: Sequence[str], relations: Iterable[Relation]) -> Kinds:
    kinds = np.zeros((len(pairs), 2 * len(names)), bool)
    places = {span: at for at, span in enumerate(pairs.spans)}
    for head, tail, name in relations:
        if name in names and head in places and tail in places:
            row = pairs.find(places[head], places[tail])
            if row is not None:
                kinds[row, 2 * names.index(name) + (head > tail)] = True
    return kinds


def relation_at(pairs: Pairs, names: Sequence[str], row: int, kind: int) -> Relation:
    left, right = pairs.spans[pairs.left[row]], pairs.spans[pairs.right[row]]
    return Relation(right, left, names[kind // 2]) if kind % 2 else Relation(left, right, names[kind // 2])


def gradients(
    network: Network, state: Activations, fits: Kinds, answered: Kinds, gold: Kinds
) -> tuple[Floats, Indices, Floats]:
    """Of the log likelihood: for each pair's being related, and for the kinds of the pairs that are."""
    related = np.flatnonzero(gold.any(axis=1))
    expected = sigmoid(state.scores[:, RELATED]) * answered.any(axis=1)
    target = np.zeros_like(expected)
    # An unmarked pair may yet have a relation that nobody looked for in this document.
    unknown = fits & ~answered
    if unknown.any():
        rows = np.flatnonzero(unknown.any(axis=1) & (expected > LINKS.min_gradient))
        share = (_softmax(network.kind_scores(state, rows), fits[rows]) * unknown[rows]).sum(axis=1)
        unseen = expected[rows] * share
        target[rows] = unseen / (1 - expected[rows] + unseen).clip(1e-6)
    target[related] = 1
    wanted = gold[related] / gold[related].sum(axis=1, keepdims=True, dtype=np.float32)
    kinds = _softmax(network.kind_scores(state, related), answered[related] | gold[related])
    return target - expected, related, wanted - kinds


def proposals(
    network: Network, state: Activations, fits: Kinds, wanted: Kinds, confirmed: Kinds
) -> Proposals:
    """The likeliest wanted kind of each pair that may be related and has no confirmed relation."""
    pairs, taken = state.inputs.pairs, confirmed.any(axis=1)
    related = np.where(taken, 1, sigmoid(state.scores[:, RELATED]) * fits.any(axis=1))
    rows = np.flatnonzero((related > LINKS.min_probability) & wanted.any(axis=1) & ~taken)
    shares = _softmax(network.kind_scores(state, rows), fits[rows]) * wanted[rows]
    kinds = shares.argmax(axis=1) if len(rows) else rows
    share, own = shares[np.arange(len(rows)), kinds], related[rows]
    left, right, count = pairs.left[rows], pairs.right[rows], len(pairs.spans)
    as_left, as_right = np.bincount(pairs.left, related, count), np.bincount(pairs.right, related, count)
    rivals = (as_left[left] - own, as_right[right] - own, as_right[left], as_left[right])
    columns = [
        log_odds(own * share),
        np.log(share.clip(1e-4)),
        *map(np.log1p, rivals),
        sigmoid(state.scores[rows, COREFERENT]),
        np.log(right - left),
    ]
    return Proposals(rows, kinds, evidence_of(columns))


def _softmax(scores: Floats, allowed: Kinds) -> Floats:
    scores = np.where(allowed, scores, -np.inf)
    powers = np.exp(scores - scores.max(axis=1, keepdims=True, initial=-1e9))
    shares: Floats = powers / powers.sum(axis=1, keepdims=True).clip(1e-9)
    return shares
