"""The right side of the page: the document's spans, values and imported columns, and a guideline."""

from bisect import bisect_left

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QRect,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import (
    QLabel,
    QScrollArea,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from spanloom.core.setup import Task
from spanloom.core.text.spans import Span, Suggestion
from spanloom.db.operations.documents import Summary
from spanloom.db.operations.labels import label_examples
from spanloom.gui.editor.draft import Draft
from spanloom.gui.editor.marks import SURE, MarkKind, Marks, percent, reading_order
from spanloom.gui.pages.annotate.document_rows import filled_columns
from spanloom.gui.pages.annotate.link_list import LinkList
from spanloom.gui.pages.annotate.value_list import ValueList
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.plain import plain_label, tooltip
from spanloom.gui.widgets.table_views import ROOT, ModelIndex, table_view

_AFTER_THE_TEXT_MS = 30  # the text is painted first, and a run of quick edits updates the side once
_SHOWN = 80  # characters of a span


class SpanRows(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.text, self.marks = "", Marks()
        self.spans: list[Span | Suggestion] = []

    def set_marks(self, text: str, marks: Marks) -> None:
        self.beginResetModel()
        self.text, self.marks = text, marks
        self.spans = sorted([*marks.all_spans, *marks.all_suggestions], key=reading_order)
        self.endResetModel()

    def words(self, row: int) -> str:
        span = self.spans[row]
        return " ".join(self.text[span.start : min(span.end, span.start + _SHOWN)].split())

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.spans)

    def data(self, index: ModelIndex, role: int = 0) -> object:
        if not index.isValid() or role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        span = self.spans[index.row()]
        line = " · ".join(filter(None, [self.words(index.row()), span.label, _confidence(span)]))
        return tooltip(line) if role == Qt.ItemDataRole.ToolTipRole else line


class SpanDelegate(QStyledItemDelegate):
    """A dot (hollow for a suggestion), the words and any confidence; under them, the label's whole name."""

    def __init__(self, rows: SpanRows, session: Session) -> None:
        super().__init__(rows)
        self._rows, self._session = rows, session

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        span, colours, metrics = self._rows.spans[index.row()], theme().colours, option.fontMetrics
        colour = self._session.label_colour(span.label)
        box = QRect(
            option.rect.left() + 24, option.rect.top() + 2, option.rect.width() - 30, metrics.height()
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.selection)
            painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5)
        painter.setPen(colour)
        painter.setBrush(colour if isinstance(span, Span) else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QRect(option.rect.left() + 8, box.center().y() - 3, 8, 8))
        if self._session.project.task is not Task.SEGMENT:
            painter.setPen(colours.muted)
            name = metrics.elidedText(span.label, Qt.TextElideMode.ElideMiddle, box.width())
            painter.drawText(box.translated(0, box.height()), Qt.AlignmentFlag.AlignVCenter, name)
        if confidence := _confidence(span):
            font = QFont(option.font)
            font.setBold(_doubtful(span))
            painter.setFont(font)
            painter.setPen(colours.text if _doubtful(span) else colours.muted)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, confidence)
            box.setRight(box.right() - painter.fontMetrics().horizontalAdvance(confidence) - 8)
            painter.setFont(option.font)
        painter.setPen(colours.text)
        words = metrics.elidedText(self._rows.words(index.row()), Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, words)
        painter.restore()


