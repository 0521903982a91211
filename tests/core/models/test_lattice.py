"""The lattice against every path of a tiny one."""

from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest

from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.models.decoding.lattice import Lattice
from spanloom.core.models.decoding.tagset import Tagset
from spanloom.core.setup import Task
from spanloom.core.text.spans import Span

TEXT = "甲乙丙丁"
TAGSETS = [Tagset(task, ("X", "Y"), ends) for task in Task for ends in (True, False)]


@pytest.fixture(params=product(TAGSETS, range(3)), ids=lambda case: f"{'/'.join(case[0].names)}-{case[1]}")
def case(request):
    tagset, seed = request.param
    random, size = np.random.default_rng(seed), len(tagset)
    scores, transitions, opens, closes = (
        random.normal(0, 2, shape).astype(np.float32) for shape in ((4, size), (size, size), size, size)
    )
    weights = {
        path: np.exp(
            np.float64(opens[path[0]] + closes[path[-1]])
            + scores[range(4), path].sum()
            + sum(transitions[transition] for transition in pairwise(path))
        )
        for path in product(range(size), repeat=4)
        if tagset.opens[path[0]]
        and tagset.closes[path[-1]]
        and all(tagset.transitions[m] for m in pairwise(path))
    }
    return tagset, Lattice(tagset, transitions, opens, closes), scores, weights


def spans_of(tagset, path):
    found = tagset.decode(np.array(path))
    return [Span(a, b, tagset.labels[label]) for a, b, label in zip(*found[:3], strict=True)]


def span_chances(tagset, weights):
    probabilities = Counter()
    for path, weight in weights.items():
        for span in spans_of(tagset, path):
            probabilities[span] += weight
    total = sum(weights.values())
    return {span: weight / total for span, weight in probabilities.items()}


def test_path_partition_function_and_marginals(case):
    tagset, lattice, scores, weights = case
    total = sum(weights.values())
    marginals, pairs = np.zeros((4, len(tagset))), np.zeros((len(tagset),) * 2)
    for path, weight in weights.items():
        marginals[range(4), path] += weight / total
        for transition in pairwise(path):
            pairs[transition] += weight / total
    posterior = lattice.posterior(np.array([0, 0, 4]), scores)
    assert tuple(posterior.path) == max(weights, key=weights.get)
    assert posterior.log_z == pytest.approx([0, np.log(total)], abs=1e-4)
    assert posterior.marginals == pytest.approx(marginals, abs=1e-4)
    assert posterior.pairs == pytest.approx(pairs, abs=1e-4)


def test_a_confidence_is_the_weight_of_the_paths_that_hold_the_span(case):
    tagset, lattice, scores, weights = case
    [prediction] = lattice.predict(Batch.of([Document(TEXT)], tagset.task), scores)
    best, probabilities = max(weights, key=weights.get), span_chances(tagset, weights)
    assert [one.span for one in prediction.suggestions] == spans_of(tagset, best)
    offered = {one.span: one.confidence for one in prediction.suggestions + prediction.alternatives}
    assert offered == pytest.approx({span: probabilities[span] for span in offered}, abs=1e-4)
    assert offered.keys() >= {span for span, probability in probabilities.items() if probability > 0.1}
    assert prediction.uncertainty == pytest.approx(
        -np.log(weights[best] / sum(weights.values())) / 7, abs=1e-4
    )


def test_suggestions_bend_around_a_confirmed_span(case):
    tagset, lattice, scores, weights = case
    confirmed = Span(1, 2, tagset.labels[-1])
    weights = {path: weight for path, weight in weights.items() if confirmed in spans_of(tagset, path)}
    [prediction] = lattice.predict(Batch.of([Document(TEXT, (confirmed,))], tagset.task), scores)
    best = spans_of(tagset, max(weights, key=weights.get))
    assert [one.span for one in prediction.suggestions] == [span for span in best if span != confirmed]
