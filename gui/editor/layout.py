"""One block of text laid out in lines. UTF-16 positions exist here and nowhere else.

A layout knows nothing of marks, so no edit and no suggestion can move a letter.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QTextCharFormat, QTextLayout, QTextLine, QTextOption

from spanloom.core.setup import Language
from spanloom.gui.editor.blocks import BREAKS
from spanloom.gui.editor.look import Look

# What Qt would drop, act on or draw as a box is swapped for one character that it leaves alone.
_SHOWN = (
    dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")
    | dict.fromkeys([*range(0xD800, 0xE000), 0xFFFC], "\ufffd")
    | {0xFEFF: "\u2060"}
)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]")
_LETTER = re.compile(r"[^\W\d_]")
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff"  # Han and its punctuation
_UNSPACED = re.compile(f"[!-~]?[{_WIDE}]+")
_BEFORE_SPACE = re.compile(r"([\w\u0300-\u036f\u064b-\u065f\u200c]+|\S) ")


class BlockLayout:
    """Positions are code points of the whole text; coordinates start at the block's top left."""

    def __init__(self, text: str, start: int, look: Look, width: int) -> None:
        self._text = text = text.rstrip(BREAKS).translate(_SHOWN)
        self.start, self.end, self.width = start, start + len(text), width
        self._look = look
        self._mixed = bool(_RIGHT_TO_LEFT.search(text))
        first = _LETTER.search(text)
        self.right_to_left = (self._mixed or not first) and (
            look.language is Language.PERSIAN or bool(first and _RIGHT_TO_LEFT.match(first[0]))
        )
        self._units: Sequence[int] = range(len(text) + 1)  # where each code point starts
        if len(text.encode("utf-16-le")) != 2 * len(text):
            self._units = [0, *accumulate(2 if character > "\uffff" else 1 for character in text)]
        self._spacing = [0] * (len(text) + 1)  # pixels added before each code point
        self._layout = QTextLayout(text, look.font)
        self._space_out()
        self._lines = self._break_lines()
        self._line_starts = [line.textStart() for line in self._lines]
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
            QRectF(left, row * look.pitch + look.letters_top, right - left, look.letters)
            for row in range(self._row(first), self._row(last - 1) + 1)
            for left, right in self._stretches(self._lines[row], first, last)
            if right - left >= 1
        ]

    def caret(self, position: int) -> QRectF:
        look, unit = self._look, self._unit(position)
        row = self._row(unit)
        x = _x(self._lines[row], unit) - self._spacing_before(unit) / 2
        return QRectF(x - 1, row * look.pitch + look.letters_top, 2, look.letters)

    def position_at(self, point: QPointF, between: bool = False) -> int:
        """The character nearest to a point or, with `between`, the nearest gap between two."""
        line = self._lines[min(max(int(point.y() // self._look.pitch), 0), len(self._lines) - 1)]
        unit = line.xToCursor(point.x(), QTextLine.CursorPosition.CursorOnCharacter)
        if not between:  # the room after a character is shared with the next
            shared = self._spacing[min(self._position(unit) + 1, self.end) - self.start] / 2
            unit = line.xToCursor(point.x() + shared, QTextLine.CursorPosition.CursorOnCharacter)
        position = self._position(max(min(unit, line.textStart() + line.textLength() - 1), 0))
        if between and position < self.end:
            after = self._position(self._layout.nextCursorPosition(unit))
            after = max(after, position + 1)
            if boxes := self.boxes(position, after):
                past_middle = point.x() > boxes[0].center().x()
                backwards = self._mixed and _x(line, self._unit(position)) > boxes[0].center().x()
                return after if past_middle != backwards else position
        return position

    def _space_out(self) -> None:
        """Add room between Han characters, and after any word that is narrower than a tag."""
        look, text = self._look, self._text
        runs = [(*run.span(), look.han_spacing) for run in _UNSPACED.finditer(text)]
        for first, stop, pixels in runs:
            self._spacing[first + 1 : stop + 1] = [pixels] * (stop - first)
        if look.narrowest_word:
            for word in _BEFORE_SPACE.finditer(text):
                lacking = round(look.narrowest_word - look.width(word[0]) - look.word_spacing)
                if lacking > 0:
                    runs.append((word.end() - 1, word.end(), lacking))
        formats = []
        for first, stop, pixels in runs:
            one = QTextLayout.FormatRange()
            one.start, one.length = self._units[first], self._units[stop] - self._units[first]
            one.format = _widened(pixels)
            formats.append(one)
        self._layout.setFormats(formats)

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
            line.setLineWidth(self.width)
            line.setPosition(QPointF(0, len(lines) * self._look.pitch + self._look.baseline - line.ascent()))
            lines.append(line)
        self._layout.endLayout()
        return lines

    def _stretches(self, line: QTextLine, first: int, last: int) -> list[tuple[float, float]]:
        first, line_end = max(first, line.textStart()), line.textStart() + line.textLength()
        if last > line_end:  # the spaces at which a line wraps hang in the margin
            rest = self._text[self._position(first) - self.start : self._position(line_end) - self.start]
            last = line_end - (len(rest) - len(rest.rstrip(" ")))
        if first >= last:
            return []
        if not self._mixed and not self.right_to_left:
            return [(_x(line, first), _x(line, last) - self._spacing_before(last))]
        merged: list[tuple[float, float]] = []
        for box in sorted(
            (run.boundingRect() for run in line.glyphRuns(first, last - first)), key=QRectF.left
        ):
            if merged and box.left() - merged[-1][1] < 1:
                merged[-1] = merged[-1][0], max(merged[-1][1], box.right())
            else:
                merged.append((box.left(), box.right()))
        return merged

    def _spacing_before(self, unit: int) -> int:
        return self._spacing[self._position(unit) - self.start]

    def _unit(self, position: int) -> int:
        return self._units[min(max(position, self.start), self.end) - self.start]

    def _position(self, unit: int) -> int:
        return self.start + bisect_right(self._units, unit) - 1

    def _row(self, unit: int) -> int:
        return max(bisect_right(self._line_starts, unit) - 1, 0)


def _x(line: QTextLine, unit: int) -> float:
    return line.cursorToX(unit)[0]  # type: ignore[index, no-any-return]


@lru_cache(1024)
def _widened(pixels: int) -> QTextCharFormat:
    spacing = QTextCharFormat()
    spacing.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
    spacing.setFontLetterSpacing(pixels)
    return spacing
