"""Many documents as flat arrays, so that models work on distinct words and never on a string a token."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.document import Document
from spanloom.core.setup import Task
from spanloom.core.text.tokens import Offsets, Tokens, code_points, is_han, join_tokens

NO_GAP, SPACE, LINE_BREAK = range(3)


@dataclass(frozen=True, eq=False)
class Batch:
    documents: Sequence[Document]
    text: str  # the documents' texts, joined by line breaks
    origins: Offsets  # where each document begins in `text`
    tokens: Tokens
    bounds: Offsets  # document d owns the tokens bounds[d]:bounds[d + 1]
    words: list[str]  # the distinct token strings
    ids: NDArray[np.int32]  # each token's place in `words`
    gaps: NDArray[np.uint8]  # what stands before each token; a document's first has a line break

    @classmethod
    def of(cls, documents: Sequence[Document], task: Task) -> "Batch":
        text, origins, tokens = join_tokens(documents, task)
        points = code_points(text)
        ids, firsts = distinct(hash_slices(points, tokens.starts, tokens.ends))
        words = Tokens(tokens.starts[firsts], tokens.ends[firsts]).words(text)
        gaps = _gaps(points, tokens.starts, tokens.ends)
        return cls(documents, text, origins, tokens, tokens.starts.searchsorted(origins), words, ids, gaps)

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def han(self) -> NDArray[np.bool_]:
        """Whether each token begins with a Han character."""
        return np.array([is_han(word[:1]) for word in self.words], bool)[self.ids]

    def covered(self, starts: Offsets, ends: Offsets) -> tuple[Offsets, Offsets]:
        """For stretches of `text`, the first token that each touches and the one after its last."""
        return self.tokens.ends.searchsorted(starts, "right"), self.tokens.starts.searchsorted(ends)


def runs(firsts: Offsets, stops: Offsets) -> tuple[Offsets, Offsets, Offsets]:
    """Every token of some runs: its index, its run, and its place there (0 to 3 for B, I, E and S)."""
    lengths = stops - firsts
    run = np.repeat(np.arange(len(firsts)), lengths)
    token = np.arange(len(run)) + (stops - lengths.cumsum())[run]
    first, last = token == firsts[run], token == stops[run] - 1
    return token, run, place_in_run(first, last)


def place_in_run(first: NDArray[np.bool_], last: NDArray[np.bool_]) -> Offsets:
    """0 to 3 for B, I, E and S, from whether each token is its run's first and its last."""
    return np.where(first, np.where(last, 3, 0), np.where(last, 2, 1))


@kernel
def mix(state: np.uint64, value: np.uint64) -> np.uint64:
    """One step of a 64-bit hash. Saved models hold its results, so it can never change."""
    state = (state ^ value) * np.uint64(0x9E3779B97F4A7C15)
    return state ^ (state >> np.uint64(29))


@kernel
def hash_slices(points: NDArray[np.uint32], starts: Offsets, ends: Offsets) -> NDArray[np.uint64]:
    hashes = np.empty(len(starts), np.uint64)
    for i in range(len(starts)):
        state = np.uint64(0x243F6A8885A308D3)
        for at in range(starts[i], ends[i]):
            state = mix(state, np.uint64(points[at]))
        hashes[i] = state
    return hashes


def hash_strings(strings: Sequence[str]) -> NDArray[np.uint64]:
    lengths = np.fromiter(map(len, strings), np.int64, len(strings))
    ends = lengths.cumsum()
    return hash_slices(code_points("".join(strings)), ends - lengths, ends)


@kernel
def distinct(hashes: NDArray[np.uint64]) -> tuple[NDArray[np.int32], Offsets]:
    """Number the values in order of appearance, and say where each first appears. No sort is needed."""
    size = 16
    while size < 2 * len(hashes):
        size *= 2
    table = np.zeros(size, np.int32)
    ids, firsts, count = np.empty(len(hashes), np.int32), np.empty(len(hashes), np.int64), 0
    for i in range(len(hashes)):
        slot = np.int64(hashes[i] & np.uint64(size - 1))
        while table[slot] and hashes[firsts[table[slot] - 1]] != hashes[i]:
            slot = (slot + 1) & (size - 1)
        if not table[slot]:
            firsts[count] = i
            count += 1
            table[slot] = count
        ids[i] = table[slot] - 1
    return ids, firsts[:count]


@kernel
def _gaps(points: NDArray[np.uint32], starts: Offsets, ends: Offsets) -> NDArray[np.uint8]:
    gaps = np.empty(len(starts), np.uint8)
    for i in range(len(starts)):
        gap = NO_GAP if i else LINE_BREAK
        for at in range(ends[i - 1] if i else 0, starts[i]):
            breaks = 0x0A <= points[at] <= 0x0D or 0x2028 <= points[at] <= 0x2029
            gap = max(gap, LINE_BREAK if breaks else SPACE)
        gaps[i] = gap
    return gaps
