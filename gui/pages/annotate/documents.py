"""The left side of the page: the order of the queue, the filtered list of documents, and progress."""

from bisect import bisect_left

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QProgressBar, QVBoxLayout, QWidget

from spanloom.core.learning.active.corpus import Order
from spanloom.db.operations.documents import Filter, Show, document_ids, tally
from spanloom.gui.pages.annotate.actions import DocumentActions
from spanloom.gui.pages.annotate.document_rows import DocumentDelegate, DocumentRows
from spanloom.gui.pages.annotate.pace_view import PaceView
from spanloom.gui.shell.figures import fill
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.labels import LabelBox
from spanloom.gui.widgets.plain import button, plain_label
from spanloom.gui.widgets.table_views import table_view

_TYPING_MS = 200
_ALONE = QItemSelectionModel.SelectionFlag.ClearAndSelect


class DocumentList(QWidget):
    chosen = Signal(int)
    entered = Signal()  # the user is done with the list and wants the text
    order_changed = Signal(object)

    def __init__(self, session: Session, actions: DocumentActions, order: Order) -> None:
        super().__init__()
        self._session, self._actions = session, actions
        self._current: int | None = None
        self._following = False
        self.tally = tally(session.project)
        self.rows = DocumentRows(session, self)
        self.order = self._box(self.tr("Which document comes next"), self._orders())
        self.order.setCurrentIndex(self.order.findData(order.value))
        self.state = self._box(self.tr("Which documents to list"), self._shows())
        self.label = LabelBox(session, self.tr("Any label"))
        self.search = QLineEdit(placeholderText=self.tr("Filter by text"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Filter by text"))
        self.view = table_view()
        self.none_left = plain_label(self.tr("No document matches these filters."), "muted", wrap=True)
        self.second_look = button("", lambda: self.show_only(Show.SECOND_LOOK), "flat")
        self.second_look.setToolTip(self.tr("These were confirmed before a label was added."))
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.tr("Documents done"))
        self.count = plain_label(role="muted")
        self.pace = PaceView(session)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._arrange()
        self._connect()

    @property
    def filter(self) -> Filter:
        return Filter(Show[self.state.currentData()], self.label.label(), self.search.text().strip())

    @property
    def filtered(self) -> list[int] | None:
        """The documents listed, if that is not all of them."""
        return None if self.filter == Filter() else self.rows.ids

    def refresh(self, relist: bool) -> None:
        """Without `relist`, a row stays though it no longer matches, so the list holds still."""
        before, self.tally = self.tally, tally(self._session.project)
        if relist or before.total != self.tally.total:
            self._relist()
        if relist or before != self.tally:
            self.pace.refresh()
        self.rows.forget()
        self.view.viewport().update()
        done, total = self.tally.done, self.tally.total - self.tally.excluded
        self.progress.setRange(0, max(total, 1))
        self.progress.setValue(done)
        self.count.setText(fill(self.tr("{done:,} of {total:,} done"), done=done, total=total))
        self.second_look.setText(self.tr("%n to look at again", "", self.tally.second_look))
        self.second_look.setVisible(self.tally.second_look > 0)

    def follow(self, document_id: int | None) -> None:
        """Highlight the document that is open."""
        self._current, self._following = document_id, True
        row = None if document_id is None else self.rows.row_of(document_id)
        if row is None:
            self.view.selectionModel().clear()
        elif row != self.view.currentIndex().row():
            # The view's own method would take a Ctrl or Shift that is still held as a wish to select more.
            self.view.selectionModel().setCurrentIndex(self.rows.index(row), _ALONE)
        self._following = False

    def step(self, step: int) -> None:
        """Open the document above or below the open one."""
        ids, current = self.rows.ids, self._current or 0
        row = bisect_left(ids, current + 1) if step > 0 else bisect_left(ids, current) - 1
        if 0 <= row < len(ids):
            self.chosen.emit(ids[row])

    def show_only(self, show: Show) -> None:
        """List those documents, and open the first."""
        self.clear_filters(show)
        if self.rows.ids:
            self.chosen.emit(self.rows.ids[0])
            self.entered.emit()

    def clear_filters(self, show: Show = Show.ALL) -> None:
        with QSignalBlocker(self.search), QSignalBlocker(self.label), QSignalBlocker(self.state):
            self.search.clear()
            self.label.set_label(None)
            self.state.setCurrentIndex(self.state.findData(show.name))
        self._relist()

    def _relist(self) -> None:
        if self._session.closed:
            return
        self._typing.stop()
        ids = document_ids(self._session.project, self.filter)
        if ids != self.rows.ids:
            self.rows.set_ids(ids)
            self.follow(self._current)
        self.none_left.setVisible(not ids)

    def _open_first(self) -> None:
        self._relist()
        if self.rows.ids:
            self.chosen.emit(self.rows.ids[0])
            self.entered.emit()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self.chosen.emit(self.rows.ids[index.row()])

    def _click(self) -> None:
        if len(self._selected()) == 1:
            self.entered.emit()

    def _selected(self) -> list[int]:
        ranges = self.view.selectionModel().selection()
        return [one for rows in ranges.toList() for one in self.rows.ids[rows.top() : rows.bottom() + 1]]

    def _offer_actions(self, point: QPoint) -> None:
        if ids := self._selected():
            self._actions.menu(ids).popup(self.view.viewport().mapToGlobal(point))

    def _arrange(self) -> None:
        view = self.view
        view.setModel(self.rows)
        view.setItemDelegate(DocumentDelegate(self.rows))
        view.horizontalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 8)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.setAccessibleName(self.tr("Documents"))
        filters = QHBoxLayout()
        for box in self.state, self.label:
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.view().setMinimumWidth(220)
            filters.addWidget(box, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.order)
        column.addWidget(self.search)
        column.addLayout(filters)
        column.addWidget(self.none_left)
        column.addWidget(view, 1)
        for widget in self.second_look, self.progress, self.count, self.pace:
            column.addWidget(widget)

    def _connect(self) -> None:
        self.order.activated.connect(lambda: self.order_changed.emit(Order(self.order.currentData())))
        self.state.currentIndexChanged.connect(self._relist)
        self.label.currentIndexChanged.connect(self._relist)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.search.returnPressed.connect(self._open_first)
        self._typing.timeout.connect(self._relist)
        self.view.selectionModel().currentRowChanged.connect(self._choose)
        self.view.clicked.connect(self._click)
        self.view.activated.connect(self.entered)
        self.view.customContextMenuRequested.connect(self._offer_actions)

    def _box(self, name: str, entries: dict[str, str]) -> QComboBox:
        box = QComboBox(maxVisibleItems=len(entries))
        box.setAccessibleName(name)
        box.setToolTip(name)
        for key, title in entries.items():
            box.addItem(title, key)
        return box

    def _orders(self) -> dict[str, str]:
        return {
            Order.ACTIVE.value: self.tr("Most useful first"),
            Order.RANDOM.value: self.tr("Random order"),
            Order.FILE.value: self.tr("File order"),
        }

    def _shows(self) -> dict[str, str]:
        return {
            Show.ALL.name: self.tr("All"),
            Show.WAITING.name: self.tr("Waiting"),
            Show.NEW.name: self.tr("New"),
            Show.STARTED.name: self.tr("Started"),
            Show.SKIPPED.name: self.tr("Skipped"),
            Show.DONE.name: self.tr("Done"),
            Show.SECOND_LOOK.name: self.tr("Second look"),
            Show.FLAGGED.name: self.tr("Flagged"),
            Show.NOTED.name: self.tr("With a note"),
            Show.REPEATS.name: self.tr("Repeats"),
            Show.DISPUTED.name: self.tr("Disputed"),
            Show.EXCLUDED.name: self.tr("Excluded"),
        }