class SidePanel(QWidget):
    span_chosen = Signal(int, int)
    mark_chosen = Signal(int, int, str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._draft: Draft | None = None
        self._label: str | None = None
        self._examples: dict[str, list[str]] = {}
        self.rows = SpanRows(self)
        self.heading = plain_label(role="heading")
        self.view = table_view()
        self.view.setModel(self.rows)
        self.view.setItemDelegate(SpanDelegate(self.rows, session))
        self.view.horizontalHeader().hide()
        lines = 1 if session.project.task is Task.SEGMENT else 2
        self.view.verticalHeader().setDefaultSectionSize(lines * self.fontMetrics().height() + 5)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAccessibleName(self.tr("Spans of this document"))
        self.view.clicked.connect(self._choose)
        self.links = LinkList()
        self.values = ValueList(session)
        self.values.chosen.connect(self.span_chosen)
        self.label_name, self.guideline, self.examples = _text("heading"), _text(), _text("muted")
        self.about_heading, self.about = _text("heading"), _text("muted")
        self.about_heading.setText(self.tr("This document"))
        self._later = QTimer(self, singleShot=True, interval=_AFTER_THE_TEXT_MS)
        self._later.timeout.connect(self._catch_up)
        session.labels_changed.connect(self._examples.clear)
        self._arrange()

    def show_draft(self, draft: Draft, label: str | None) -> None:
        if draft is not self._draft:
            self._examples.clear()
        self._draft = draft
        self.show_label(label)

    def show_label(self, label: str | None) -> None:
        """Show a label's guideline; with None, keep the last one."""
        self._label = label or self._label
        self._later.start()

    def show_summary(self, summary: Summary, text: str) -> None:
        lines = [self.tr("Note: {note}").format(note=summary.note)] if summary.note else []
        lines += [f"{name}: {cell}" for name, cell in filled_columns(summary, text).items()]
        self.about.setText("\n".join(lines))
        self.about_heading.setVisible(bool(lines))

    def _catch_up(self) -> None:
        if self._draft and not self._session.closed:
            self._list_spans(self._draft)
            self.links.show_draft(self._draft)
            self.values.show_draft(self._draft)
            self._describe_label()

    def _list_spans(self, draft: Draft) -> None:
        marks, bar = draft.marks, self.view.verticalScrollBar()
        if (draft.text, marks) != (self.rows.text, self.rows.marks):
            scrolled = bar.value() if draft.text == self.rows.text else 0
            self.rows.set_marks(draft.text, marks)
            bar.setValue(scrolled)
        spans = draft.task is Task.SPANS
        counts = (
            [self.tr("%n span(s)", "", len(marks.all_spans))]
            if spans
            else [self.tr("%n word(s)", "", len(self.rows.spans))]
        )
        if spans and marks.all_suggestions:
            counts.append(self.tr("%n suggested", "", len(marks.all_suggestions)))
        self.heading.setText(" · ".join(counts))
        mark, current = draft.current, ROOT
        if mark and mark.kind is not MarkKind.DOUBT:
            current = self.rows.index(bisect_left(self.rows.spans, reading_order(mark), key=reading_order))
        self.view.selectionModel().setCurrentIndex(current, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _describe_label(self) -> None:
        labels = self._session.labels
        label = next((label for label in labels if label.name == self._label), labels[0] if labels else None)
        wanted = label is not None and (
            self._session.project.task is not Task.SEGMENT or bool(label.guideline)
        )
        for part in self.label_name, self.guideline, self.examples:
            part.setVisible(wanted)
        if label and wanted:
            if label.name not in self._examples:
                self._examples[label.name] = label_examples(self._session.project, label.name)
            examples = [" ".join(example[:_SHOWN].split()) for example in self._examples[label.name]]
            self.label_name.setText(label.name)
            self.guideline.setText(
                label.guideline or self.tr("No guideline yet. Write one in the Labels dialog.")
            )
            self.examples.setText(self.tr("Examples: {examples}").format(examples=" · ".join(examples)))
            self.examples.setVisible(bool(examples))

    def _choose(self, index: QModelIndex) -> None:
        span = self.rows.spans[index.row()]
        self.mark_chosen.emit(span.start, span.end, span.label)

    def _arrange(self) -> None:
        notes = QWidget()
        column = QVBoxLayout(notes)
        column.setContentsMargins(2, 6, 2, 0)
        for part in self.values, self.label_name, self.guideline, self.examples:
            column.addWidget(part)
        column.addSpacing(8)
        column.addWidget(self.about_heading)
        column.addWidget(self.about)
        column.addStretch()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setAccessibleName(self.tr("Guideline and imported columns"))
        scroller.setWidget(notes)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(self.heading)
        outer.addWidget(self.view, 1)
        outer.addWidget(self.links, 1)
        outer.addWidget(scroller, 1)


def _doubtful(span: Span | Suggestion) -> bool:
    return isinstance(span, Suggestion) and span.confidence is not None and span.confidence < SURE


def _confidence(span: Span | Suggestion) -> str:
    if isinstance(span, Span) or span.confidence is None:
        return ""
    return f"? {percent(span.confidence)}" if _doubtful(span) else percent(span.confidence)


def _text(role: str | None = None) -> QLabel:
    label = plain_label(role=role, wrap=True)
    label.setMinimumWidth(1)  # or one long word, such as a link, would widen the panel
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    label.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return label
