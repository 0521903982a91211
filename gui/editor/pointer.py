"""What dragging the mouse selects. No Qt."""

from dataclasses import dataclass

import regex

from spanloom.core.setup import Task
from spanloom.core.text.tokens import trim
from spanloom.gui.editor.cursor import Stretch
from spanloom.gui.editor.draft import Draft
from spanloom.gui.editor.marks import Mark

_SPOKEN = r"(?:[^\p{P}\s]|[%％‰])"  # a per cent sign is punctuation to Unicode, and a word to a reader
_WORDS = regex.compile(rf"(?s){_SPOKEN}(?:.*{_SPOKEN})?")
_PAIRS = list(zip("([“（《「【", ")]”）》」】", strict=True))


@dataclass(frozen=True, slots=True)
class Spot:
    """Where the pointer is: on which character, and at which gap between two it is nearest."""

    character: int
    gap: int


@dataclass(frozen=True, slots=True)
class Drag:
    """From where the button went down or, with `held`, moving one edge of that mark."""

    origin: Spot
    held: Mark | None = None
    at_end: bool = False

    def stretch(self, draft: Draft, spot: Spot, snap: bool) -> Stretch:
        if self.held:
            # An edge that is dragged through the other was meant as the start of a longer span.
            at_end = spot.gap >= self.held.start if self.at_end else spot.gap > self.held.end
            start, end = (self.held.start, spot.gap) if at_end else (spot.gap, self.held.end)
            start, end = trim(draft.text, start, max(start, end))
            if start == end:
                return self.held.start, self.held.end
            whole = _whole(draft, start, end) if snap else (start, end)
            return (self.held.start, whole[1]) if at_end else (whole[0], self.held.end)
        if not snap:
            return trim(draft.text, *sorted((self.origin.gap, spot.gap)))
        # Gaps, not characters: overshooting by less than half a letter must not take the next token.
        start, end = sorted((self.origin.gap, spot.gap))
        return _whole(draft, *((start, end) if start < end else (spot.character, spot.character + 1)))


def _whole(draft: Draft, start: int, end: int) -> Stretch:
    start, end = draft.cursor.snapped(start, end)
    return (start, end) if draft.task is Task.SEGMENT else without_punctuation(draft.text, start, end)


def without_punctuation(text: str, start: int, end: int) -> Stretch:
    """Without that at its edges, unless that is all there is. A bracket stays if its partner does."""
    found = _WORDS.search(text, start, end)
    if not found:
        return start, end
    first, last = found.span()
    for opening, closing in _PAIRS:
        inner = text[first:last]
        if inner.count(opening) > inner.count(closing) and closing in text[last:end]:
            last = text.index(closing, last) + 1
        elif inner.count(opening) < inner.count(closing) and opening in text[start:first]:
            first = text.rindex(opening, start, first)
    return first, last
