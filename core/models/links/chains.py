"""Mention ranking: each span chooses one earlier span as its antecedent, or none, which scores 0."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from spanloom.core.hyperparameters import LINKS
from spanloom.core.models.links.confidence import Proposals, evidence_of, log_odds, sigmoid
from spanloom.core.models.links.network import COREFERENT, RELATED, Activations
from spanloom.core.models.links.pairs import Pairs
from spanloom.core.models.links.tables import Floats
from spanloom.core.text.structure import Chain, Link, Relation

Flags = NDArray[np.bool_]
"""One for each pair."""

EVIDENCE = 7


def coreferent(pairs: Pairs, chains: Sequence[Chain]) -> Flags:
    chain_of = {span: number for number, chain in enumerate(chains) for span in chain}
    numbers = np.array([chain_of.get(span, -1 - at) for at, span in enumerate(pairs.spans)])
    same: Flags = numbers[pairs.left] == numbers[pairs.right]
    return same


def gradients(state: Activations, gold: Flags) -> Floats:
    """Of the log of the summed probabilities of each span's right antecedents."""
    pairs = state.inputs.pairs
    expected = _antecedents(state, np.ones_like(gold))
    right = (expected + 1e-12) * gold
    target = right / _sums(pairs, right).clip(1e-12)
    result: Floats = target - expected
    return result


def proposals(state: Activations, allowed: Flags) -> Proposals:
    """The likeliest antecedent of each span that may have one."""
    pairs, shares = state.inputs.pairs, _antecedents(state, allowed)
    likely = np.flatnonzero(shares > LINKS.min_probability)
    likely = likely[np.argsort(-shares[likely], kind="stable")]
    rows = likely[np.unique(pairs.right[likely], return_index=True)[1]]
    own, left, right, count = shares[rows], pairs.left[rows], pairs.right[rows], len(pairs.spans)
    as_left, as_right = np.bincount(pairs.left, shares, count), np.bincount(pairs.right, shares, count)
    columns = [
        log_odds(own),
        as_right[right] - own,
        np.log1p(as_left[left] - own),
        as_right[left],
        sigmoid(state.scores[rows, RELATED]),
        np.log(right - left),
    ]
    return Proposals(rows, np.zeros_like(rows), evidence_of(columns))


def consistent(links: Iterable[Link], chains: Sequence[Chain], rejected: Sequence[Relation]) -> list[Link]:
    """The links, surest first, that join two chains and bring no rejected pair together."""
    chain_of = {span[:2]: {one[:2] for one in chain} for chain in chains for span in chain}
    kept = []
    for link in sorted(links, key=lambda link: -(link.confidence or 0)):
        one, other = (chain_of.get(end[:2], {end[:2]}) for end in (link.head, link.tail))
        apart = ({no.head[:2], no.tail[:2]} for no in rejected)
        if one is not other and not any(ends & one and ends & other for ends in apart):
            chain_of |= dict.fromkeys(whole := one | other, whole)
            kept.append(link)
    return kept


def _antecedents(state: Activations, allowed: Flags) -> Floats:
    powers = np.exp(state.scores[:, COREFERENT].clip(-30, 30)) * allowed
    shares: Floats = powers / (1 + _sums(state.inputs.pairs, powers))
    return shares


def _sums(pairs: Pairs, values: Floats) -> Floats:
    """For each pair, the sum over those with its right span."""
    return np.bincount(pairs.right, values)[pairs.right].astype(np.float32)
