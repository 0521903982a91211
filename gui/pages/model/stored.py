"""The models that the project keeps, and the settings of the next training."""

from itertools import compress

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QCheckBox, QVBoxLayout

from spanloom.core.messages import Message
from spanloom.core.models.base import Findings
from spanloom.db.operations.settings import set_baum_welch
from spanloom.db.store.stored_models import (
    StoredModel,
    current_model,
    inherited_models,
    list_models,
    pin_model,
    pinned_model,
)
from spanloom.gui.shell.figures import moment_text
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.findings import FindingsTable
from spanloom.gui.widgets.forms import row_of
from spanloom.gui.widgets.models import model_title_and_id
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import button, plain_label


class StoredModels(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._models: list[StoredModel] = []
        self.table = FindingsTable()
        self.table.setSortingEnabled(False)
        self.restore = button(self.tr("Go back to this model"), self._restore)
        self.baum_welch = QCheckBox(self.tr("Let the bigram HMM learn from unlabelled text too (Baum-Welch)"))
        self.baum_welch.clicked.connect(lambda on: session.edit(set_baum_welch, on))
        template = button(self.tr("CRF++ template…"), lambda: session.open_dialog("template"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(
            plain_label(
                self.tr("The last five models are kept. One that you go back to is pinned until you let go."),
                "muted",
                wrap=True,
            )
        )
        column.addWidget(self.table, 1)
        column.addLayout(row_of(self.restore, None, self.baum_welch, template))

    def refresh(self) -> None:
        self._models, current = list_models(self.session.project), current_model(self.session.project)
        state = self.tr("pinned") if pinned_model(self.session.project) else self.tr("in use")
        inherited = [one.stored for one in inherited_models(self.session.project)]
        rows = tuple(
            (
                moment_text(one.created),
                model_title_and_id(one.name),
                one.trained_on,
                QLocale().formattedDataSize(one.size, 1),
                ", ".join(compress((self.tr("inherited"), state), (one in inherited, one == current))),
            )
            for one in self._models
        )
        headers = (
            Message("Trained"),
            Message("Model"),
            Message("Documents"),
            Message("Size"),
            Message("State"),
        )
        self.table.show_findings(Findings(Message("Earlier models"), headers, rows))
        self.table.selectRow(0)
        self.restore.setEnabled(bool(rows))
        self.baum_welch.setChecked(self.session.setup.baum_welch)

    def _restore(self) -> None:
        self.session.edit(pin_model, self._models[self.table.currentIndex().row()].id)
