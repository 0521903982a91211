"""Assembles the Annotate page, and keeps its parts in step with the open document."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QSplitter,
    QStackedLayout,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from spanloom.core.learning.active.corpus import Order
from spanloom.core.messages import UserError
from spanloom.core.models.base import Prediction
from spanloom.core.setup import Task
from spanloom.core.text.spans import Span
from spanloom.db.operations.documents import summaries
from spanloom.db.operations.editing import skip
from spanloom.db.operations.labels import add_label
from spanloom.db.operations.settings import recall, remember
from spanloom.db.store.documents import working_document
from spanloom.gui.editor.draft import Draft
from spanloom.gui.editor.nested_draft import is_current, open_draft
from spanloom.gui.pages.annotate.actions import DocumentActions
from spanloom.gui.pages.annotate.documents import DocumentList
from spanloom.gui.pages.annotate.finished import Finished
from spanloom.gui.pages.annotate.folding import Fold
from spanloom.gui.pages.annotate.label_bar import LabelBar
from spanloom.gui.pages.annotate.label_filter import FilterMenu, LabelFilter
from spanloom.gui.pages.annotate.navigator import Navigator
from spanloom.gui.pages.annotate.sheet import Sheet, tool_button
from spanloom.gui.pages.annotate.side_panel import SidePanel
from spanloom.gui.pages.annotate.text_menu import TextMenu
from spanloom.gui.pages.annotate.why import explain
from spanloom.gui.pages.annotate.work_clock import WorkClock
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.page import Page

_AT_REST_MS = 400


class AnnotatePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.draft: Draft | None = None
        self._revision: int | None = None  # of the project, as far as the draft and the list know it
        self.navigator = Navigator(session, self)
        self.document_actions = DocumentActions(session, self)
        self.documents = DocumentList(session, self.document_actions, self.navigator.order)
        self.label_filter = LabelFilter(session, self)
        self.label_bar = LabelBar(session, self.label_filter)
        self.eye = tool_button("mdi6.eye-outline", self.tr("Choose the labels to show"))
        self.eye.setToolTip(self.eye.accessibleName())
        self.sheet, self.side = Sheet(session), SidePanel(session)
        self.list_fold = Fold(
            self.documents, "panel.documents", self.tr("Document list"), "mdi6.dock-left", session.keys
        )
        self.side_fold = Fold(
            self.side, "panel.side", self.tr("Spans and guideline"), "mdi6.dock-right", session.keys
        )
        self.editor = self.sheet.editor
        self.finished = Finished(session)
        self.empty = EmptyState(
            "mdi6.file-document-plus-outline",
            self.tr("No documents yet"),
            self.tr("Import a file, or drop files or paste text onto this window."),
            (self.tr("Import…"), lambda: session.open_dialog("import")),
        )
        self._enter_waits = False  # it was pressed while the suggestions were pending
        self._at_rest = QTimer(self, singleShot=True, interval=_AT_REST_MS)
        self._arrange()
        self._connect()
        self._listen()
        self.clock = WorkClock(self.editor)  # last, so that it sees the keys that the others use up
        self.setFocusProxy(self.editor)
        self._take_labels()

    @property
    def document_id(self) -> int | None:
        return self.draft.id if self.draft else None

    @property
    def suggested(self) -> bool:
        """Whether the open document has all the suggestions that it is going to get."""
        return bool(self.draft and not self.draft.pending)

    def open_document(self, document_id: int, start: int = 0, end: int = 0) -> None:
        self.navigator.go_to(document_id)
        if self.draft and start < end:
            self._choose_span(start, end)

    def refresh(self) -> None:
        first, foreign = self._revision is None, self._revision != self.session.project.revision
        self._revision = self.session.project.revision
        self.documents.refresh(relist=foreign)
        self._pages.setCurrentIndex(1 if self.documents.tally.total else 0)
        self.finished.show_tally(self.documents.tally)
        if self.draft is None:
            if first:
                self._resume()
            elif foreign and self.documents.tally.waiting:
                self._return_to_queue()
        elif not self._describe():
            self._advance()
        elif foreign and not is_current(self.draft, self.session.setup):
            self._open(self.draft.id, None)
        else:
            if foreign:
                self.draft.reload()
                self.editor.show_draft(scroll=False)
            self._ask_for_suggestions()  # they bend around each edit

    def confirm(self) -> None:
        """Enter. It confirms nothing that has not been on the screen: that is brought into view instead."""
        draft = self.draft
        if not draft or not self.editor.was_painted or self.navigator.busy:
            return
        if draft.awaits_comparison:
            self.session.compare(draft.id)
        elif draft.pending:
            self._enter_waits = True
        elif unseen := draft.unseen():
            self.editor.reveal(unseen.start, at_top=True)
        elif not draft.done and (word := draft.untagged()):
            self.editor.choose(word.start, word.end)
            self.session.notify(self.tr("This word has no tag yet. Tag it, or skip the document."))
        elif draft.confirm(self.clock.seconds()):
            self.clock.reset()
            self._advance()

    def skip(self) -> None:
        if self.draft and not self.navigator.busy:
            if not self.draft.done and not self.draft.document.disputed:  # or skipping would be a ruling
                self._edit(skip, self.draft.id)
            self._advance()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.editor.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for fold in self.list_fold, self.side_fold:
            fold.fit(self.width())

    def hideEvent(self, event: QHideEvent) -> None:
        self._keep_place()

    def _edit(self, operation: Callable[..., Any], *arguments: object) -> Any:
        """An edit that the page makes itself, and so need not read back."""
        self._enter_waits = False
        in_step = self._revision == self.session.project.revision
        before = self._hidden_spans()
        result = self.session.edit(operation, *arguments)
        if used := {span.label for span in self._hidden_spans() - before}:  # or it would vanish as it is made
            QTimer.singleShot(0, self, partial(self.label_filter.show_too, used))
        if in_step:
            self._revision = self.session.project.revision
        return result

    def _hidden_spans(self) -> set[Span]:
        if not self.draft or not self.draft.hidden:
            return set()
        try:
            spans = working_document(self.session.project, self.draft.id).all_spans
        except UserError:  # the edit itself reports it
            return set()
        return {span for span in spans if span.label in self.draft.hidden}

    def _advance(self) -> None:
        self.navigator.advance(self.documents.filtered)

    def _return_to_queue(self) -> None:
        self.documents.clear_filters()
        self._advance()

    def _resume(self) -> None:
        place = recall(self.session.project, "place")
        if place and summaries(self.session.project, [place["document"]]):
            self.navigator.go_to(place["document"])
            start, end = place["selection"]
            self.editor.choose(start, end, scroll=False)
            if place["top"]:
                self.editor.reveal(place["top"], at_top=True)
        else:
            self._advance()

    def _keep_place(self) -> None:
        if self.draft and not self.session.closed:
            editor = self.editor
            place = {"document": self.draft.id, "selection": editor.selection, "top": editor.first_in_sight()}
            remember(self.session.project, "place", place)

    def _open(self, document_id: int, prediction: Prediction | None) -> None:
        session = self.session
        if self.draft and self.draft.id == document_id and is_current(self.draft, session.setup):
            self.draft.reload()
            self.editor.show_draft(scroll=False)
        else:
            try:
                self.draft = open_draft(session.project, session.setup, document_id, self._edit, prediction)
            except UserError as error:
                self.session.report(error)
                self.navigator.go_to(None)
                return
            self.draft.hide(self.label_filter.hidden)
            self._middle.setCurrentWidget(self.sheet)
            self.side_fold.set_has_content(True)
            self.clock.turn_to(document_id)
            self.editor.open(self.draft)
            self._keep_place()
        self._enter_waits = False
        if prediction is None:
            self._ask_for_suggestions()
        self.documents.follow(document_id)
        self.sheet.back.setEnabled(self.navigator.can_go_back)
        self._describe()
        if not self.documents.view.hasFocus():
            self.editor.setFocus()

    def _close(self) -> None:
        self.draft = None
        self.documents.follow(None)
        self._middle.setCurrentWidget(self.finished)
        self.side_fold.set_has_content(False)
        self.clock.turn_to(None)
        self.finished.setFocus()

    def _describe(self) -> bool:
        """Show what is known about the open document; False if it has been deleted."""
        for summary in summaries(self.session.project, [self.document_id or 0]).values():
            self.sheet.show_summary(summary)
            self.side.show_summary(summary, self.editor.text)
            return True
        return False

    def _ask_for_suggestions(self) -> None:
        if self.draft and self.draft.document.wants_suggestions:
            self.session.worker.suggest([self.draft.id], partial(self._offer, self.draft))

    def _offer(self, draft: Draft, predictions: dict[int, Prediction]) -> None:
        prediction = predictions.get(draft.id, Prediction())
        if draft is self.draft and prediction != draft.prediction:
            draft.offer(prediction)
            self.editor.show_draft(scroll=False)
            waited, self._enter_waits = self._enter_waits, False
            if waited and not draft.unseen():  # with something new to read, it takes another Enter
                self.confirm()

    def _take_labels(self) -> None:
        labels, project = self.session.labels, self.session.project
        self.editor.set_labels(labels, project.task, project.language)
        if self.draft:
            self.draft.keep_labels({label.name for label in labels})
        self._hide_labels()

    def _hide_labels(self) -> None:
        hidden = self.label_filter.hidden
        self.sheet.show_hidden(len(hidden))
        if self.editor.pen in hidden:
            self.editor.pen = None
        if self.draft and self.draft.hidden != hidden:
            self._enter_waits = False
            self.draft.hide(hidden)
            self.editor.show_draft(scroll=False)

    def _show_only_selected(self) -> None:
        mark = self.draft.current if self.draft else None
        if self.label_filter.hidden:
            self.label_filter.show_all()
        elif label := (mark.label if mark else self.editor.pen):
            self.label_filter.show_only(label)
        else:
            self._offer_filter_menu()

    def _offer_filter_menu(self) -> None:
        if self.label_filter.offered:
            menu = FilterMenu(self.session, self.label_filter, self)
            menu.popup(
                self.eye.mapToGlobal(self.eye.rect().bottomRight()) - QPoint(menu.sizeHint().width(), 0)
            )

    def _apply_label(self, name: str) -> None:
        if self.draft:
            self.editor.apply(name)
            self.editor.setFocus()

    def _invent_label(self, name: str) -> None:
        if label := self.session.edit(add_label, name):
            self.editor.apply(label.name)

    def _follow_editor(self) -> None:
        draft = self.editor.draft
        if self.editor.pen:
            self.label_filter.show_too([self.editor.pen])
        label = self.editor.pen or (draft.current.label if draft.current else None)
        self.label_bar.highlight(label)
        self.side.show_draft(draft, label)
        self._at_rest.start()

    def _choose_span(self, start: int, end: int, label: str | None = None) -> None:
        self.editor.choose(start, end, label=label)
        self.editor.setFocus()

    def _reveal(self, document_id: int, span: Span | None) -> None:
        if summaries(self.session.project, [document_id]):
            self.label_filter.show_too([span.label] if span else [])
            self.open_document(document_id, *((span.start, span.end) if span else ()))

    def _find_occurrences(self) -> None:
        if not self.editor.selected_text:
            self.session.notify(self.tr("Select some words first."))
        elif self.draft:
            mark = self.draft.current
            self.session.find_occurrences(self.editor.selected_text, (mark and mark.label) or None)

    def _change_order(self, order: Order) -> None:
        self.navigator.set_order(order)
        self.editor.setFocus()

    def _offer_text_menu(self, point: QPoint) -> None:
        menu = TextMenu(self.session, self.editor, point, self._find_occurrences)
        menu.popup(self.editor.viewport().mapToGlobal(point))

    def _offer_document_menu(self) -> None:
        if self.draft:
            menu, more = self.document_actions.menu([self.draft.id]), self.sheet.more
            menu.popup(more.mapToGlobal(more.rect().bottomRight()) - QPoint(menu.sizeHint().width(), 0))

    def _toggle_flag(self) -> None:
        if self.draft:
            self.document_actions.toggle_flag([self.draft.id])

    def _write_note(self) -> None:
        if self.draft:
            self.document_actions.write_note(self.draft.id)

    def _switch_focus(self) -> None:
        if not self.list_fold.open:
            self.list_fold.toggle()
        (self.editor if self.documents.isAncestorOf(self.focusWidget()) else self.documents.view).setFocus()

    def _arrange(self) -> None:
        self._middle = QStackedWidget()
        self._middle.addWidget(self.finished)
        self._middle.addWidget(self.sheet)
        beside = QSplitter(childrenCollapsible=False, handleWidth=10)
        beside.addWidget(self._middle)
        beside.addWidget(self.side)
        work = QWidget()
        column = QVBoxLayout(work)
        column.setContentsMargins(0, 0, 0, 0)
        top = QHBoxLayout()
        top.setSpacing(4)
        top.addWidget(self.list_fold.button, alignment=Qt.AlignmentFlag.AlignTop)
        top.addWidget(self.label_bar, 1)
        top.addStretch()
        for tool in self.eye, self.side_fold.button:
            top.addWidget(tool, alignment=Qt.AlignmentFlag.AlignTop)
        column.addLayout(top)
        column.addWidget(beside, 1)
        self.label_bar.setVisible(self.session.project.task is not Task.SEGMENT)
        self.eye.setVisible(self.label_filter.offered)
        whole = QSplitter(childrenCollapsible=False, handleWidth=10)
        whole.setContentsMargins(10, 10, 10, 10)
        whole.addWidget(self.documents)
        whole.addWidget(work)
        for splitter, wide, sizes in ((beside, 0, [750, 250]), (whole, 1, [240, 1010])):
            splitter.setStretchFactor(wide, 1)
            splitter.setSizes(sizes)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(whole)

    def _connect(self) -> None:
        session, editor, sheet = self.session, self.editor, self.sheet
        session.revealed.connect(self._reveal)
        session.labels_changed.connect(self._take_labels)
        session.worker.model_changed.connect(self._ask_for_suggestions)
        self.navigator.arrived.connect(self._open)
        self.navigator.exhausted.connect(self._close)
        self.documents.chosen.connect(self.navigator.go_to)
        self.documents.entered.connect(lambda: editor.setFocus())
        self.documents.order_changed.connect(self._change_order)
        self.finished.listing_asked.connect(self.documents.show_only)
        self.finished.queue_asked.connect(self._return_to_queue)
        self.label_bar.clicked.connect(self._apply_label)
        self.label_bar.picker_asked.connect(lambda: editor.pick() if self.draft else None)
        self.label_bar.hovered.connect(self.side.show_label)
        self.label_filter.changed.connect(self._hide_labels)
        self.eye.clicked.connect(self._offer_filter_menu)
        sheet.show_all.clicked.connect(self.label_filter.show_all)
        self.list_fold.closed.connect(lambda: (editor if self.draft else self.finished).setFocus())
        self.side.span_chosen.connect(self._choose_span)
        self.side.mark_chosen.connect(self._choose_span)
        self.side.links.chosen.connect(editor.choose_link)
        editor.changed.connect(self._follow_editor)
        editor.questioned.connect(partial(explain, session, editor))
        editor.said.connect(session.notify)
        editor.label_invented.connect(self._invent_label)
        editor.nothing_found.connect(lambda: session.notify(self.tr("Nothing is doubtful in this document.")))
        editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        editor.customContextMenuRequested.connect(self._offer_text_menu)
        editor.verticalScrollBar().valueChanged.connect(lambda: self._at_rest.start())
        self._at_rest.timeout.connect(self._keep_place)
        sheet.confirm.clicked.connect(self.confirm)
        sheet.skip.clicked.connect(self.skip)
        sheet.back.clicked.connect(self.navigator.back)
        sheet.flag.clicked.connect(self._toggle_flag)
        sheet.note.clicked.connect(self._write_note)
        sheet.more.clicked.connect(self._offer_document_menu)

    def _confirm_by_key(self) -> None:
        if not self.editor.takes_spare_enter():
            self.confirm()

    def _listen(self) -> None:
        # Enter belongs to the text alone: in a filter or the list it must confirm nothing.
        self.session.keys.listen(
            self.editor,
            {
                "annotate.confirm": self._confirm_by_key,
                "annotate.skip": self.skip,
                "annotate.occurrences": self._find_occurrences,
            },
        )
        anywhere: dict[str, Callable[[], object]] = {
            "annotate.back": self.navigator.back,
            "annotate.below": partial(self.documents.step, 1),
            "annotate.above": partial(self.documents.step, -1),
            "annotate.flag": self._toggle_flag,
            "annotate.note": self._write_note,
            "annotate.menu": self._offer_document_menu,
            "annotate.list": self._switch_focus,
            "annotate.show_only": self._show_only_selected,
            "annotate.choose_shown": self._offer_filter_menu,
        }
        for widget in self, self.editor, self.documents.view:  # a scrolling widget passes on no arrow
            self.session.keys.listen(widget, anywhere)
