"""The plain form of a text that search compares, and the way back from it to the original's offsets.

It is `unaccent` a character at a time, with each run of whitespace as one space, done by table look-ups.
"""

import sys

import numpy as np
from numpy.typing import NDArray

from core.text.folding import unaccent
from core.text.tokens import Offsets, code_points, is_space

_UNSEEN, _SPACE = 0, ord(" ")
_SEVERAL = sys.maxunicode + 1  # a character that becomes none or several, as an accent or a ligature does
_PLAIN = np.zeros(sys.maxunicode + 1, np.uint32)  # filled as characters turn up
_EXPANSIONS: dict[int, list[int]] = {}


def plain(text: str) -> str:
    return plain_with_offsets(text)[0]


def plain_with_offsets(text: str) -> tuple[str, Offsets]:
    """The plain form, and for each of its characters the offset of the one that it came from."""
    source = code_points(text)
    points, offsets = _look_up(source), np.arange(len(source))
    if len(odd := np.flatnonzero(points == _SEVERAL)):
        expansions = [_EXPANSIONS[point] for point in source[odd].tolist()]
        counts = np.ones(len(points), np.int64)
        counts[odd] = [len(expansion) for expansion in expansions]
        points, offsets = points.repeat(counts), offsets.repeat(counts)
        points[points == _SEVERAL] = [point for expansion in expansions for point in expansion]
    keep = points != _SPACE
    keep[1:] |= keep[:-1].copy()
    return points[keep].tobytes().decode("utf-32-le", "surrogatepass"), offsets[keep]


def _look_up(source: NDArray[np.uint32]) -> NDArray[np.uint32]:
    points = _PLAIN.take(source)
    if points.all():
        return points
    for point in np.unique(source[points == _UNSEEN]).tolist():
        form = " " if is_space(chr(point)) else unaccent(chr(point)).replace("ς", "σ").replace("\u200c", "")
        _EXPANSIONS[point] = [ord(character) for character in form]
        _PLAIN[point] = ord(form) if len(form) == 1 else _SEVERAL
    return _PLAIN.take(source)
