"""One version of a document, under a heading and above the button that takes it."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QFrame, QVBoxLayout

from spanloom.core.text.spans import Span, Suggestion, with_spans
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
        """`own` are the spans at issue. They are drawn as doubtful, and hide any that they overlap."""
        project, lone = self._session.project, set(own)
        longest_first = sorted(spans, key=lambda span: span.start - span.end)
        shown = with_spans((), [*own, *longest_first], displace=False)
        self.heading.setText(heading)
        labels = self._session.labels
        self.text.set_style(
            {label.name: label.colour for label in labels},
            project.task,
            project.language,
            {label.name: label.short_name for label in labels},
        )
        self.text.show_text(
            text,
            [one for one in shown if one not in lone],
            [Suggestion(one.start, one.end, one.label, confidence=0.0) for one in shown if one in lone],
        )
        self.text.select(place.start, place.end)

    def show_words(self, lines: Iterable[str]) -> None:
        self.words.setText("\n".join(lines))
        self.words.setVisible(bool(self.words.text()))
