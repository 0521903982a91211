"""A second CRF, for the spans inside others. Each outer span is a sequence of its own, with its label."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby
from typing import Self

import numpy as np

from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.features.columns import Column
from spanloom.core.features.extractor import Extractor
from spanloom.core.hyperparameters import CRF, ENCODER, NESTING
from spanloom.core.messages import Progress, silent
from spanloom.core.models.base import Saved
from spanloom.core.models.crf.dense import DenseLayer, Vectors
from spanloom.core.models.crf.online import Crf
from spanloom.core.models.retired import suggested_as
from spanloom.core.setup import Setup, Task
from spanloom.core.text.pieces import pieces, portions
from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.core.text.structure import INNER, nest

# `outer` is the outer span's label and `final` its last word. `before` and `after` count its other tokens.
_OUTER = """
    outer0, outer0 word0, outer0 word1, outer0 word-1, outer0 before0, outer0 after0, before0 after0,
    outer0 before0 after0, before0 word0, after0 word0, after0 word1, final0 after0, final0 before0,
    before0 coarse0, before0 middle0, outer0 coarse1
"""
_FARTHEST = 5  # tokens from an edge that are told apart


@dataclass(frozen=True, slots=True)
class Excerpt(Document):
    """An outer span's text, whose spans are those inside it."""

    label: int = 0  # by its place among the model's, which outlasts a rename
    context: str = ""  # what the encoder reads
    start: int = 0  # in the context


