"""The base of the models that learn by counting. Their probabilities are checked on documents set aside."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import numpy as np

from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.messages import Progress, part
from spanloom.core.models.base import Prediction, Saved
from spanloom.core.models.decoding.calibration import Calibration, set_aside
from spanloom.core.models.decoding.lattice import Decoding
from spanloom.core.models.decoding.tagset import Tagset, per_token
from spanloom.core.models.decoding.trellis import Integers
from spanloom.core.setup import Setup
from spanloom.core.text.pieces import portions
from spanloom.core.text.tokens import Offsets

_TRIAL = 1_000_000  # the most characters that the trial model learns from


class CountingModel(ABC):
    """Such a model takes its evidence to be independent, so left alone it would be far too sure."""

    def __init__(self, setup: Setup, saved: Saved) -> None:
        self.setup, self.saved, self.tagset = setup, saved, self.tags(setup)
        self.calibration = Calibration(saved.get("calibration"))

    @classmethod
    def tags(cls, setup: Setup) -> Tagset:
        return Tagset(setup.task, setup.labels)

    @classmethod
    @abstractmethod
    def learn(
        cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress
    ) -> Saved: ...

    @abstractmethod
    def decode(self, batch: Batch) -> Decoding:
        """The best spans around the confirmed ones, with the model's own probabilities."""

    @classmethod
    def train(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Self:
        model = cls(setup, cls.learn(setup, done, texts, part(progress, 0, 0.6)))
        aside, rest = set_aside(done, setup.seed)
        rest = next(portions(rest, _TRIAL), [])
        if aside and any(document.spans for document in rest):
            trial = cls(setup, cls.learn(setup, rest, (), part(progress, 0.6, 1)))
            gold = Batch.of(aside, setup.task)
            decoding = trial.decode(replace(gold, documents=[document.blank() for document in aside]))
            model.calibration.observe(decoding.spans, model.tagset.spans(gold))
        return model

    def predict(self, documents: Sequence[Document]) -> list[Prediction]:
        batch = Batch.of(documents, self.setup.task)
        spans, chosen, _, log_p = self.calibration.correct(self.decode(batch))
        placed = (self.tagset.placed(batch, spans.where(keep)) for keep in (chosen, ~chosen))
        return list(map(Prediction, *placed, per_token(-log_p, batch).tolist()))

    def save(self) -> Saved:
        return {**self.saved, "calibration": self.calibration.records}

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> Self:
        return cls(setup, saved)


def tagged(batch: Batch, tagset: Tagset) -> tuple[Integers, Integers, Offsets]:
    """The words, tags and bounds of done documents, less the words of `pos` that were left with no tag."""
    tags = tagset.encode(batch)
    kept = np.flatnonzero(tags >= 0)
    return batch.ids[kept], tags[kept], kept.searchsorted(batch.bounds)
