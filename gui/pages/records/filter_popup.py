"""A column's filter, under its header. The table follows each change at once."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from spanloom.core.analysis.filters import Condition, needle_of
from spanloom.core.extraction.parsers import Column, ColumnKind
from spanloom.core.messages import Message, UserError
from spanloom.db.operations.typing_values import value_for
from spanloom.gui.editor.marks import SURE
from spanloom.gui.pages.records.headings import shown_text
from spanloom.gui.pages.records.record_rows import RecordRows
from spanloom.gui.shell.figures import number_text, with_local_marks
from spanloom.gui.shell.language import say
from spanloom.gui.widgets.forms import choice_box, form_layout, row_of
from spanloom.gui.widgets.plain import ElidedLabel, button, plain_label

_LISTED = 300  # the search box finds rarer values
_VALUE = Qt.ItemDataRole.UserRole
_FILLED = {"any": None, "filled": True, "empty": False}


class FilterPopup(QFrame):
    hiding_asked = Signal(str)

    def __init__(self, rows: RecordRows, key: str, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self._rows, self._key, self._column = rows, key, rows.table.columns[key]
        self._condition = now = rows.filters.conditions.get(key, Condition())
        self.low, self.high = QLineEdit(_typed(now.low)), QLineEdit(_typed(now.high))
        bounds = {"at most": self.tr("At most"), "under": self.tr("Under")}
        self.bound = choice_box(bounds, "under" if now.under else "at most", self.tr("Upper limit"))
        self.contains = QLineEdit(now.contains, placeholderText=self.tr("Contains"), clearButtonEnabled=True)
        self.search = QLineEdit(placeholderText=self.tr("Find a value"), clearButtonEnabled=True)
        self.values = QListWidget()
        kinds = {"any": self.tr("Empty or not"), "filled": self.tr("Not empty"), "empty": self.tr("Empty")}
        chosen = next(name for name, filled in _FILLED.items() if filled is now.filled)
        self.filled = choice_box(kinds, chosen, self.tr("Empty or not"))
        self.doubtful = QCheckBox(self.tr("Only doubtful"))
        self.doubtful.setChecked(now.less_sure_than is not None)
        self.error = plain_label(role="error", wrap=True)
        self._arrange()
        for field in self.low, self.high, self.contains:
            field.textChanged.connect(self._apply)
        self.bound.currentIndexChanged.connect(self._apply)
        self.filled.currentIndexChanged.connect(self._apply)
        self.doubtful.toggled.connect(self._apply)
        self.search.textChanged.connect(self._list_values)
        self.values.itemClicked.connect(self._toggle)
        rows.modelAboutToBeReset.connect(self.close)

    def open_at(self, corner: QPoint) -> None:
        self.resize(max(self.sizeHint().width(), 320), self.sizeHint().height())
        room = self.screen().availableGeometry()
        self.move(
            min(corner.x(), room.right() - self.width()), min(corner.y(), room.bottom() - self.height())
        )
        self.show()
        self._first.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.search.hasFocus() and self.search.text() and self.values.count():
                self._tick(self.values.item(0), True)
            self._finish()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.values.setFocus()
            self.values.setCurrentRow(0)
        elif event.key() == Qt.Key.Key_Space and self.values.hasFocus() and self.values.currentItem():
            self._toggle(self.values.currentItem())
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        if fault := self._apply():
            self.error.setText(say(fault))
            self.error.show()
        else:
            self.close()

    def _apply(self) -> UserError | None:
        """A number that cannot be read may be half typed, so only `_finish` complains."""
        self.error.hide()
        try:
            low, high = self._number(self.low), self._number(self.high)
        except UserError as fault:
            return fault
        self._use(
            Condition(
                low,
                high,
                self.bound.currentData() == "under",
                self._condition.values,
                self.contains.text().strip(),
                _FILLED[self.filled.currentData()],
                SURE if self.doubtful.isChecked() else None,
            )
        )
        return None

    def _use(self, condition: Condition) -> None:
        if condition != self._condition:
            self._condition = condition
            self._rows.set_filters(self._rows.filters.with_condition(self._key, condition))

    def _number(self, field: QLineEdit) -> float | None:
        value = value_for(Column(self._key, Message("Number")), field.text())
        return None if value is None else float(value)

    def _toggle(self, item: QListWidgetItem) -> None:
        self._tick(item, item.data(_VALUE) not in self._condition.values)

    def _tick(self, item: QListWidgetItem, on: bool) -> None:
        item.setCheckState(Qt.CheckState.Checked if on else Qt.CheckState.Unchecked)
        values, one = self._condition.values, {item.data(_VALUE)}
        self._use(replace(self._condition, values=values | one if on else values - one))

    def _list_values(self) -> None:
        """The counts are of the rows that the other columns' filters let through."""
        table, ticked = self._rows.table, self._condition.values
        column, ids = (
            table.texts(self._key),
            self._rows.filters.with_condition(self._key, Condition()).passing(table),
        )
        if needle := needle_of(self.search.text()):
            counts = dict(column.counts(ids[column.holding(ids, needle)], _LISTED))
            first = [value for value in counts if needle_of(shown_text(column, value)) == needle]
        else:
            counts = dict(
                column.counts(ids, _LISTED) + column.counts(ids[column.among(ids, ticked)], len(ticked))
            )
            first = sorted(ticked)
        with QSignalBlocker(self.values):
            self.values.clear()
            for value in dict.fromkeys([*first, *counts]):
                item = QListWidgetItem(
                    f"{shown_text(column, value)}  ({number_text(counts.get(value, 0))})", self.values
                )
                item.setData(_VALUE, value)
                item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)  # the whole row ticks
                item.setCheckState(Qt.CheckState.Checked if value in ticked else Qt.CheckState.Unchecked)

    def _clear(self) -> None:
        self._use(Condition())
        self.close()

    def _hide_column(self) -> None:
        self.hiding_asked.emit(self._key)
        self.close()

    def _arrange(self) -> None:
        title, kind = self._rows.titles[self._key], self._column.kind
        self.setAccessibleName(title)
        self.low.setAccessibleName(self.tr("At least"))
        self.high.setAccessibleName(self.tr("Upper limit"))
        self.values.setAccessibleName(title)
        for field in self.contains, self.search:
            field.setAccessibleName(field.placeholderText())
        column = QVBoxLayout(self)
        column.setSpacing(8)
        column.addWidget(ElidedLabel(title, "heading"))
        if kind is ColumnKind.NUMBER:
            self.high.setPlaceholderText("5 tỷ" if "vnd" in self._key else "")
            form = form_layout()
            form.addRow(self.tr("At least"), self.low)
            form.addRow(self.bound, self.high)
            column.addLayout(form)
            self._first = self.low
        elif kind is ColumnKind.CATEGORY:
            column.addWidget(self.search)
            column.addWidget(self.values)
            self._list_values()
            self._first = self.search
        else:
            column.addWidget(self.contains)
            self._first = self.contains
        column.addWidget(self.error)
        self.error.hide()
        column.addLayout(row_of(self.filled, self.doubtful, stretch=0))
        hide, clear = (
            button(self.tr("Hide column"), self._hide_column, "flat"),
            button(self.tr("Clear"), self._clear),
        )
        column.addLayout(row_of(hide, None, clear, button(self.tr("Close"), self._finish, "primary")))


def _typed(number: float | None) -> str:
    """As `value_for` reads it back: three decimals would be taken for thousands."""
    if number is None:
        return ""
    whole, _, decimals = format(number, ".10f").rstrip("0").partition(".")
    if not decimals:
        return number_text(int(whole))
    return with_local_marks(f"{whole}.{decimals}0" if len(decimals) == 3 else f"{whole}.{decimals}")
