"""The small card over a mark: its whole name and confidence, and the model's other readings to click."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from spanloom.core.text.spans import Span, Suggestion
from spanloom.gui.editor.marks import Mark, percent
from spanloom.gui.shell.theme import theme

_PADDING, _GAP = 6, 3
_WIDEST = 230  # pixels of one entry
_READINGS = 4


class Card:
    def __init__(
        self, mark: Mark, readings: Sequence[Suggestion], text: str, over: QRectF, view: QRectF, font: QFont
    ) -> None:
        """`over` is the mark's box. Readings that the view has no room for are left out."""
        self.mark, self._font, metrics = mark, font, QFontMetricsF(font)
        title = mark.label if mark.confidence is None else f"{mark.label}  {percent(mark.confidence)}"
        self._entries: list[tuple[QRectF, str, Span | None]] = []
        x, height = float(_GAP), metrics.height() + 4
        for reading in (None, *(one.span for one in readings[:_READINGS])):
            words = " ".join((_caption(reading, mark, text) if reading else title).split())
            words = metrics.elidedText(
                words, Qt.TextElideMode.ElideMiddle, _WIDEST if reading else view.width() - 40
            )
            width = metrics.horizontalAdvance(words) + 2 * _PADDING
            if reading and x + width + _GAP > view.width():
                break
            self._entries.append((QRectF(x, _GAP, width, height), words, reading))
            x += width + _GAP
        self.box = QRectF(0, 0, x, height + 2 * _GAP)
        above = over.top() - self.box.height()
        under = above < 0 or (mark.level and over.bottom() + self.box.height() <= view.height())
        self.box.moveTo(max(min(over.left(), view.width() - x), 0), over.bottom() if under else above)

    @property
    def choices(self) -> list[tuple[QRectF, Span]]:
        return [(box.translated(self.box.topLeft()), reading) for box, _, reading in self._entries if reading]

    def reading_at(self, point: QPoint) -> Span | None:
        return next((reading for box, reading in self.choices if box.contains(point)), None)

    def paint(self, painter: QPainter, label_colours: dict[str, str], pointer: QPoint | None) -> None:
        colours = theme().colours
        painter.setFont(self._font)
        painter.setPen(colours.muted)
        painter.setBrush(colours.surface)
        painter.drawRoundedRect(self.box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        for entry, words, reading in self._entries:
            box = entry.translated(self.box.topLeft())
            if reading:
                colour = QColor(label_colours.get(reading.label, colours.muted))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme().tint(colour, 1.8 if pointer and box.contains(pointer) else 0.8))
                painter.drawRoundedRect(box, 4, 4)
            painter.setPen(colours.text)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)


def _caption(reading: Span, mark: Mark, text: str) -> str:
    """Only what differs from the mark."""
    if reading[:2] == (mark.start, mark.end):
        return reading.label
    words = f"“{text[reading.start : reading.end]}”"
    return words if reading.label == mark.label else f"{words} {reading.label}"
