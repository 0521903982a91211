"""One block of text laid out around its marks. UTF-16 positions exist here and nowhere else.

A pill is at least as wide as its caption, so captions cannot collide or drift from their words.
The room comes from blank characters added to the string that Qt is given: each code point of
the text becomes a *cell* of that string, and `_units[i]` is where cell i starts.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QTextCharFormat, QTextLayout, QTextLine, QTextOption

from spanloom.core.setup import Language
from spanloom.core.text.tokens import is_han
from spanloom.gui.editor.blocks import BREAKS
from spanloom.gui.editor.look import Look, Pill
from spanloom.gui.editor.marks import Mark, MarkKind

_SPACER, _MAY_BREAK, _NO_BREAK = "\u00a0", "\u200b", "\u2060"
# What Qt would drop, act on or draw as a box is swapped for one character that it leaves alone.
_SHOWN = (
    dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")
    | dict.fromkeys([*range(0xD800, 0xE000), 0xFFFC], "\ufffd")
    | {0xFEFF: _NO_BREAK}
)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]")
_LETTER = re.compile(r"[^\W\d_]")
_GUTTER = 1  # pixels left clear on each side of a pill, so that neighbours do not merge


class BlockLayout:
    """Positions are code points of the whole text; coordinates start at the block's top left."""

    def __init__(self, text: str, start: int, marks: Sequence[Mark], look: Look, width: int) -> None:
        text = text.rstrip(BREAKS).translate(_SHOWN)
        self.start, self.end, self.marks = start, start + len(text), marks
        self._look, self._width = look, width
        self._mixed = bool(_RIGHT_TO_LEFT.search(text))
        first = _LETTER.search(text)
        self.right_to_left = (self._mixed or not first) and (
            look.language is Language.PERSIAN or bool(first and _RIGHT_TO_LEFT.match(first[0]))
        )
        cells = list(text)
        padded = [(mark, self._pad(cells, text, mark)) for mark in marks if self._is_pill(mark)]
        shown = "".join(cells)
        astral = len(shown.encode("utf-16-le")) != 2 * len(shown)
        sizes = (len(cell.encode("utf-16-le")) // 2 for cell in cells) if astral else map(len, cells)
        self._units = [0, *accumulate(sizes)]
        self._layout = QTextLayout(shown, look.font)
        self._layout.setFormats(
            [spacer for mark, room in padded for spacer in self._spacers(cells, mark, room)]
        )
        self._lines = self._break_lines()
        self._line_starts = [line.textStart() for line in self._lines]
        self._pills: dict[Mark, list[Pill]] = {}
        self.height = len(self._lines) * look.pitch if text.strip() else look.pitch // 3

    def rows(self, top: float, bottom: float) -> range:
        """The lines that lie between two heights."""
        pitch = self._look.pitch
        return range(max(int(top // pitch), 0), min(int(bottom // pitch) + 1, len(self._lines)))

    def extent(self, rows: range) -> tuple[int, int]:
        """The stretch of the text on those lines."""
        end = self._position(self._line_starts[rows.stop]) if rows.stop < len(self._lines) else self.end
        return self._position(self._line_starts[rows.start]), end

    def draw_text(self, painter: QPainter, rows: range) -> None:
        for row in rows:
            self._lines[row].draw(painter, QPointF())

    def boxes(self, start: int, end: int) -> list[QRectF]:
        """Around the letters of `[start, end)`: one box a line, or more where directions mix."""
        look, first, last = self._look, self._unit(start), self._unit(end)
        return [
            QRectF(left, row * look.pitch + look.gap + look.lane, right - left, look.letters)
            for row in range(self._row(first), self._row(last - 1) + 1)
            for left, right in self._stretches(self._lines[row], first, last)
            if right - left >= 1
        ]

    def caret(self, position: int) -> QRectF:
        look, unit = self._look, self._unit(position)
        row = self._row(unit)
        return QRectF(
            _x(self._lines[row], unit) - 1, row * look.pitch + look.gap + look.lane, 2, look.letters
        )

    def pills(self, mark: Mark) -> list[Pill]:
        if mark not in self._pills:
            self._pills[mark] = self._place(mark)
        return self._pills[mark]

    def position_at(self, point: QPointF, between: bool = False) -> int:
        """The character nearest to a point or, with `between`, the nearest gap between two."""
        line = self._lines[min(max(int(point.y() // self._look.pitch), 0), len(self._lines) - 1)]
        unit = line.xToCursor(point.x(), QTextLine.CursorPosition.CursorOnCharacter)
        position = self._position(max(min(unit, line.textStart() + line.textLength() - 1), 0))
        if between and position < self.end:
            after = self._position(self._layout.nextCursorPosition(unit))
            after = max(after, position + 1)
            if boxes := self.boxes(position, after):
                past_middle = point.x() > boxes[0].center().x()
                backwards = self._mixed and _x(line, self._unit(position)) > boxes[0].center().x()
                return after if past_middle != backwards else position
        return position

    def _is_pill(self, mark: Mark) -> bool:
        return mark.kind is not MarkKind.DOUBT and max(mark.start, self.start) < min(mark.end, self.end)

    def _cells_of(self, mark: Mark) -> tuple[int, int]:
        return max(mark.start, self.start) - self.start, min(mark.end, self.end) - self.start

    def _pad(self, cells: list[str], text: str, mark: Mark) -> int:
        """Put a spacer at each end of a mark, and return how wide they must be."""
        look, (first, stop) = self._look, self._cells_of(mark)
        letters, caption = look.width(text[first:stop]), look.caption_width(*look.caption(mark))
        caption = min(caption, self._width - 4 * look.padding)
        # A mark that may wrap is so long that one of its parts has room for the caption.
        if letters < min(max(2 * caption, 9 * look.em), self._width - 4 * look.padding):
            cells[first : stop - 1] = map(_glued, text[first : stop - 1])
        may_break = first and text[first - 1] != " " and unicodedata.category(text[first - 1]) != "Ps"
        cells[first] = (_MAY_BREAK if may_break else "") + _SPACER + cells[first]
        cells[stop - 1] += _SPACER
        return round(look.padding + _GUTTER + max(caption - letters, 0) / 2 - look.width(_SPACER))

    def _spacers(self, cells: list[str], mark: Mark, room: int) -> Iterator[QTextLayout.FormatRange]:
        first, stop = self._cells_of(mark)
        for unit in (self._units[first] + cells[first].index(_SPACER), self._units[stop] - 1):
            spacer = QTextLayout.FormatRange()
            spacer.start, spacer.length, spacer.format = unit, 1, _widened(room)
            yield spacer

    def _break_lines(self) -> list[QTextLine]:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        if self.right_to_left:
            option.setTextDirection(Qt.LayoutDirection.RightToLeft)
            option.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
        self._layout.setTextOption(option)
        self._layout.setCacheEnabled(True)
        self._layout.beginLayout()
        lines: list[QTextLine] = []
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(self._width)
            line.setPosition(QPointF(0, len(lines) * self._look.pitch + self._look.baseline - line.ascent()))
            lines.append(line)
        self._layout.endLayout()
        return lines

    def _place(self, mark: Mark) -> list[Pill]:
        look, boxes = self._look, self.boxes(mark.start, mark.end)
        if not boxes or not self._is_pill(mark):
            return [Pill(mark, box) for box in boxes]
        boxes = [QRectF(box.adjusted(_GUTTER, -look.lane, -_GUTTER, 0).toRect()) for box in boxes]
        name, note = look.caption(mark)
        needed = look.caption_width(name, note)
        named = next((box for box in boxes if box.width() >= needed), None)
        if named is None:  # the name is wider than the view, or mixed directions have cut the mark up
            named, note = max(boxes, key=QRectF.width), ""
            name = look.small_metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, named.width())
        return [Pill(mark, box, name, note) if box is named else Pill(mark, box) for box in boxes]

    def _stretches(self, line: QTextLine, first: int, last: int) -> list[tuple[float, float]]:
        first, last = max(first, line.textStart()), min(last, line.textStart() + line.textLength())
        if first >= last:
            return []
        if not self._mixed and not self.right_to_left:
            return [(_x(line, first), _x(line, last))]
        merged: list[tuple[float, float]] = []
        for box in sorted(
            (run.boundingRect() for run in line.glyphRuns(first, last - first)), key=QRectF.left
        ):
            if merged and box.left() - merged[-1][1] < 1:
                merged[-1] = merged[-1][0], max(merged[-1][1], box.right())
            else:
                merged.append((box.left(), box.right()))
        return merged

    def _unit(self, position: int) -> int:
        return self._units[min(max(position, self.start), self.end) - self.start]

    def _position(self, unit: int) -> int:
        return self.start + bisect_right(self._units, unit) - 1

    def _row(self, unit: int) -> int:
        return max(bisect_right(self._line_starts, unit) - 1, 0)


def _x(line: QTextLine, unit: int) -> float:
    return line.cursorToX(unit)[0]  # type: ignore[index, no-any-return]


@lru_cache(8192)
def _glued(character: str) -> str:
    """A cell after which no line may break."""
    if character == " ":
        return _SPACER
    return character + _NO_BREAK if is_han(character) or character in "-/–+" else character


@lru_cache(1024)
def _widened(pixels: int) -> QTextCharFormat:
    spacing = QTextCharFormat()
    spacing.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
    spacing.setFontLetterSpacing(pixels)
    return spacing
