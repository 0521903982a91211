"""Encoding a corpus's waiting documents before anyone asks for them, in the order that the queue will."""

from collections.abc import Iterator
from itertools import chain, islice

from spanloom.core.encoders.encoder import open_encoder
from spanloom.core.hyperparameters import ENCODER
from spanloom.core.learning.active.corpus import Corpus, Order
from spanloom.core.learning.active.queue import Queue, opening_of
from spanloom.core.models.trained import encoded_texts

_NEXT_IN_FILE = 10


class AheadEncoder:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._setup, self._revision = corpus, corpus.setup(), 0
        self._queue = Queue(corpus, self._setup.seed)
        self._encoded: dict[int, int] = {}  # each document's length
        self._probe = ""  # a text that is in the cache, unless that has been deleted
        self._todo: Iterator[int] = iter(())

    def sync(self) -> None:
        changes, self._setup = self._corpus.changes(self._revision), self._corpus.setup()
        self._revision = changes.revision
        self._queue.remove((*changes.done, *changes.others))
        self._queue.add(changes.waiting)
        if not self._setup.encoder or not open_encoder(self._setup.encoder).has(self._probe):
            self._encoded = {}
        self._todo = self._wanted()

    def step(self) -> bool:
        """Encode one document, and say whether there was any."""
        if not self._setup.encoder or (id := next(self._todo, None)) is None:
            return False
        text = opening_of(self._corpus.documents([id])[0]).text
        texts = encoded_texts(text, self._setup)
        open_encoder(self._setup.encoder).encode_ahead(texts)
        self._probe = self._probe if self._encoded else texts[0]
        self._encoded[id] = len(text)
        return True

    def _wanted(self) -> Iterator[int]:
        in_file, at_random = (
            filter(self._queue.__contains__, self._queue.line(one)) for one in (Order.FILE, Order.RANDOM)
        )
        room = ENCODER.ahead_characters
        for id in chain(islice(in_file, _NEXT_IN_FILE), at_random):
            if id not in self._encoded:
                yield id
            if (room := room - self._encoded[id]) <= 0:
                return
