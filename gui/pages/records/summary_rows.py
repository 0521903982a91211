"""A summary as a table: all the rows first, and then each group."""

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QFont

from spanloom.core.analysis.blocks import Ids
from spanloom.core.analysis.columns import Floats, TableColumn
from spanloom.core.analysis.filters import Condition
from spanloom.core.analysis.summary import summarise
from spanloom.gui.pages.records.headings import describe
from spanloom.gui.widgets.table_views import ROOT, ModelIndex
from spanloom.gui.widgets.values import figure

Role = Qt.ItemDataRole
GROUP, COUNT, WITH_VALUE, LOWER, MEDIAN, UPPER, CHART = range(7)

_ENOUGH = 3  # values, for a group to set the chart's scale
_FITTING = 0.95  # the share of those groups, at least, that the chart has room for


class SummaryRows(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._sorting = COUNT, True
        self.summarise(np.zeros(0, np.int64), "", TableColumn(), None)

    def summarise(self, ids: Ids, title: str, by: TableColumn, of: TableColumn | None) -> None:
        self.beginResetModel()
        self._title, self._by = title, by
        self._groups, whole = summarise(ids, by, of), summarise(ids, None, of)
        self._figures: Floats = np.vstack(
            [np.c_[one.sort_keys, one.counts, one.with_value, one.quartiles] for one in (whole, self._groups)]
        )
        self.extent = self._extent()
        self._order = self._sorted()
        self.endResetModel()

    def condition(self, row: int) -> Condition:
        return self._groups.condition(int(self._order[row]) - 1) if row else Condition()

    def figures(self, row: int) -> list[float]:
        figures: list[float] = self._figures[self._order[row]].tolist()
        return figures

    def as_text(self) -> str:
        """With tabs between cells and no separators in numbers, for a spreadsheet."""
        lines = [self._headers()[:CHART]]
        for row in range(self.rowCount()):
            numbers = [
                "" if np.isnan(one) else format(round(one, 4), ".15g") for one in self.figures(row)[COUNT:]
            ]
            name = self._name(row)
            lines.append([f"'{name}" if name.startswith(tuple("=+-@")) else name, *numbers])  # or it is run
        return "\n".join("\t".join(line) for line in lines)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.beginResetModel()
        self._sorting = MEDIAN if column == CHART else max(column, 0), order == Qt.SortOrder.DescendingOrder
        self._order = self._sorted()
        self.endResetModel()

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self._order)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else CHART + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section <= CHART:
            return None
        if role == Role.TextAlignmentRole:
            return _alignment(section)
        return self._headers()[section] if role == Role.DisplayRole else None

    def data(self, index: ModelIndex, role: int = 0) -> object:
        row, column = index.row(), index.column()
        if not index.isValid() or column == CHART:
            return None
        if role == Role.DisplayRole:
            number = self.figures(row)[column]
            return self._name(row) if column == GROUP else "–" if np.isnan(number) else figure(number)
        if role == Role.FontRole and not row:
            font = QFont()
            font.setBold(True)
            return font
        return _alignment(column) if role == Role.TextAlignmentRole else None

    def _headers(self) -> list[str]:
        quartiles = self.tr("Lower quartile"), self.tr("Median"), self.tr("Upper quartile")
        return [self._title, self.tr("Rows"), self.tr("With a value"), *quartiles, ""]

    def _name(self, row: int) -> str:
        if not row:
            return self.tr("All")
        condition = self.condition(row)
        return self.tr("(empty)") if condition.filled is False else describe(condition, self._by)

    def _sorted(self) -> Ids:
        """The whole comes first, and the rows that are in no group last."""
        if not len(self._figures):
            return np.zeros(0, np.int64)
        column, descending = self._sorting
        keys = np.where(np.isnan(self._figures[1:, GROUP]), np.nan, self._figures[1:, column])
        order: Ids = np.r_[0, 1 + np.argsort(-keys if descending else keys, kind="stable")]
        return order

    def _extent(self) -> tuple[float, float]:
        """Of the chart. A few misread values in a small group must not flatten all the other groups."""
        known = self._figures[self._figures[:, WITH_VALUE] > 0]
        if not len(known):
            return 0, 0
        solid = known[known[:, WITH_VALUE] >= _ENOUGH]
        scaled = solid if len(solid) > 1 else known
        high = np.quantile(scaled[:, UPPER], _FITTING, method="higher")
        return min(float(scaled[:, LOWER].min()), 0), max(float(high), 0)


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignLeft if column == GROUP else Qt.AlignmentFlag.AlignRight
    return side | Qt.AlignmentFlag.AlignVCenter
