"""For each label, who suggests it and how well."""

from PySide6.QtWidgets import QVBoxLayout

from spanloom.core.encoders.catalogue import DEFAULTS
from spanloom.core.models.base import Findings
from spanloom.db.operations.encoders import chosen_encoder
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.encoders import what_it_takes
from spanloom.gui.widgets.findings import FindingsTable
from spanloom.gui.widgets.forms import row_of
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import button, plain_label


class Overview(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = FindingsTable()
        text = self.tr(
            "A label's rules keep all their matches until the model is shown to do better. The counts are "
            "of the last 30 documents that you confirmed. Every score is on documents that the model had "
            "not yet learned."
        )
        self.encoder = plain_label(wrap=True)
        self.switch = button("", lambda: session.use_encoder(not chosen_encoder(session.project)))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(plain_label(text, "muted", wrap=True))
        column.addWidget(self.table, 1)
        column.addLayout(row_of(self.encoder, self.switch, stretch=0))

    def refresh(self) -> None:
        self.session.worker.overview(self._show)
        if source := chosen_encoder(self.session.project):
            text, action = (
                self.tr("The live CRF reads with a pretrained encoder ({what})."),
                self.tr("Stop using it"),
            )
        else:
            source = DEFAULTS[self.session.project.language].source
            text, action = (
                self.tr("The live CRF learns from fewer labels with a pretrained encoder ({what})."),
                self.tr("Use it"),
            )
        self.encoder.setText(text.format(what=what_it_takes(source)))
        self.switch.setText(action)

    def _show(self, findings: Findings | None) -> None:
        if findings:
            self.table.show_findings(findings)
