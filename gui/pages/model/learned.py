"""What the model that tags now has learned: its strongest features, transitions, rules or words."""

from PySide6.QtWidgets import QStackedLayout, QTabWidget

from spanloom.core.messages import UserError
from spanloom.core.models.base import Findings
from spanloom.db.operations.evaluating import describe_model
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.findings import FindingsTable
from spanloom.gui.widgets.page import Page


class Learned(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._basis: object = None
        self.tabs = QTabWidget()
        self.empty = EmptyState(
            "mdi6.lightbulb-outline",
            self.tr("Nothing to show yet"),
            "",
            (self.tr("Retrain"), session.retrain),
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.tabs)
        session.worker.model_changed.connect(self.go_stale)

    def refresh(self) -> None:
        basis = self.session.worker.status.generation
        if basis != self._basis:
            self._basis = basis
            job = self.session.attempt(self.tr("Reading the model"), describe_model).then(self._show)
            job.failed.connect(self._explain)

    def _show(self, findings: list[Findings]) -> None:
        for table in self.tabs.findChildren(FindingsTable):
            table.deleteLater()
        self.tabs.clear()
        for one in findings:
            self.tabs.addTab(FindingsTable(one), say(one.title))
        self._pages.setCurrentIndex(bool(findings))

    def _explain(self, error: UserError) -> None:
        self.empty.text.setText(say(error))
        self._pages.setCurrentWidget(self.empty)
