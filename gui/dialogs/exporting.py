"""Writing documents, records or the model to a file."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtWidgets import QCheckBox, QDialog, QSpinBox, QWidget

from spanloom.core.files import remove_abandoned
from spanloom.core.formats import FORMATS, MODEL_FORMATS, TABLES, Format, writable
from spanloom.core.io.options import WriteOptions
from spanloom.db.operations.documents import tally
from spanloom.db.operations.encoders import uses_encoder
from spanloom.db.operations.exporting import ExportReport, ShownRows, export, rows_written
from spanloom.gui.dialogs.fast_offer import FastOffer
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.boxes import confirm, inform
from spanloom.gui.widgets.forms import PathField, choice_box, dialog_buttons, dialog_layout, form_layout
from spanloom.gui.widgets.plain import plain_label

_FORMATS = FORMATS | MODEL_FORMATS


class RowSource(Protocol):
    """The Records page."""

    def extent(self) -> str:
        """Says which rows it shows."""

    def hand_over(self, then: Callable[[ShownRows], object]) -> None:
        """Gives them, once they are all read."""


class ExportDialog(QDialog):
    def __init__(
        self, session: Session, parent: QWidget, format: str = "jsonl", source: RowSource | None = None
    ) -> None:
        super().__init__(parent)
        self._session, self._window, self._source = session, parent, source
        names = [*writable(session.project.task), *MODEL_FORMATS]
        names = [name for name in names if name != "relations" or session.setup.relations]
        self.format = choice_box({name: say(_FORMATS[name].title) for name in names}, format)
        self.format.setMaxVisibleItems(len(names))
        self.file = PathField(session.project.path, self.tr("File"), saving=True)
        self.kind = choice_box({".xlsx": "Excel (.xlsx)", ".csv": "CSV", ".jsonl": "JSON Lines"})
        counts = tally(session.project)
        total = counts.total - counts.excluded
        self.rows = plain_label(source.extent() if source else say(rows_written(total, total)), wrap=True)
        self.everything = QCheckBox(self.tr("Also the documents that are not done"))
        self.scheme = choice_box(
            {"": self.tr("As imported, or the usual one")}
            | {name: name.upper() for name in ("bio", "bioes", "bmes", "bilou", "iob1")}
        )
        self.features = QCheckBox(self.tr("Add feature columns, with their template"))
        self.xpos = QCheckBox(self.tr("Use the XPOS column instead of UPOS"))
        self.share, self.seed = QSpinBox(maximum=90, suffix="%"), QSpinBox(maximum=1_000_000)
        self.fast = FastOffer(session)
        self.finished.connect(self.fast.stop)
        self._form = form = form_layout()
        form.addRow(self.tr("Format"), self.format)
        form.addRow(self.tr("Rows"), self.rows)
        form.addRow(self.tr("Kind of table"), self.kind)
        form.addRow(self.tr("File"), self.file)
        form.addRow(self.tr("Tags"), self.scheme)
        for box in self.everything, self.features, self.xpos, self.fast:
            form.addRow("", box)
        form.addRow(self.tr("Share for a test file"), self.share)
        form.addRow(self.tr("Seed of the split"), self.seed)
        column = dialog_layout(self, self.tr("Export"))
        column.addLayout(form)
        column.addStretch()
        column.addWidget(dialog_buttons(self, self.tr("Export")))
        self.setMinimumWidth(640)
        self.format.currentIndexChanged.connect(self._follow_format)
        self.kind.currentIndexChanged.connect(self._follow_format)
        self._follow_format()

    def accept(self) -> None:
        if self.file.path().exists():
            text = self.tr("{path} exists already. Replace it?").format(path=self.file.path())
            confirm(self, self.windowTitle(), text, self.tr("Replace"), self._export, danger=True)
        else:
            self._export()

    def _chosen(self) -> Format:
        return _FORMATS[self.format.currentData()]

    def _follow_format(self) -> None:
        kind, records = self._chosen(), self.format.currentData() == "records"
        is_table = self.format.currentData() in TABLES
        self.file.set_suffix(self.kind.currentData() if is_table else kind.suffixes[0])
        self._form.setRowVisible(self.kind, is_table)
        self._form.setRowVisible(self.rows, records)
        # The rows shown come from the project's own model, and the fast one would give others.
        may_be_fast = not self._source if records else self.format.currentData() == "model"
        self._offers_fast = may_be_fast and uses_encoder(self._session.project)
        self._form.setRowVisible(self.fast, self._offers_fast)
        if self._offers_fast:
            self.fast.measure()
        for field in self.everything, self.share, self.seed:
            self._form.setRowVisible(field, kind.reads)
        for option, own in ("scheme", self.scheme), ("features", self.features), ("xpos", self.xpos):
            self._form.setRowVisible(own, option in kind.options)

    def _export(self) -> None:
        session, window, title = self._session, self._window, self.windowTitle()

        def tell(report: ExportReport) -> None:
            lines = list(map(say, report.messages()))
            if report.notices or (report.changes and report.changes.changes):
                inform(window, title, "\n".join(lines))
            else:
                session.notify("\n".join(lines))

        options = WriteOptions(
            session.setup,
            scheme=self.scheme.currentData() or None,
            features=self.features.isChecked(),
            test_share=self.share.value() / 100 if self._chosen().reads else 0,
            seed=self.seed.value(),
            xpos=self.xpos.isChecked(),
        )
        path = self.file.path()
        arguments = path, self.format.currentData(), options, self.everything.isChecked()
        doing, fast = self.tr("Exporting"), self._offers_fast and self.fast.box.isChecked()

        def start(shown: ShownRows | None) -> None:
            job = session.run(doing, export, *arguments, fast, shown=shown).then(tell)
            job.ended.connect(lambda: remove_abandoned(path.parent))  # Cancel kills a job that is slow to end

        if self._source and self.format.currentData() == "records":
            self._source.hand_over(start)
        else:
            start(None)
        super().accept()
