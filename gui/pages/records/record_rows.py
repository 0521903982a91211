"""The table's rows, in the order and under the filter that the user chose."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from spanloom.core.extraction.records import Cell, Recorder
from spanloom.core.text.searching import search_form
from spanloom.db.operations.records import RecordLine
from spanloom.gui.editor.marks import SURE, percent
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.plain import tooltip
from spanloom.gui.widgets.table_views import ROOT, ModelIndex

Role = Qt.ItemDataRole


class RecordRows(QAbstractTableModel):
    """The document's number, where its spans come from, the values, the labels' text, and the notes."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.lines: dict[int, RecordLine] = {}
        self.shown: list[RecordLine] = []
        self.columns: list[str] = []
        self._needle, self._only = "", ""
        self._order = 0, Qt.SortOrder.AscendingOrder

    def restart(self) -> None:
        recorder = Recorder(self._session.setup)
        self.beginResetModel()
        self.lines, self.shown, self.columns = {}, [], [*recorder.values, *recorder.labels]
        self.endResetModel()

    def take(self, lines: Sequence[RecordLine]) -> None:
        """Add lines at the end, and change those that are there in place."""
        fresh = [line for line in lines if line.id not in self.lines and self._passes(line)]
        renewed = any(line.id in self.lines for line in lines)
        self.lines |= {line.id: line for line in lines}
        if renewed and self.shown:
            self.shown = [self.lines[line.id] for line in self.shown]
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.shown) - 1, self.columnCount() - 1))
        if fresh:
            self.beginInsertRows(ROOT, len(self.shown), len(self.shown) + len(fresh) - 1)
            self.shown += fresh
            self.endInsertRows()

    def drop(self, ids: Sequence[int]) -> None:
        if [self.lines.pop(id) for id in ids if id in self.lines]:
            self.arrange()

    def set_filter(self, text: str, only: str) -> None:
        self._needle, self._only = search_form(text).strip(), only
        self.arrange()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = max(column, 0), order
        self.arrange()

    def arrange(self) -> None:
        """Empty cells go last either way."""
        column, order = self._order
        keyed = [(self._key(line, column), line) for line in self.lines.values() if self._passes(line)]
        filled = [(key, line) for key, line in keyed if key is not None]
        filled.sort(key=lambda pair: pair[0], reverse=order == Qt.SortOrder.DescendingOrder)
        self.beginResetModel()
        self.shown = [line for _, line in filled] + [line for key, line in keyed if key is None]
        self.endResetModel()

    def cell(self, line: RecordLine, column: int) -> Cell | None:
        return line.cells[column - 2] if 0 <= column - 2 < len(line.cells) else None

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns) + 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if (
            orientation != Qt.Orientation.Horizontal
            or role != Role.DisplayRole
            or not 0 <= section < self.columnCount()
        ):
            return None
        titles = {
            "price_vnd": self.tr("Price, ₫"),
            "price_max_vnd": self.tr("Up to, ₫"),
            "price_per_m2_vnd": self.tr("Per m², ₫"),
            "rent_vnd_per_month": self.tr("Rent a month, ₫"),
            "area_m2": self.tr("Area, m²"),
            "phones": self.tr("Phones"),
            "address": self.tr("Address"),
        } | {label.name: f"{label.name} {label.title}".strip() for label in self._session.labels}
        return ["#", self.tr("Source"), *(titles.get(name, name) for name in self.columns), self.tr("Notes")][
            section
        ]

    def data(self, index: ModelIndex, role: int = 0) -> object:
        if not index.isValid():
            return None
        line, column = self.shown[index.row()], index.column()
        cell, colours = self.cell(line, column), theme().colours
        if role == Role.DisplayRole:
            return self._text(line, column)
        if role == Role.ToolTipRole:
            return tooltip(
                f"{self._text(line, column)}\n{self._origin(cell.confirmed, cell.confidence)}"
                if cell
                else self._text(line, column)
            )
        if role == Role.TextAlignmentRole and cell and not isinstance(cell.value, str):
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role == Role.ForegroundRole:
            if column == 1 and line.source == "confirmed":
                return colours.good
            if column == 1 and line.source == "disputed":
                return colours.warning
            if cell and cell.confidence is not None and cell.confidence < SURE:
                return colours.warning
            return None if cell else colours.muted
        if role == Role.BackgroundRole and cell and cell.confirmed:
            return theme().tint(colours.good, 0.35)
        return None

    def _text(self, line: RecordLine, column: int) -> str:
        if cell := self.cell(line, column):
            return cell.value if isinstance(cell.value, str) else f"{cell.value:,}"
        if column == 1 and line.source == "disputed":
            return self.tr("disputed")
        if column < 2:
            return self._origin(line.source == "confirmed", line.confidence) if column else str(line.id)
        return "; ".join(map(say, line.notes)) if column == self.columnCount() - 1 else ""

    def _origin(self, confirmed: bool, confidence: float | None) -> str:
        if confirmed:
            return self.tr("confirmed")
        return self.tr("suggested") + (f" {percent(confidence)}" if confidence is not None else "")

    def _key(self, line: RecordLine, column: int) -> tuple[float, str] | None:
        if cell := self.cell(line, column):
            return (0, cell.value.casefold()) if isinstance(cell.value, str) else (cell.value, "")
        if column < 2:
            return (2 * (line.source == "confirmed") + (line.confidence or 0) if column else line.id), ""
        return (len(line.notes), "") if column == len(self.columns) + 2 and line.notes else None

    def _passes(self, line: RecordLine) -> bool:
        wanted = {
            "": True,
            "confirmed": line.source == "confirmed",
            "model": line.source in ("model", "mixed"),
            "disputed": line.source == "disputed",
            "notes": bool(line.notes),
        }
        return wanted[self._only] and self._needle in line.words
