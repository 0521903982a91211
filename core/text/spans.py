"""Labelled stretches of text: `[start, end)` in code points."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple


# Tuples, not dataclasses: they are made by the million, and a tuple is made three times faster.
class Span(NamedTuple):
    start: int
    end: int
    label: str


class Suggestion(NamedTuple):
    """A span that a model, a rule or a file proposes; not yet anyone's work."""

    start: int
    end: int
    label: str
    confidence: float | None = None  # the chance that it is exactly right; None where nobody said

    @property
    def span(self) -> Span:
        return Span(self.start, self.end, self.label)


def overlaps(one: Span | Suggestion, other: Span | Suggestion) -> bool:
    return one.start < other.end and other.start < one.end


def overlapping(flat: Sequence[Span] | Sequence[Suggestion], start: int, end: int) -> range:
    """The positions in `flat`, which is in order and has no overlaps, of those that meet `[start, end)`."""
    first = stop = bisect_right(flat, start, key=attrgetter("end"))
    while stop < len(flat) and flat[stop].start < end:
        stop += 1
    return range(first, stop)


def with_spans(marked: Sequence[Span], more: Iterable[Span], displace: bool) -> list[Span]:
    """Flat spans with more among them. One that overlaps others takes their place, or else is left out."""
    result = list(marked)
    for span in more:
        under = overlapping(result, span.start, span.end)
        if displace or not under:
            result[under.start : under.stop] = [span]
    return result
