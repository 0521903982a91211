"""What dragging the mouse selects. No Qt."""

from dataclasses import dataclass

from spanloom.core.text.tokens import trim
from spanloom.gui.editor.cursor import Stretch
from spanloom.gui.editor.draft import Draft
from spanloom.gui.editor.marks import Mark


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
            start, end = (self.held.start, spot.gap) if self.at_end else (spot.gap, self.held.end)
            start, end = trim(draft.text, start, max(start, end))
            if start == end:
                return self.held.start, self.held.end
            whole = draft.cursor.snapped(start, end) if snap else (start, end)
            return (self.held.start, whole[1]) if self.at_end else (whole[0], self.held.end)
        if not snap:
            return trim(draft.text, *sorted((self.origin.gap, spot.gap)))
        # Gaps, not characters: overshooting by less than half a letter must not take the next token.
        start, end = sorted((self.origin.gap, spot.gap))
        return draft.cursor.snapped(*((start, end) if start < end else (spot.character, spot.character + 1)))
