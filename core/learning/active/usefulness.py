"""What a document would teach, besides the model's doubt: is it typical, and is it new?"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from spanloom.core.document import Document
from spanloom.core.features.batch import Batch, distinct
from spanloom.core.features.columns import spellings
from spanloom.core.hyperparameters import QUEUE
from spanloom.core.setup import Task

_BUCKETS = 1 << 22


class Usefulness:
    def __init__(self) -> None:
        self._counts = np.zeros(_BUCKETS, np.float32)  # of each word, in the documents weighed so far
        self._met = np.zeros(_BUCKETS, bool)  # the pairs of words that the annotator has been through

    def pass_over(self, documents: Sequence[Document]) -> None:
        self._met[_words_and_pairs(Batch.of(documents, Task.SPANS))[1]] = True

    def survey(self, documents: Sequence[Document]) -> None:
        np.add.at(self._counts, _words_and_pairs(Batch.of(documents, Task.SPANS))[0], np.float32(1))

    def weigh(self, documents: Sequence[Document]) -> NDArray[np.float64]:
        """A factor up to 1. Junk, scraps and repeats draw much doubt and teach little, so they get less."""
        batch = Batch.of(documents, Task.SPANS)
        words, pairs = _words_and_pairs(batch)
        lengths = np.diff(batch.bounds)
        owner = np.repeat(np.arange(len(documents)), lengths)

        def share(of_tokens: NDArray[np.bool_], enough: float) -> NDArray[np.float64]:
            part: NDArray[np.float64] = np.minimum(
                np.bincount(owner, of_tokens, len(documents)) / lengths.clip(1) / enough, 1
            )
            return part

        pair_in_document = pairs.astype(np.uint64) + owner.astype(np.uint64) * np.uint64(0x9E3779B1)
        first_time = np.zeros(len(batch), bool)
        first_time[distinct(pair_in_document)[1]] = True
        lettered = np.array([word[0].isalpha() for word in batch.words], bool)[batch.ids]

        typicality = share(self._counts[words] >= QUEUE.common_word_count, 1) ** QUEUE.typicality_power
        letters = share(lettered, QUEUE.enough_letters) ** QUEUE.letters_power
        novelty = share(first_time & ~self._met[pairs], QUEUE.enough_novelty) ** QUEUE.novelty_power
        worth: NDArray[np.float64] = (
            typicality * letters * novelty * lengths / (lengths + QUEUE.padding_tokens)
        )
        return worth


def _words_and_pairs(batch: Batch) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    words = spellings(batch, False)["word"].astype(np.int64)[batch.ids]
    return words % _BUCKETS, (words * 1_000_003 + np.roll(words, 1)) % _BUCKETS
