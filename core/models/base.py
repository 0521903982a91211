"""The interface that every model has, and those that a model may add."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from spanloom.core.document import Document
from spanloom.core.messages import Message, Progress
from spanloom.core.models.span_scores import SpanScores
from spanloom.core.setup import Setup
from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.core.text.structure import SuggestedStructure

Saved = Mapping[str, Any]
"""All that a model has learned. Each value is a NumPy array or fits JSON, so loading runs no code."""


@dataclass(frozen=True, slots=True)
class Prediction:
    """What a model proposes for one document, around its confirmed spans and without them."""

    suggestions: tuple[Suggestion, ...] = ()  # in order, never overlapping
    alternatives: tuple[Suggestion, ...] = ()  # likely spans that lost; they may overlap anything
    uncertainty: float = 0.0  # the doubt per token, 0 when sure; it ranks one model's documents
    marginals: NDArray[np.float32] | None = field(default=None, compare=False)  # of each token's tag
    structure: SuggestedStructure = SuggestedStructure()  # noqa: RUF009 (it is frozen)
    span_scores: SpanScores | None = field(default=None, compare=False)  # only for a document being edited

    @property
    def doubts(self) -> list[Suggestion]:
        """Unmarked stretches that may well be spans, in order and never overlapping."""
        found: list[Suggestion] = []
        for other in sorted(self.alternatives, key=lambda one: -(one.confidence or 0)):
            rivals = overlapping(found, other.start, other.end)
            if not rivals and not overlapping(self.suggestions, other.start, other.end):
                found.insert(rivals.start, other)
        return found


class Model(Protocol):
    @classmethod
    def train(
        cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress
    ) -> "Model":
        """Learn from the done documents. `texts` is a sample of the project's text, labelled or not."""

    def predict(self, documents: Sequence[Document]) -> list[Prediction]: ...

    def save(self) -> Saved: ...

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> "Model": ...


@runtime_checkable
class Updatable(Protocol):
    def follow(self, setup: Setup) -> None:
        """Take up new rules, and labels that have been added at the end."""

    def update(self, document: Document, replayed: Sequence[Document], unseen: bool) -> None:
        """Carry on learning from a document just confirmed, with earlier ones so as not to forget them.

        `unseen` says that the model has learned neither it nor a repeat, so that it can test the confidences.
        """

    def resume(self, unseen: Sequence[Document], seen: Sequence[Document], progress: Progress) -> None:
        """Train on these documents from the present weights. The `seen` repeat some that it has learned."""


@dataclass(frozen=True, slots=True)
class Evidence:
    reason: Message
    weight: float  # positive speaks for the span


@runtime_checkable
class Explainable(Protocol):
    def explain(self, document: Document, span: Span) -> list[Evidence]:
        """Why the model suggests a span, the strongest reason first."""


@runtime_checkable
class Scoring(Protocol):
    def span_scores(self, document: Document) -> SpanScores: ...


@dataclass(frozen=True, slots=True)
class Findings:
    """A table of something that a model has learned, the strongest row first."""

    title: Message
    headers: tuple[Message, ...]
    rows: tuple[tuple[str | float | Message, ...], ...]


@runtime_checkable
class Describable(Protocol):
    def describe(self) -> list[Findings]: ...
