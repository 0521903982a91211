"""The whole project as a table: a person's spans where there are some, and the model's elsewhere."""

from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QLineEdit, QStackedLayout, QTableView, QWidget

from spanloom.core.models.base import Prediction
from spanloom.core.text.spans import Span
from spanloom.db.operations.documents import tally
from spanloom.db.operations.records import changed_since, lines_of, tabulate
from spanloom.gui.pages.records.record_rows import RecordRows
from spanloom.gui.processes.runner import Job
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.forms import choice_box, page_layout, row_of
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import button, plain_label
from spanloom.gui.widgets.table_views import table_view

_FEW = 100  # changed documents that are quicker to patch than to read the project again


class RecordsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.job: Job[Any] | None = None
        self._basis: object = None  # what the table was made with
        self._revision, self._patching = 0, set[int]()
        self.rows = RecordRows(session, self)
        self.filter = QLineEdit(placeholderText=self.tr("Filter by text"), clearButtonEnabled=True)
        self.filter.setAccessibleName(self.tr("Filter by text"))
        kinds = {
            "": self.tr("All documents"),
            "confirmed": self.tr("Confirmed"),
            "model": self.tr("Suggested"),
            "disputed": self.tr("Disputed"),
            "notes": self.tr("With notes"),
        }
        self.only = choice_box(kinds, name=self.tr("Which documents to list"))
        self.view, self.count = table_view(), plain_label(role="muted")
        self.empty = EmptyState(
            "mdi6.table",
            self.tr("No records yet"),
            self.tr(
                "Import documents and add labels. Each document becomes a row here, with a column "
                "for each label."
            ),
            (self.tr("Import…"), lambda: session.open_dialog("import")),
        )
        self._arrange()
        self.filter.textChanged.connect(self._filter)
        self.only.activated.connect(self._filter)
        self.view.clicked.connect(self._open)
        self.view.activated.connect(self._open)
        session.worker.model_changed.connect(self._forget)

    def refresh(self) -> None:
        project, setup = self.session.project, self.session.setup
        usable = bool(setup.labels and tally(project).total)
        self._pages.setCurrentIndex(usable)
        changed = changed_since(project, self._revision, _FEW) if self._basis == setup else None
        self._basis, self._revision = setup, project.revision
        if not usable:
            self._basis = None
        elif changed is None or (changed and self.job and self.job.running):
            self._rebuild()
        elif changed:
            self._patching.update(changed)
            self.session.worker.suggest(self._patching, self._patch, "records")

    def _forget(self) -> None:
        self._basis = None
        if self.isVisible():
            self.refresh()

    def _rebuild(self) -> None:
        if self.job:
            self.job.cancel()
        self.rows.restart()
        self._size_columns()
        job = self.job = self.session.run(self.tr("Reading records"), tabulate)
        job.delivered.connect(lambda lines: self._take(lines) if job is self.job else None)
        job.succeeded.connect(self.rows.arrange)

    def _take(self, lines: object) -> None:
        assert isinstance(lines, list)
        self.rows.take(lines)
        self._count()

    def _patch(self, predictions: dict[int, Prediction]) -> None:
        ids, self._patching = sorted(self._patching), set()
        lines = lines_of(self.session.project, ids, predictions)
        self.rows.drop(sorted(set(ids) - {line.id for line in lines}))
        self._take(lines)

    def _filter(self) -> None:
        self.rows.set_filter(self.filter.text(), self.only.currentData())
        self._count()

    def _count(self) -> None:
        text = self.tr("{shown:,} of {total:,} rows. Click a cell to see its span and fix it.")
        self.count.setText(text.format(shown=len(self.rows.shown), total=len(self.rows.lines)))

    def _open(self, index: QModelIndex) -> None:
        line = self.rows.shown[index.row()]
        cell = self.rows.cell(line, index.column())
        self.session.reveal(line.id, cell and Span(cell.start, cell.end, ""))

    def _size_columns(self) -> None:
        digit = self.fontMetrics().horizontalAdvance("0")
        widths = {"area_m2": 10, "phones": 13, "address": 34}
        usual = [widths.get(name, 15 if "vnd" in name else 20) for name in self.rows.columns]
        for column, width in enumerate([6, 14, *usual, 50]):
            self.view.setColumnWidth(
                column, max(digit * width + 16, self.view.horizontalHeader().sectionSizeHint(column))
            )

    def _arrange(self) -> None:
        self.view.setModel(self.rows)
        self.view.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.view.setShowGrid(True)
        self.view.setSortingEnabled(True)
        self.view.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.view.setAccessibleName(self.tr("Records"))
        export = button(self.tr("Export…"), lambda: self.session.open_dialog("export", "records"), "primary")
        table = QWidget()
        column = page_layout(table)
        column.addLayout(row_of(self.filter, self.only, export))
        column.addWidget(self.view, 1)
        column.addWidget(self.count)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(table)
