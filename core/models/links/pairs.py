"""The pairs of spans that a link is looked for between."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spanloom.core.hyperparameters import LINKS
from spanloom.core.text.folding import fold
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import Tokens

Indices = NDArray[np.intp]


@dataclass(frozen=True, slots=True, eq=False)
class Pairs:
    """Pair p is of `spans[left[p]]` and the later `spans[right[p]]`. They are sorted by right, then left."""

    spans: Sequence[Span]
    words: Sequence[str]  # each span's text, folded and without spaces
    left: Indices
    right: Indices
    like_left: Indices  # how many spans between the two have the left one's label
    like_right: Indices

    def __len__(self) -> int:
        return len(self.left)

    @property
    def edges(self) -> Tokens:
        return Tokens.at([span.start for span in self.spans], [span.end for span in self.spans])

    def find(self, one: int, other: int) -> int | None:
        """The pair of these two spans, in either order."""
        first, stop = self.right.searchsorted([max(one, other), max(one, other) + 1]).tolist()
        lefts = self.left[first:stop].tolist()
        return first + lefts.index(min(one, other)) if min(one, other) in lefts else None


def candidate_pairs(text: str, spans: Sequence[Span]) -> Pairs:
    """Each span with its neighbours, with the nearest of each label, and with the last of the same words."""
    count = len(spans)
    words = ["".join(fold(text[start:end]).split()) for start, end, _ in spans]
    labels = numbered([span.label for span in spans])
    seen = np.zeros((count + 1, labels.max(initial=0) + 1), np.int32)  # of each label, before each span
    seen[np.arange(count) + 1, labels] = 1
    seen = seen.cumsum(axis=0)

    def between(left: Indices, right: Indices, end: Indices) -> Indices:
        counts: Indices = seen[right, labels[end]] - seen[left + 1, labels[end]]
        return counts

    right, steps = np.nonzero(np.arange(count)[:, None] > np.arange(LINKS.reach))
    left = right - steps - 1
    nearest = (between(left, right, left) == 0) | (between(left, right, right) == 0)
    kept = (steps < LINKS.neighbours) | nearest
    same = numbered(words)
    order = same.argsort(kind="stable")
    repeats = np.flatnonzero(same[order[1:]] == same[order[:-1]])
    codes = np.union1d(right[kept] * count + left[kept], order[repeats + 1] * count + order[repeats])
    right, left = np.divmod(codes, max(count, 1))
    return Pairs(spans, words, left, right, between(left, right, left), between(left, right, right))


def numbered(names: Sequence[str]) -> Indices:
    """Equal names get equal numbers."""
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(name, len(numbers)) for name in names], np.intp)
