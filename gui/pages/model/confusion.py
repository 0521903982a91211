"""The confusion matrix, shaded by share, with the examples behind each cell."""

from collections import Counter

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtWidgets import QSplitter, QTableView, QVBoxLayout, QWidget

from spanloom.core.learning.evaluation.results import NONE, Evaluation
from spanloom.core.text.spans import Span
from spanloom.db.operations.documents import id_of
from spanloom.db.operations.searching import Hit
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.hits import HitRows, hits_view
from spanloom.gui.widgets.plain import plain_label, tooltip
from spanloom.gui.widgets.table_views import ROOT, ModelIndex, table_view

Role = Qt.ItemDataRole


class Matrix(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.names: list[str] = []
        self._counts, self._totals = Counter[tuple[str, str]](), Counter[str]()

    def set_result(self, result: Evaluation) -> None:
        self.beginResetModel()
        self.names = [*sorted(result.labels, key=lambda name: -result.labels[name].gold), NONE]
        self._counts, self._totals = result.confusion, Counter()
        for (right, _), count in result.confusion.items():
            self._totals[right] += count
        self.endResetModel()

    def cell(self, index: ModelIndex) -> tuple[str, str]:
        return self.names[index.row()], self.names[index.column()]

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.names)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return self.rowCount(parent)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role not in (Role.DisplayRole, Role.ToolTipRole) or not 0 <= section < len(self.names):
            return None
        name = self.names[section] or self.tr("(none)")
        return name if role == Role.DisplayRole else tooltip(name)

    def data(self, index: ModelIndex, role: int = 0) -> object:
        count = self._counts[self.cell(index)] if index.isValid() else 0
        if count and role == Role.DisplayRole:
            return str(count)
        if count and role == Role.BackgroundRole:
            colour = theme().colours.good if index.row() == index.column() else theme().colours.danger
            return theme().tint(colour, 0.2 + 1.8 * (count / self._totals[self.names[index.row()]]) ** 0.5)
        return Qt.AlignmentFlag.AlignCenter if role == Role.TextAlignmentRole else None


class Confusion(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._result = session, Evaluation("")
        self.matrix, self.view = Matrix(self), table_view()
        self.view.setModel(self.matrix)
        self.view.setAccessibleName(self.tr("Confusions"))
        self.view.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.view.verticalHeader().show()
        self.view.horizontalHeader().setStretchLastSection(False)
        self.view.horizontalHeader().setDefaultSectionSize(self.fontMetrics().horizontalAdvance("0" * 7) + 18)
        self.view.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.examples = HitRows(session, self)
        listed = hits_view(self.examples, self.tr("Examples"))
        both = QSplitter(childrenCollapsible=False)
        both.addWidget(self.view)
        both.addWidget(listed)
        both.setSizes([1, 1])
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        hint = self.tr(
            "Rows are the right labels and columns the suggested ones. Click a cell for its examples."
        )
        column.addWidget(plain_label(hint, "muted"))
        column.addWidget(both, 1)
        self.view.selectionModel().currentChanged.connect(self._list)
        listed.activated.connect(self._open)

    def show_result(self, result: Evaluation) -> None:
        self._result = result
        self.matrix.set_result(result)
        self.examples.clear()

    def _list(self, index: QModelIndex) -> None:
        found, project = self._result.examples.get(self.matrix.cell(index), []), self._session.project
        self.examples.clear()
        self.examples.extend(
            [
                Hit(
                    id_of(project, one.uuid),
                    one.span.start,
                    one.span.end,
                    one.before,
                    one.text,
                    one.after,
                    one.span.label,
                )
                for one in found
            ]
        )

    def _open(self, index: QModelIndex) -> None:
        hit = self.examples.hits[index.row()]
        if hit.document_id:  # a test file's rows are in no project
            self._session.reveal(hit.document_id, Span(hit.start, hit.end, ""))
