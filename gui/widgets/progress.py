"""The progress of a job, with its Cancel."""

from typing import Any

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QWidget

from spanloom.gui.processes.runner import Job
from spanloom.gui.widgets.plain import ElidedLabel, button

_STEPS = 1000


class JobProgress(QWidget):
    """Hidden until it has a job to watch. Of several it shows the latest that still runs."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._jobs: list[Job[Any]] = []
        self.title = ElidedLabel(role="muted")
        self.title.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.title.setMinimumWidth(1)  # it is shortened rather than widen the window
        self.bar = QProgressBar(textVisible=False)
        self.bar.setMinimumWidth(40)
        self.cancel = button(self.tr("Cancel"), self._cancel)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addWidget(self.title)
        row.addWidget(self.bar, 1)
        row.addWidget(self.cancel)
        self.hide()

    def watch(self, job: Job[Any]) -> None:
        self._jobs.append(job)
        job.progressed.connect(self._update)
        job.ended.connect(self._update)
        self._update()

    def _cancel(self) -> None:
        self._jobs[-1].cancel()
        self._update()

    def _update(self) -> None:
        self._jobs = [job for job in self._jobs if job.running]
        if self._jobs:
            job = self._jobs[-1]
            self.title.setText(self.tr("Cancelling…") if job.cancelled else job.title)
            self.bar.setAccessibleName(job.title)
            self.bar.setMaximum(_STEPS if job.fraction else 0)  # it sways until the first report
            self.bar.setValue(round(job.fraction * _STEPS))
            self.cancel.setEnabled(not job.cancelled)
        self.setVisible(bool(self._jobs))
