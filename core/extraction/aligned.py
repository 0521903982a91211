"""A text in a normal form, with the way back from its positions to those of the text as stored."""

import sys
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spanloom.core.text.tokens import Offsets, code_points

# What a form's table holds, besides the one code point that a character becomes.
_UNSEEN, _RESIZED, _COMBINING = 0, sys.maxunicode + 1, sys.maxunicode + 2


@dataclass(frozen=True, slots=True, eq=False)
class Aligned:
    """Character i of the form is `points[i]`, and came from `[starts[i], ends[i])` of the original."""

    points: NDArray[np.uint32]
    starts: Offsets
    ends: Offsets

    @property
    def text(self) -> str:
        return self.points.tobytes().decode("utf-32-le")

    def single_spaced(self) -> "Aligned":
        spaces = self.points == ord(" ")
        kept = np.flatnonzero(~(spaces & np.roll(spaces, 1)))
        return Aligned(self.points[kept], self.starts[kept], self.ends[kept])


class Form:
    """A way to rewrite text in which each character, with its accents, is rewritten on its own."""

    def __init__(self, rewrite: Callable[[str], str]) -> None:
        self._rewrite = lru_cache(4096)(rewrite)
        self._table = np.zeros(sys.maxunicode + 1, np.uint32)

    def align(self, text: str) -> Aligned:
        points = self._look_up(code_points(text))
        positions = np.arange(len(points))
        odd = np.flatnonzero(points > sys.maxunicode)
        if not len(odd):
            return Aligned(points, positions, positions + 1)
        clusters: dict[int, int] = {}  # start -> end
        start = end = -1
        for position, combines in zip(odd.tolist(), (points[odd] == _COMBINING).tolist(), strict=True):
            if not (combines and position == end):
                start = position - (combines and position > 0 and not text[position - 1].isspace())
            clusters[start] = end = position + 1
        pieces = [self._rewrite(text[start:end]) for start, end in clusters.items()]
        firsts, sizes, ends = list(clusters), np.ones(len(points), np.int64), positions + 1
        sizes[odd], sizes[firsts] = 0, [len(piece) for piece in pieces]
        ends[firsts], points[firsts] = list(clusters.values()), _RESIZED
        starts = positions.repeat(sizes)
        points = points[starts]
        points[points == _RESIZED] = code_points("".join(pieces))
        return Aligned(points, starts, ends[starts])

    def _look_up(self, points: NDArray[np.uint32]) -> NDArray[np.uint32]:
        found = self._table[points]
        if not found.all():
            for point in np.unique(points[found == _UNSEEN]).tolist():
                self._table[point] = self._entry(chr(point))
            found = self._table[points]
        return found

    def _entry(self, character: str) -> int:
        if unicodedata.category(character).startswith("M"):
            return _COMBINING
        rewritten = self._rewrite(character)
        return ord(rewritten) if len(rewritten) == 1 else _RESIZED
