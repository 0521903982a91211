"""A document's notes, each in a box under its author's name, and a box for one more."""

from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QScrollArea, QVBoxLayout, QWidget

from spanloom.db.operations.notes import author, notes_by_text, revise_notes
from spanloom.gui.shell.keyboard import shown
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.forms import dialog_buttons, dialog_layout
from spanloom.gui.widgets.plain import ElidedLabel, plain_label

_SAVE_KEYS = "Ctrl+Return", "Ctrl+Enter"
_LINES, _BOXES_IN_SIGHT = 4, 3


class NoteDialog(QDialog):
    def __init__(self, session: Session, document_id: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._id = session, document_id
        self._boxes = QVBoxLayout()
        self.notes: dict[str, QPlainTextEdit] = {}
        for text, made in notes_by_text(session.project, document_id).items():
            authors = dict.fromkeys(say(author(session.project, one)) for one in made)
            self.notes[text] = self._add_box(", ".join(authors), text)
        self.new = self._add_box(self.tr("New note"), "")
        self._arrange()
        for key in _SAVE_KEYS:
            QShortcut(QKeySequence(key), self).activated.connect(self.accept)
        self.new.setFocus()

    def accept(self) -> None:
        # A box respells line ends and no-break spaces, so only one that was typed in can have changed.
        typed = {text: box.toPlainText() for text, box in self.notes.items() if box.document().isModified()}
        changed = {old: new for old, new in typed.items() if new.strip() != old.strip()}
        added = [text.strip() for text in (*changed.values(), self.new.toPlainText()) if text.strip()]
        if changed or added:
            self._session.edit(revise_notes, self._id, list(changed), added)
        super().accept()

    def _add_box(self, title: str, text: str) -> QPlainTextEdit:
        box = QPlainTextEdit(tabChangesFocus=True)
        box.setPlainText(text)
        box.moveCursor(QTextCursor.MoveOperation.End)
        box.setAccessibleName(title)
        box.setMinimumHeight(_LINES * self.fontMetrics().lineSpacing())
        self._boxes.addWidget(ElidedLabel(title, "heading"))
        self._boxes.addWidget(box, 1)
        return box

    def _arrange(self) -> None:
        boxes, scroller = QWidget(), QScrollArea(widgetResizable=True)
        self._boxes.setContentsMargins(0, 0, 0, 0)
        boxes.setLayout(self._boxes)
        scroller.setWidget(boxes)
        scroller.setAccessibleName(self.tr("Notes"))
        bar = scroller.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))  # the new note is last
        hints = (
            [self.tr("A note that you change becomes yours. Empty it to remove it.")] if self.notes else []
        )
        hints.append(self.tr("{key} saves.").format(key=shown(_SAVE_KEYS[0])))
        column = dialog_layout(self, self.tr("Notes"))
        column.addWidget(scroller, 1)
        column.addWidget(plain_label("\n".join(hints), "muted", wrap=True))
        column.addWidget(dialog_buttons(self, self.tr("Save")))
        in_sight = min(len(self.notes) + 1, _BOXES_IN_SIGHT)
        self.resize(520, (in_sight * (_LINES + 3) + 8) * self.fontMetrics().lineSpacing())
