"""Tables in the house style."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from spanloom.core.messages import Message
from spanloom.gui.shell.figures import number_text
from spanloom.gui.shell.language import say
from spanloom.gui.widgets.plain import tooltip

TableCell = str | int | float | Message | None
ModelIndex = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class Shaded(QStyledItemDelegate):
    """Under a style sheet, Qt ignores a cell's own background."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        if shade := index.data(Qt.ItemDataRole.BackgroundRole):
            painter.fillRect(option.rect, shade)
        super().paint(painter, option, index)


def table_view() -> QTableView:
    return house_style(QTableView())


def house_style(view: QTableView) -> QTableView:
    view.setItemDelegate(Shaded(view))
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
    view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    view.setShowGrid(False)
    view.setWordWrap(False)
    view.setTabKeyNavigation(False)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 12)
    header = view.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    header.setHighlightSections(False)
    header.setStretchLastSection(True)
    header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)  # no order until a header is clicked
    return view


class RowsModel(QAbstractTableModel):
    """Rows held in memory. Cells past the last header are not shown, so a row can carry its own key."""

    def __init__(self, headers: Sequence[str | Message], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.headers = list(headers)
        self.rows: list[Sequence[TableCell]] = []

    def set_rows(self, rows: Iterable[Sequence[TableCell]], headers: Sequence[str | Message] = ()) -> None:
        self.beginResetModel()
        self.headers = list(headers or self.headers)
        self.rows = list(rows)
        self.endResetModel()

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation != Qt.Orientation.Horizontal or section not in range(len(self.headers)):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole and self.rows:
            return _alignment(self.rows[0][section])
        return say(self.headers[section]) if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: ModelIndex, role: int = 0) -> object:
        if not index.isValid():
            return None
        cell = self.rows[index.row()][index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return _shown(cell)
        if role == Qt.ItemDataRole.ToolTipRole and isinstance(cell, str | Message):
            return tooltip(say(cell))
        return _alignment(cell) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Numbers by value, then text; empty cells go last either way."""

        def key(row: Sequence[TableCell]) -> tuple[bool, float, str]:
            cell = row[column]
            return (False, cell, "") if isinstance(cell, int | float) else (True, 0, _shown(cell).casefold())

        if column >= 0:
            filled = [row for row in self.rows if row[column] is not None]
            filled.sort(key=key, reverse=order == Qt.SortOrder.DescendingOrder)
            self.set_rows(filled + [row for row in self.rows if row[column] is None])


def _shown(cell: TableCell) -> str:
    if isinstance(cell, float):
        return number_text(cell, ",.2f")
    return number_text(cell) if isinstance(cell, int) else say(cell or "")


def _alignment(cell: TableCell) -> Qt.AlignmentFlag:
    numeric = isinstance(cell, int | float) or cell == "–"  # a dash stands for a missing figure
    side = Qt.AlignmentFlag.AlignRight if numeric else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
