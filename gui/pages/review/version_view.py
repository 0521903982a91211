"""One version of a document, under a heading and above the button that takes it."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QFrame, QVBoxLayout

from spanloom.core.text.spans import Span, Suggestion
from spanloom.gui.editor.layers import layered
from spanloom.gui.editor.view import TextView
from spanloom.gui.pages.review.remarks_view import RemarksView
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.forms import row_of
from spanloom.gui.widgets.plain import ElidedLabel, button, plain_label


class VersionView(QFrame):
    def __init__(self, session: Session, action: str, command: str, take: Callable[[], object]) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "card")
        self.heading, self.text = ElidedLabel(role="heading"), TextView()
        self.words, self.remarks = plain_label(wrap=True), RemarksView(session)
        self.words.hide()
        self.take = button(f"{action}   {session.keys.text(command)}", take)
        column = QVBoxLayout(self)
        column.addLayout(row_of(self.heading, self.take, stretch=0))
        column.addWidget(self.words)
        column.addWidget(self.text, 1)
        column.addWidget(self.remarks)

    def show_version(
        self, heading: str, text: str, spans: Sequence[Span], own: Sequence[Span], place: Span
    ) -> None:
        """`own` are the spans at issue. They are drawn as doubtful, to stand out."""
        project = self._session.project
        self.heading.setText(heading)
        labels = self._session.labels
        self.text.set_style(
            {label.name: label.colour for label in labels},
            project.task,
            project.language,
            {label.name: label.short_name for label in labels},
        )
        self.text.show_text(text)
        self.text.show_marks(layered(spans, [Suggestion(*one, confidence=0.0) for one in own]))
        self.text.select(place.start, place.end)

    def show_words(self, lines: Iterable[str]) -> None:
        self.words.setText("\n".join(lines))
        self.words.setVisible(bool(self.words.text()))
