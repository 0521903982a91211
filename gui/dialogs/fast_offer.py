"""Offering the fast model for an export that would take long, with both times and both scores."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from spanloom.core.messages import UserError
from spanloom.db.operations.fast import compare_fast, estimate_seconds
from spanloom.gui.processes.runner import Job
from spanloom.gui.shell.figures import fill
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.plain import plain_label

_LONG_SECONDS = 60


class FastOffer(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._job: Job[Any] | None = None
        self.box = QCheckBox(self.tr("Use a fast model, which is taught by this one and needs no encoder"))
        self.times, self.scores = plain_label(role="muted", wrap=True), plain_label(role="muted", wrap=True)
        for line in self.times, self.scores:  # they are filled in after the dialog has taken its size
            line.setMinimumHeight(2 * line.fontMetrics().lineSpacing())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for part in self.box, self.times, self.scores:
            column.addWidget(part)

    def measure(self) -> None:
        if not self._job:
            self._job = self._session.run("", estimate_seconds).then(self._show_times)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _show_times(self, seconds: tuple[float, float]) -> None:
        if self.isVisible() and seconds[0] > _LONG_SECONDS:
            best, fast = (max(round(one / 60), 1) for one in seconds)
            text = self.tr(
                "Tagging this project takes about {best} min with the encoder, "
                "and {fast} min with the fast model."
            )
            self.times.setText(fill(text, best=best, fast=fast))
            self.scores.setText(self.tr("Scoring both…"))
            self._job = self._session.attempt("", compare_fast).then(self._show_scores)
            self._job.failed.connect(self._show_fault)

    def _show_scores(self, scores: tuple[float, float]) -> None:
        text = self.tr(
            "F1 on a fifth of the done documents: {best:.1f} with the encoder, "
            "and {fast:.1f} with the fast model."
        )
        self.scores.setText(fill(text, best=scores[0], fast=scores[1]))

    def _show_fault(self, error: UserError) -> None:
        self.scores.setText(say(error))
