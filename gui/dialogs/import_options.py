"""The choices of the import dialog. Only those that bear on the files at hand are shown."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from spanloom.core.document import State
from spanloom.core.formats import FORMATS, readable
from spanloom.core.io.options import Counting, ReadOptions, Unit
from spanloom.core.io.preview import Preview
from spanloom.core.io.source import ENCODINGS
from spanloom.core.setup import Task
from spanloom.gui.shell.language import say
from spanloom.gui.widgets.forms import choice_box, form_layout


class ImportOptions(QWidget):
    changed = Signal()

    def __init__(self, task: Task) -> None:
        super().__init__()
        self._task, self._ticked, self._names = task, list[str](), dict[str, str]()
        recognised = {"": self.tr("Recognise it")}
        self.format = choice_box(recognised | {name: say(FORMATS[name].title) for name in readable()})
        self.encoding = choice_box(recognised | {name: name for name in ENCODINGS})
        self.unit = choice_box(
            {
                Unit.LINE: self.tr("Each line"),
                Unit.PARAGRAPH: self.tr("Each paragraph"),
                Unit.FILE: self.tr("Each file"),
            }
        )
        self.columns, self.labels = QListWidget(), QTableWidget(0, 2)
        self.suggest = choice_box({False: self.tr("Done work"), True: self.tr("Suggestions to check")})
        self.empty = choice_box(
            {State.NEW: self.tr("Not labelled yet"), State.DONE: self.tr("Done, with nothing to mark")}
        )
        self.offsets = choice_box(
            recognised
            | {Counting.CODE_POINTS: self.tr("Code points"), Counting.UTF16: self.tr("UTF-16 units")}
        )
        self.annotator, self.xpos = (
            QLineEdit(placeholderText=self.tr("You, or whoever the file names")),
            QCheckBox("XPOS"),
        )
        self._arrange()
        for box in self.format, self.encoding, self.unit, self.suggest, self.empty, self.offsets:
            box.activated.connect(self.changed)
        self.xpos.clicked.connect(self.changed)
        self.columns.itemChanged.connect(self._tick)
        self.labels.itemChanged.connect(self._rename)

    def options(self) -> ReadOptions:
        return ReadOptions(
            self._task,
            self.format.currentData() or None,
            tuple(self._ticked),
            self.encoding.currentData() or None,
            Unit(self.unit.currentData()),
            State(self.empty.currentData()),
            self._names,
            self.suggest.currentData(),
            self.annotator.text().strip() or None,
            self.xpos.isChecked(),
            Counting(self.offsets.currentData()) if self.offsets.currentData() else None,
        )

    def forget_files(self) -> None:
        self._ticked, self._names = [], {}

    def follow(self, preview: Preview) -> None:
        report = preview.report
        own = {option for name in report.formats for option in FORMATS[name].options}
        found = (", ".join(say(FORMATS[name].title) for name in report.formats), ", ".join(report.encodings))
        for box, text in zip((self.format, self.encoding), found, strict=True):
            box.setItemText(0, text if text and not box.currentIndex() else self.tr("Recognise it"))
        with QSignalBlocker(self.columns), QSignalBlocker(self.labels):
            self.columns.clear()
            for name in report.columns:
                ticked = name in (self._ticked or report.text_columns)
                QListWidgetItem(name, self.columns).setCheckState(
                    Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
                )
            self.labels.setRowCount(len(preview.labels))
            for row, name in enumerate(preview.labels):
                fixed = QTableWidgetItem(name)
                fixed.setFlags(Qt.ItemFlag.ItemIsEnabled)
                self.labels.setItem(row, 0, fixed)
                self.labels.setItem(row, 1, QTableWidgetItem(self._names.get(name, name)))
        labelled = bool(preview.labels)
        for field, shown in (
            (self.unit, "unit" in own),
            (self.columns, len(report.columns) > 1),
            (self.labels, labelled and self._task is not Task.SEGMENT),
            (self.suggest, labelled),
            (self.annotator, labelled),
            (self.empty, bool(report.empty or self.empty.currentIndex())),
            (self.offsets, "offsets" in own and bool(preview.error or self.offsets.currentIndex())),
            (self.xpos, "xpos" in own),
        ):
            self._form.setRowVisible(field, shown)

    def _tick(self) -> None:
        items = map(self.columns.item, range(self.columns.count()))
        self._ticked = [item.text() for item in items if item and item.checkState() == Qt.CheckState.Checked]
        self.changed.emit()

    def _rename(self, item: QTableWidgetItem) -> None:
        if old := self.labels.item(item.row(), 0):
            self._names = self._names | {old.text(): item.text().strip()}
            self.changed.emit()

    def _arrange(self) -> None:
        self.labels.setHorizontalHeaderLabels([self.tr("In the file"), self.tr("Import as")])
        self.labels.setToolTip(self.tr("Type another name, or none to leave a label out."))
        self.labels.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.labels.verticalHeader().hide()
        self.columns.setMaximumHeight(130)
        self._form = form = form_layout()
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.tr("Format"), self.format)
        form.addRow(self.tr("Encoding"), self.encoding)
        form.addRow(self.tr("One document is"), self.unit)
        form.addRow(self.tr("Text columns"), self.columns)
        form.addRow(self.tr("Tags"), self.xpos)
        form.addRow(self.tr("Offsets count"), self.offsets)
        form.addRow(self.tr("Labels come in as"), self.suggest)
        form.addRow(self.tr("Rows with no spans are"), self.empty)
        form.addRow(self.tr("Annotator"), self.annotator)
        form.addRow(self.labels)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(form)
        column.addStretch()
