"""The other places in a document where a fix is due too. No Qt.

An ad repeats its title, and a model that was wrong about some words is wrong about them again. A lone token,
though, is a span in one sentence and not in the next, so it must have the same neighbour as well.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from spanloom.core.text.spans import Span, overlaps
from spanloom.core.text.tokens import Tokens
from spanloom.gui.editor.marks import MarkKind, Marks

_MOST = 50  # places; with more, Search is the way


@dataclass(frozen=True, slots=True)
class Fix:
    """Marks that go, confirmed or suggested, and the span that comes."""

    removed: tuple[Span, ...]
    added: Span | None = None

    @property
    def extent(self) -> tuple[int, int]:
        spans = [*self.removed, *filter(None, [self.added])]
        return min(span.start for span in spans), max(span.end for span in spans)

    def shifted(self, by: int) -> "Fix":
        def moved(span: Span) -> Span:
            return Span(span.start + by, span.end + by, span.label)

        return Fix(tuple(map(moved, self.removed)), self.added and moved(self.added))


def followers(fix: Fix, text: str, tokens: Tokens, marks: Marks, rejected: Sequence[Span]) -> list[Fix]:
    """`marks` are from before the fix. A place is left if a person decided it, or a longer mark has it."""
    start, end = fix.extent
    found: list[Fix] = []
    for other in _occurrences(text, tokens, start, end):
        moved = fix.shifted(other - start)
        first, last = moved.extent
        under = [mark for mark in marks.within(first, last) if mark.kind is not MarkKind.DOUBT]
        spans = tuple(mark.span for mark in under)
        if any(mark.kind is MarkKind.SPAN or mark.start < first or last < mark.end for mark in under):
            continue
        due = moved.added not in (*spans, *rejected) if moved.added else spans == moved.removed
        long = len(tokens.touching(start, end)) > 1
        if due and (long or _share_a_neighbour(text, tokens, (start, end), moved.extent)):
            found.append(Fix(spans, moved.added))
    return found if len(found) <= _MOST else []


def _occurrences(text: str, tokens: Tokens, start: int, end: int) -> Iterator[int]:
    """Where the same whole tokens start elsewhere, in whatever case."""
    for match in re.finditer(re.escape(text[start:end]), text, re.IGNORECASE):
        touched = tokens.touching(*match.span())
        whole = touched and (tokens.starts[touched[0]], tokens.ends[touched[-1]]) == match.span()
        if whole and not overlaps(Span(*match.span(), ""), Span(start, end, "")):
            yield match.start()


def _share_a_neighbour(text: str, tokens: Tokens, one: tuple[int, int], other: tuple[int, int]) -> bool:
    def beside(start: int, end: int) -> list[str]:
        touched = tokens.touching(start, end)
        return [
            text[tokens.starts[at] : tokens.ends[at]].casefold() if 0 <= at < len(tokens) else ""
            for at in (touched.start - 1, touched.stop)
        ]

    return any(mine == theirs for mine, theirs in zip(beside(*one), beside(*other), strict=True))
