"""Which waiting documents come next.

No model can read 100,000 documents between two key presses. So the pool is scanned a slice at a time in idle
moments, the best go on a shortlist, and only the head of that list is read again when the model has changed.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING

import numpy as np

from spanloom.core.document import Document
from spanloom.core.learning.active.corpus import Corpus, Order
from spanloom.core.models.base import Prediction

if TYPE_CHECKING:
    from spanloom.core.learning.active.usefulness import Usefulness

Predict = Callable[[Sequence[Document]], list[Prediction]]
Ready = Callable[[int, Document], bool]
"""Whether a model can read a document at once. An encoder gets through the pool in its random order."""

_SHORTLIST = 300
_SLICE = 12_000  # characters: about what a model reads in ten milliseconds
_SLICES = 2  # scanned after each change of the model
_OPENING = 3_000  # characters of a long document that stand for the whole


class Queue:
    def __init__(self, corpus: Corpus, seed: int, ready: Ready = lambda id, opening: True) -> None:
        self._corpus, self._seed, self._ready = corpus, seed, ready
        self.slowness = 1  # a slower model is given less to read at a time
        self._waiting: set[int] = set()
        self._lines: dict[Order, list[int]] = {}
        self._passed: list[Document] = []
        self._usefulness: Usefulness | None = None
        self._worth: dict[int, float] = {}  # the shortlist, as last weighed
        self._fresh: set[int] = set()  # weighed by the model as it is now
        self._cursor, self._slices = -1, 0
        self._surveyed = 0

    def __len__(self) -> int:
        return len(self._waiting)

    def __contains__(self, document_id: int) -> bool:
        return document_id in self._waiting

    def add(self, ids: Collection[int]) -> None:
        if not self._waiting.issuperset(ids):
            self._waiting.update(ids)
            self._lines, self._slices = {}, 0

    def remove(self, ids: Iterable[int]) -> None:
        for document_id in ids:
            self._waiting.discard(document_id)
            self._worth.pop(document_id, None)

    def pass_over(self, documents: Iterable[Document]) -> None:
        """Documents like these, which were labelled or skipped, are less use from now on."""
        self._passed += map(opening_of, documents)
        self.outdate()

    def outdate(self) -> None:
        self._fresh, self._slices = set(), 0

    def upcoming(self, order: Order, count: int, skip: Collection[int], predict: Predict | None) -> list[int]:
        """With no model to be in doubt, the most useful first is file order."""
        best: list[int] = []
        if order is Order.ACTIVE and predict:
            if len(self._worth) <= count + len(skip):
                self._slices = 0
                self.scan(predict)
            self._weigh([one for one in self._ranked() if one not in self._fresh], predict, _SLICE // 2)
            best = sorted(self._ranked(), key=lambda one: one not in self._fresh)
        line = self.line(Order.RANDOM if order is Order.RANDOM else Order.FILE)
        rest = (one for one in line if one in self._waiting and not (best and one in self._worth))
        return list(islice((one for one in chain(best, rest) if one not in skip), count))

    def scan(self, predict: Predict) -> bool:
        """Weigh the next slice of the pool, and say whether there was any to weigh."""
        if self._slices >= _SLICES or self._waiting <= self._fresh:
            return False
        self._slices += 1
        if not self._weigh(self._lap(), predict, _SLICE):
            self._cursor = -1  # the encoder has got no further, so the next lap begins
        self._worth = {one: self._worth[one] for one in self._ranked()[:_SHORTLIST]}
        return self._slices <= _SLICES

    def line(self, order: Order) -> list[int]:
        """The pool in that order. It may hold documents that no longer wait."""
        if order not in self._lines:
            ids = np.sort(np.fromiter(self._waiting, np.int64, len(self._waiting)))
            if order is Order.RANDOM:  # a lot is drawn for each id, so the order outlasts a restart
                ids = ids[np.random.default_rng(self._seed).random(ids.max(initial=0) + 1)[ids].argsort()]
            self._lines[order] = ids.tolist()
        return self._lines[order]

    def _lap(self) -> Iterator[int]:
        line = self.line(Order.RANDOM)
        for _ in line:
            self._cursor = (self._cursor + 1) % len(line)
            if line[self._cursor] in self._waiting and line[self._cursor] not in self._fresh:
                yield line[self._cursor]

    def _weigh(self, candidates: Iterable[int], predict: Predict, characters: int) -> bool:
        """Weigh the candidates up to about that much text. Says whether all that it came to were ready."""
        candidates, found, size, all_ready = iter(candidates), dict[int, Document](), 0, True
        characters, fewest = characters // self.slowness, max(8 // self.slowness, 1)
        while size < characters and all_ready and (ids := list(islice(candidates, fewest + len(found) // 2))):
            for id, opening in zip(ids, map(opening_of, self._corpus.documents(ids)), strict=True):
                if self._ready(id, opening):
                    found[id], size = opening, size + len(opening.text)
                else:
                    all_ready = False
        if found:
            documents = list(found.values())
            doubts = [prediction.uncertainty for prediction in predict(documents)]
            self._worth.update(zip(found, (doubts * self._judge().weigh(documents)).tolist(), strict=True))
            self._fresh.update(found)
        return all_ready

    def _judge(self) -> "Usefulness":
        from spanloom.core.learning.active.usefulness import Usefulness

        self._usefulness = self._usefulness or Usefulness()
        if len(self._waiting) > 2 * self._surveyed:
            self._usefulness.survey([Document(text[:_OPENING]) for text in self._corpus.texts(200_000)])
            self._surveyed = len(self._waiting)
        if self._passed:
            self._usefulness.pass_over(self._passed[-500:])
            self._passed = []
        return self._usefulness

    def _ranked(self) -> list[int]:
        return sorted(self._worth, key=self._worth.__getitem__, reverse=True)


def opening_of(document: Document) -> Document:
    short = len(document.text) <= _OPENING or document.given
    return document.blank() if short else Document(document.text[:_OPENING])
