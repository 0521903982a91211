"""Running a prepared encoder: a vector for each of a text's tokens."""

import json
import unicodedata
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from spanloom.core.encoders.catalogue import DESCRIPTION
from spanloom.core.encoders.pooling import pooled
from spanloom.core.encoders.preparing import GRAPH, TOKENIZER, WORDS
from spanloom.core.encoders.subwords import Subwords
from spanloom.core.text.folding import unaccent
from spanloom.core.text.tokens import Tokens, tokenize

_REACH = 100  # characters that an unknown subword may stand for


class Runtime:
    """Each text runs alone and on one thread, so its vectors depend on nothing else."""

    def __init__(self, folder: Path) -> None:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        self._window, self._lower_case = description["window"], description["lower_case"]
        self._subwords, self._words = Subwords(folder / TOKENIZER), folder / WORDS
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, providers=["CPUExecutionProvider"]
        )
        self.opening, self.closing = self._subwords.opening, self._subwords.closing

    def encode(self, text: str) -> NDArray[np.float32]:
        """For each of `tokenize(text)`, the mean of the subwords that overlap it."""
        words = tokenize(text).words(text)
        ids, spellings = self.subwords(text)
        letters = [unaccent(word) for word in words]
        lengths = np.array([len(word) for word in letters], np.int64)
        tokens = Tokens(lengths.cumsum() - lengths, lengths.cumsum())
        return pooled(self.states(ids), _places(spellings, "".join(letters)), tokens)

    def subwords(self, text: str) -> tuple[list[int], list[str]]:
        text = unicodedata.normalize("NFC", text).encode("utf-8", "replace").decode()
        return self._subwords.of(text.lower() if self._lower_case else text)

    def states(self, ids: list[int]) -> NDArray[np.float32]:
        """A long text goes through overlapping windows, and each subword is read well inside one."""
        room = self._window - 2
        margin = room // 8
        table = np.load(self._words, mmap_mode="r")  # anew each time, so that its pages are given back
        states, done = np.empty((len(ids), table.shape[1]), np.float32), 0
        while done < len(ids):
            first = max(done - margin, 0)
            stop = min(first + room, len(ids))
            words = table[[self.opening, *ids[first:stop], self.closing]].astype(np.float32)
            found = self._session.run(None, {"words": words[None]})[0][0, 1:-1]
            kept = stop if stop == len(ids) else stop - margin
            states[done:kept], done = found[done - first : kept - first], kept
        return states


def _places(spellings: list[str], letters: str) -> Tokens:
    """Where each subword lies among the text's letters. The tokenizer gives no offsets."""
    starts, ends, at = [], [], 0
    for piece in map(_letters, spellings):
        start = letters.find(piece, at, at + _REACH + len(piece)) if piece else -1
        if start < 0:  # a bare space has no letters, and an unknown subword has the next one
            start, piece = at, piece[:1]
        else:
            at = start + len(piece)
        starts.append(start)
        ends.append(start + len(piece))
    return Tokens.at(starts, np.maximum.accumulate(ends) if ends else [])


@cache
def _letters(subword: str) -> str:
    return unaccent(subword.removeprefix("##").removeprefix("▁"))
