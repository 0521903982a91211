"""The user's preferences, and the two settings of the open project that are about how they work."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from spanloom.db.operations.settings import annotator, live_learning, set_annotator, set_live_learning
from spanloom.gui.shell.language import LANGUAGES, interface_language
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import TEXT_SIZES, theme
from spanloom.gui.shell.user_settings import settings
from spanloom.gui.widgets.forms import choice_box, dialog_buttons, dialog_layout, form_layout
from spanloom.gui.widgets.plain import plain_label


class PreferencesDialog(QDialog):
    """The look changes at once, to be seen, and Cancel puts it back."""

    language_chosen = Signal()

    def __init__(self, session: Session | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._look = theme().mode, theme().text_size
        self.language = choice_box(LANGUAGES, interface_language())
        modes = {"system": self.tr("As the system"), "light": self.tr("Light"), "dark": self.tr("Dark")}
        self.mode = choice_box(modes, theme().mode)
        self.mode.currentIndexChanged.connect(lambda: theme().set_mode(self.mode.currentData()))
        self.text_size = QSpinBox(minimum=TEXT_SIZES[0], maximum=TEXT_SIZES[-1], value=theme().text_size)
        self.text_size.valueChanged.connect(theme().set_text_size)

        form = form_layout()
        form.addRow(plain_label(self.tr("Interface"), "heading"))
        form.addRow(self.tr("Language"), self.language)
        form.addRow(self.tr("Theme"), self.mode)
        form.addRow(self.tr("Text size"), self.text_size)
        if session:
            self._add_project(form, session)
        column = dialog_layout(self, self.tr("Preferences"))
        column.addLayout(form)
        column.addStretch()
        column.addWidget(dialog_buttons(self, self.tr("Save")))
        self.setMinimumWidth(480)

    def accept(self) -> None:
        if session := self._session:
            if self.annotator.text() != annotator(session.project):
                session.edit(set_annotator, self.annotator.text().strip())
                if annotator(session.project) != self.annotator.text().strip():
                    return  # it was refused, and the user has been told why
            if self.live.isChecked() != live_learning(session.project):
                session.edit(set_live_learning, self.live.isChecked())
        super().accept()
        if self.language.currentData() != interface_language():
            settings().setValue("language", self.language.currentData())
            self.language_chosen.emit()

    def reject(self) -> None:
        self.mode.setCurrentIndex(self.mode.findData(self._look[0]))
        self.text_size.setValue(self._look[1])
        super().reject()

    def _add_project(self, form: QFormLayout, session: Session) -> None:
        self.annotator = QLineEdit(annotator(session.project))
        self.live = QCheckBox(self.tr("Learn from each document as I confirm it"))
        self.live.setChecked(live_learning(session.project))
        heading = plain_label(self.tr("This project"), "heading")
        heading.setContentsMargins(0, 12, 0, 0)
        form.addRow(heading)
        form.addRow(self.tr("Annotator"), self.annotator)
        form.addRow("", plain_label(self.tr("Your work is recorded under this name."), "muted"))
        form.addRow(self.tr("Live learning"), self.live)
