"""Turning on nested spans and chains, and defining relations. Each change is one undo step."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from spanloom.core.setup import RelationType
from spanloom.db.operations import structuring
from spanloom.gui.shell.keys import key_of
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import swatch
from spanloom.gui.widgets.boxes import confirm
from spanloom.gui.widgets.forms import dialog_buttons, dialog_layout, row_of, typed_names
from spanloom.gui.widgets.plain import button, plain_label

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class StructureDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.nested = QCheckBox(self.tr("Spans may lie inside or across others"))
        self.chains = QCheckBox(self.tr("Spans that mean the same thing can be put in a chain"))
        self.new = QLineEdit(placeholderText=self.tr("Type a new relation, then press Enter"))
        self.list, self.heads, self.tails = QListWidget(), QListWidget(), QListWidget()
        self.rename = button(self.tr("Rename"), lambda: self.list.editItem(self.list.currentItem()))
        self.delete = button(self.tr("Delete"), self._delete, "danger")
        self._arrange()
        self.nested.clicked.connect(lambda on: self._edit_soon(structuring.set_nested, on))
        self.chains.clicked.connect(lambda on: self._edit_soon(structuring.set_chains, on))
        self.new.returnPressed.connect(self._add)
        self.list.currentRowChanged.connect(self._show_limits)
        for changed in self.list, self.heads, self.tails:
            changed.itemChanged.connect(self._store)
        session.changed.connect(self._fill)
        self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_of(event) != "Return":  # it adds or renames a relation, and must not also close the dialog
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._add()
        super().done(result)

    def _chosen(self) -> RelationType | None:
        relations, row = self._session.setup.relations, self.list.currentRow()
        return relations[row] if 0 <= row < len(relations) else None

    def _fill(self) -> None:
        setup, row = self._session.setup, self.list.currentRow()
        self.nested.setChecked(setup.nested)
        self.chains.setChecked(setup.chains)
        with QSignalBlocker(self.list):
            self.list.clear()
            for relation in setup.relations:
                item = QListWidgetItem(relation.name, self.list)
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            self.list.setCurrentRow(min(max(row, 0), self.list.count() - 1))
        self._show_limits()

    def _show_limits(self) -> None:
        relation = self._chosen()
        for widget in self.heads, self.tails, self.rename, self.delete:
            widget.setEnabled(relation is not None)
        relation = relation or RelationType("")
        for end, allowed in (self.heads, relation.heads), (self.tails, relation.tails):
            with QSignalBlocker(end):
                row = end.currentRow()
                end.clear()
                for label in self._session.labels:
                    item = QListWidgetItem(swatch(label.colour), label.name, end)
                    item.setCheckState(_TICKED if label.name in allowed else _UNTICKED)
                end.setCurrentRow(row)

    def _add(self) -> None:
        names = typed_names(self.new.text())
        self.new.clear()
        for name in names:
            self._session.edit(structuring.add_relation, name)
            self.list.setCurrentRow(self.list.count() - 1)

    def _store(self) -> None:
        if relation := self._chosen():
            typed = RelationType(self.list.currentItem().text(), _ticked(self.heads), _ticked(self.tails))
            self._edit_soon(structuring.change_relation, relation.name, typed)

    def _edit_soon(self, operation: Callable[..., None], *arguments: object) -> None:
        """Not now, since it refills the list whose item is still being handled. A refusal is put back."""

        def edit() -> None:
            self._session.edit(operation, *arguments)
            self._fill()

        QTimer.singleShot(0, self, edit)

    def _delete(self) -> None:
        if relation := self._chosen():
            text = self.tr("Delete “{name}” from every document? Undo brings it back.")
            confirm(
                self,
                self.windowTitle(),
                text.format(name=relation.name),
                self.tr("Delete"),
                lambda: self._session.edit(structuring.delete_relation, relation.name),
                danger=True,
            )

    def _arrange(self) -> None:
        grid = QGridLayout()
        titles = self.tr("Relations"), self.tr("Starts at"), self.tr("Ends at")
        for at, (title, view) in enumerate(zip(titles, (self.list, self.heads, self.tails), strict=True)):
            view.setAccessibleName(title)
            grid.addWidget(plain_label(title, "heading"), 0, at)
            grid.addWidget(view, 1, at)
        self.new.setAccessibleName(self.tr("New relation"))
        grid.addLayout(row_of(self.rename, self.delete, None), 2, 0)
        grid.addWidget(plain_label(self.tr("With none ticked, any label will do."), "muted"), 2, 1, 1, 2)
        column = dialog_layout(self, self.tr("Nesting, relations and chains"))
        for widget in self.nested, self.chains, self.new:
            column.addWidget(widget)
        column.addLayout(grid, 1)
        column.addWidget(dialog_buttons(self))
        self.resize(720, 480)


def _ticked(end: QListWidget) -> tuple[str, ...]:
    items = map(end.item, range(end.count()))
    return tuple(item.text() for item in items if item.checkState() is _TICKED)
