"""For each label, who suggests it and how well."""

from PySide6.QtWidgets import QVBoxLayout

from spanloom.core.models.base import Findings
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.findings import FindingsTable
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import plain_label


class Overview(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = FindingsTable()
        text = self.tr(
            "A label's rules keep all their matches until the model is shown to do better. The counts are "
            "of the last 30 documents that you confirmed. Every score is on documents that the model had "
            "not yet learned."
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(plain_label(text, "muted", wrap=True))
        column.addWidget(self.table, 1)

    def refresh(self) -> None:
        self.session.worker.overview(self._show)

    def _show(self, findings: Findings | None) -> None:
        if findings:
            self.table.show_findings(findings)
