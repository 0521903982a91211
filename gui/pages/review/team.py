"""Handing out batches and merging them back: who holds what, how far each is, and how far they agree."""

from typing import Any

from PySide6.QtWidgets import QHeaderView, QStackedWidget, QVBoxLayout, QWidget

from spanloom.core.learning.evaluation.agreement import Agreement
from spanloom.db.operations.team_progress import TeamProgress, team_progress
from spanloom.db.operations.teamwork import NO_OVERLAP, agreement
from spanloom.gui.processes.runner import Job
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.findings import FindingsTable
from spanloom.gui.widgets.forms import row_of
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import button, plain_label


class Team(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._job: Job[Any] | None = None
        self.progress, self.tables = FindingsTable(), (FindingsTable(), FindingsTable(), FindingsTable())
        self.disputes, self.no_overlap = plain_label(), plain_label(say(NO_OVERLAP), "muted", wrap=True)
        self.settle = button(self.tr("Settle them"), session.compare)
        self.empty = EmptyState(
            "mdi6.account-multiple-outline",
            self.tr("Work as a team, with no server"),
            self.tr(
                "Each annotator gets a project file. Import the files when they come back, and their "
                "agreement appears here."
            ),
        )
        self._arrange()

    def refresh(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.session.run(self.tr("Counting progress"), team_progress).then(self._show_progress)

    def _show_progress(self, found: TeamProgress) -> None:
        if not self.isVisible():  # measuring can wait until someone looks
            self.go_stale()
            return
        self.progress.show_findings(found.table())
        header = self.progress.horizontalHeader()
        header.setSectionResizeMode(header.count() - 1, QHeaderView.ResizeMode.Stretch)
        self.disputes.setText(say(found.disputes_notice()))
        self.settle.setVisible(found.disputes > 0)
        self._body.setCurrentWidget(self.empty if found.alone and not found.disputes else self._figures)
        if len(found.annotators) > 1:
            self._job = self.session.run(self.tr("Measuring agreement"), agreement).then(self._show_agreement)
        else:
            self._show_agreement(None)

    def _show_agreement(self, found: Agreement | None) -> None:
        self.no_overlap.setVisible(found is None)
        figures = found.tables() if found else []
        self._column.setStretchFactor(self._agreements, 2 if found and found.everyone.links else 1)
        for at, table in enumerate(self.tables):
            table.setVisible(at < len(figures))
        for table, findings in zip(self.tables, figures, strict=False):
            table.show_findings(findings)
            table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)

    def _arrange(self) -> None:
        session = self.session
        hand_out = button(self.tr("Hand out batches…"), lambda: session.open_dialog("hand-out"), "primary")
        merge = button(self.tr("Merge batches back…"), lambda: session.open_dialog("import"))
        heading = plain_label(self.tr("Progress at the last merge"), "heading")
        self._figures = QWidget()
        figures = QVBoxLayout(self._figures)
        figures.setContentsMargins(0, 6, 0, 0)
        figures.addLayout(row_of(heading, None, self.disputes, self.settle))
        figures.addWidget(self.progress, 1)
        figures.addSpacing(6)
        figures.addWidget(plain_label(self.tr("Agreement"), "heading"))
        figures.addWidget(self.no_overlap)
        for table in self.tables:
            table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        by_pair, by_label, by_link = self.tables
        by_link.hide()
        agreements, left = row_of(), QVBoxLayout()
        left.addWidget(by_pair)
        left.addWidget(by_link)
        agreements.addLayout(left, 10)  # by their columns, so that a small window shows them all
        agreements.addWidget(by_label, 7)
        figures.addLayout(agreements, 1)
        self._column, self._agreements = figures, agreements
        self.no_overlap.hide()
        self._body = QStackedWidget()
        for page in QWidget(), self.empty, self._figures:  # blank until it is known which of them holds
            self._body.addWidget(page)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row_of(hand_out, merge, None))
        column.addWidget(self._body, 1)
