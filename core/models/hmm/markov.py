"""What the hidden Markov models share: a lexicon, and putting their counts into words."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.messages import Message
from spanloom.core.models.base import Evidence, Findings, Saved
from spanloom.core.models.counting import CountingModel
from spanloom.core.models.decoding.trellis import Integers
from spanloom.core.models.hmm.lexicon import Lexicon, WordKeys, count_pairs
from spanloom.core.setup import Setup
from spanloom.core.text.spans import Span

_SHOWN = 200  # transitions
_TYPICAL = 8  # words for each tag


class Markov(CountingModel):
    def __init__(self, setup: Setup, saved: Saved) -> None:
        super().__init__(setup, saved)
        self.lexicon = Lexicon.load(saved)

    @abstractmethod
    def transition_counts(self) -> NDArray[np.float64]:
        """How often each tag followed each. The last row and column are the edges of a document."""

    def explain(self, document: Document, span: Span) -> list[Evidence]:
        """How much likelier than usual each of the span's words makes its tag there."""
        if span.label not in self.tagset.labels:
            return []
        batch = Batch.of([replace(document, spans=(span,))], self.setup.task)
        tokens = batch.tokens.touching(span.start, span.end)
        words, tags = [batch.words[word] for word in batch.ids[tokens]], self.tagset.encode(batch)[tokens]
        probabilities = self.lexicon.probabilities(WordKeys.of(words))[np.arange(len(words)), tags].clip(1e-9)
        weights = np.log(probabilities / self.lexicon.prior[tags]).tolist()
        evidence = [
            Evidence(
                Message(
                    "“{word}” is {tag} about {percent}% of the time",
                    word=word,
                    tag=self.tagset.names[tag],
                    percent=round(100 * probability),
                ),
                weight,
            )
            for word, tag, probability, weight in zip(
                words, tags, probabilities.tolist(), weights, strict=True
            )
        ]
        return sorted(evidence, key=lambda one: -one.weight)[:8]

    def describe(self) -> list[Findings]:
        counts, names = self.transition_counts(), self.tagset.names
        probabilities = counts / counts.sum(axis=1, keepdims=True).clip(1e-9)
        sources: Sequence[str | Message] = [*names, Message("(start)")]
        targets: Sequence[str | Message] = [*names, Message("(end)")]
        order = np.argsort(-counts, axis=None, kind="stable")[: min(_SHOWN, np.count_nonzero(counts >= 0.5))]
        transitions = tuple(
            (sources[s], targets[t], round(counts[s, t]), round(float(probabilities[s, t]), 3))
            for s, t in zip(*np.divmod(order, len(counts)), strict=True)
        )
        times = Message("Times")
        words = tuple((names[tag], word, count) for tag, word, count in self.saved["typical"])
        return [
            Findings(
                Message("Commonest transitions"),
                (Message("From"), Message("To"), times, Message("Probability")),
                transitions,
            ),
            Findings(Message("Commonest words"), (Message("Tag"), Message("Word"), times), words),
        ]


def typical_words(words: list[str], ids: Integers, tags: Integers) -> list[list[Any]]:
    """(tag, word, count) of each tag's commonest words. A lexicon keeps only hashes."""
    tag, word, counts = count_pairs(tags, ids, len(words))
    order = np.lexsort((-counts, tag))
    best = order[np.arange(len(tag)) - tag.searchsorted(tag) < _TYPICAL]
    return [
        [int(tag[at]), words[word[at]], int(counts[at])]
        for at in best[np.argsort(-counts[best], kind="stable")]
    ]
