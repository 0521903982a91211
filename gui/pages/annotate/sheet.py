"""The paper in the middle of the page: what the document is, its text, a hint, and the ways onward."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QPushButton, QToolButton, QVBoxLayout

from spanloom.db.operations.documents import Summary
from spanloom.gui.editor.link_editor import LinkEditor
from spanloom.gui.pages.annotate.document_rows import remarks
from spanloom.gui.pages.annotate.hint import Hint
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import icon
from spanloom.gui.widgets.plain import ElidedLabel, literal, plain_label, tooltip

_HINT_BESIDE = 720  # pixels of sheet, from which the hint fits beside the buttons


class Sheet(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "card")
        self.editor = LinkEditor(session.keys)
        self.title, self.remarks = plain_label(role="heading"), ElidedLabel(role="muted")
        self.hint = Hint(self.editor, session.keys)
        self.show_all = QPushButton(icon("mdi6.eye-off-outline"), "")
        self.show_all.setProperty("role", "chip")
        self.show_all.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.flag = tool_button("mdi6.flag-outline", self.tr("Flag"))
        self.flag.setCheckable(True)
        self.note = tool_button("mdi6.note-text-outline", self.tr("Note"))
        self.more = tool_button("mdi6.dots-horizontal", self.tr("More for this document"))
        self.back, self.skip = QPushButton(self.tr("Back")), QPushButton(self.tr("Skip"))
        self.confirm = QPushButton()
        self.confirm.setProperty("role", "primary")
        self._arrange()
        self._name_keys()
        session.keys.changed.connect(self._name_keys)
        self.editor.painted.connect(self._name_confirm, Qt.ConnectionType.QueuedConnection)

    def show_summary(self, summary: Summary) -> None:
        self.title.setText(self.tr("Document {number}").format(number=summary.id))
        self.remarks.setText(" · ".join(words for words, _, _ in remarks(summary)))
        self.flag.setChecked(summary.flagged)

    def show_hidden(self, count: int) -> None:
        self.show_all.setText(self.tr("Hidden labels: {count} · Show all").format(count=count))
        self.show_all.setVisible(count > 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        beside = self.width() >= _HINT_BESIDE
        self._foot.setDirection(
            QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom
        )

    def _name_keys(self) -> None:
        for control, command in (
            (self.flag, "flag"),
            (self.note, "note"),
            (self.more, "menu"),
            (self.back, "back"),
            (self.skip, "skip"),
            (self.confirm, "confirm"),
        ):
            name, keys = f"annotate.{command}", self._session.keys
            control.setToolTip(tooltip(f"{keys.title(name)}   {keys.text(name)}".strip()))
        self._name_confirm()

    def _name_confirm(self) -> None:
        title = self.tr("Confirm and next")
        if self.editor.was_painted and self.editor.draft.awaits_comparison:
            title = self.tr("Compare versions")
        elif self.editor.was_painted and self.editor.draft.pending:
            title = self.tr("Suggesting…")
        elif self.editor.was_painted and self.editor.draft.unseen():
            title = self.tr("Show the rest")
        key = self._session.keys.text("annotate.confirm").replace("Enter", "⏎")
        self.confirm.setText(literal(f"{title}   {key}".strip()))

    def _arrange(self) -> None:
        head, foot, buttons = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        self._foot = foot
        head.setContentsMargins(14, 2, 4, 0)
        head.addWidget(self.title)
        head.addSpacing(6)
        head.addWidget(self.remarks, 1)
        for tool in self.show_all, self.flag, self.note, self.more:
            head.addWidget(tool)
        foot.setContentsMargins(14, 2, 6, 2)
        foot.addWidget(self.hint, 1)
        foot.addLayout(buttons)
        buttons.addStretch()
        for control in self.back, self.skip, self.confirm:
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the text keeps the keyboard
            buttons.addWidget(control)
        self._name_confirm()
        self.confirm.setMinimumWidth(self.confirm.sizeHint().width() + 12)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.setSpacing(0)
        for row in head, foot, buttons:
            row.setSpacing(6)
        column.addLayout(head)
        column.addWidget(self.editor, 1)
        column.addLayout(foot)


def tool_button(icon_name: str, title: str) -> QToolButton:
    tool = QToolButton()
    tool.setIcon(icon(icon_name, "muted"))
    tool.setAccessibleName(title)
    tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return tool
