"""A stretch of text in its line: the match in the middle of the row, with what comes before and after."""

import re
import unicodedata
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.table_views import ModelIndex

_PADDING = 5
_LONGEST = 200  # more characters than fit on any side of a row


@dataclass(frozen=True, slots=True)
class Context:
    before: str
    match: str
    after: str
    colour: QColor | None = None
    label: str | None = None


class ContextDelegate(QStyledItemDelegate):
    """Paints the `Context` that a model gives as `UserRole`. Matches line up, as in a concordance."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        if isinstance(index.data(Qt.ItemDataRole.UserRole), Context):
            option.text = ""  # the display text is there for screen readers

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().paint(painter, option, index)
        context = index.data(Qt.ItemDataRole.UserRole)
        if isinstance(context, Context):
            painter.save()
            painter.setClipRect(option.rect, Qt.ClipOperation.IntersectClip)
            _paint(painter, QRectF(option.rect).adjusted(8, 3, -8, -3), option.font, context)
            painter.restore()


def _paint(painter: QPainter, row: QRectF, font: QFont, context: Context) -> None:
    colours, metrics = theme().colours, QFontMetricsF(font)
    colour = context.colour or colours.accent
    small = QFont(font)
    small.setPointSizeF(font.pointSizeF() * 0.8)
    small.setWeight(QFont.Weight.DemiBold)
    small_metrics = QFontMetricsF(small)
    backwards = _right_to_left(context.before + context.match + context.after)
    x = 0.0

    def take(width: float) -> QRectF:
        """The next stretch of the row, in reading order."""
        nonlocal x
        x += width
        return QRectF(
            row.right() - x if backwards else row.left() + x - width, row.top(), width, row.height()
        )

    def write(text: str, place: QRectF, pen: QColor, side: Qt.AlignmentFlag) -> None:
        painter.setPen(pen)
        painter.drawText(place, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)

    elide = Qt.TextElideMode
    match = metrics.elidedText(_one_line(context.match[:_LONGEST]), elide.ElideRight, row.width() * 0.4)
    label = small_metrics.elidedText(context.label or "", elide.ElideRight, row.width() * 0.2)
    lead = take(row.width() * 0.36)
    take(2)
    body = take(metrics.horizontalAdvance(match) + 2 * _PADDING)
    name = take(small_metrics.horizontalAdvance(label) + _PADDING if label else 0)
    take(2)
    rest = take(row.width() - x)

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setLayoutDirection(
        Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight
    )
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme().tint(colour))
    painter.drawRoundedRect(body.united(name), 5, 5)
    painter.setFont(font)
    before = metrics.elidedText(_one_line(context.before[-_LONGEST:]), elide.ElideLeft, lead.width())
    after = metrics.elidedText(_one_line(context.after[:_LONGEST]), elide.ElideRight, rest.width())
    write(before, lead, colours.muted, Qt.AlignmentFlag.AlignTrailing)
    write(match, body, colours.text, Qt.AlignmentFlag.AlignHCenter)
    write(after, rest, colours.muted, Qt.AlignmentFlag.AlignLeading)
    painter.setFont(small)
    write(label, name, theme().ink(colour), Qt.AlignmentFlag.AlignLeading)


def _one_line(text: str) -> str:
    return re.sub(r"\s+", " ", text)


def _right_to_left(text: str) -> bool:
    directions = [unicodedata.bidirectional(character) for character in text[:_LONGEST]]
    return directions.count("AL") + directions.count("R") > directions.count("L")
