"""The table on the screen: its header, its columns, and typing into its cells."""

from PySide6.QtCore import QAbstractItemModel, QPoint, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from spanloom.core.analysis.blocks import DOCUMENT, IMPORTED, LABEL, NOTES, REPEAT_OF
from spanloom.db.operations.settings import recall, remember
from spanloom.db.operations.typing_values import read_again
from spanloom.gui.pages.records.filter_popup import FilterPopup
from spanloom.gui.pages.records.headings import shown_text
from spanloom.gui.pages.records.record_rows import RecordRows
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.forms import choice_box
from spanloom.gui.widgets.plain import literal
from spanloom.gui.widgets.table_views import ModelIndex, Shaded, house_style

_FUNNEL, _GRIP = 28, 5  # pixels at the left of a header: those that filter, and of them those that resize
_HIDDEN = "hidden columns"
_DIGITS = {
    DOCUMENT: 6,
    REPEAT_OF: 6,
    NOTES: 40,
    "deal": 8,
    "property_type": 10,
    "address": 32,
    "price_per_m2_vnd": 13,
}


class _Header(QHeaderView):
    funnel_clicked = Signal(int)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = round(event.position().x())
        section = self.logicalIndexAt(x)
        on_funnel = _GRIP <= x - self.sectionViewportPosition(section) < _FUNNEL
        if section >= 0 and (on_funnel or event.button() is Qt.MouseButton.RightButton):
            self.funnel_clicked.emit(section)
        else:
            super().mousePressEvent(event)


class _Typing(Shaded):
    """A value that is left as it was is not stored, or it would no longer follow its span."""

    def __init__(self, rows: RecordRows, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows = rows

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: ModelIndex) -> QWidget:
        _, key = self._rows.cell_at(index)
        column, choices = self._rows.table.columns[key], self._rows.reader.recorder.values[key].choices
        if not choices:
            return QLineEdit(parent)
        box = choice_box({"": self.tr("(empty)")} | {one: shown_text(column, one) for one in choices})
        box.setParent(parent)
        box.view().setMinimumWidth(box.sizeHint().width())
        box.activated.connect(lambda: self._finish(box))
        QTimer.singleShot(0, box, box.showPopup)
        return box

    def setEditorData(self, editor: QWidget, index: ModelIndex) -> None:
        text = index.data(Qt.ItemDataRole.EditRole)
        if isinstance(editor, QComboBox):
            editor.setCurrentIndex(max(editor.findText(text), 0))
        elif isinstance(editor, QLineEdit):
            editor.setText(text)
        editor.setProperty("stored", _entered(editor))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: ModelIndex) -> None:
        if _entered(editor) != editor.property("stored"):
            editor.setProperty("stored", _entered(editor))
            model.setData(index, _entered(editor))

    def _finish(self, editor: QWidget) -> None:
        self.commitData.emit(editor)
        self.closeEditor.emit(editor)


def _entered(editor: QWidget) -> str:
    return str(editor.currentData() if isinstance(editor, QComboBox) else editor.property("text"))


class RecordGrid(QTableView):
    open_asked = Signal()

    def __init__(self, session: Session, rows: RecordRows) -> None:
        super().__init__()
        self._session, self._rows = session, rows
        self._hidden = set[str](recall(session.project, _HIDDEN, []))
        self._sized: set[str] = set()
        header = _Header(Qt.Orientation.Horizontal, self)
        self.setHorizontalHeader(header)
        house_style(self)
        header.setSectionsClickable(True)
        header.funnel_clicked.connect(self.offer_filter)
        self.setModel(rows)
        self.setItemDelegate(_Typing(rows, self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked | QTableView.EditTrigger.AnyKeyPressed)
        self.setShowGrid(True)
        self.setSortingEnabled(True)
        self.setAccessibleName(self.tr("Records"))
        self.columns_menu = QMenu(self)
        self.columns_menu.aboutToShow.connect(self._list_columns)
        self._commands = {
            "records.type": self._type,
            "records.clear": self._clear,
            "records.read_again": self._read_again,
            "records.filter": lambda: self.offer_filter(max(self.currentIndex().column(), 0)),
        }
        session.keys.listen(self, self._commands)
        rows.modelAboutToBeReset.connect(self._sized.clear)
        rows.columns_changed.connect(self._fit_columns)
        self._fit_columns()

    def current_cell(self) -> tuple[int, str] | None:
        index = self.currentIndex()
        return self._rows.cell_at(index) if index.isValid() else None

    def go_to(self, id: int, key: str | None = None) -> None:
        if (row := self._rows.row_of(id)) is not None:
            columns = self._rows.columns
            column = columns.index(key) if key in columns else max(self.currentIndex().column(), 0)
            self.setCurrentIndex(self._rows.index(row, column))
            self.scrollTo(self.currentIndex())

    def offer_filter(self, section: int) -> None:
        header = self.horizontalHeader()
        corner = QPoint(max(header.sectionViewportPosition(section), 0), header.height())
        popup = FilterPopup(self._rows, self._rows.columns[section], self.window())
        popup.hiding_asked.connect(lambda key: self.set_hidden(key, True))
        popup.open_at(header.mapToGlobal(corner))

    def set_hidden(self, key: str, hidden: bool) -> None:
        self._hidden = self._hidden | {key} if hidden else self._hidden - {key}
        remember(self._session.project, _HIDDEN, sorted(self._hidden))
        self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText(self.currentIndex().data(Qt.ItemDataRole.EditRole) or "")
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if not (cell := self.current_cell()):
            return
        menu, keys = QMenu(self), self._session.keys
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        typable = self._typable()
        possible = {"records.type": typable, "records.clear": typable}
        possible["records.read_again"] = self._rows.is_typed(*cell)
        for name, command in (self._commands | {"records.open": self.open_asked.emit}).items():
            action = menu.addAction(f"{keys.title(name)}\t{literal(keys.text(name))}", command)
            action.setEnabled(possible.get(name, True))
        menu.popup(event.globalPos())

    def _typable(self) -> bool:
        editable = self._rows.flags(self.currentIndex()) & Qt.ItemFlag.ItemIsEditable
        return bool(editable) and self.state() != QTableView.State.EditingState

    def _type(self) -> None:
        if self._typable():
            self.edit(self.currentIndex())

    def _clear(self) -> None:
        if self._typable() and self.currentIndex().data():
            self._rows.setData(self.currentIndex(), "")

    def _read_again(self) -> None:
        if (cell := self.current_cell()) and self._rows.is_typed(*cell):
            self._session.edit(read_again, *cell)

    def _list_columns(self) -> None:
        self.columns_menu.clear()
        for key, title in self._rows.titles.items():
            action = self.columns_menu.addAction(literal(title))
            action.setCheckable(True)
            action.setChecked(key not in self._hidden)
            action.toggled.connect(lambda shown, key=key: self.set_hidden(key, not shown))

    def _fit_columns(self) -> None:
        header, digit = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        with QSignalBlocker(header):
            header.setSortIndicator(*self._rows.order)
        for section, key in enumerate(self._rows.columns):
            if key not in self._sized:
                self._sized.add(key)
                title = self.fontMetrics().horizontalAdvance(self._rows.titles[key]) + _FUNNEL + 26
                self.setColumnWidth(section, max(digit * self._digits(key) + 20, title))
            self.setColumnHidden(section, key in self._hidden)

    def _digits(self, key: str) -> int:
        if key.startswith((LABEL, IMPORTED)):
            return 20
        counted = key in self._rows.reader.recorder.values and key.endswith(("rooms", "floors", "_m", "_m2"))
        return _DIGITS.get(key, 6 if counted else 15)
