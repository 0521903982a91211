"""The columns' filters in a row, each removed by a click."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from spanloom.core.analysis.filters import Condition
from spanloom.gui.pages.records.headings import describe
from spanloom.gui.pages.records.record_rows import RecordRows
from spanloom.gui.widgets.forms import row_of
from spanloom.gui.widgets.plain import button, tooltip

_WIDEST = 360  # pixels


class Chips(QScrollArea):
    def __init__(self, rows: RecordRows) -> None:
        super().__init__(widgetResizable=True)
        self._rows = rows
        self.chips: list[QPushButton] = []
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.horizontalScrollBar().rangeChanged.connect(self._fit)
        rows.filters_changed.connect(self._fill)
        self.hide()

    def _fill(self) -> None:
        self.chips = [self._chip(key, one) for key, one in self._rows.filters.conditions.items()]
        clear = [button(self.tr("Clear all"), self._remove_all, "flat")] if len(self.chips) > 1 else []
        row = QWidget()
        row.setLayout(row_of(*self.chips, *clear, None))
        if before := self.takeWidget():
            before.deleteLater()  # one of its buttons may be in the middle of its click
        self.setWidget(row)
        self.setVisible(bool(self.chips))
        self._fit()

    def _fit(self) -> None:
        bar, row = self.horizontalScrollBar(), self.widget()
        if row:
            self.setFixedHeight(row.sizeHint().height() + (bar.sizeHint().height() if bar.maximum() else 0))

    def _chip(self, key: str, condition: Condition) -> QPushButton:
        text = f"{self._rows.titles[key]}: {describe(condition, self._rows.table.columns[key])}"
        short = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST)
        chip = button(short, partial(self._remove, key), "chip", "mdi6.close")
        chip.setToolTip(tooltip(self.tr("Remove the filter “{filter}”").format(filter=text)))
        return chip

    def _remove(self, key: str) -> None:
        self._rows.set_filters(self._rows.filters.with_condition(key, Condition()))

    def _remove_all(self) -> None:
        self._rows.set_filters(replace(self._rows.filters, conditions={}))
