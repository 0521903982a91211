"""The rows of the document list, read from the project only as they come into view."""

from bisect import bisect_left

from PySide6.QtCore import QAbstractListModel, QObject, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from spanloom.core.document import State
from spanloom.core.messages import Message
from spanloom.db.operations.documents import Summary, summaries
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import paint_icon, theme
from spanloom.gui.widgets.plain import tooltip
from spanloom.gui.widgets.table_views import ROOT, ModelIndex

_AT_A_TIME = 16
_STATES = {
    State.NEW: (Message("New"), "mdi6.circle-outline", "border"),
    State.STARTED: (Message("Started"), "mdi6.circle-half-full", "accent"),
    State.SKIPPED: (Message("Skipped"), "mdi6.debug-step-over", "muted"),
    State.DONE: (Message("Done"), "mdi6.check-circle", "good"),
}


def remarks(summary: Summary) -> list[tuple[str, str, str]]:
    """A document's state, then whatever else is special about it: each as words, an icon and its colour."""
    found = [_STATES[summary.state]]
    if summary.second_look:
        found.append((Message("Confirmed before a label was added"), "mdi6.eye-refresh-outline", "warning"))
    if summary.disputed:
        found.append((Message("Annotators disagree"), "mdi6.account-alert-outline", "warning"))
    if summary.excluded:
        found.append((Message("Excluded"), "mdi6.cancel", "muted"))
    if summary.repeat_of is not None:
        exact = Message("Repeats document {number}", number=summary.repeat_of)
        near = Message("Nearly repeats document {number}", number=summary.repeat_of)
        found.append((exact if summary.exact_repeat else near, "mdi6.content-copy", "muted"))
    if summary.flagged:
        found.append((Message("Flagged"), "mdi6.flag", "danger"))
    if summary.note:
        found.append((Message("Has a note"), "mdi6.note-text-outline", "muted"))
    return [(say(words), name, role) for words, name, role in found]


def filled_columns(summary: Summary, text: str = "") -> dict[str, str]:
    """The imported columns that hold something, each on one line, less those that make up the text."""
    columns = {name: str(cell) for name, cell in (summary.columns or {}).items() if cell is not None}
    cells = {
        name: " ".join(cell[:300].split())
        for name, cell in columns.items()
        if len(cell) < 20 or cell not in text
    }
    return {
        name: cell
        for name, cell in cells.items()
        if cell and not summary.preview.startswith(cell[:100].ljust(20))
    }


class DocumentRows(QAbstractListModel):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.ids: list[int] = []  # rising
        self._session = session
        self._read: dict[int, Summary | None] = {}

    def set_ids(self, ids: list[int]) -> None:
        self.beginResetModel()
        self.ids, self._read = ids, {}
        self.endResetModel()

    def forget(self) -> None:
        """Have the rows read again when they are next painted."""
        self._read = {}

    def row_of(self, document_id: int) -> int | None:
        row = bisect_left(self.ids, document_id)
        return row if self.ids[row : row + 1] == [document_id] else None

    def summary(self, row: int) -> Summary | None:
        if self.ids[row] not in self._read and not self._session.closed:
            ids = self.ids[row : row + _AT_A_TIME]
            self._read |= dict.fromkeys(ids) | summaries(self._session.project, ids)
        return self._read.get(self.ids[row])

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def data(self, index: ModelIndex, role: int = 0) -> object:
        roles = Qt.ItemDataRole
        if role not in (roles.DisplayRole, roles.ToolTipRole, roles.AccessibleDescriptionRole):
            return None
        summary = self.summary(index.row()) if index.isValid() else None
        if summary is None or role == roles.DisplayRole:
            return summary and summary.preview
        lines = [" · ".join(words for words, _, _ in remarks(summary)), summary.note]
        lines += [f"{name}: {cell}" for name, cell in filled_columns(summary).items()]
        described = "\n".join(filter(None, lines))
        return tooltip(described) if role == roles.ToolTipRole else described


class DocumentDelegate(QStyledItemDelegate):
    """Two lines: how the text begins, then its number and imported columns, with icons for its remarks."""

    def __init__(self, rows: DocumentRows) -> None:
        super().__init__(rows)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        summary = self._rows.summary(index.row())
        if summary is None:
            return
        colours, metrics, line = theme().colours, option.fontMetrics, option.fontMetrics.height()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.selection)
            painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6)
        first = QRect(option.rect.left() + 30, option.rect.top() + 4, option.rect.width() - 36, line)
        second = first.translated(0, line)
        state, *others = remarks(summary)
        paint_icon(painter, QRect(option.rect.left() + 8, first.top(), 16, line), *state[1:])
        for _, name, role in reversed(others):
            paint_icon(painter, QRect(second.right() - 15, second.top(), 15, line), name, role)
            second.setRight(second.right() - 18)
        details = " · ".join([str(summary.id), *filled_columns(summary).values()])
        for box, text, quiet in ((first, summary.preview, summary.excluded), (second, details, True)):
            painter.setPen(colours.muted if quiet else colours.text)
            shortened = metrics.elidedText(text[:80], Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shortened)
        painter.restore()
