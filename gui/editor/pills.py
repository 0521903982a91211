"""Fitting marks to a block that is already laid out: each takes only the room that its neighbours leave."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QRectF

from spanloom.gui.editor.layout import BlockLayout
from spanloom.gui.editor.look import SQUEEZE, Look, Pill
from spanloom.gui.editor.marks import Mark

_DEEPEST = 1.5  # pixels that a tint gives up inside its own letters


def place_pills(layout: BlockLayout, marks: Sequence[Mark], look: Look) -> list[Pill]:
    """Level by level, and within each in the order of `marks`."""
    levels: dict[int, list[Mark]] = defaultdict(list)
    for mark in marks:
        levels[mark.level].append(mark)
    return [pill for level in sorted(levels) for pill in _on_level(layout, levels[level], look)]


def _on_level(layout: BlockLayout, marks: Sequence[Mark], look: Look) -> list[Pill]:
    pieces = {mark: layout.boxes(mark.start, mark.end) for mark in marks}
    lines: dict[float, list[tuple[Mark, QRectF]]] = defaultdict(list)
    for mark, boxes in pieces.items():
        for box in boxes:
            lines[box.top()].append((mark, box))
    placed: dict[Mark, list[Pill]] = {mark: [] for mark in marks}
    for top in sorted(lines):
        for pill in _on_line(sorted(lines[top], key=lambda piece: piece[1].left()), layout, look):
            placed[pill.mark].append(pill)
    forward = -1 if layout.right_to_left else 1
    return [pill for pills in placed.values() for pill in (_joined(pills, forward) if pills[1:] else pills)]


def _on_line(pieces: Sequence[tuple[Mark, QRectF]], layout: BlockLayout, look: Look) -> Iterator[Pill]:
    """`pieces` run from left to right."""
    widest = look.padding / 2
    between = [after.left() - before.right() for (_, before), (_, after) in pairwise(pieces)]
    reach = [widest, *(min(widest, max((room - look.gutter) / 2, -_DEEPEST)) for room in between), widest]
    boxes = []
    for at, (mark, letters) in enumerate(pieces):
        left, right = round(letters.left() - reach[at]), round(letters.right() + reach[at + 1])
        top, height = letters.top() - look.lane, look.lane + look.letters
        if mark.level:  # levels that have no lane of their own share the last
            top, height = (
                letters.bottom() + 1 + (min(mark.level, look.levels - 1) - 1) * look.step,
                look.step - 1,
            )
        boxes.append(QRectF(left, top, max(right - left, 1), height))
    for at, ((mark, _), box) in enumerate(zip(pieces, boxes, strict=True)):
        if layout.right_to_left:
            room = box.right() - (boxes[at - 1].right() + look.padding if at else -look.padding)
        else:
            limit = (
                boxes[at + 1].left() - look.padding
                if at + 1 < len(boxes)
                else float(layout.width + look.padding)
            )
            room = limit - box.left()
        inset = look.lane + 1 if mark.chain else 2 if mark.level else 0
        caption, width = _fitted(mark, room - inset, look)
        start = box.right() - inset - width if layout.right_to_left else box.left() + inset
        corner = box.right() - look.lane if layout.right_to_left else box.left()
        badge = QRectF(corner, box.top(), look.lane, look.lane) if mark.chain else None
        yield Pill(mark, box, caption, QRectF(start, box.top(), width, look.lane), badge=badge)


def _fitted(mark: Mark, room: float, look: Look) -> tuple[str, float]:
    for caption in look.captions(mark):
        width = look.caption_width(mark, caption)
        if width * SQUEEZE <= room:
            return caption, min(width, room)
    return "", 0


def _joined(pills: list[Pill], forward: int) -> Iterator[Pill]:
    """The parts of one mark keep the first of their fullest captions, and are open where the line wraps."""
    pills = sorted(pills, key=lambda pill: (pill.box.top(), forward * pill.box.left()))
    best = max(pills, key=lambda pill: len(pill.caption))
    for at, pill in enumerate(pills):
        sides = []
        if at > 0 and pills[at - 1].box.top() < pill.box.top():
            sides.append(-forward)
        if at + 1 < len(pills) and pills[at + 1].box.top() > pill.box.top():
            sides.append(forward)
        if pill is not best:
            pill = replace(pill, caption="", caption_box=QRectF(), badge=None)
        yield replace(pill, open_sides=tuple(sides))
