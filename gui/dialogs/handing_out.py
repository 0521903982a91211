"""Writing a batch of documents for each annotator."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QLineEdit, QSpinBox, QWidget

from spanloom.db.operations.handing_out import hand_out
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.boxes import inform
from spanloom.gui.widgets.forms import PathField, dialog_buttons, dialog_layout, form_layout, typed_names
from spanloom.gui.widgets.plain import plain_label


class HandOutDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._window = session, parent
        self.names = QLineEdit(placeholderText=self.tr("Names, separated by commas"))
        self.count = QSpinBox(minimum=1, maximum=1_000_000, value=100)
        self.overlap = QSpinBox(minimum=0, maximum=100, value=20, suffix="%")
        self.folder = PathField(session.project.path.parent, self.tr("Folder"))
        form = form_layout()
        form.addRow(self.tr("Annotators"), self.names)
        form.addRow(self.tr("Documents for each"), self.count)
        form.addRow(self.tr("Share that goes to all"), self.overlap)
        form.addRow(self.tr("Folder"), self.folder)
        column = dialog_layout(self, self.tr("Hand out batches"))
        column.addLayout(form)
        column.addWidget(
            plain_label(self.tr("Agreement is measured on the documents that go to all."), "muted")
        )
        column.addWidget(dialog_buttons(self, self.tr("Write the files")))
        self.setMinimumWidth(540)

    def accept(self) -> None:
        window, title = self._window, self.windowTitle()

        def tell(paths: list[Path]) -> None:
            inform(window, title, "\n".join(map(str, paths)))

        arguments = (
            self.folder.path(),
            typed_names(self.names.text()),
            self.count.value(),
            self.overlap.value() / 100,
        )
        self._session.run(title, hand_out, *arguments).then(tell)
        super().accept()
