"""The paper in the middle of the page: what the document is, its text, a hint, and the ways onward."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QToolButton, QVBoxLayout

from spanloom.core.setup import Task
from spanloom.db.operations.documents import Summary
from spanloom.gui.editor.editor import Editor
from spanloom.gui.editor.marks import MarkKind
from spanloom.gui.pages.annotate.document_rows import remarks
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import icon
from spanloom.gui.widgets.plain import literal, plain_label, tooltip


class Sheet(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "card")
        self.editor = Editor(session.keys)
        self.title, self.remarks = plain_label(role="heading"), plain_label(role="muted")
        self.hint = plain_label(role="muted", wrap=True)
        self.flag = _tool("mdi6.flag-outline", self.tr("Flag"))
        self.flag.setCheckable(True)
        self.note = _tool("mdi6.note-text-outline", self.tr("Note"))
        self.more = _tool("mdi6.dots-horizontal", self.tr("More for this document"))
        self.back, self.skip = QPushButton(self.tr("Back")), QPushButton(self.tr("Skip"))
        self.confirm = QPushButton()
        self.confirm.setProperty("role", "primary")
        self._arrange()
        self._name_keys()
        session.keys.changed.connect(self._name_keys)
        self.editor.changed.connect(self._advise)
        self.editor.painted.connect(self._name_confirm, Qt.ConnectionType.QueuedConnection)

    def show_summary(self, summary: Summary) -> None:
        self.title.setText(self.tr("Document {number}").format(number=summary.id))
        self.remarks.setText(" · ".join(words for words, _, _ in remarks(summary)))
        self.flag.setChecked(summary.flagged)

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

    def _advise(self) -> None:
        names = (
            "accept",
            "confirm",
            "remove",
            "pick",
            "split",
            "join",
            "next_mark",
            "next_doubt",
            "deselect",
            "occurrences",
        )
        keys = {name: self._session.keys.text(f"annotate.{name}") for name in names}
        self.hint.setText(self._advice().format(label=self.editor.pen, **keys))

    def _advice(self) -> str:
        draft = self.editor.draft
        mark = draft.current
        if draft.awaits_comparison:
            return self.tr("Annotators disagree. {confirm} compares their versions.")
        if draft.pending and draft.cursor.empty:
            return self.tr("Suggestions are on their way. You can label meanwhile.")
        if draft.task is Task.SEGMENT:
            return self.tr("Click between two characters, or press {accept} there, to split or join.")
        if draft.task is Task.POS:
            return self.tr("Select a word and type its tag. {split} splits it, {join} joins the next.")
        if mark and mark.kind is not MarkKind.SPAN:
            return self.tr("{accept} accepts, {remove} rejects, a label's key changes it.")
        if self.editor.pen:
            return self.tr("What you select becomes {label}. {deselect} stops that.")
        if mark:
            return self.tr("Drag an edge to move it. {remove} deletes, {occurrences} finds the same words.")
        if not draft.cursor.empty:
            return self.tr("Press a label's key, or type its name.")
        if draft.marks.suggestions:
            return self.tr("Dashed spans are suggestions. {next_mark} steps through them.")
        return self.tr("Drag over words, or select them with Shift and the arrows.")

    def _arrange(self) -> None:
        for label in self.remarks, self.hint:
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hint.setFixedHeight(2 * self.fontMetrics().height())
        head, foot = QHBoxLayout(), QHBoxLayout()
        head.setContentsMargins(14, 2, 4, 0)
        head.addWidget(self.title)
        head.addSpacing(6)
        head.addWidget(self.remarks, 1)
        for tool in self.flag, self.note, self.more:
            head.addWidget(tool)
        foot.setContentsMargins(14, 2, 6, 2)
        foot.addWidget(self.hint, 1)
        for control in self.back, self.skip, self.confirm:
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the text keeps the keyboard
            foot.addWidget(control)
        self._name_confirm()
        self.confirm.setMinimumWidth(self.confirm.sizeHint().width() + 12)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.setSpacing(0)
        for row in head, foot:
            row.setSpacing(6)
        column.addLayout(head)
        column.addWidget(self.editor, 1)
        column.addLayout(foot)


def _tool(icon_name: str, title: str) -> QToolButton:
    tool = QToolButton()
    tool.setIcon(icon(icon_name, "muted"))
    tool.setAccessibleName(title)
    tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return tool
