"""Editing the CRF++ template that replaces the built-in features."""

from pathlib import Path

from PySide6.QtGui import QFontDatabase, QTextCursor, QTextFormat
from PySide6.QtWidgets import (
    QDialog,
    QDoubleSpinBox,
    QFileDialog,
    QPlainTextEdit,
    QSpinBox,
    QTextEdit,
    QWidget,
)

from spanloom.core.io.source import read_text
from spanloom.core.messages import Message
from spanloom.core.setup import Template
from spanloom.core.text.template import template_errors
from spanloom.db.operations.documents import Filter, Show, document_ids
from spanloom.db.operations.settings import set_template
from spanloom.db.store.documents import read_documents
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.forms import dialog_buttons, dialog_layout, row_of
from spanloom.gui.widgets.plain import button, plain_label


class TemplateDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, template = session, session.setup.template or Template("")
        sample = read_documents(session.project, document_ids(session.project, Filter(Show.DONE), 20))
        self._columns = 1 + max((len(one.given.extras) if one.given else 0 for one in sample), default=99)
        self.text = QPlainTextEdit(template.text, placeholderText="U00:%x[0,0]\nU01:%x[-1,0]/%x[0,0]\nB")
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setAccessibleName(self.tr("CRF++ template"))
        self.cost = QDoubleSpinBox(
            decimals=4, minimum=0.0001, maximum=1e6, value=template.cost, prefix="-c  "
        )
        self.cost.setAccessibleName(self.tr("A higher cost fits the training data more closely"))
        self.count = QSpinBox(minimum=1, maximum=1_000_000, value=template.min_count, prefix="-f  ")
        self.count.setAccessibleName(self.tr("Features seen fewer times than this are left out"))
        for field in self.cost, self.count:
            field.setToolTip(field.accessibleName())
        self.problems = plain_label(role="error", wrap=True)
        column = dialog_layout(self, self.tr("CRF++ template"))
        hint = self.tr(
            "With a template, the two CRFs use its features and no others. "
            "Leave it empty for the built-in ones."
        )
        column.addWidget(plain_label(hint, "muted", wrap=True))
        column.addWidget(self.text, 1)
        column.addWidget(self.problems)
        column.addLayout(row_of(button(self.tr("Load a file…"), self._load), None, self.cost, self.count))
        column.addWidget(dialog_buttons(self, self.tr("Save")))
        self.resize(620, 560)
        self.text.textChanged.connect(self._check)
        self._check()

    def accept(self) -> None:
        if not self.problems.text():
            text = self.text.toPlainText()
            self._session.edit(
                set_template, Template(text, self.cost.value(), self.count.value()) if text.strip() else None
            )
            super().accept()

    def _load(self) -> None:
        if name := QFileDialog.getOpenFileName(self, self.tr("CRF++ template"))[0]:
            self.text.setPlainText(read_text(Path(name)))

    def _check(self) -> None:
        text, marks = self.text.toPlainText(), []
        errors = template_errors(text, self._columns) if text.strip() else []
        for line, _ in errors:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self.text.document().findBlockByNumber(line - 1))
            mark.format.setBackground(theme().tint(theme().colours.danger))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.text.setExtraSelections(marks)
        lines = (
            Message("Template, line {line}: {cause}", line=line, cause=cause) for line, cause in errors[:4]
        )
        self.problems.setText("\n".join(map(say, lines)))
