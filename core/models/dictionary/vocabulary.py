"""A segmenter's words, from the done documents and the word lists, and where they occur in a text."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.document import Document
from spanloom.core.extraction.matcher import entries
from spanloom.core.features.batch import Batch, mix, runs
from spanloom.core.features.index import Index, Keys, Rows, lookup
from spanloom.core.messages import Message, Progress, UserError
from spanloom.core.models.base import Findings, Saved
from spanloom.core.models.counting import CountingModel
from spanloom.core.models.decoding.trellis import Floats
from spanloom.core.models.hmm.lexicon import WordKeys
from spanloom.core.setup import RuleKind, Setup, Task
from spanloom.core.text.tokens import Offsets

_LONGEST = 40  # tokens in a word
_SHOWN = 500
_ROOT = np.uint64(9 << 40)


class Occurrences(NamedTuple):
    """Every dictionary word in a batch, and every token on its own; by first token, then by length."""

    firsts: Offsets
    stops: Offsets
    rows: Offsets  # 0 for a token that is not in the dictionary


class Dictionary(CountingModel):
    """Every beginning of a word is in the index, so that a search can stop early. Only words have counts."""

    def __init__(self, setup: Setup, saved: Saved) -> None:
        super().__init__(setup, saved)
        self.index, self.counts = Index(saved["prefixes"]), saved["counts"]

    @classmethod
    def learn(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Saved:
        listed = [word for rule in setup.rules if rule.kind is RuleKind.WORDS for word in entries(rule.body)]
        batch, tagset = Batch.of([*done, *map(Document, listed)], Task.SEGMENT), cls.tags(setup)
        if not listed and not any(document.spans for document in done):
            raise UserError("There are no words to match yet. Confirm a document, or import a word list.")
        progress(0.5)
        written, confirmed = batch.bounds[len(done)], tagset.spans(batch)
        tokens, _, places = runs(confirmed.firsts, confirmed.stops)
        opens = np.arange(len(batch)) < written  # a token in no span is a word of its own
        opens[tokens] = tagset.opens[places]
        edges = np.union1d(np.flatnonzero(opens), batch.bounds)
        index = Index(np.zeros(0, np.uint64))
        rows = index.add(_prefixes(WordKeys.of(batch.words).norm[batch.ids], edges))[edges[1:] - 1]
        counts = np.bincount(rows, minlength=len(index))
        kinds, places = np.unique(rows, return_index=True)
        best = np.argsort(-counts[kinds], kind="stable")[:_SHOWN]
        starts, ends = (
            batch.tokens.starts[edges[places[best]]],
            batch.tokens.ends[edges[places[best] + 1] - 1],
        )
        return {
            "prefixes": index.keys,
            "counts": counts.astype(np.float32),
            "commonest": [
                [batch.text[a:b], int(n)] for a, b, n in zip(starts, ends, counts[kinds[best]], strict=True)
            ],
            **cls.learn_order(rows[edges[:-1] < written], edges.searchsorted(batch.bounds[: len(done) + 1])),
        }

    @classmethod
    def learn_order(cls, rows: Rows, bounds: Offsets) -> Saved:
        """What else there is to learn from the done documents, given as the rows of their words."""
        return {}

    def occurrences(self, batch: Batch) -> Occurrences:
        """No word crosses the edge of a document, of a confirmed word, or a space between Chinese words."""
        mask_of, masks = self.tagset.constraints(batch)
        walls = np.r_[~(masks & ~self.tagset.opens).any(axis=1)[mask_of], True]
        norms = WordKeys.of(batch.words).norm[batch.ids]
        return Occurrences(*_search(norms, walls, self.index.slots, self.counts).T.copy())

    def describe(self) -> list[Findings]:
        rows = tuple(map(tuple, self.saved["commonest"]))
        return [Findings(Message("Commonest words"), (Message("Word"), Message("Times")), rows)]


@kernel
def _prefixes(norms: Keys, edges: Offsets) -> Keys:
    """For each token, the key of its word up to there."""
    keys = np.empty(len(norms), np.uint64)
    for word in range(len(edges) - 1):
        key = _ROOT
        for i in range(edges[word], edges[word + 1]):
            keys[i] = key = mix(key, norms[i])
    return keys


@kernel
def _search(norms: Keys, walls: NDArray[np.bool_], slots: Keys, counts: Floats) -> Offsets:
    found, count = np.empty((2 * len(norms) + _LONGEST, 3), np.int64), 0
    for first in range(len(norms)):
        if count + _LONGEST > len(found):
            found = np.concatenate((found, found))
        key = _ROOT
        for last in range(first, first + _LONGEST):
            key = mix(key, norms[last])
            row = lookup(slots, key)
            if counts[row] or last == first:
                found[count, 0], found[count, 1], found[count, 2] = first, last + 1, row if counts[row] else 0
                count += 1
            if not row or walls[last + 1]:
                break
    return found[:count]
