"""Text that was pasted or dropped on the window, on its way to becoming documents."""

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from spanloom.core.io.options import ReadOptions, Unit
from spanloom.db.operations.importing import ImportReport, import_text
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.forms import choice_box, dialog_buttons, dialog_layout, form_layout

_PREVIEW_CHARACTERS = 5000


class PasteDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget, text: str) -> None:
        super().__init__(parent)
        self._session, self._text = session, text
        preview = QPlainTextEdit(text[:_PREVIEW_CHARACTERS], readOnly=True)
        preview.setAccessibleName(self.tr("Pasted text"))
        self.unit = choice_box(
            {
                Unit.FILE: self.tr("All of the text"),
                Unit.PARAGRAPH: self.tr("Each paragraph"),
                Unit.LINE: self.tr("Each line"),
            }
        )
        form = form_layout()
        form.addRow(self.tr("One document is"), self.unit)
        form.setRowVisible(0, len(text.strip().splitlines()) > 1)
        buttons = dialog_buttons(self, self.tr("Add"))
        column = dialog_layout(self, self.tr("Paste documents"))
        column.addWidget(preview)
        column.addLayout(form)
        column.addWidget(buttons)
        buttons.setFocus()
        self.resize(600, 380)

    def accept(self) -> None:
        session = self._session

        def show(report: ImportReport) -> None:
            session.notify(" ".join(map(say, report.messages())))
            if report.first_id is not None:
                session.reveal(report.first_id)

        reading = ReadOptions(session.project.task, unit=Unit(self.unit.currentData()))
        session.run(self.tr("Importing"), import_text, self._text, reading).then(show)
        super().accept()
