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
    found: tuple[int, int] | None = None  # in the three joined: what was searched for, if it is not the match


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

    def underline(text: str, edge: float, first: int, last: int) -> None:
        """Under `text[first:last]`, where `text` begins at `edge` along the row."""
        near, far = (edge + metrics.horizontalAdvance(text[: max(at, 0)]) for at in (first, last))
        left = row.right() - far if backwards else row.left() + near
        painter.fillRect(QRectF(left, row.bottom() - 2, far - near, 2), colours.text)

    elide = Qt.TextElideMode
    match, first, last = _shown_match(context, metrics, row.width() * 0.4)
    label = small_metrics.elidedText(context.label or "", elide.ElideRight, row.width() * 0.2)
    lead = take(row.width() * 0.36)
    take(2)
    text_edge = x + _PADDING
    body = take(metrics.horizontalAdvance(match) + 2 * _PADDING)
    name = take(small_metrics.horizontalAdvance(label) + _PADDING if label else 0)
    take(2)
    rest_edge = x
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
    if context.found:
        underline(match, text_edge, first, last)
        early = len(_one_line(context.before[context.found[0] :]))
        underline(before, lead.width() - metrics.horizontalAdvance(before), len(before) - early, len(before))
        late = max(context.found[1] - len(context.before) - len(context.match), 0)
        underline(after, rest_edge, 0, len(_one_line(context.after[:late])))
    painter.setFont(small)
    write(label, name, theme().ink(colour), Qt.AlignmentFlag.AlignLeading)


def _shown_match(context: Context, metrics: QFontMetricsF, width: float) -> tuple[str, int, int]:
    """The match within `width`, and the start and end in it of what was found, which stays in sight."""
    edges = (max(at - len(context.before), 0) for at in context.found or (0, 0))
    first, last = (len(_one_line(context.match[:at])) for at in edges)
    match = _one_line(context.match[: _LONGEST + 2 * last])
    if metrics.horizontalAdvance(match) > width:
        lead = metrics.elidedText(match[:first], Qt.TextElideMode.ElideLeft, width / 3)
        match, first, last = lead + match[first:], len(lead), len(lead) + last - first
    return metrics.elidedText(match, Qt.TextElideMode.ElideRight, width), first, last


def _one_line(text: str) -> str:
    return re.sub(r"\s+", " ", text)


def _right_to_left(text: str) -> bool:
    directions = [unicodedata.bidirectional(character) for character in text[:_LONGEST]]
    return directions.count("AL") + directions.count("R") > directions.count("L")
