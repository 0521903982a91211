"""The line under the text that says what can be done next."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from spanloom.core.setup import Task
from spanloom.gui.editor.link_editor import LinkEditor
from spanloom.gui.editor.linked_draft import LinkedDraft
from spanloom.gui.editor.marks import MarkKind
from spanloom.gui.shell.key_commands import COMMANDS
from spanloom.gui.shell.keys import KeyMap

_LONGEST_NAME = 30


class Hint(QLabel):
    """As tall as its longest advice needs, so that none is clipped and the editor keeps its size."""

    def __init__(self, editor: LinkEditor, keys: KeyMap) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._editor, self._keys = editor, keys
        self._advice = {
            "disputed": self.tr("Annotators disagree. {confirm} compares their versions."),
            "pending": self.tr("Suggestions are on their way. You can label meanwhile."),
            "segment": self.tr("Click between two characters, or press {accept} there, to split or join."),
            "pos": self.tr("Select a word and type its tag. {split} splits it, {join} joins the next."),
            "suggestion": self.tr(
                "{accept} accepts, {remove} rejects, {next_reading} takes the next reading."
            ),
            "pen": self.tr("What you select becomes {label}. {deselect} stops that."),
            "span": self.tr(
                "A label's key changes it, {next_reading} takes the next reading, {remove} deletes."
            ),
            "linking": self.tr("Click the other span, or go to it and press {confirm}. {deselect} stops."),
            "link": self.tr("{relate} changes the relation, {remove} deletes it."),
            "suggested link": self.tr(
                "{accept} accepts, {remove} rejects, {next_link} goes to the next link."
            ),
            "relate": self.tr("Drag its caption to another span to link them, or press {relate}."),
            "chain": self.tr("Drag its caption to another span to link them, or press {chain}."),
            "selection": self.tr("Press a label's key, or type its name."),
            "hidden": self.tr("{confirm} confirms only the labels shown. The hidden ones stay open."),
            "suggestions": self.tr(
                "Doubtful ones are marked “?”. {next_doubt} goes to the likeliest error first."
            ),
            "blank": self.tr("Drag over words for the likeliest label. A label's key then changes it."),
        }
        self.setProperty("role", "muted")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        editor.changed.connect(self._advise)
        keys.changed.connect(self._name_keys)
        self._name_keys()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _name_keys(self) -> None:
        names = [name for name in COMMANDS if name.startswith("annotate.")]
        self._key_names = {name.removeprefix("annotate."): _quoted(self._keys.text(name)) for name in names}
        self._make_room()
        if self.text():
            self._advise()

    def _make_room(self) -> None:
        texts = [text.format(label="n" * _LONGEST_NAME, **self._key_names) for text in self._advice.values()]
        boxes = [
            self.fontMetrics().boundingRect(0, 0, self.width(), 0, Qt.TextFlag.TextWordWrap, text)
            for text in texts
        ]
        self.setFixedHeight(max(box.height() for box in boxes) + 4)

    def _advise(self) -> None:
        room = self.fontMetrics().horizontalAdvance("n" * _LONGEST_NAME)
        pen = self.fontMetrics().elidedText(self._editor.pen or "", Qt.TextElideMode.ElideMiddle, room)
        self.setText(self._advice[self._situation()].format(label=pen, **self._key_names))

    def _situation(self) -> str:
        draft = self._editor.draft
        mark = draft.current
        if draft.awaits_comparison:
            return "disputed"
        if draft.pending and draft.cursor.empty:
            return "pending"
        if draft.task is not Task.SPANS:
            return "segment" if draft.task is Task.SEGMENT else "pos"
        if isinstance(draft, LinkedDraft):
            if self._editor.source:
                return "linking"
            if draft.link:
                return "suggested link" if draft.link.suggested else "link"
            if mark and mark.kind is MarkKind.SPAN and (draft.setup.relations or draft.setup.chains):
                return "relate" if draft.setup.relations else "chain"
        if mark and mark.kind is not MarkKind.SPAN:
            return "suggestion"
        if self._editor.pen:
            return "pen"
        if not draft.cursor.empty:
            return "span" if mark else "selection"
        if draft.hidden:
            return "hidden"
        return "suggestions" if draft.marks.suggestions else "blank"


def _quoted(key: str) -> str:
    """A sign would pass for the sentence's own punctuation."""
    return f"“{key}”" if len(key) == 1 else key
