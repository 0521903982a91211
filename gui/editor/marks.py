"""What is drawn on a text: spans, suggestions and doubts, seen as one kind of thing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.core.text.structure import Link

SURE = 0.75
"""A suggestion below this confidence is worth a look."""

UNTAGGED = ""
"""The label of a word that is still waiting for its part of speech."""

_STRIDE = 500  # characters searched at a time


class MarkKind(Enum):
    SPAN = auto()
    SUGGESTION = auto()
    DOUBT = auto()  # unmarked text that the model nearly marked


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    label: str
    kind: MarkKind = MarkKind.SPAN
    confidence: float | None = None
    level: int = 0  # from 1, it is drawn in a lane under the letters
    chain: int = 0  # the number on its badge, if it has one

    @property
    def span(self) -> Span:
        return Span(self.start, self.end, self.label)

    @property
    def doubtful(self) -> bool:
        unsure = self.confidence is not None and self.confidence < SURE
        return unsure or self.kind is MarkKind.DOUBT or self.label == UNTAGGED


@dataclass(frozen=True, slots=True)
class LinkMark:
    link: Link
    suggested: bool = False

    @property
    def ends(self) -> tuple[Span, Span]:
        return self.link.head, self.link.tail


@dataclass(frozen=True, slots=True)
class Marks:
    """Three sequences in order, with no overlaps within or between them.

    They stay apart so that showing 30,000 spans costs nothing until some of them come into view.
    """

    spans: Sequence[Span] = ()
    suggestions: Sequence[Suggestion] = ()
    doubts: Sequence[Suggestion] = ()
    lower: Sequence["Marks"] = ()  # the levels under this one, where spans nest
    links: Sequence[LinkMark] = ()  # relations, and the chain links that are suggested
    chains: Mapping[Span, int] = field(default_factory=dict)  # each member's chain, numbered from 1
    chained: frozenset[Span] = frozenset()  # the members that are not only suggested

    @property
    def all_spans(self) -> Sequence[Span]:
        if not self.lower:
            return self.spans
        return sorted(span for level in (self, *self.lower) for span in level.spans)

    @property
    def all_suggestions(self) -> Sequence[Suggestion]:
        if not self.lower:
            return self.suggestions
        return sorted((one for level in (self, *self.lower) for one in level.suggestions), key=reading_order)

    def within(self, start: int, end: int) -> list[Mark]:
        """The marks that share a character with `[start, end)`, in order."""
        found, chain = [], self.chains.get
        for depth, level in enumerate((self, *self.lower)):
            spans = (level.spans[index] for index in overlapping(level.spans, start, end))
            found += [Mark(*span, level=depth, chain=chain(span, 0)) for span in spans]
            for kind, flat in ((MarkKind.SUGGESTION, level.suggestions), (MarkKind.DOUBT, level.doubts)):
                proposed = (flat[index] for index in overlapping(flat, start, end))
                found += [
                    Mark(*one.span, kind, one.confidence, depth, chain(one.span, 0)) for one in proposed
                ]
        return sorted(found, key=lambda mark: mark.start)

    def at(self, position: int) -> Mark | None:
        return next(iter(self.within(position, position + 1)), None)

    def beyond(self, selection: tuple[int, int], step: int, wanted: Callable[[Mark], bool]) -> Mark | None:
        """The nearest wanted mark after a selection (`step` 1) or before it (-1)."""
        start, end = selection
        last = max((flat[-1].end for flat in (self.spans, self.suggestions, self.doubts) if flat), default=0)
        for near in range(end, last, _STRIDE) if step > 0 else range(start, 0, -_STRIDE):
            for mark in self.within(*sorted((near, near + step * _STRIDE)))[::step]:
                if (mark.start, mark.end) != selection and wanted(mark):
                    return mark
        return None


def reading_order(one: Span | Suggestion | Mark) -> tuple[int, int, str]:
    """A span comes before those inside it."""
    return one.start, -one.end, one.label


def percent(confidence: float) -> str:
    """Never 100%, which no model can promise."""
    return f"{min(round(confidence * 100), 99)}%"
