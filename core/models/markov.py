"""What the hidden Markov models share: a lexicon, and putting their counts into words."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.document import Document
from core.features.batch import Batch
from core.messages import Message
from core.models.base import Evidence, Findings, Saved
from core.models.calibrated import Calibrated
from core.models.lexicon import Lexicon, Spelled, tally
from core.models.trellis import Integers
from core.setup import Setup
from core.text.spans import Span

_SHOWN = 200  # transitions
_TYPICAL = 8  # words for each tag


class Markov(Calibrated):
    def __init__(self, setup: Setup, saved: Saved) -> None:
        super().__init__(setup, saved)
        self.lexicon = Lexicon.load(saved)

    @abstractmethod
    def move_counts(self) -> NDArray[np.float64]:
        """How often each tag followed each. The last row and column are the edges of a document."""

    def explain(self, document: Document, span: Span) -> list[Evidence]:
        """How much likelier than usual each of the span's words makes its tag there."""
        if span.label not in self.tagset.labels:
            return []
        batch = Batch.of([replace(document, spans=(span,))], self.setup.task)
        tokens = batch.tokens.touching(span.start, span.end)
        words, tags = [batch.words[word] for word in batch.ids[tokens]], self.tagset.encode(batch)[tokens]
        chances = self.lexicon.chances(Spelled.of(words))[np.arange(len(words)), tags].clip(1e-9)
        weights = np.log(chances / self.lexicon.prior[tags]).tolist()
        evidence = [
            Evidence(
                Message(
                    "“{word}” is {tag} about {percent}% of the time",
                    word=word,
                    tag=self.tagset.names[tag],
                    percent=round(100 * chance),
                ),
                weight,
            )
            for word, tag, chance, weight in zip(words, tags, chances.tolist(), weights, strict=True)
        ]
        return sorted(evidence, key=lambda one: -one.weight)[:8]

    def describe(self) -> list[Findings]:
        counts, names = self.move_counts(), self.tagset.names
        chances = counts / counts.sum(axis=1, keepdims=True).clip(1e-9)
        sources: Sequence[str | Message] = [*names, Message("(start)")]
        targets: Sequence[str | Message] = [*names, Message("(end)")]
        order = np.argsort(-counts, axis=None, kind="stable")[: min(_SHOWN, np.count_nonzero(counts >= 0.5))]
        moves = tuple(
            (sources[s], targets[t], round(counts[s, t]), round(float(chances[s, t]), 3))
            for s, t in zip(*np.divmod(order, len(counts)), strict=True)
        )
        times = Message("Times")
        words = tuple((names[tag], word, count) for tag, word, count in self.saved["typical"])
        return [
            Findings(
                Message("Commonest transitions"),
                (Message("From"), Message("To"), times, Message("Probability")),
                moves,
            ),
            Findings(Message("Commonest words"), (Message("Tag"), Message("Word"), times), words),
        ]


def typical_words(words: list[str], ids: Integers, tags: Integers) -> list[list[Any]]:
    """(tag, word, count) of each tag's commonest words. A lexicon keeps only hashes."""
    tag, word, counts = tally(tags, ids, len(words))
    order = np.lexsort((-counts, tag))
    best = order[np.arange(len(tag)) - tag.searchsorted(tag) < _TYPICAL]
    return [
        [int(tag[at]), words[word[at]], int(counts[at])]
        for at in best[np.argsort(-counts[best], kind="stable")]
    ]
