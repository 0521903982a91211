"""A concordance: occurrences in their contexts, each of which may be ticked."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from spanloom.db.operations.searching import Hit
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.context import Context, ContextDelegate
from spanloom.gui.widgets.table_views import ROOT, ModelIndex, table_view

Role = Qt.ItemDataRole


class HitRows(QAbstractTableModel):
    """A document's number, and the hit in its context."""

    def __init__(self, session: Session, parent: QObject, tickable: bool = False) -> None:
        super().__init__(parent)
        self._session, self._tickable = session, tickable
        self.hits: list[Hit] = []
        self.ticked: set[int] = set()

    def clear(self) -> None:
        self.beginResetModel()
        self.hits, self.ticked = [], set()
        self.endResetModel()

    def extend(self, hits: Sequence[Hit], ticked: bool = False) -> None:
        if hits:
            rows = range(len(self.hits), len(self.hits) + len(hits))
            self.beginInsertRows(ROOT, rows[0], rows[-1])
            self.hits += hits
            self.ticked.update(row for row in rows if ticked and self.hits[row].label is None)
            self.endInsertRows()

    def tick(self, rows: Sequence[int], on: bool) -> None:
        if rows:
            self.ticked = self.ticked.union(rows) if on else self.ticked.difference(rows)
            self.dataChanged.emit(self.index(min(rows), 0), self.index(max(rows), 0))

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.hits)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else 2

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        tickable = self._tickable and index.column() == 0
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable if tickable else super().flags(index)

    def data(self, index: ModelIndex, role: int = 0) -> object:
        if not index.isValid():
            return None
        hit = self.hits[index.row()]
        if index.column() == 0:
            if role == Role.CheckStateRole and self._tickable:
                return (
                    Qt.CheckState.Checked if index.row() in self.ticked else Qt.CheckState.Unchecked
                ).value
            return str(hit.document_id or "") if role == Role.DisplayRole else None
        if role == Role.UserRole:
            return _context(hit, self._session.label_colour(hit.label or ""))
        return f"{hit.before[-30:]}{hit.text}{hit.after[:30]}" if role == Role.DisplayRole else None

    def setData(self, index: ModelIndex, value: object, role: int = 0) -> bool:
        if role == Role.CheckStateRole and index.isValid():
            self.tick([index.row()], Qt.CheckState(value) == Qt.CheckState.Checked)
            return True
        return False


def _context(hit: Hit, colour: QColor) -> Context:
    if not hit.extent:
        return Context(hit.before, hit.text, hit.after, colour, hit.label)
    line, origin = hit.before + hit.text + hit.after, hit.start - len(hit.before)
    start, end = (max(edge - origin, 0) for edge in hit.extent)
    found = hit.start - origin, hit.end - origin
    return Context(line[:start], line[start:end], line[end:], colour, hit.label, found)


def hits_view(rows: HitRows, name: str) -> QTableView:
    view = table_view()
    view.setModel(rows)
    view.setItemDelegateForColumn(1, ContextDelegate(view))
    view.horizontalHeader().hide()
    view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
    view.setColumnWidth(0, view.fontMetrics().horizontalAdvance("000000") + 44)
    view.setAccessibleName(name)
    return view
