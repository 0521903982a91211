"""How relations and chains are drawn. What is only suggested is dashed or hollow."""

from collections.abc import Collection, Iterable, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from spanloom.core.text.structure import CHAIN
from spanloom.gui.editor.arcs import Arc
from spanloom.gui.editor.look import Look, Pill
from spanloom.gui.editor.marks import SURE, LinkMark, Marks
from spanloom.gui.shell.theme import theme

_GOLDEN_ANGLE = 137  # degrees of hue, so that chains with near numbers differ the most


class LinkPainter:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._digits = QFont(look.small)
        self._digits.setPixelSize(max(round(look.lane * 0.75), 7))

    def arcs(self, painter: QPainter, arcs: Sequence[Arc], lit: Collection[LinkMark] = ()) -> None:
        """Captions go over all the lines, and what is lit over the rest."""
        colours = theme().colours
        dim, bright = [one for one in arcs if one.mark not in lit], [one for one in arcs if one.mark in lit]
        for arc in dim:
            self._line(painter, arc, colours.muted, 1)
        for arc in dim:
            self._caption(painter, arc, colours.muted if arc.mark.suggested else colours.text)
        for arc in bright:
            self._line(painter, arc, colours.accent, 1.6)
        for arc in bright:
            self._caption(painter, arc, colours.accent)

    def badges(self, painter: QPainter, pills: Iterable[Pill], marks: Marks) -> None:
        offered = {one.link.head for one in marks.links if one.link.name == CHAIN}
        painter.setFont(self._digits)
        surface = theme().colours.surface
        for pill in pills:
            if pill.badge:
                ink = theme().ink(chain_colour(pill.mark.chain))
                hollow = pill.mark.span in offered or pill.mark.span not in marks.chained
                painter.setPen(ink)
                painter.setBrush(surface if hollow else ink)
                painter.drawEllipse(pill.badge.adjusted(0.5, 0.5, -0.5, -0.5))
                painter.setPen(ink if hollow else surface)
                painter.drawText(
                    pill.badge.adjusted(-4, -4, 4, 4), Qt.AlignmentFlag.AlignCenter, str(pill.mark.chain)
                )

    def glow(self, painter: QPainter, pill: Pill, colour: QColor) -> None:
        wash = QColor(colour)
        wash.setAlphaF(0.18)
        painter.setPen(QPen(colour, 1.6))
        painter.setBrush(wash)
        painter.drawRoundedRect(pill.box.adjusted(-1, -1, 1, 1), 4, 4)

    def thread(self, painter: QPainter, start: QPointF, end: QPointF) -> None:
        """From end to end across the text: only for the link that is being drawn or looked at."""
        accent, rise = theme().colours.accent, QPointF(0, -2 * self._look.step)
        path = QPainterPath(start)
        path.cubicTo(start + rise, end + rise, end)
        painter.strokePath(path, QPen(accent, 1.6))
        _arrow(painter, end, accent)

    def _line(self, painter: QPainter, arc: Arc, colour: QColor, width: float) -> None:
        y = round(arc.box.center().y()) + 0.5
        style = Qt.PenStyle.DashLine if arc.mark.suggested else Qt.PenStyle.SolidLine
        painter.setPen(QPen(colour, width, style))
        for foot in arc.head, arc.tail:
            if foot is not None:
                x = round(foot.x()) + 0.5
                painter.drawPolyline([QPointF(x, foot.y()), QPointF(x, y), QPointF(arc.box.center().x(), y)])
        if arc.tail is not None:
            _arrow(painter, QPointF(round(arc.tail.x()) + 0.5, arc.tail.y() + 1), colour)

    def _caption(self, painter: QPainter, arc: Arc, colour: QColor) -> None:
        colours, confidence = theme().colours, arc.mark.link.confidence
        doubtful = arc.mark.suggested and confidence is not None and confidence < SURE
        painter.setPen(QPen(colours.warning, 1, Qt.PenStyle.DotLine) if doubtful else Qt.PenStyle.NoPen)
        painter.setBrush(colours.surface if arc.mark.suggested else colours.raised)
        painter.drawRoundedRect(arc.box, 3, 3)
        painter.setPen(colour)
        painter.setFont(self._look.small_plain)
        painter.drawText(arc.box.adjusted(-4, -4, 4, 4), Qt.AlignmentFlag.AlignCenter, arc.caption)


def chain_colour(number: int) -> QColor:
    return QColor.fromHsl(number * _GOLDEN_ANGLE % 360, 190, 120)


def _arrow(painter: QPainter, tip: QPointF, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon([tip, tip + QPointF(-3.5, -6), tip + QPointF(3.5, -6)])
