"""Models side by side, and for the chosen one its labels, confusions and learning curve."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QGridLayout,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from spanloom.core.learning.evaluation.results import Evaluation, label_table, side_by_side, structure_table
from spanloom.core.models import models_for
from spanloom.db.operations.documents import tally
from spanloom.db.operations.evaluating import evaluate
from spanloom.db.operations.settings import chosen_model
from spanloom.gui.pages.model.confusion import Confusion
from spanloom.gui.pages.model.curve import Curve
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.findings import FindingsTable
from spanloom.gui.widgets.forms import choice_box, row_of
from spanloom.gui.widgets.models import model_title, model_title_and_id, model_tooltip
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import button, literal, plain_label

_FILE = -1
_MODELS_IN_A_ROW = 4


class Comparison(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.results: dict[str, Evaluation] = {}
        self._test: Path | None = None
        self.models = {name: QCheckBox(model_title(name)) for name in models_for(session.project.task)}
        for name, box in self.models.items():
            box.setChecked(name in (chosen_model(session.project), "hmm"))
            box.setToolTip(model_tooltip(name))
        methods = {
            0: self.tr("Hold out a fifth"),
            5: self.tr("5 folds"),
            10: self.tr("10 folds"),
            _FILE: self.tr("A test file…"),
        }
        self.method = choice_box(methods, name=self.tr("How to score"))
        self.start = button(self.tr("Evaluate"), self._evaluate, "primary")
        self.adopt = button("", lambda: session.retrain(self._chosen().model, pin=True))
        self.table, self.labels, self.structure = FindingsTable(), FindingsTable(), FindingsTable()
        self.confusion, self.curve = Confusion(session), Curve(session)
        self.notes = plain_label(role="muted", wrap=True)
        self.details = QTabWidget()
        self.empty = EmptyState("mdi6.scale-balance", self.tr("How good is it?"), "")
        self._body = QStackedWidget()
        self._arrange()
        self.table.selectionModel().currentRowChanged.connect(self._show_details)

    def refresh(self) -> None:
        enough = tally(self.session.project).done > 1
        self.start.setEnabled(enough)
        self.empty.text.setText(
            self.tr(
                "Tick some models and press Evaluate. Each is scored on done documents that it has not seen."
            )
            if enough
            else self.tr(
                "Confirm some documents on the Annotate page, and then come back to score the models."
            )
        )

    def _evaluate(self) -> None:
        method, test = self.method.currentData(), None
        if method == _FILE:
            if not (name := QFileDialog.getOpenFileName(self, self.tr("A labelled file to score on"))[0]):
                return
            test = Path(name)
        names = [name for name, box in self.models.items() if box.isChecked()]
        job = self.session.run(self.tr("Evaluating"), evaluate, names, test, max(method, 0) or None)
        job.then(self._show)
        self._test = test
        self.start.setEnabled(False)
        job.ended.connect(self.refresh)

    def _show(self, results: list[Evaluation]) -> None:
        results = sorted(results, key=lambda one: -one.overall.f1)
        self.results = {one.model: one for one in results}
        findings = side_by_side(results, self.session.project.task)
        rows = tuple((model_title_and_id(str(name)), *figures, name) for name, *figures in findings.rows)
        self.table.show_findings(replace(findings, rows=rows))
        self.table.setFixedHeight(min(self.table.verticalHeader().length() + 50, self.height() * 2 // 5))
        self.notes.setText("\n".join(map(say, results[0].notes)))
        self.notes.setVisible(bool(results[0].notes))
        self._body.setCurrentIndex(1)
        self.table.selectRow(0)

    def _chosen(self) -> Evaluation:
        return self.results[str(self.table.rows.rows[self.table.currentIndex().row()][-1])]

    def _show_details(self) -> None:
        result = self._chosen()
        best = result is next(iter(self.results.values()))
        text = self.tr("Adopt the best: {model}") if best else self.tr("Adopt {model}")
        self.adopt.setText(literal(text.format(model=model_title(result.model))))
        self.labels.show_findings(label_table(result))
        self.structure.show_findings(structure_table(result))
        self.details.setTabVisible(self.details.indexOf(self.structure), bool(result.structure))
        self.confusion.show_result(result)
        self.curve.offer(result.model, self._test)

    def _arrange(self) -> None:
        self.details.addTab(self.labels, self.tr("By label"))
        self.details.addTab(self.confusion, self.tr("Confusions"))
        self.details.addTab(self.curve, self.tr("Learning curve"))
        self.details.addTab(self.structure, self.tr("Nesting and links"))
        self.adopt.setToolTip(self.tr("Train it on every done document, and stay with it until you let go"))
        self.details.setCornerWidget(self.adopt)
        results = QWidget()
        below = QVBoxLayout(results)
        below.setContentsMargins(0, 0, 0, 0)
        below.addWidget(self.table)
        below.addWidget(self.notes)
        below.addWidget(self.details, 1)
        self._body.addWidget(self.empty)
        self._body.addWidget(results)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        models = QGridLayout()
        models.setHorizontalSpacing(18)
        for at, box in enumerate(self.models.values()):
            models.addWidget(box, *divmod(at, _MODELS_IN_A_ROW))
        choices = row_of(None, self.method, self.start)
        choices.insertLayout(0, models)
        column.addLayout(choices)
        column.addWidget(self._body, 1)
