"""Fitting relations into the tracks over each line.

A relation within a line is an arc. One between lines is a tag at each end that names the other end, since
lines drawn across a page of text soon cannot be followed.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN
from spanloom.gui.editor.layers import words_of
from spanloom.gui.editor.look import Look, Pill
from spanloom.gui.editor.marks import LinkMark, percent

_QUOTED = 8  # characters of the other end
_APART = 4  # pixels between neighbours in a track

_Extent = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Arc:
    mark: LinkMark
    caption: str
    box: QRectF  # the caption's; the arc runs at the height of its middle
    head: QPointF | None  # where it meets each end that is on this line
    tail: QPointF | None


def place_arcs(
    links: Sequence[LinkMark], pills: Iterable[Pill], text: str, look: Look, width: int
) -> list[Arc]:
    if not links or not look.tracks:
        return []
    ends = first_pills(pills)
    lines: dict[float, list[tuple[LinkMark, QPointF | None, QPointF | None]]] = defaultdict(list)
    for mark in links:
        if mark.link.name != CHAIN:
            head, tail = ends.get(mark.link.head), ends.get(mark.link.tail)
            start, end = (_foot(head, 0.35) if head else None), (_foot(tail, 0.65) if tail else None)
            over_head, over_tail = (_line_top(pill, look) if pill else None for pill in (head, tail))
            if over_head is not None:
                lines[over_head].append((mark, start, end if over_head == over_tail else None))
            if over_tail is not None and over_tail != over_head:
                lines[over_tail].append((mark, None, end))
    arcs = []
    for top, pieces in lines.items():
        tracks = _Tracks(top, look, width)
        # Short arcs lie under long ones, and a tag at a tail only repeats the one at its head.
        pieces.sort(
            key=lambda one: abs(one[1].x() - one[2].x()) if one[1] and one[2] else width + (not one[1])
        )
        for mark, start, end in pieces:
            captions = _captions(mark, text, start is not None, end is not None)
            caption, box = tracks.take([foot.x() for foot in (start, end) if foot is not None], captions)
            arcs.append(Arc(mark, caption, box, start, end))
    return arcs


def chain_tag(mark: LinkMark, head: Pill, text: str, look: Look) -> Arc:
    """What a suggested chain link says, for while it is looked at."""
    caption = f"= {words_of(text, mark.link.tail, _QUOTED)}{_confidence(mark)}"
    size = look.small_metrics.horizontalAdvance(caption) + 6
    box = QRectF(head.box.left(), _line_top(head, look) - look.step - 2, size, look.step)
    return Arc(mark, caption, box, None, None)


def first_pills(pills: Iterable[Pill]) -> dict[Span, Pill]:
    return {pill.mark.span: pill for pill in reversed(list(pills))}


class _Tracks:
    """The room over one line."""

    def __init__(self, top: float, look: Look, width: int) -> None:
        self._top, self._look, self._width = top, look, width
        self._lines: list[list[_Extent]] = [[] for _ in range(look.tracks)]
        self._captions: list[list[_Extent]] = [[] for _ in range(look.tracks)]

    def take(self, feet: Sequence[float], captions: Sequence[str]) -> tuple[str, QRectF]:
        """The fullest caption that covers no other, in a track of its own if there is one."""
        look, left, right = self._look, min(feet), max(feet)
        for caption in captions:
            size = look.small_metrics.horizontalAdvance(caption) + 6
            starts = [(left + right - size) / 2, left - 3, right + 3 - size]
            starts = [max(min(start, self._width - size), 0) for start in starts]
            places = [(track, start) for track in range(look.tracks) for start in starts]
            for taken in self._lines, self._captions:
                for track, start in places:
                    whole = (min(start, left), max(start + size, right))
                    if _is_free(taken[track], whole if taken is self._lines else (start, start + size)):
                        return caption, self._occupy(track, start, size, whole)
        return caption, self._occupy(track, start, size, whole)

    def _occupy(self, track: int, start: float, size: float, whole: _Extent) -> QRectF:
        self._lines[track].append(whole)
        self._captions[track].append((start, start + size))
        return QRectF(start, self._top - 3 - (track + 1) * self._look.step, size, self._look.step - 1)


def _is_free(taken: Iterable[_Extent], wanted: _Extent) -> bool:
    return all(right + _APART <= wanted[0] or wanted[1] + _APART <= left for left, right in taken)


def _captions(mark: LinkMark, text: str, at_head: bool, at_tail: bool) -> list[str]:
    (head, tail, name), sure = mark.link.relation, _confidence(mark)
    short = [f"{name}{sure}", f"{name[:4]}{sure}", name[:2], "·"]
    if at_head and at_tail:
        return short
    if at_head:
        return [f"{name}{sure} → {words_of(text, tail, _QUOTED)}", f"{name}{sure} →", *short[1:]]
    return [f"{words_of(text, head, _QUOTED)} → {name}", f"→ {name}", *short[2:]]


def _confidence(mark: LinkMark) -> str:
    return "" if mark.link.confidence is None else f" {percent(mark.link.confidence)}"


def _foot(pill: Pill, along: float) -> QPointF:
    """The way down to a lower level is beside its letters, not through them."""
    box = pill.box
    return QPointF(box.left() + (1 if pill.mark.level else box.width() * along), box.top())


def _line_top(pill: Pill, look: Look) -> float:
    """The top of the captions of its line."""
    if not pill.mark.level:
        return pill.box.top()
    lanes = min(pill.mark.level, look.levels - 1) - 1
    return pill.box.top() - 1 - lanes * look.step - look.letters - look.lane