class InnerCrf:
    def __init__(self, crf: Crf, taught: bool) -> None:
        self._crf = crf
        self._taught = taught  # whether it has met an inner span; until then its guesses are noise
        crf.threshold = NESTING.enclosing
        crf.tuned = replace(
            ENCODER.with_few if crf.dense else CRF,
            margin=NESTING.margin,
            dropout=NESTING.dropout,
            max_passes=NESTING.max_passes,
        )
        crf.features = _OuterFeatures.load(crf.setup, crf.features.save())
        if crf.dense:
            crf.dense = _VectorsInContext.load(crf.dense.encoder, crf.dense.save())

    @classmethod
    def train(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Self:
        crf = Crf.train(_plain(setup), [], texts or [document.text for document in done], silent)
        assert isinstance(crf.features, Extractor)
        crf.features.recipe += [template.strip() for template in _OUTER.split(",")]
        inner = cls(crf, taught=False)
        inner.resume(done, progress)
        return inner

    def resume(self, done: Sequence[Document], progress: Progress) -> None:
        if excerpts := self._answered(done):
            self._taught |= any(one.spans for one in excerpts)
            self._crf.resume(excerpts, [], progress)

    def update(self, document: Document, replayed: Sequence[Document], unseen: bool) -> None:
        if excerpts := self._answered([document]):
            self._taught |= any(one.spans for one in excerpts)
            earlier = next(portions(replayed, NESTING.replayed_characters), [])
            self._crf.step(excerpts, self._answered(earlier), unseen)

    def follow(self, setup: Setup) -> None:
        self._crf.follow(_plain(setup))

    def suggest(
        self, document: Document, suggested: Sequence[Suggestion], alternatives: Sequence[Suggestion]
    ) -> tuple[Suggestion, ...]:
        """Spans inside the outer ones, confirmed or suggested, and alternatives that enclose suggestions."""
        if not self._taught or not document.is_asked(INNER):
            return ()
        outer = dict.fromkeys(document.spans, 1.0) | {one.span: one.confidence or 1.0 for one in suggested}
        lost = {one.span: one.confidence or 0.0 for one in alternatives}
        found = {}
        enclosing = nest(span for span in lost if _encloses(span, suggested))
        for around, span, inside in self._inside(document, [sorted(outer), *enclosing]):
            if around not in outer:
                if span in outer and lost[around] * inside >= NESTING.enclosing:
                    found[around] = lost[around]
            # The first model's belief in a span that lost to a longer one speaks for it too.
            elif inside + lost.get(span, 0) >= NESTING.suggestion:
                found[span] = min(outer[around] * inside + lost.get(span, 0), 1)
        new = found.keys() - {*outer, *document.all_spans, *document.rejected}
        return tuple(Suggestion(*span, round(found[span], 4)) for span in sorted(new))

    def _inside(
        self, document: Document, levels: Sequence[Sequence[Span]]
    ) -> Iterator[tuple[Span, Span, float]]:
        """An outer span, a span inside it, and the second's probability given the first."""
        excerpts = [excerpt for level in levels for excerpt in self._excerpts(document, level)]
        predictions = self._crf.predict(excerpts) if excerpts else []
        for around, prediction in zip(chain(*levels), predictions, strict=True):
            for one in prediction.suggestions:
                if label := suggested_as(one.label):
                    span = Span(around.start + one.start, around.start + one.end, label)
                    yield around, span, one.confidence or 0

    def save(self) -> Saved:
        return self._crf.save() | {"taught": self._taught}

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> Self:
        return cls(Crf.load(_plain(setup), saved), saved["taught"])

    def _answered(self, done: Sequence[Document]) -> list[Excerpt]:
        answered = (one for one in done if INNER in one.structure.answered)
        return [excerpt for one in answered for excerpt in self._excerpts(one, one.spans)]

    def _excerpts(self, document: Document, outer: Sequence[Span]) -> Iterator[Excerpt]:
        """Each has one level of spans: the longest that lie wholly inside it."""
        numbers = {label: number for number, label in enumerate(self._crf.setup.labels, 1)}
        inner = document.structure.inner
        for offset, piece in pieces(Document(document.text, tuple(outer))):
            for start, end, label in piece.spans:
                first, stop = offset + start, offset + end
                near = inner[bisect_left(inner, (first,)) : bisect_left(inner, (stop,))]
                within = (
                    Span(one.start - first, one.end - first, one.label) for one in near if one.end <= stop
                )
                yield Excerpt(
                    piece.text[start:end],
                    nest(within)[0] if near else (),
                    label=numbers.get(label, 0),
                    context=piece.text,
                    start=start,
                )


class _OuterFeatures(Extractor):
    def _columns(self, batch: Batch, names: set[str]) -> dict[str, Column]:
        known, lengths = super()._columns(batch, names), np.diff(batch.bounds)
        tokens, lasts = np.arange(len(batch)), (batch.bounds[1:] - 1).repeat(lengths)
        counts = {
            "outer": np.repeat([one.label for one in _excerpts_of(batch)], lengths),
            "before": np.minimum(tokens - batch.bounds[:-1].repeat(lengths), _FARTHEST),
            "after": np.minimum(lasts - tokens, _FARTHEST),
        }
        known |= {name: (1 + column).astype(np.uint64) for name, column in counts.items()}
        return known | {"final": known["word"][lasts]}


class _VectorsInContext(DenseLayer):
    """The vectors that the first CRF has already asked for, so nothing is encoded twice."""

    def vectors(self, batch: Batch) -> Vectors:
        found = []
        for context, group in groupby(enumerate(_excerpts_of(batch)), lambda pair: pair[1].context):
            whole = Batch.of([Document(context)], Task.SPANS)
            starts = [
                batch.tokens.starts[batch.bounds[at] : batch.bounds[at + 1]] - batch.origins[at] + one.start
                for at, one in group
            ]
            tokens = whole.tokens.ends.searchsorted(np.concatenate(starts), "right")
            found.append(super().vectors(whole)[tokens])
        return np.concatenate(found)


def _encloses(span: Span, suggested: Sequence[Suggestion]) -> bool:
    """Whether it is longer than the suggestions that it meets, and cuts none of them."""
    under = [suggested[at] for at in overlapping(suggested, span.start, span.end)]
    if not under or under[0][:2] == span[:2]:
        return False
    return span.start <= under[0].start and under[-1].end <= span.end


def _excerpts_of(batch: Batch) -> list[Excerpt]:
    return [one for one in batch.documents if isinstance(one, Excerpt)]


def _plain(setup: Setup) -> Setup:
    """Rules and templates speak of the outer level."""
    return replace(setup, rules=(), template=None)
