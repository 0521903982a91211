"""Cutting text into tokens: a syllable, a Han character, a run of other letters, a number or a mark.

The work is done by array operations over code points, so many texts joined by line breaks cost
little more than one.
"""

import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spanloom.core.document import Document
from spanloom.core.setup import Task

Offsets = NDArray[np.int64]

# A MARK stands alone; a SEPARATOR is a mark unless digits surround it; an EXTENDER (an accent, a skin
# tone, ZWNJ) belongs to the character before it, and a JOINER (ZWJ) also ties on the next emoji.
_UNSEEN, _SPACE, _LETTER, _DIGIT, _MARK, _SEPARATOR, _EXTENDER, _JOINER = range(8)
_KINDS = np.zeros(sys.maxunicode + 1, np.uint8)  # filled as characters turn up


def is_space(character: str) -> bool:
    """Whitespace, and the invisible characters that act like it."""
    return character.isspace() or character < " " or character in "\u200b\u200e\u200f\u2060\ufeff"


def is_han(character: str) -> bool:
    return (
        "\u3400" <= character <= "\u9fff"
        or "\uf900" <= character <= "\ufaff"
        or "\U00020000" <= character <= "\U0003ffff"
    )


def trim(text: str, start: int, end: int) -> tuple[int, int]:
    """`[start, end)` without the whitespace at its edges; empty if it holds nothing else."""
    while start < end and is_space(text[start]):
        start += 1
    while start < end and is_space(text[end - 1]):
        end -= 1
    return start, end


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


@dataclass(frozen=True, slots=True, eq=False)
class Tokens:
    """Token i is `text[starts[i]:ends[i]]`."""

    starts: Offsets
    ends: Offsets

    @classmethod
    def at(cls, starts: ArrayLike, ends: ArrayLike) -> "Tokens":
        return cls(np.asarray(starts, np.int64), np.asarray(ends, np.int64))

    def __len__(self) -> int:
        return len(self.starts)

    def words(self, text: str) -> list[str]:
        return [text[start:end] for start, end in zip(self.starts.tolist(), self.ends.tolist(), strict=True)]

    def touching(self, start: int, end: int) -> range:
        """The positions of the tokens that share a character with `[start, end)`."""
        return range(self.ends.searchsorted(start, "right"), self.starts.searchsorted(end))

    def cut(self, text: str, edges: Offsets) -> "Tokens":
        """These tokens, split wherever an edge falls inside one."""
        edges = np.unique(edges[self.starts.searchsorted(edges) > self.ends.searchsorted(edges, "right")])
        if not len(edges):
            return self
        starts, ends = np.sort(np.r_[self.starts, edges]), np.sort(np.r_[self.ends, edges])
        after = starts.searchsorted(edges)
        for piece in np.union1d(after - 1, after):  # a given token may hold spaces
            starts[piece], ends[piece] = trim(text, starts[piece], ends[piece])
        return Tokens(starts[starts < ends], ends[starts < ends])

    def overlaid(self, top: "Tokens") -> "Tokens":
        """The tokens of `top`, and those of these that they leave untouched."""
        free = top.ends.searchsorted(self.starts, "right") == top.starts.searchsorted(self.ends)
        if not free.any():
            return top
        starts, ends = np.r_[self.starts[free], top.starts], np.r_[self.ends[free], top.ends]
        return Tokens(np.sort(starts), np.sort(ends))


def tokenize(text: str) -> Tokens:
    kinds = _kinds(code_points(f" {text} "))
    before, here, after = kinds[:-2], kinds[1:-1], kinds[2:]
    here[(here == _SEPARATOR) & (before == _DIGIT) & (after == _DIGIT)] = _DIGIT
    here[(here >= _EXTENDER) & (before == _SPACE)] = _MARK
    extends, follows_joiner = kinds >= _EXTENDER, before == _JOINER
    if extends.any():
        kinds = kinds[np.maximum.accumulate(np.where(extends, 0, np.arange(len(kinds))))]
    continues = extends[1:]  # whether each character belongs to the token before it
    alike = kinds[1:] == kinds[:-1]
    continues |= alike & ((kinds[1:] == _LETTER) | (kinds[1:] == _DIGIT))
    continues[:-1] |= alike[:-1] & follows_joiner
    solid = kinds[1:-1] != _SPACE
    return Tokens.at(np.flatnonzero(solid & ~continues[:-1]), np.flatnonzero(solid & ~continues[1:]) + 1)


def join_tokens(documents: Sequence[Document], task: Task) -> tuple[str, Offsets, Tokens]:
    """The texts joined by line breaks, where each begins (and the last ends), and the tokens of the whole.

    Given tokens replace the tokeniser's, a span splits the tokens that it cuts, and in `pos` a span
    is one token.
    """
    text = "\n".join(document.text for document in documents)
    origins = [0, *accumulate(len(document.text) + 1 for document in documents)]
    placed = list(zip(origins, documents, strict=False))
    given = [(origin, document.given) for origin, document in placed if document.given]
    shifts = np.repeat([origin for origin, _ in given], [len(own.starts) for _, own in given])
    tokens = Tokens.at(
        np.fromiter(chain.from_iterable(own.starts for _, own in given), np.int64) + shifts,
        np.fromiter(chain.from_iterable(own.ends for _, own in given), np.int64) + shifts,
    )
    if len(given) < len(documents):
        tokens = tokenize(text).overlaid(tokens) if given else tokenize(text)
    spans = Tokens.at(
        [origin + span.start for origin, document in placed for span in document.spans],
        [origin + span.end for origin, document in placed for span in document.spans],
    )
    if len(spans):
        tokens = tokens.cut(text, np.concatenate((spans.starts, spans.ends)))
        if task is Task.POS:
            tokens = tokens.overlaid(spans)
    return text, np.array(origins), tokens


def tokens_of(document: Document, task: Task) -> Tokens:
    """The tokens that carry a document's tags."""
    return join_tokens([document], task)[2]


def _kinds(points: NDArray[np.uint32]) -> NDArray[np.uint8]:
    kinds = _KINDS[points]
    if not kinds.all():
        for point in np.unique(points[kinds == _UNSEEN]).tolist():
            _KINDS[point] = _kind(chr(point))
        kinds = _KINDS[points]
    return kinds


def _kind(character: str) -> int:
    if is_space(character):
        return _SPACE
    if character == "\u200d":
        return _JOINER
    skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    if character == "\u200c" or skin_tone or unicodedata.category(character).startswith("M"):
        return _EXTENDER
    if character.isdecimal():
        return _DIGIT
    if character in ".,\u066b\u066c":
        return _SEPARATOR
    return _LETTER if character.isalpha() and not is_han(character) else _MARK
