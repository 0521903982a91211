"""The text of the selected row, where its spans can be fixed."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QStackedLayout, QVBoxLayout

from spanloom.core.messages import UserError
from spanloom.core.models.base import Prediction
from spanloom.db.operations.labels import add_label
from spanloom.gui.editor.draft import Draft
from spanloom.gui.editor.link_editor import LinkEditor
from spanloom.gui.editor.nested_draft import is_current, open_draft
from spanloom.gui.pages.annotate.text_menu import TextMenu
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.forms import row_of
from spanloom.gui.widgets.plain import ElidedLabel, button, plain_label


class TextPane(QFrame):
    open_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.draft: Draft | None = None
        self.editor = LinkEditor(session.keys)
        self.title = ElidedLabel(role="muted")
        self.open = button(self.tr("Open in the editor"), self.open_asked.emit, "flat")
        self._arrange()
        self.editor.said.connect(session.notify)
        self.editor.label_invented.connect(self._invent_label)
        self.editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.editor.customContextMenuRequested.connect(self._offer_menu)
        session.labels_changed.connect(self._take_labels)
        self._take_labels()
        self.show_document(None)

    def show_document(self, id: int | None, start: int = 0, end: int = 0) -> None:
        """With a stretch of it selected and in view."""
        if not self.draft or self.draft.id != id:
            self._open(id)
        if self.draft:
            self.editor.choose(start, end)

    def refresh(self) -> None:
        if self.draft and not is_current(self.draft, self._session.setup):
            self._open(self.draft.id)
        elif self.draft:
            try:
                self.draft.reload()
            except UserError:  # it was deleted
                self._open(None)
            else:
                self.editor.show_draft(scroll=False)
                self._ask_for_suggestions()

    def _open(self, id: int | None) -> None:
        try:
            session = self._session
            self.draft = open_draft(session.project, session.setup, id, session.edit) if id else None
        except UserError:  # it was deleted, and its row is about to go
            self.draft = None
        self._pages.setCurrentIndex(1 if self.draft else 0)
        self.open.setVisible(bool(self.draft))
        self.title.setText(self.tr("Document {id}").format(id=id) if self.draft else "")
        if self.draft:
            self.editor.pen = None
            self.editor.open(self.draft)
            self._ask_for_suggestions()

    def _ask_for_suggestions(self) -> None:
        if self.draft and self.draft.document.wants_suggestions:
            self._session.worker.suggest([self.draft.id], partial(self._offer, self.draft), "record's text")

    def _offer(self, draft: Draft, predictions: dict[int, Prediction]) -> None:
        if draft is self.draft:
            draft.offer(predictions.get(draft.id, Prediction()))
            self.editor.show_draft(scroll=False)

    def _take_labels(self) -> None:
        labels, project = self._session.labels, self._session.project
        self.editor.set_labels(labels, project.task, project.language)
        if self.draft:
            self.draft.keep_labels({label.name for label in labels})

    def _invent_label(self, name: str) -> None:
        if label := self._session.edit(add_label, name):
            self.editor.apply(label.name)

    def _offer_menu(self, point: QPoint) -> None:
        session, editor = self._session, self.editor
        menu = TextMenu(session, editor, point, lambda: session.find_occurrences(editor.selected_text))
        menu.popup(editor.viewport().mapToGlobal(point))

    def _arrange(self) -> None:
        self.setProperty("role", "card")
        self.setMinimumWidth(240)
        hint = plain_label(
            self.tr("Click a cell to see where in the text it comes from."), "muted", wrap=True
        )
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedLayout()
        self._pages.addWidget(hint)
        self._pages.addWidget(self.editor)
        top = row_of(self.title, self.open, stretch=0)
        top.setContentsMargins(8, 0, 0, 0)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 6)
        column.setSpacing(0)
        column.addLayout(top)
        column.addLayout(self._pages, 1)
