"""The strip under the top bar while a project's encoder is not on this machine."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout

from spanloom.core.messages import UserError
from spanloom.db.operations.encoders import missing_encoder
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.encoders import what_it_takes
from spanloom.gui.widgets.plain import button, plain_label


class EncoderBar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._fault: UserError | None = None
        self.setProperty("role", "bar")
        self.text = plain_label(wrap=True)
        self.download = button(self.tr("Download"), session.download_encoder, "primary")
        self.decline = button(self.tr("Do without"), lambda: session.use_encoder(False))
        row = QHBoxLayout(self)
        row.setContentsMargins(20, 6, 12, 6)
        row.addWidget(self.text, 1)
        for control in self.download, self.decline:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, keys still go to the page
            row.addWidget(control)
        session.changed.connect(self.refresh)
        session.downloading_changed.connect(self._take_fault)

    def refresh(self) -> None:
        source, job = missing_encoder(self._session.project), self._session.downloading
        running = bool(job and job.running)
        self.setVisible(source is not None)
        self.download.setVisible(not running)
        if not source:
            return
        if running:
            text = self.tr("Getting the encoder ({what}). The plain CRF suggests meanwhile.")
        elif self._fault:
            text = self.tr("{fault} The plain CRF suggests meanwhile.")
        else:
            text = self.tr("This project learns from fewer labels with a pretrained encoder ({what}).")
        self.text.setText(text.format(what=what_it_takes(source), fault=say(self._fault or "")))

    def _take_fault(self, fault: UserError | None) -> None:
        self._fault = fault
        self.refresh()
