"""The bar above every page: the pages' tabs, the running score, the model and Retrain."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QSizePolicy, QTabBar

from spanloom.core.messages import Message
from spanloom.core.models import models_for
from spanloom.db.operations.documents import tally
from spanloom.db.operations.settings import choose_model, chosen_model
from spanloom.db.operations.training import base_for
from spanloom.db.store.stored_models import pinned_model, unpin_model
from spanloom.gui.shell.figures import number_text
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.models import model_title, model_tooltip
from spanloom.gui.widgets.plain import StatusLabel, button, tooltip
from spanloom.gui.widgets.progress import JobProgress

PAGES = {
    "annotate": Message("Annotate"),
    "search": Message("Search"),
    "records": Message("Records"),
    "model": Message("Model"),
    "review": Message("Review"),
}
_ROOMY = 1280  # pixels
_AFTER_THE_TEXT_MS = 40  # an edit is painted first


class TopBar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "bar")

        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(self.tr("Pages"))
        for title in PAGES.values():
            self.tabs.addTab(say(title))
        self.tabs.currentChanged.connect(lambda index: session.show_page(list(PAGES)[index]))

        self.score = StatusLabel(role="muted")
        self.score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.progress = JobProgress(self)
        self.progress.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.model = QComboBox()
        self.model.setAccessibleName(self.tr("Model"))
        for at, name in enumerate(models_for(session.project.task)):
            self.model.addItem(model_title(name), name)
            self.model.setItemData(at, model_tooltip(name), Qt.ItemDataRole.ToolTipRole)
        self.model.activated.connect(lambda at: session.edit(choose_model, self.model.itemData(at)))
        self.retrain = button(self.tr("Retrain"), session.retrain, icon="mdi6.refresh")
        self.retrain.setAccessibleName(self.retrain.text())
        self.unpin = button(self.tr("Let go"), lambda: session.edit(unpin_model), icon="mdi6.pin-off-outline")
        self.unpin.setToolTip(self.tr("The model is pinned, and learns nothing. Let it learn again"))
        for control in self.tabs, self.model, self.unpin, self.retrain, self.progress.cancel:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, keys still go to the page

        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 12, 0)
        row.setSpacing(10)
        row.addWidget(self.tabs, alignment=Qt.AlignmentFlag.AlignBottom)
        row.addWidget(self.score, 1)
        row.addSpacing(4)
        for part in self.progress, self.model, self.unpin, self.retrain:
            row.addWidget(part)

        session.runner.started.connect(self.progress.watch)
        self.progress.installEventFilter(self)
        session.retraining_changed.connect(self._update)
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_THE_TEXT_MS)
        self._soon.timeout.connect(self._update)
        session.changed.connect(self._soon.start)
        session.worker.status_changed.connect(self._soon.start)
        self._update()

    def mark_page(self, name: str) -> None:
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(list(PAGES).index(name))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In a narrow window, Retrain's caption makes way for a job's progress, so that the status stays."""
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            crowded = not self.progress.isHidden() and self.width() < _ROOMY
            self.retrain.setText("" if crowded else self.retrain.accessibleName())
        return False

    def _update(self) -> None:
        if self._session.closed:
            return
        project, status = self._session.project, self._session.worker.status
        model = chosen_model(project)
        self.model.setCurrentIndex(self.model.findData(model))
        self.model.setToolTip(self.model.currentData(Qt.ItemDataRole.ToolTipRole))
        self.retrain.setEnabled(self._session.retraining is None)
        self.retrain.setToolTip(
            self.tr("Train the inherited model further on every done document")
            if base_for(project, model, self._session.setup)
            else self.tr("Train the chosen model afresh on every done document")
        )

        parts, details = [self.tr("{count} done").format(count=number_text(tally(project).done))], []
        if status.suggested:
            share = self.tr("{percent}% of suggestions right")
            parts.append(share.format(percent=100 * status.right // status.suggested))
            counts = self.tr(
                "On recent documents, each scored before the model learned from it:\n"
                "suggested {suggested}, right {right}, missed {missed}."
            )
            details.append(
                counts.format(suggested=status.suggested, right=status.right, missed=status.missed)
            )
        pinned = pinned_model(project)
        self.unpin.setVisible(pinned is not None)
        if pinned:
            parts.append(self.tr("model pinned at %n document(s)", "", pinned.trained_on))
        elif not self._session.worker.ready:
            parts.append(self.tr("starting the model…"))
        elif status.model is None:
            parts.append(self.tr("no suggestions yet"))
            details.append(self.tr("Confirm a few documents, and the model will learn from them."))
        elif status.model != model:
            parts.append(self.tr("suggestions by {model}").format(model=model_title(status.model)))
        self.score.set_parts(parts)
        self.score.setToolTip(tooltip("\n".join([*parts, *details])))
