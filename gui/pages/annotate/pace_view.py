"""The annotator's pace: two figures, each beside a line that shows how it has gone."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from spanloom.db.operations.pace import RECENT, pace_history
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.plain import plain_label, tooltip


class Sparkline(QWidget):
    """Its scale starts at zero, so that a small change looks small."""

    def __init__(self) -> None:
        super().__init__()
        self._values: Sequence[float] = ()
        self.setFixedSize(52, 18)

    def set_values(self, values: Sequence[float]) -> None:
        self._values = values
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self._values) < 2:
            return
        box = QRectF(self.rect()).adjusted(3, 3, -3, -3)
        across, up = box.width() / (len(self._values) - 1), box.height() / (max(self._values) or 1)
        points = [
            QPointF(box.left() + at * across, box.bottom() - value * up)
            for at, value in enumerate(self._values)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme().colours.accent, 1.4))
            painter.setBrush(theme().colours.accent)
            painter.drawPolyline(points)
            painter.drawEllipse(points[-1], 1.5, 1.5)


class PaceView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.speed, self.corrections = (plain_label(role="muted", wrap=True) for _ in range(2))
        self._speeds, self._corrections = Sparkline(), Sparkline()
        about = self.tr(
            "Over the last {count} documents, without pauses. The lines run from the first document to now."
        )
        self.setToolTip(tooltip(about.format(count=RECENT)))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for row, (figure, line) in enumerate(
            [(self.speed, self._speeds), (self.corrections, self._corrections)]
        ):
            grid.addWidget(figure, row, 0)
            grid.addWidget(line, row, 1)

    def refresh(self) -> None:
        history = pace_history(self._session.project)
        self.setVisible(history is not None)
        if history:
            speed, corrections = history.recent.documents_an_hour, history.recent.corrections_a_document
            self.speed.setText(
                self.tr("{number} documents an hour").format(number=_figure(speed, 0 if speed >= 10 else 1))
            )
            self.corrections.setText(
                self.tr("{number} corrections a document").format(number=_figure(corrections, 1))
            )
            self._speeds.set_values([pace.documents_an_hour for pace in history.trend])
            self._corrections.set_values([pace.corrections_a_document for pace in history.trend])


def _figure(value: float, decimals: int) -> str:
    return QLocale().toString(value, "f", decimals)
