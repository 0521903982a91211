"""A text as blocks that are laid out one at a time, and how far down each of them lies."""

import re

import numpy as np

from spanloom.core.text.tokens import Offsets, code_points

BREAKS = "\n\r\v\f\x85\u2028\u2029"
_LONGEST = 2000  # characters; an edit fits the marks of its whole block again
_PAUSES = [
    re.compile(pattern, re.DOTALL)
    for pattern in (r".*(?:[.!?؟] |[。！？])", r".*[\s，、]", r".*(?=\w)", r".*")
]


class Blocks:
    """Block i is `text[starts[i]:starts[i + 1]]`: a paragraph with its line break, or part of a long one.

    A height is a guess until the block has been laid out.
    """

    def __init__(self, text: str) -> None:
        self.starts = _starts(text)
        self._heights = self._tops = np.zeros(len(self.starts), np.int64)

    def __len__(self) -> int:
        return len(self.starts) - 1

    @property
    def height(self) -> int:
        return int(self._tops[-1])

    def extent(self, index: int) -> tuple[int, int]:
        return int(self.starts[index]), int(self.starts[index + 1])

    def top(self, index: int) -> int:
        return int(self._tops[index])

    def holding(self, position: int) -> int:
        return self._find(self.starts, position)

    def at_height(self, y: float) -> int:
        return self._find(self._tops, int(y))

    def guess_heights(self, characters_a_line: int, pitch: int) -> None:
        self._heights = (np.diff(self.starts) // characters_a_line + 1) * pitch
        self._tops = np.r_[0, np.cumsum(self._heights)]

    def set_height(self, index: int, height: int) -> None:
        if growth := height - int(self._heights[index]):
            self._heights[index] = height
            self._tops[index + 1 :] += growth

    def _find(self, edges: Offsets, value: int) -> int:
        return min(max(int(edges.searchsorted(value, "right")) - 1, 0), len(self) - 1)


def _starts(text: str) -> Offsets:
    points = code_points(text)
    breaks = np.isin(points[:-1], code_points(BREAKS), kind="sort")
    breaks &= (points[:-1] != ord("\r")) | (points[1:] != ord("\n"))
    starts = np.r_[0, np.flatnonzero(breaks) + 1, len(text)]
    cuts = []
    for index in np.flatnonzero(np.diff(starts) > _LONGEST):
        cut, end = int(starts[index]), int(starts[index + 1])
        while end - cut > _LONGEST:
            # A block ends its last line early, which looks natural after a sentence.
            found = (pause.match(text, cut + _LONGEST // 2, cut + _LONGEST * 3 // 4) for pause in _PAUSES)
            cut = next(filter(None, found)).end()
            cuts.append(cut)
    return np.sort(np.r_[starts, cuts]) if cuts else starts
