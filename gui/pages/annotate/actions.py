"""What can be done to whole documents: flag, note, exclude, reopen, delete."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu, QWidget

from spanloom.core.document import State
from spanloom.db.operations.documents import (
    Summary,
    delete_documents,
    set_excluded,
    set_flag,
    summaries,
)
from spanloom.db.operations.editing import reopen
from spanloom.gui.pages.annotate.note_dialog import NoteDialog
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import icon


class DocumentActions(QObject):
    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self._session, self._page = session, page

    def menu(self, ids: Sequence[int]) -> QMenu:
        """The first document decides which way each switch goes."""
        menu = QMenu(self._page)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        first, edit = self._summary(ids[0]), self._session.edit
        if first is None:
            return menu
        flag = self.tr("Remove the flag") if first.flagged else self.tr("Flag")
        menu.addAction(icon("mdi6.flag-outline"), flag, lambda: self.toggle_flag(ids))
        if len(ids) == 1:
            menu.addAction(
                icon("mdi6.note-text-outline"), self.tr("Note…"), lambda: self.write_note(first.id)
            )
            if first.state is State.DONE:
                menu.addAction(
                    icon("mdi6.restore"), self.tr("Mark as not done"), lambda: edit(reopen, first.id)
                )
            if (original := first.repeat_of) is not None:
                title = self.tr("Open the document that it repeats")
                menu.addAction(icon("mdi6.content-copy"), title, lambda: self._session.reveal(original))
        exclude = self.tr("Include again") if first.excluded else self.tr("Exclude from training and export")
        menu.addAction(icon("mdi6.cancel"), exclude, lambda: edit(set_excluded, ids, not first.excluded))
        menu.addSeparator()
        delete = self.tr("Delete %n document(s)", "", len(ids))
        menu.addAction(icon("mdi6.delete-outline", "danger"), delete, lambda: self._delete(ids))
        return menu

    def toggle_flag(self, ids: Sequence[int]) -> None:
        if first := self._summary(ids[0]):
            self._session.edit(set_flag, ids, not first.flagged)

    def write_note(self, document_id: int) -> None:
        if self._summary(document_id):
            dialog = NoteDialog(self._session, document_id, self._page)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.open()

    def _delete(self, ids: Sequence[int]) -> None:
        self._session.edit(delete_documents, ids)
        if self._summary(ids[0]) is None:
            self._session.notify(self.tr("Deleted %n document(s). Undo takes that back.", "", len(ids)))

    def _summary(self, document_id: int) -> Summary | None:
        return summaries(self._session.project, [document_id]).get(document_id)
