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
from spanloom.core.io.options import Counting, Ends, ReadOptions, Unit, listed
from spanloom.core.io.preview import Preview
from spanloom.core.io.source import ENCODINGS
from spanloom.core.setup import Language, Task
from spanloom.gui.shell.language import say
from spanloom.gui.widgets.forms import choice_box, form_layout


class ImportOptions(QWidget):
    changed = Signal()

    def __init__(self, task: Task, language: Language) -> None:
        super().__init__()
        self._language = language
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
            | {Counting.BYTES: self.tr("Bytes"), Counting.WORDS: self.tr("Words")}
        )
        self.ends = choice_box(
            recognised
            | {Ends.EXCLUSIVE: self.tr("After the span"), Ends.INCLUSIVE: self.tr("Inclusive: in the span")}
        )
        self.label_column = QLineEdit(placeholderText=self.tr("A column’s name or number"))
        self.tag_names = QLineEdit(placeholderText="O, B-PER, I-PER, …")
        self.annotator, self.xpos = (
            QLineEdit(placeholderText=self.tr("You, or whoever the file names")),
            QCheckBox("XPOS"),
        )
        self._arrange()
        for box in self.format, self.encoding, self.unit, self.suggest, self.empty, self.offsets, self.ends:
            box.activated.connect(self.changed)
        for line in self.label_column, self.tag_names:
            line.textEdited.connect(self.changed)
        self.xpos.clicked.connect(self.changed)
        self.columns.itemChanged.connect(self._tick)
        self.labels.itemChanged.connect(self._rename)

    def options(self) -> ReadOptions:
        return ReadOptions(
            self._task,
            self.format.currentData() or None,
            tuple(self._ticked),
            self.encoding.currentData() or None,
            Unit(self.unit.currentData()) if self.unit.currentIndex() else None,
            State(self.empty.currentData()),
            self._names,
            self.suggest.currentData(),
            self.annotator.text().strip() or None,
            self.xpos.isChecked(),
            Counting(self.offsets.currentData()) if self.offsets.currentData() else None,
            Ends(self.ends.currentData()) if self.ends.currentData() else None,
            tuple(filter(None, map(str.strip, self.label_column.text().split(",")))),
            listed(self.tag_names.text()),
            language=self._language,
        )

    def forget_files(self) -> None:
        """What was chosen for other files may not apply to these, and would then be refused."""
        self._ticked, self._names = [], {}
        for box in self.unit, self.suggest, self.offsets, self.ends:
            box.setCurrentIndex(0)
        self.label_column.clear()
        self.tag_names.clear()
        self.xpos.setChecked(False)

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
        labelled, asked = (
            bool(preview.labels),
            str(report.faults.error()),
        )  # a fault names the option it needs
        tagged = labelled and self._task is Task.POS and "tag_names" in own
        for field, shown in (
            (self.unit, "unit" in own or bool(self.unit.currentIndex())),
            (self.columns, len(report.columns) > 1),
            (self.labels, labelled and self._task is not Task.SEGMENT),
            (self.suggest, labelled),
            (self.annotator, labelled),
            (self.empty, bool(report.empty or self.empty.currentIndex())),
            (self.offsets, "--offsets" in asked or bool(self.offsets.currentIndex())),
            (self.ends, "--ends" in asked or bool(self.ends.currentIndex())),
            (self.label_column, "--label-column" in asked or bool(self.label_column.text())),
            (self.tag_names, "--tag-names" in asked or bool(self.tag_names.text())),
            (self.xpos, "xpos" in own or tagged or self.xpos.isChecked()),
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
        form.addRow(self.tr("Labels are in"), self.label_column)
        form.addRow(self.tr("Names of the tags"), self.tag_names)
        form.addRow(self.tr("Offsets count"), self.offsets)
        form.addRow(self.tr("The second offset is"), self.ends)
        form.addRow(self.tr("Labels come in as"), self.suggest)
        form.addRow(self.tr("Rows with no spans are"), self.empty)
        form.addRow(self.tr("Annotator"), self.annotator)
        form.addRow(self.labels)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(form)
        column.addStretch()
