import random

import pytest
from sklearn.metrics import cohen_kappa_score

from spanloom.core.document import Document, State
from spanloom.core.learning.evaluation.agreement import measure_agreement
from spanloom.core.setup import Task
from spanloom.core.text.spans import Span
from tests.samples import marked


def compared(first, second, task=Task.SPANS):
    return measure_agreement([{"A": first, "B": second}], task).everyone


def random_version(chance, words=30):
    """A document of one-letter words, with its B-/I-/O tags."""
    spans, tags = [], []
    while len(tags) < words:
        label, length = chance.choice("XYOOO"), min(chance.randint(1, 3), words - len(tags))
        if label == "O":
            tags += ["O"] * length
        else:
            spans.append(Span(2 * len(tags), 2 * (len(tags) + length) - 1, label))
            tags += [f"B-{label}", *[f"I-{label}"] * (length - 1)]
    return Document(" ".join("a" * words), tuple(spans), State.DONE), tags


def test_kappa_is_scikit_learns_for_each_pair_and_label():
    chance = random.Random(0)
    work = [{name: random_version(chance) for name in chance.sample("ABC", 2)} for _ in range(40)]
    found = measure_agreement([{name: made[0] for name, made in one.items()} for one in work], Task.SPANS)
    assert [pair.annotators for pair in found.pairs] == [("A", "B"), ("A", "C"), ("B", "C")]
    assert found.everyone.documents == sum(pair.documents for pair in found.pairs) == 40
    for pair in found.pairs:
        both = [one for one in work if set(one) == set(pair.annotators)]
        sides = [[tag for one in both for tag in one[name][1]] for name in pair.annotators]
        assert pair.overall.kappa == pytest.approx(cohen_kappa_score(*sides))
        for label in "XY":
            own = [[tag if tag.endswith(label) else "O" for tag in side] for side in sides]
            assert pair.labels[label].kappa == pytest.approx(cohen_kappa_score(*own))


def test_a_span_is_shared_only_with_the_same_edges_and_label():
    found = compared(marked("[nhà|LN] giá [2 tỷ|GB] ở [Huế|DC]"), marked("[nhà|LN] [giá 2 tỷ|GB] ở Huế"))
    assert found.overall.spans.f1 == 40
    assert {label: one.spans.f1 for label, one in found.labels.items()} == {"DC": 0, "GB": 0, "LN": 100}


def test_a_label_added_later_is_no_disagreement():
    early = marked("[nhà|LN] giá 2 tỷ", unknown_labels=frozenset({"GB"}))
    found = compared(early, marked("[nhà|LN] giá [2 tỷ|GB]"))
    assert (found.overall.spans.f1, found.overall.kappa, list(found.labels)) == (100, 1, ["LN"])


@pytest.mark.parametrize(
    ("task", "first", "second"),
    [
        (Task.SEGMENT, "[研究|word][生命|word]", "[研究生|word][命|word]"),
        (Task.POS, "[học sinh|N] [học|V]", "[học|V] [sinh|N] [học|V]"),
        (Task.SPANS, "[Quan|DC]tam [2 tỷ|GB]", "[Quantam|DC] [2 tỷ|GB]"),
    ],
)
def test_different_edges_lower_kappa_whoever_comes_first(task, first, second):
    kappa = compared(marked(first), marked(second), task).overall.kappa
    assert kappa < 1
    assert kappa == pytest.approx(compared(marked(second), marked(first), task).overall.kappa)


def test_kappa_is_undefined_when_nobody_marked_anything():
    found = measure_agreement([{"A": marked("xin chào"), "B": marked("xin chào")}], Task.SPANS)
    assert found.to_json()["kappa"] is None
