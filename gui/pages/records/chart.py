"""The summary's chart. It is a column of the table, so it sorts and scrolls with any number of groups."""

from math import ceil, floor, isnan

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from spanloom.core.analysis.summary import round_step
from spanloom.core.messages import Message
from spanloom.gui.pages.records.summary_rows import CHART, LOWER, SummaryRows
from spanloom.gui.shell.language import say
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.table_views import ModelIndex
from spanloom.gui.widgets.values import figure

_MARGIN, _TICK_ROOM = 24, 80  # pixels


class _Scale:
    def __init__(self, extent: tuple[float, float], box: QRect) -> None:
        self._low, self.high = low, high = extent
        self._left, self._width = box.left() + _MARGIN, max(box.width() - 2 * _MARGIN, 1)
        self.ticks: list[float] = []
        if low < high:
            step = round_step((high - low) * _TICK_ROOM / self._width)
            self.ticks = [n * step for n in range(ceil(low / step), floor(high / step) + 1)]

    def x(self, value: float) -> float:
        share = (value - self._low) / (self.high - self._low or 1)
        return self._left + self._width * min(max(share, 0), 1)


class Bars(QStyledItemDelegate):
    """A bar up to the median, and a line from one quartile to the other."""

    def __init__(self, rows: SummaryRows, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().paint(painter, option, index)
        box, colours = option.rect, theme().colours
        scale, middle = _Scale(self._rows.extent, box), QRectF(box).center().y()
        lower, median, upper = self._rows.figures(index.row())[LOWER:]
        painter.save()
        painter.setPen(colours.border)
        for tick in scale.ticks:
            painter.drawLine(QLineF(scale.x(tick), box.top(), scale.x(tick), box.bottom()))
        if not isnan(median):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            bar = QRectF(QPointF(scale.x(0), box.top() + 5), QPointF(scale.x(median), box.bottom() - 4))
            painter.fillRect(bar.normalized(), theme().tint(colours.accent, 1.8))
            painter.setPen(QPen(colours.accent, 2))
            painter.setBrush(colours.accent)
            painter.drawLine(QLineF(scale.x(lower), middle, scale.x(upper), middle))
            for quartile in lower, upper:
                painter.drawLine(QLineF(scale.x(quartile), middle - 3, scale.x(quartile), middle + 3))
            painter.drawEllipse(QPointF(scale.x(median), middle), 2.5, 2.5)
            if upper > scale.high:
                beyond = box.adjusted(0, 0, -8, 0)
                painter.drawText(beyond, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, "»")
        painter.restore()


class Axis(QHeaderView):
    """A header with the chart's scale over its column."""

    def __init__(self, rows: SummaryRows, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._rows = rows
        self.setSectionsClickable(True)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.save()
        super().paintSection(painter, rect, section)
        painter.restore()
        if section == CHART:
            scale = _Scale(self._rows.extent, rect)
            painter.setPen(theme().colours.muted)
            for tick in scale.ticks:
                place = QRectF(scale.x(tick) - _TICK_ROOM / 2, rect.top(), _TICK_ROOM, rect.height())
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, _short(tick))


def _short(number: float) -> str:
    if abs(number) >= 10**9:
        return say(Message("{number} bn", number=figure(number / 10**9)))
    if abs(number) >= 10**6:
        return say(Message("{number} M", number=figure(number / 10**6)))
    return figure(number)
