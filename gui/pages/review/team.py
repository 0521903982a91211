"""Handing out batches, merging them back, and how far the annotators agree."""

from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from spanloom.core.learning.evaluation.agreement import Agreement
from spanloom.db.operations.teamwork import agreement, shared_documents
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.findings import FindingsTable
from spanloom.gui.widgets.forms import row_of
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import button


class Team(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tables = FindingsTable(), FindingsTable()
        hand_out = button(self.tr("Hand out batches…"), lambda: session.open_dialog("hand-out"), "primary")
        merge = button(self.tr("Merge batches back…"), lambda: session.open_dialog("import"))
        empty = EmptyState(
            "mdi6.account-multiple-outline",
            self.tr("Work as a team, with no server"),
            self.tr(
                "Each annotator gets a project file. Import the files when they come back, and their "
                "agreement appears here."
            ),
        )
        figures = QWidget()
        figures.setLayout(row_of(*self.tables))
        self._body = QStackedWidget()
        self._body.addWidget(empty)
        self._body.addWidget(figures)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row_of(hand_out, merge, None))
        column.addWidget(self._body, 1)

    def refresh(self) -> None:
        if shared_documents(self.session.project):
            self.session.run(self.tr("Measuring agreement"), agreement).then(self._show)
        else:
            self._body.setCurrentIndex(0)

    def _show(self, found: Agreement) -> None:
        for table, findings in zip(self.tables, found.tables(), strict=True):
            table.show_findings(findings)
        self._body.setCurrentIndex(1)
