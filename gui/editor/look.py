"""The fonts, measures and colours of the painted text, and how each kind of mark is drawn."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from spanloom.core.setup import Language, Task
from spanloom.gui.editor.marks import UNTAGGED, Mark, MarkKind, percent
from spanloom.gui.shell.theme import theme

_RADIUS = 5
_AMBER = "#ffb000"


@dataclass(frozen=True, slots=True)
class Pill:
    """The part of a mark that lies on one line, with the caption that it has room for."""

    mark: Mark
    box: QRectF
    name: str = ""
    note: str = ""


class Look:
    """A line is `pitch` tall: a gap, a lane for the names of labels, then the letters."""

    def __init__(
        self, colours: Mapping[str, str], task: Task, language: Language | None, points: float | None
    ) -> None:
        self.task, self.language, self._colours = task, language, colours
        self.font = QFont(theme().text_font(language or Language.VIETNAMESE))
        self.font.setPointSizeF(points or theme().text_size)
        self.small = QFont(self.font)
        self.small.setPointSizeF(max(8.0, self.font.pointSizeF() * 0.58))
        self.small.setWeight(QFont.Weight.DemiBold)
        metrics, self.small_metrics = QFontMetricsF(self.font), QFontMetricsF(self.small)
        self.width = lru_cache(4096)(metrics.horizontalAdvance)
        self.small_width = lru_cache(4096)(self.small_metrics.horizontalAdvance)
        self.em = metrics.horizontalAdvance("mn") * 0.64
        self.padding = round(self.em * 0.26)
        self.gap = round(self.em * 0.3)
        self.lane = 0 if task is Task.SEGMENT else round(self.small_metrics.height() * 0.9)
        self.letters = round(self.em * 1.45)
        self.pitch = self.gap + self.lane + self.letters + (0 if self.lane else self.gap)
        self.baseline = self.gap + self.lane + round(self.letters * 0.73)
        self._paints = lru_cache(4096)(self._mix)

    def caption(self, mark: Mark) -> tuple[str, str]:
        """A mark's name and, for a suggestion, its confidence."""
        if not self.lane:
            return "", ""
        name = " ".join(mark.label.split()) or "?"
        # Every word of a `pos` text is a suggestion, so only the doubtful ones say how sure they are.
        if mark.confidence is None or (self.task is Task.POS and not mark.doubtful):
            return name, ""
        return name, percent(mark.confidence) + "?" * mark.doubtful

    def caption_width(self, name: str, note: str) -> float:
        return self.small_width(name) + (self.small_width(note) + 2 * self.padding if note else 0)

    def draw_pill(self, painter: QPainter, pill: Pill) -> None:
        mark, box = pill.mark, pill.box
        fill, outline, ink = self._paints(mark.label, mark.kind, mark.doubtful)
        if mark.kind is MarkKind.DOUBT:
            painter.fillRect(box, fill)
            painter.setPen(outline)
            painter.drawLine(box.bottomLeft(), box.bottomRight())
            return
        painter.setPen(outline)
        painter.setBrush(fill)
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)
        if not pill.name:
            return
        x = round(box.center().x() - self.caption_width(pill.name, pill.note) / 2)
        y = box.top() + self.small_metrics.ascent()
        painter.setPen(ink)
        painter.drawText(QPointF(x, y), pill.name)
        if pill.note:
            colours = theme().colours
            painter.setPen(colours.warning if mark.doubtful else colours.muted)
            painter.drawText(QPointF(x + self.small_width(pill.name) + self.padding, y), pill.note)

    def draw_outline(self, painter: QPainter, box: QRectF) -> None:
        """The ring around the mark that the keys act on."""
        painter.setPen(QPen(theme().colours.accent, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, _RADIUS, _RADIUS)

    def draw_selection(self, painter: QPainter, box: QRectF) -> None:
        fill = QColor(theme().colours.accent)
        fill.setAlphaF(0.22)
        painter.setPen(QPen(theme().colours.accent, 1))
        painter.setBrush(fill)
        painter.drawRoundedRect(box.adjusted(-0.5, 0.5, 0.5, -0.5), 3, 3)

    def _mix(self, label: str, kind: MarkKind, doubtful: bool) -> tuple[QColor, QPen, QColor]:
        """A fill, an outline and the ink of a name. Solid is someone's work, dashed is provisional."""
        colours = theme().colours
        colour = colours.muted if label == UNTAGGED else self._colour(label)
        ink = theme().ink(colour)
        if kind is MarkKind.SPAN:
            return theme().tint(colour), QPen(Qt.PenStyle.NoPen), ink
        if kind is MarkKind.DOUBT:
            return theme().tint(_AMBER, 0.8), QPen(colours.warning, 2, Qt.PenStyle.DotLine), ink
        if doubtful and label != UNTAGGED:
            return theme().tint(_AMBER, 0.6), _dashes(colours.warning, 2), ink
        return theme().tint(colour, 0.25), _dashes(ink, 1), ink

    def _colour(self, label: str) -> QColor:
        if label in self._colours:
            return QColor(self._colours[label])
        return QColor.fromHsl(zlib.crc32(label.encode(errors="replace")) % 360, 170, 130)


def _dashes(colour: QColor, width: int) -> QPen:
    pen = QPen(colour, width, c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([4 / width, 3 / width])
    return pen
