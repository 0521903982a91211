"""The table's rows, in the order and under the filters that the user chose."""

from collections.abc import Callable
from typing import ClassVar

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFont

from spanloom.core.analysis.blocks import DOCUMENT, IMPORTED, NOTES, REPEAT_OF, SOURCE, Flag, Ids
from spanloom.core.analysis.filters import Filters
from spanloom.core.analysis.table import Table
from spanloom.core.extraction.parsers import ColumnKind
from spanloom.db.operations.typing_values import type_value
from spanloom.gui.editor.marks import SURE, percent
from spanloom.gui.pages.records.headings import headings, shown_text
from spanloom.gui.pages.records.reader import TableReader
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import icon, theme
from spanloom.gui.widgets.plain import tooltip
from spanloom.gui.widgets.steps import Steps
from spanloom.gui.widgets.table_views import ROOT, ModelIndex
from spanloom.gui.widgets.values import figure

Role = Qt.ItemDataRole

_CELL_CHARACTERS = 200
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_EDITABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class RecordRows(QAbstractTableModel):
    arranged = Signal()
    filters_changed = Signal()
    columns_changed = Signal()

    def __init__(self, session: Session, reader: TableReader, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self.reader = session, reader
        self.filters = Filters()
        self.titles: dict[str, str] = {}
        self.columns: list[str] = []
        self.passing: Ids = np.zeros(0, np.int64)  # in file order
        self.shown: Ids = self.passing  # in the order chosen, with any row that is held
        self.stray: int | None = None  # the held row, if it does not pass
        self._count = 0
        self._order = DOCUMENT, False
        self._held: int | None = None
        self._held_at: int | None = None
        self._steps = Steps(session, self)
        self._steps.finished.connect(self.arrange)
        reader.replaced.connect(self._restart)
        reader.changed.connect(self.arrange)
        session.labels_changed.connect(self._take_columns)
        self._restart()

    @property
    def table(self) -> Table:
        return self.reader.table

    def row_of(self, id: int | None) -> int | None:
        rows = np.flatnonzero(self.shown == id)
        return int(rows[0]) if len(rows) else None

    def cell_at(self, index: ModelIndex) -> tuple[int, str]:
        """Its document and its column."""
        return int(self.shown[index.row()]), self.columns[index.column()]

    def is_typed(self, id: int, key: str) -> bool:
        return bool(self.table.columns[key].origins["flags"][id] & Flag.TYPED.value)

    def hold(self, id: int | None, in_place: bool = False) -> None:
        """Keep a row that is being worked on in sight, whatever its values become, until the next is held."""
        if in_place or id != self._held:
            self._held, self._held_at = id, self.row_of(id) if in_place else None

    def set_filters(self, filters: Filters) -> None:
        self.filters = filters
        self.hold(None)
        self.filters_changed.emit()
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.columns) - 1)
        self.arrange()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = self.columns[max(column, 0)], order == Qt.SortOrder.DescendingOrder
        self.hold(None)
        self.arrange()

    def arrange(self) -> None:
        """At once, unless there is much text to search first."""
        searching = self.filters.prepare(self.table)
        for _ in searching:
            self._steps.start(searching)
            return
        self.arrange_now()

    def arrange_now(self) -> None:
        self._steps.stop()
        self._take_columns()
        table, held = self.table, self._held
        ids = self.passing = self.filters.passing(table)
        self.stray = held if held and held in table and held not in ids else None
        if self.stray:
            ids = np.insert(ids, ids.searchsorted(self.stray), self.stray)
        ids = table.sorted(ids, *self._order)
        if held and held in table and self._held_at is not None:
            ids = np.insert(ids[ids != held], min(self._held_at, len(ids) - 1), held)
        self._show(ids)
        self.arranged.emit()

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if self.columns[index.column()] in self.reader.recorder.values else _FIXED

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        key = self.columns[section]
        if role == Role.DecorationRole:
            filtered = key in self.filters.conditions
            return icon("mdi6.filter", "accent") if filtered else icon("mdi6.filter-outline", "muted")
        if role == Role.ToolTipRole:
            return tooltip(self.tr("Click the funnel to filter, or the title to sort."))
        return self.titles[key] if role == Role.DisplayRole else None

    def data(self, index: ModelIndex, role: int = 0) -> object:
        answer = self._ANSWERS.get(role)
        return answer(self, *self.cell_at(index)) if answer and index.isValid() else None

    def setData(self, index: ModelIndex, value: object, role: int = Role.EditRole) -> bool:
        if role != Role.EditRole or not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        self._session.edit(type_value, *self.cell_at(index), str(value))
        return True

    def _restart(self) -> None:
        """Conditions and the order outlast a change of labels, where their columns do."""
        self.beginResetModel()
        self.titles = headings(self.table, self.reader.recorder, self._session.labels)
        self.columns, self.shown, self._count = list(self.titles), self.shown[:0], 0
        self.endResetModel()
        if self._order[0] not in self.titles:
            self._order = DOCUMENT, False
        kept = {
            key: one
            for key, one in self.filters.conditions.items()
            if key in self.titles and one.suits(self.table.columns[key])
        }
        without_repeats = self.filters.without_repeats and REPEAT_OF in self.titles
        self.set_filters(Filters(kept, self.filters.text, self.filters.source, without_repeats))
        self.columns_changed.emit()

    @property
    def order(self) -> tuple[int, Qt.SortOrder]:
        key, descending = self._order
        return self.columns.index(key), Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder(0)

    def _take_columns(self) -> None:
        titles = headings(self.table, self.reader.recorder, self._session.labels)
        if titles != self.titles:
            self.titles = titles
            if len(titles) > len(self.columns):  # imported ones, which come last
                self.beginInsertColumns(ROOT, len(self.columns), len(titles) - 1)
                self.columns = list(titles)
                self.endInsertColumns()
            self.columns_changed.emit()

    def _show(self, ids: Ids) -> None:
        """Without a reset, which would lose the selection, the scroll and a value that is being typed."""
        if len(ids) > self._count:
            self.beginInsertRows(ROOT, self._count, len(ids) - 1)
            self.shown, self._count = np.r_[self.shown, ids[self._count :]], len(ids)
            self.endInsertRows()
        self.layoutAboutToBeChanged.emit()
        before, self.shown = self.shown, ids
        for index in self.persistentIndexList():
            row = self.row_of(int(before[index.row()]))
            self.changePersistentIndex(
                index, QModelIndex() if row is None else self.index(row, index.column())
            )
        self.shown = np.r_[ids, before[len(ids) :]]
        self.layoutChanged.emit()
        if len(ids) < self._count:
            self.beginRemoveRows(ROOT, len(ids), self._count - 1)
            self.shown, self._count = ids, len(ids)
            self.endRemoveRows()

    def _text(self, id: int, key: str) -> str:
        column = self.table.columns[key]
        value = column.value(id)
        if value is None:
            return ""
        if not isinstance(value, str):
            return str(value) if key in (DOCUMENT, REPEAT_OF) else figure(value)
        if key == SOURCE and value == "model":
            return self._origin(id, key)
        return shown_text(column, value)

    def _line(self, id: int, key: str) -> str:
        text = self._text(id, key)
        return " ".join(text[:_CELL_CHARACTERS].split()) + ("…" if text[_CELL_CHARACTERS:] else "")

    def _origin(self, id: int, key: str) -> str:
        _, _, confidence, flags = self.table.columns[key].origins[id].item()
        if flags & Flag.TYPED.value:
            return self.tr("typed")
        if flags & Flag.CONFIRMED.value:
            return self.tr("confirmed")
        return self.tr("suggested") + (f" {percent(confidence)}" if confidence else "")

    def _tooltip(self, id: int, key: str) -> str:
        text = self._text(id, key)
        read = key not in (DOCUMENT, REPEAT_OF, SOURCE, NOTES) and not key.startswith(IMPORTED)
        if not read or not (text or self.is_typed(id, key)):
            return tooltip(text)
        noted = self.table.columns[key].origins["flags"][id] & Flag.NOTED.value
        lines = text, self._origin(id, key), self._text(id, NOTES) if noted else ""
        return tooltip("\n".join(filter(None, lines)))

    def _alignment(self, id: int, key: str) -> object:
        return _RIGHT if self.table.columns[key].kind is ColumnKind.NUMBER else None

    def _ink(self, id: int, key: str) -> object:
        colours, column = theme().colours, self.table.columns[key]
        if id == self.stray or key in (DOCUMENT, NOTES):
            return colours.muted
        if key == SOURCE:
            return {"confirmed": colours.good, "disputed": colours.warning}.get(
                str(column.value(id)), colours.muted
            )
        _, _, confidence, flags = column.origins[id].item()
        return colours.warning if flags & Flag.NOTED.value or 0 < confidence < SURE else None

    def _paper(self, id: int, key: str) -> object:
        flags = int(self.table.columns[key].origins["flags"][id])
        if flags & Flag.TYPED.value:
            return theme().tint(theme().colours.warning, 0.8)
        return theme().tint(theme().colours.good, 0.35) if flags & Flag.CONFIRMED.value else None

    def _font(self, id: int, key: str) -> QFont | None:
        typed = self.is_typed(id, key)
        if not typed and id != self.stray:
            return None
        font = QFont()
        font.setItalic(typed)
        font.setStrikeOut(id == self.stray and key == DOCUMENT)
        return font

    _ANSWERS: ClassVar[dict[int, Callable[["RecordRows", int, str], object]]] = {
        Role.DisplayRole: _line,
        Role.EditRole: _text,
        Role.ToolTipRole: _tooltip,
        Role.TextAlignmentRole: _alignment,
        Role.ForegroundRole: _ink,
        Role.BackgroundRole: _paper,
        Role.FontRole: _font,
    }
