"""The learning curve: will more labelling pay?"""

from pathlib import Path

from PySide6.QtWidgets import QVBoxLayout, QWidget

from spanloom.core.learning.evaluation.results import LearningCurve
from spanloom.db.operations.evaluating import learning_curve
from spanloom.gui.shell.figures import fill
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.forms import row_of
from spanloom.gui.widgets.plain import button, plain_label
from spanloom.gui.widgets.values import figure

_WORTH_IT = 1.0  # points of F1 for twice the documents


class Curve(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._asked: tuple[str, Path | None] = ("", None)
        self.points: list[tuple[int, float]] = []
        self.verdict = plain_label(wrap=True)
        self.start = button(self.tr("Draw the curve"), self._measure)
        self._plot = QWidget()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addLayout(row_of(self.start, self.verdict, stretch=1))
        self._column.addWidget(self._plot, 1)
        theme().changed.connect(self._draw)

    def offer(self, model: str, test: Path | None) -> None:
        self._asked = model, test
        self._show(LearningCurve())

    def _measure(self) -> None:
        asked = self._asked
        job = self._session.run(self.tr("Evaluating"), learning_curve, *asked)
        job.then(lambda curve: self._show(curve) if asked == self._asked else None)

    def _show(self, curve: LearningCurve) -> None:
        self.points, gain = list(curve.points), curve.gain
        if not curve.points:
            text = self.tr(
                "Trains on ever more of the done documents, to show whether more labelling will pay."
            )
        elif gain is None:
            text = self.tr(
                "With {spans:,} spans to score on, the curve cannot tell whether more labelling will pay."
            )
        elif gain >= _WORTH_IT:
            text = self.tr(
                "The last doubling of the documents changed F1 by {gain:+.1f}. More labelling should pay."
            )
        else:
            text = self.tr(
                "The last doubling of the documents changed F1 by {gain:+.1f}. Fixing mistakes may pay more."
            )
        self.verdict.setText(fill(text, gain=gain, spans=curve.spans))
        self._draw()

    def _draw(self) -> None:
        plot = self._plotted() if self.points else QWidget()
        self._column.replaceWidget(self._plot, plot)
        self._plot.deleteLater()
        self._plot = plot

    def _plotted(self) -> QWidget:
        import pyqtgraph  # half a second, which only this tab should pay

        colours = theme().colours
        plot = pyqtgraph.PlotWidget(background=colours.surface, enableMenu=False)
        plot.setAccessibleName(self.tr("Learning curve"))
        plot.setMouseEnabled(False, False)
        plot.showGrid(True, True, 0.15)
        for side, title in ("bottom", self.tr("Documents")), ("left", "F1"):
            plot.setLabel(side, title)
            axis = plot.getAxis(side)
            axis.setTextPen(colours.muted)
            axis.enableAutoSIPrefix(False)
            axis.tickStrings = lambda values, *_: [figure(value) for value in values]
        pen = pyqtgraph.mkPen(colours.accent, width=2)
        sizes, scores = zip(*self.points, strict=True)
        plot.plot(
            sizes, scores, pen=pen, symbol="o", symbolBrush=colours.accent, symbolPen=pen, antialias=True
        )
        widget: QWidget = plot
        return widget
