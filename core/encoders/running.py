"""Running a prepared encoder: a vector for each of a text's tokens."""

import json
import unicodedata
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from spanloom.core.encoders.catalogue import DESCRIPTION
from spanloom.core.encoders.pooling import pooled
from spanloom.core.encoders.preparing import GRAPH, TOKENIZER, WORDS
from spanloom.core.text.folding import unaccent
from spanloom.core.text.tokens import Tokens, tokenize

_REACH = 100  # characters that an unknown subword may stand for


class Runtime:
    """Each text runs alone and on one thread, so its vectors depend on nothing else."""

    def __init__(self, folder: Path) -> None:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        self._window, self._lower_case = description["window"], description["lower_case"]
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
        self._words = np.load(folder / WORDS, mmap_mode="r")
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, providers=["CPUExecutionProvider"]
        )
        self.opening, self.closing = self._tokenizer.encode("", padding=None, truncation=None).ids
        self._letters = cache(self._letters_of)

    def encode(self, text: str) -> NDArray[np.float32]:
        """For each of `tokenize(text)`, the mean of the subwords that overlap it."""
        words = tokenize(text).words(text)
        ids = self.subwords(text)
        letters = [unaccent(word) for word in words]
        lengths = np.array([len(word) for word in letters], np.int64)
        tokens = Tokens(lengths.cumsum() - lengths, lengths.cumsum())
        return pooled(self.states(ids), self._places(ids, "".join(letters)), tokens)

    def subwords(self, text: str) -> list[int]:
        text = unicodedata.normalize("NFC", text).encode("utf-8", "replace").decode()
        encoding = self._tokenizer.encode(
            text.lower() if self._lower_case else text,
            add_special_tokens=False,
            encode_special_tokens=True,
            padding=None,
            truncation=None,
        )
        return list(encoding.ids)

    def states(self, ids: list[int]) -> NDArray[np.float32]:
        """A long text goes through overlapping windows, and each subword is read well inside one."""
        room = self._window - 2
        margin = room // 8
        states, done = np.empty((len(ids), self._words.shape[1]), np.float32), 0
        while done < len(ids):
            first = max(done - margin, 0)
            stop = min(first + room, len(ids))
            words = self._words[[self.opening, *ids[first:stop], self.closing]].astype(np.float32)
            found = self._session.run(None, {"words": words[None]})[0][0, 1:-1]
            kept = stop if stop == len(ids) else stop - margin
            states[done:kept], done = found[done - first : kept - first], kept
        return states

    def _places(self, ids: list[int], letters: str) -> Tokens:
        """Where each subword lies among the text's letters. The tokenizer gives no offsets."""
        starts, ends, at = [], [], 0
        for id in ids:
            piece = self._letters(id)
            start = letters.find(piece, at, at + _REACH + len(piece)) if piece else -1
            if start < 0:  # a bare space has no letters, and an unknown subword has the next one
                start, piece = at, piece[:1]
            else:
                at = start + len(piece)
            starts.append(start)
            ends.append(start + len(piece))
        return Tokens.at(starts, np.maximum.accumulate(ends) if ends else [])

    def _letters_of(self, id: int) -> str:
        return unaccent((self._tokenizer.id_to_token(id) or "").removeprefix("##").removeprefix("▁"))
