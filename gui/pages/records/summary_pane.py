"""The summary of the filtered rows: a number's median and quartiles, for each value of another column."""

from dataclasses import replace

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QComboBox, QTableView, QVBoxLayout, QWidget

from spanloom.core.analysis.blocks import DOCUMENT, REPEAT_OF, SOURCE
from spanloom.core.extraction.parsers import ColumnKind
from spanloom.gui.pages.records.chart import Axis, Bars
from spanloom.gui.pages.records.record_rows import RecordRows
from spanloom.gui.pages.records.summary_rows import CHART, COUNT, GROUP, SummaryRows
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.forms import choice_box, row_of
from spanloom.gui.widgets.plain import ElidedLabel, button, plain_label
from spanloom.gui.widgets.table_views import house_style

_DIGITS = 21, 10, 6, 13, 13, 13  # the widths of the columns
_AFTER_MS = 20  # the table is painted first


class SummaryPane(QWidget):
    def __init__(self, session: Session, records: RecordRows) -> None:
        super().__init__()
        self._session, self._records = session, records
        self.rows = SummaryRows(self)
        self.of, self.by = choice_box({}, name=self.tr("Median of")), choice_box({}, name=self.tr("Group by"))
        self.copy = button(self.tr("Copy"), self._copy)
        self.view = QTableView()
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_MS)
        self._arrange()
        self._soon.timeout.connect(self._summarise)
        records.arranged.connect(self._follow)
        records.columns_changed.connect(self._offer_columns)
        self.of.currentIndexChanged.connect(self._ask)
        self.by.currentIndexChanged.connect(self._regroup)
        self.view.clicked.connect(self._filter)
        self.view.activated.connect(self._filter)
        QShortcut(
            QKeySequence.StandardKey.Copy, self.view, self._copy, context=Qt.ShortcutContext.WidgetShortcut
        )
        self._offer_columns()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def _follow(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _offer_columns(self) -> None:
        titles, table, values = (
            self._records.titles,
            self._records.table,
            self._records.reader.recorder.values,
        )
        numbers = [key for key in titles if table.columns[key].kind is ColumnKind.NUMBER]
        numbers = [key for key in numbers if key not in (DOCUMENT, REPEAT_OF)]
        categories = [key for key, column in values.items() if column.kind is ColumnKind.CATEGORY]
        self._fill(self.of, numbers, ["price_per_m2_vnd"])
        self._fill(self.by, list(titles), ["district", *categories, SOURCE])
        self._ask()

    def _fill(self, box: QComboBox, keys: list[str], defaults: list[str]) -> None:
        chosen = next((key for key in (box.currentData(), *defaults) if key in keys), None)
        with QSignalBlocker(box):
            box.clear()
            for key in keys:
                box.addItem(self._records.titles[key], key)
            box.setCurrentIndex(keys.index(chosen) if chosen else 0)
        box.setEnabled(bool(keys))

    def _regroup(self) -> None:
        """Ranges are read in their own order."""
        if self._records.table.columns[self.by.currentData()].kind is ColumnKind.NUMBER:
            self.view.sortByColumn(GROUP, Qt.SortOrder.AscendingOrder)
        self._ask()

    def _ask(self) -> None:
        """Of a property's ads, the one to keep is one that has what is being summarised."""
        filters = self._records.filters
        wanted = tuple(filter(None, (self.of.currentData(), self.by.currentData())))
        if wanted != filters.wanted:
            self._records.set_filters(replace(filters, wanted=wanted))
        self._follow()

    def _summarise(self) -> None:
        records, by, bar = self._records, self.by.currentData(), self.view.verticalScrollBar()
        columns, place = records.table.columns, bar.value()
        self.rows.summarise(
            records.passing, records.titles[by], columns[by], columns.get(self.of.currentData())
        )
        bar.setValue(place)
        self.view.horizontalHeader().viewport().update()

    def _filter(self, index: QModelIndex) -> None:
        key, filters, group = self.by.currentData(), self._records.filters, self.rows.condition(index.row())
        if not group:
            return
        if own := filters.conditions.get(key):
            group = own.narrowed(group)
        self._records.set_filters(filters.with_condition(key, group))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.rows.as_text())
        self._session.notify(self.tr("The summary is copied. Paste it into a spreadsheet."))

    def _arrange(self) -> None:
        view = self.view
        view.setHorizontalHeader(Axis(self.rows, view))
        house_style(view)
        view.setModel(self.rows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setItemDelegateForColumn(CHART, Bars(self.rows, view))
        view.setSortingEnabled(True)
        view.sortByColumn(COUNT, Qt.SortOrder.DescendingOrder)
        view.setAccessibleName(self.tr("Summary"))
        digit = self.fontMetrics().horizontalAdvance("0")
        for section, digits in enumerate(_DIGITS):
            view.setColumnWidth(
                section, max(digit * digits + 20, view.horizontalHeader().sectionSizeHint(section))
            )
        for box in self.of, self.by:
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setMaximumWidth(240)
            box.setMaxVisibleItems(20)
        hint = ElidedLabel(self.tr("Click a group to see its rows."), "muted")
        of, by = plain_label(self.tr("Median of")), plain_label(self.tr("Group by"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row_of(of, self.of, by, self.by, hint, self.copy, stretch=4))
        column.addWidget(view, 1)
