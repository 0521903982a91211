"""Flags and notes under their authors' names, in a box that is there only when it has some."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from spanloom.db.operations.notes import author
from spanloom.db.store.remarks import Remark, RemarkKind
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session

_LINES = 3


class RemarksView(QPlainTextEdit):
    def __init__(self, session: Session) -> None:
        super().__init__(readOnly=True)
        self._session = session
        self.setAccessibleName(self.tr("Notes"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight((_LINES + 1) * self.fontMetrics().lineSpacing() + 8)
        self.hide()

    def show_remarks(self, remarks: Sequence[Remark]) -> None:
        self.setPlainText("\n".join(dict.fromkeys(map(self._line, remarks))))
        self.setVisible(bool(remarks))

    def _line(self, remark: Remark) -> str:
        line = self.tr("Flagged by {name}") if remark.kind == RemarkKind.FLAG else self.tr("{name}: {note}")
        return line.format(name=say(author(self._session.project, remark)), note=remark.text)
