"""The whole project as a table: a person's spans where there are some, and the model's elsewhere."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QSplitter, QStackedLayout, QWidget

from spanloom.core.analysis.blocks import NOTES, REPEAT_OF
from spanloom.core.text.spans import Span
from spanloom.db.operations.documents import tally
from spanloom.db.operations.exporting import ShownRows, rows_written
from spanloom.gui.pages.records.chips import Chips
from spanloom.gui.pages.records.grid import RecordGrid
from spanloom.gui.pages.records.reader import TableReader
from spanloom.gui.pages.records.record_rows import RecordRows
from spanloom.gui.pages.records.summary_pane import SummaryPane
from spanloom.gui.pages.records.text_pane import TextPane
from spanloom.gui.shell.figures import fill
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.forms import choice_box, page_layout, row_of
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import ElidedLabel, button, tooltip


class RecordsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.reader = TableReader(session, self)
        self.rows = RecordRows(session, self.reader, self)
        self.view, self.text = RecordGrid(session, self.rows), TextPane(session)
        self.chips, self.summary = Chips(self.rows), SummaryPane(session, self.rows)
        self.filter = QLineEdit(placeholderText=self.tr("Filter by text"), clearButtonEnabled=True)
        self.filter.setAccessibleName(self.tr("Filter by text"))
        kinds = {
            "": self.tr("All documents"),
            "confirmed": self.tr("Confirmed"),
            "model": self.tr("Suggested"),
            "disputed": self.tr("Disputed"),
            NOTES: self.tr("With notes"),
        }
        self.only = choice_box(kinds, name=self.tr("Which documents to list"))
        self.without_repeats = QCheckBox(self.tr("Without repeats"))
        self.without_repeats.setToolTip(
            tooltip(self.tr("Keeps one ad for each property, among those that pass the other filters."))
        )
        self.summarise = QPushButton(self.tr("Summary"))
        self.summarise.setCheckable(True)
        self.export = button(self.tr("Export…"), self._export, "primary")
        self.count = ElidedLabel(role="muted")
        self.read_on = button(self.tr("Read the rest"), self._read_all, "flat")
        self.empty = EmptyState(
            "mdi6.table",
            self.tr("No records yet"),
            self.tr(
                "Import documents and add labels. Each document becomes a row here, with a column "
                "for each label."
            ),
            (self.tr("Import…"), lambda: session.open_dialog("import")),
        )
        self._sought: tuple[int, str | None] | None = None  # a cell to go to, once its row is there
        self._exports: list[Callable[[ShownRows], object]] = []  # that wait for the rows
        self._arrange()
        self._connect()
        self.setFocusProxy(self.view)

    def refresh(self) -> None:
        usable = bool(self.session.setup.labels and tally(self.session.project).total)
        self._pages.setCurrentIndex(usable)
        if usable:
            self.reader.refresh()
            self.text.refresh()
            self._describe()
        else:
            self.reader.outdate()

    def extent(self) -> str:
        if self.reader.busy:
            return self.tr("Those that pass the filters, once they have all been read")
        return say(rows_written(len(self.rows.passing), len(self.reader.table.ids)))

    def hand_over(self, then: Callable[[ShownRows], object]) -> None:
        self._exports.append(then)
        self.refresh()
        if not self.reader.busy:
            self._start_exports()

    def _export(self) -> None:
        self._let_go()
        self.session.open_dialog("export", "records", self)

    def _start_exports(self) -> None:
        exports, self._exports = self._exports, []
        if not exports:
            return
        self._let_go()
        ids = self.rows.shown
        if self.reader.complete and len(ids):
            for start in exports:
                start(ShownRows(ids.tolist(), self.reader.table.repeats_among(ids)))
        elif self.reader.complete:
            self.session.notify(self.tr("Nothing was exported: no row passes the filters."))
        else:
            self.session.notify(self.tr("Nothing was exported: the rows have not all been read."))

    def _let_go(self) -> None:
        """Leave only the rows that pass, each in its place."""
        self.rows.hold(None)
        self.rows.arrange_now()

    def _read_all(self) -> None:
        self.reader.outdate()
        self.go_stale()

    def _filter(self) -> None:
        self.rows.set_filters(
            replace(
                self.rows.filters,
                text=self.filter.text(),
                source=self.only.currentData(),
                without_repeats=self.without_repeats.isChecked(),
            )
        )

    def _hold_edited(self, ids: list[int]) -> None:
        if (cell := self.view.current_cell()) and cell[0] in ids:
            self.rows.hold(cell[0], in_place=True)

    def _show_replayed(self, id: int) -> None:
        self._sought = id, None
        self.rows.hold(id)
        self.rows.arrange()

    def _keep_cell(self) -> None:
        self._sought = self.view.current_cell() or self._sought

    def _follow_rows(self) -> None:
        if self._sought and self.rows.row_of(self._sought[0]) is not None:
            sought, self._sought = self._sought, None
            self.view.go_to(*sought)
        if not self.text.editor.hasFocus():  # else the selection in it is the user's own
            self._show_text()
        self._describe()

    def _follow_cell(self) -> None:
        if cell := self.view.current_cell():
            self._sought = None
            self.rows.hold(cell[0])
            self._show_text()

    def _show_text(self) -> None:
        if cell := self.view.current_cell():
            id, key = cell
            start, end, *_ = self.reader.table.columns[key].origins[id].item()
            self.text.show_document(id, start, end)
        elif not self._sought:
            self.text.show_document(None)

    def _describe(self) -> None:
        rows, reader = self.rows, self.reader
        text = fill(
            self.tr("{shown:,} of {total:,} rows."), shown=len(rows.passing), total=len(reader.table.ids)
        )
        stopped = not reader.complete and not reader.busy
        if stopped:
            more = self.tr("The reading was stopped, so rows may be missing or out of date.")
        elif not reader.complete:
            more = self.tr("Still reading.")
        elif rows.stray:
            more = self.tr("Document {id} does not pass the filters, and is not counted.").format(
                id=rows.stray
            )
        else:
            more = self.tr("Double-click a value to type another, or fix its span in the text.")
        self.count.setText(f"{text} {more}")
        self.read_on.setVisible(stopped)
        self.without_repeats.setVisible(REPEAT_OF in rows.titles)
        self.without_repeats.setChecked(rows.filters.without_repeats)

    def _open(self) -> None:
        if draft := self.text.draft:
            start, end = self.text.editor.selection
            self.session.reveal(draft.id, Span(start, end, "") if start < end else None)

    def _switch_focus(self) -> None:
        (self.text.editor if self.view.hasFocus() and self.text.draft else self.view).setFocus()

    def _connect(self) -> None:
        self.filter.textChanged.connect(self._filter)
        self.only.activated.connect(self._filter)
        self.without_repeats.clicked.connect(self._filter)
        self.summarise.toggled.connect(self.summary.setVisible)
        self.reader.edited.connect(self._hold_edited)
        self.reader.settled.connect(self._start_exports)
        self.rows.arranged.connect(self._follow_rows)
        self.rows.modelAboutToBeReset.connect(self._keep_cell)
        self.view.selectionModel().currentChanged.connect(self._follow_cell)
        self.view.clicked.connect(self._follow_cell)
        self.view.open_asked.connect(self._open)
        self.text.open_asked.connect(self._open)
        self.session.replayed.connect(self._show_replayed)
        self.session.worker.model_changed.connect(self._read_all)
        for widget in self.view, self.text.editor:
            self.session.keys.listen(widget, {"records.open": self._open, "records.text": self._switch_focus})

    def _arrange(self) -> None:
        columns = QPushButton(self.tr("Columns"))
        columns.setMenu(self.view.columns_menu)
        beside = QSplitter(handleWidth=8)
        beside.addWidget(self.view)
        beside.addWidget(self.text)
        above = QSplitter(Qt.Orientation.Vertical, handleWidth=8)
        above.addWidget(beside)
        above.addWidget(self.summary)
        for splitter, sizes in ((beside, [7100, 2900]), (above, [4500, 5500])):
            splitter.setCollapsible(0, False)
            splitter.setSizes(sizes)
        above.setCollapsible(1, False)
        table = QWidget()
        column = page_layout(table)
        tools = self.filter, self.only, self.without_repeats, columns, self.summarise, self.export
        column.addLayout(row_of(*tools, stretch=0))
        column.addWidget(self.chips)
        column.addWidget(above, 1)
        column.addLayout(row_of(self.count, self.read_on, stretch=0))
        for widget in self.summary, self.read_on:
            widget.hide()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(table)
