"""How marks are drawn. Hue says which label; the line under the letters says how far to trust it.

| Confirmed           | a tint on a solid bar | a bold caption         |
| Sure suggestion     | a pale tint alone     | a plain caption        |
| Doubtful suggestion | a tint on a wave      | a bold caption and `?` |
| Nearly marked       | dots alone            | a plain caption and `?`|

A mark of a lower level is a strip under its letters, with the caption in it.
"""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from spanloom.gui.editor.look import Look, Pill
from spanloom.gui.editor.marks import UNTAGGED, MarkKind
from spanloom.gui.shell.theme import theme

_RADIUS = 3


class MarkPainter:
    """It remembers the theme's colours, so a new theme needs a new one."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self._stroke = max(round(look.em / 10), 2)
        self._pale = 0.6 if look.lane else 0.9  # with no caption, the tint alone must show a word
        self._ink = lru_cache(1024)(lambda label: theme().ink(look.colour(label)))
        self._tint = lru_cache(1024)(lambda label, strength: theme().tint(look.colour(label), strength))

    def pill(self, painter: QPainter, pill: Pill) -> None:
        mark, box, ink = pill.mark, self._letters(pill), self._ink(pill.mark.label)
        under = QRectF(box.left(), box.bottom() - self._stroke, box.width(), self._stroke)
        if mark.level:
            under = QRectF(box.left(), box.bottom() - 1.5, box.width(), 1.5)
        if mark.kind is MarkKind.SPAN:
            self._fill(painter, pill, self._tint(mark.label, 1))
            painter.fillRect(under, ink)
        elif mark.kind is MarkKind.DOUBT:
            _dots(painter, under, ink)
        elif mark.doubtful and mark.label != UNTAGGED:
            self._fill(painter, pill, self._tint(mark.label, 1))
            _wave(painter, under, ink)
        else:
            self._fill(painter, pill, self._tint(mark.label, self._pale))
        if pill.caption:
            self._caption(painter, pill, ink)

    def outline(self, painter: QPainter, pill: Pill) -> None:
        """The ring around the mark that the keys act on."""
        painter.setPen(QPen(theme().colours.accent, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(self._letters(pill).adjusted(-1, 1, 1, 2), _RADIUS + 1, _RADIUS + 1)

    def selection(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(theme().colours.accent, 1))
        painter.setBrush(_faded(theme().colours.accent, 0.22))
        painter.drawRoundedRect(box.adjusted(-0.5, 0.5, 0.5, -0.5), _RADIUS, _RADIUS)

    def flash(self, painter: QPainter, box: QRectF, strength: float) -> None:
        """A ring with a halo, which the selection lacks."""
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for width, opacity in (8, 0.25), (2, 1):
            painter.setPen(QPen(_faded(theme().colours.good, opacity * strength), width))
            painter.drawRoundedRect(box.adjusted(-3, 0, 3, 2), 2 * _RADIUS, 2 * _RADIUS)

    def _letters(self, pill: Pill) -> QRectF:
        return pill.box if pill.mark.level else pill.box.adjusted(0, self._look.lane, 0, 0)

    def _fill(self, painter: QPainter, pill: Pill, colour: QColor) -> None:
        """An open side is pointed, or a word that wraps would look like two."""
        box = self._letters(pill)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(box, _RADIUS, _RADIUS)
        for side in pill.open_sides:
            edge = box.right() if side > 0 else box.left()
            base, tip = (
                edge - side * _RADIUS,
                QPointF(edge + side * 1.5 * self._look.padding, box.center().y()),
            )
            top = [QPointF(x, box.top()) for x in (base, edge)]
            bottom = [QPointF(x, box.bottom()) for x in (edge, base)]
            painter.drawPolygon([*top, tip, *bottom])

    def _caption(self, painter: QPainter, pill: Pill, ink: QColor) -> None:
        look, box = self._look, pill.caption_box
        painter.save()
        painter.setPen(ink)
        painter.setFont(look.caption_font(pill.mark))
        painter.translate(box.left(), box.bottom() - round(look.lane / 6) - (1 if pill.mark.level else 0))
        painter.scale(box.width() / max(look.caption_width(pill.mark, pill.caption), 1), 1)
        painter.drawText(QPointF(), pill.caption)
        painter.restore()


def _dots(painter: QPainter, line: QRectF, colour: QColor) -> None:
    pen = QPen(colour, line.height(), c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([1, 1.5])
    painter.setPen(pen)
    painter.drawLine(QPointF(line.left(), line.center().y()), QPointF(line.right(), line.center().y()))


def _wave(painter: QPainter, line: QRectF, colour: QColor) -> None:
    bends = max(round(line.width() / (2.2 * line.height())), 2)
    step, y, swing = line.width() / bends, line.center().y(), 1.8 * line.height()
    path = QPainterPath(QPointF(line.left(), y))
    for bend in range(bends):
        x = line.left() + bend * step
        path.quadTo(x + step / 2, y + (-swing if bend % 2 else swing), x + step, y)
    painter.strokePath(path, QPen(colour, line.height() * 0.9, c=Qt.PenCapStyle.FlatCap))


def _faded(colour: QColor, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded
