"""Defining labels. Each change is made at once, and is one undo step."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QColorDialog,
    QDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from spanloom.core.extraction.parsers import PARSERS, name_and_settings
from spanloom.db.operations.labels import (
    add_label,
    change_label,
    delete_label,
    label_counts,
    label_examples,
    merge_labels,
    reorder_labels,
)
from spanloom.db.store.labels import Label
from spanloom.gui.shell.figures import fill, number_text
from spanloom.gui.shell.keys import KeyField, key_of
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import swatch
from spanloom.gui.widgets.boxes import confirm
from spanloom.gui.widgets.forms import (
    choice_box,
    dialog_buttons,
    dialog_layout,
    form_layout,
    row_of,
    typed_names,
)
from spanloom.gui.widgets.plain import button, literal, plain_label


class LabelsDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._counts = session, dict[str, int]()
        self._shown: Label | None = None
        self.list, self.new = (
            QListWidget(),
            QLineEdit(placeholderText=self.tr("Type a new label, then press Enter")),
        )
        self.name, self.title, self.key, self.guideline = (
            QLineEdit(),
            QLineEdit(),
            KeyField(),
            QPlainTextEdit(),
        )
        self.short_name = QLineEdit(placeholderText=self.tr("Shown above its spans. Automatic if empty"))
        self.colour = button(self.tr("Change…"), self._pick_colour)
        self.parser = choice_box(
            {"": self.tr("Text only")} | {name: say(one.title) for name, one in PARSERS.items()}
        )
        self.values = QPlainTextEdit(tabChangesFocus=True)
        self.values.setPlaceholderText(
            self.tr("A line for each value, with its spellings:\nflat: căn hộ, chung cư")
        )
        self.examples, self.problem = (
            plain_label(role="muted", wrap=True),
            plain_label(role="error", wrap=True),
        )
        self.up, self.down = (
            button(self.tr("Up"), lambda: self._move(-1)),
            button(self.tr("Down"), lambda: self._move(1)),
        )
        self.merge, self.delete = (
            button(self.tr("Merge into…"), self._offer_merge),
            button(self.tr("Delete"), self._delete, "danger"),
        )
        self._fields = QWidget()
        self._arrange()
        self.new.returnPressed.connect(self._add)
        self.list.currentRowChanged.connect(self._choose)
        self.name.editingFinished.connect(self._store)
        self.title.editingFinished.connect(self._store)
        self.short_name.editingFinished.connect(self._store)
        self.parser.activated.connect(self._store)
        self.parser.currentIndexChanged.connect(self._offer_values)
        self.key.changed.connect(self._set_key)
        session.labels_changed.connect(self._fill)
        self._fill()
        self._offer_values()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_of(event) != "Return":  # it adds or renames a label, and must not also close the dialog
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._store()
        self._add()
        super().done(result)

    def _fill(self, wanted: str = "") -> None:
        labels, self._counts = self._session.labels, label_counts(self._session.project)
        with QSignalBlocker(self.list):
            self.list.clear()
            for label in labels:
                QListWidgetItem(
                    swatch(label.colour),
                    f"{label.name}   ·   {number_text(self._counts[label.name])}",
                    self.list,
                )
            kept = (
                at
                for at, one in enumerate(labels)
                if (one.name == wanted if wanted else self._shown and one.id == self._shown.id)
            )
            self.list.setCurrentRow(next(kept, 0))
        self._show(labels[self.list.currentRow()] if labels else None)

    def _choose(self, row: int) -> None:
        id = self._session.labels[row].id
        self._store()
        self._fill(next(label.name for label in self._session.labels if label.id == id))

    def _show(self, label: Label | None) -> None:
        self._shown = label
        self._fields.setEnabled(label is not None)
        label = label or Label("")
        self.name.setText(label.name)
        self.title.setText(label.title)
        self.short_name.setText(label.short_name)
        self.key.set_key(label.key)
        self.guideline.setPlainText(label.guideline)
        self.colour.setIcon(swatch(label.colour or "transparent"))
        parser, settings = name_and_settings(label.parser or "")
        self.parser.setCurrentIndex(max(self.parser.findData(parser), 0))
        self.values.setPlainText(settings)
        examples = label_examples(self._session.project, label.name) if label.name else []
        self.examples.setText(
            self.tr("Examples: {examples}").format(examples=" · ".join(examples)[:300]) if examples else ""
        )
        self.merge.setEnabled(len(self._session.labels) > 1)
        self.problem.clear()

    def _store(self, *_: object, **more: str) -> None:
        """Keep what has been typed, and anything `more`."""
        if (label := self._shown) and not self._session.closed:
            typed = {
                "name": self.name.text(),
                "title": self.title.text(),
                "short_name": self.short_name.text().strip(),
                "guideline": self.guideline.toPlainText(),
            }
            values = {**typed, "parser": self._typed_parser(), **more}
            if changed := {name: value for name, value in values.items() if value != getattr(label, name)}:
                self.name.setText(label.name)  # so that a name that is refused is not tried again
                self._session.edit(change_label, label.name, **changed)

    def _typed_parser(self) -> str | None:
        """The list of values is kept while the label is read otherwise, so that trying that loses nothing."""
        return f"{self.parser.currentData()}\n{self.values.toPlainText()}".rstrip() or None

    def _offer_values(self) -> None:
        self._form.setRowVisible(self.values, self.parser.currentData() == "category")

    def _add(self) -> None:
        names = typed_names(self.new.text())
        self.new.clear()
        for name in names:
            self._store()
            if label := self._session.edit(add_label, name):
                self._fill(label.name)

    def _set_key(self, key: str) -> None:
        if label := self._shown:
            others = {one.name: one.key for one in self._session.labels if one.id != label.id}
            if refusal := self._session.keys.refusal(key, others):
                self.key.set_key(label.key)
                self.problem.setText(refusal)
            else:
                self._store(key=key)

    def _pick_colour(self) -> None:
        if self._shown and (colour := QColorDialog.getColor(QColor(self._shown.colour), self)).isValid():
            self._store(colour=colour.name())

    def _move(self, step: int) -> None:
        self._store()
        names, row = [label.name for label in self._session.labels], self.list.currentRow()
        names.insert(max(row + step, 0), names.pop(row))
        self._session.edit(reorder_labels, names)

    def _offer_merge(self) -> None:
        self._store()
        if source := self._shown:
            menu = QMenu(self)
            for label in self._session.labels:
                if label.id != source.id:
                    menu.addAction(
                        swatch(label.colour),
                        literal(label.name),
                        lambda name=label.name: self._session.edit(merge_labels, source.name, name),
                    )
            menu.aboutToHide.connect(menu.deleteLater)
            menu.popup(self.merge.mapToGlobal(self.merge.rect().bottomLeft()))

    def _delete(self) -> None:
        if label := self._shown:
            text = self.tr("Delete “{name}” with its rules and its spans ({count:,})? Undo brings them back.")
            text = fill(text, name=label.name, count=self._counts[label.name])
            confirm(
                self,
                self.windowTitle(),
                text,
                self.tr("Delete"),
                lambda: self._session.edit(delete_label, label.name),
                danger=True,
            )

    def _arrange(self) -> None:
        self.list.setAccessibleName(self.tr("Labels"))
        self.new.setAccessibleName(self.tr("New label"))
        self.guideline.setTabChangesFocus(True)
        left = QVBoxLayout()
        self._form = form = form_layout()
        left.addWidget(self.new)
        left.addWidget(self.list)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.tr("Name"), self.name)
        form.addRow(self.tr("Full name"), self.title)
        form.addRow(self.tr("Short name"), self.short_name)
        form.addRow(self.tr("Colour"), self.colour)
        form.addRow(self.tr("Key"), self.key)
        form.addRow(self.tr("Read as"), self.parser)
        form.addRow(self.tr("Values"), self.values)
        form.addRow(self.tr("Guideline"), self.guideline)
        form.addRow("", self.examples)
        form.addRow(self.problem)
        form.addRow(row_of(self.up, self.down, None, self.merge, self.delete))
        self._fields.setLayout(form)
        both = row_of()
        both.addLayout(left, 2)
        both.addWidget(self._fields, 3)
        column = dialog_layout(self, self.tr("Labels"))
        column.addLayout(both, 1)
        column.addWidget(dialog_buttons(self))
        self.resize(820, 540)
        self.new.setFocus()
