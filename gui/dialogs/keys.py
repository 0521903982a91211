"""The sheet of keys, where they can also be changed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from spanloom.core.text.folding import unaccent
from spanloom.gui.shell.key_commands import GROUPS
from spanloom.gui.shell.keyboard import key_of, shown
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.plain import button, plain_label

_NAME = Qt.ItemDataRole.UserRole


class KeysDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, self._keys = session, session.keys
        self._changing: QTreeWidgetItem | None = None
        self._rows: dict[str, QTreeWidgetItem] = {}
        self.setWindowTitle(self.tr("Keys"))
        self.search = QLineEdit(placeholderText=self.tr("Find a command"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Find a command"))
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setAccessibleName(self.tr("Commands and their keys"))
        self.message = plain_label(wrap=True)
        self.change = button(self.tr("Change the key"), self._begin)
        self.clear = button(self.tr("No key"), lambda: self._assign(self.tree.currentItem(), ""))
        self.restore = button(self.tr("Restore the defaults"), self._keys.reset)
        self._fill()
        self._arrange()
        self._keys.changed.connect(self._rest)
        self.search.textChanged.connect(self._filter)
        self.tree.itemActivated.connect(self._begin)
        self.tree.currentItemChanged.connect(self._rest)
        self._rest()

    def row(self, name: str) -> QTreeWidgetItem:
        return self._rows[name]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._changing is None:
            super().keyPressEvent(event)
        elif event.isAutoRepeat() or not (key := key_of(event)):
            return
        elif key == "Esc":
            self._rest()
        else:
            self._assign(self._changing, key)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self._changing is None and super().focusNextPrevChild(forward)  # Tab is a key like any other

    def _begin(self) -> None:
        row = self.tree.currentItem()
        if row and row.data(0, _NAME):
            self._changing = row
            row.setText(1, self.tr("Press a key…"))
            self._say(
                self.tr("Press the new key for “{command}”, or Esc to keep the old one.").format(
                    command=row.text(0)
                )
            )
            self.setFocus()

    def _assign(self, row: QTreeWidgetItem | None, key: str) -> None:
        label_keys = {label.name: label.key for label in self._session.labels}
        if row and (refusal := self._keys.change(row.data(0, _NAME), key, label_keys)):
            self._say(refusal, "error")

    def _rest(self) -> None:
        if self._changing:
            self._changing = None
            self.tree.setFocus()
        for name, row in self._rows.items():
            row.setText(1, "   ".join(map(shown, self._keys.keys(name))))
        current = self.tree.currentItem()
        for control in self.change, self.clear:
            control.setEnabled(bool(current and current.data(0, _NAME)))
        self._say(
            self.tr("Double-click a command to change its key. Labels get their keys in the Labels dialog.")
        )

    def _say(self, text: str, role: str = "muted") -> None:
        self.message.setText(text)
        self.message.setProperty("role", role)
        self.message.style().polish(self.message)

    def _filter(self, typed: str) -> None:
        for group in self._groups:
            rows = [row for index in range(group.childCount()) if (row := group.child(index))]
            for row in rows:
                row.setHidden(unaccent(typed) not in unaccent(f"{row.text(0)} {row.text(1)}"))
            group.setHidden(all(row.isHidden() for row in rows))

    def _fill(self) -> None:
        self._groups: list[QTreeWidgetItem] = []
        groups = [(say(title), [command.name for command in commands]) for title, commands in GROUPS]
        for title, names in [*groups, (self.tr("Window"), list(self._keys.actions))]:
            group = self._group(title)
            for name in names:
                self._rows[name] = QTreeWidgetItem(group, [self._keys.title(name)])
                self._rows[name].setData(0, _NAME, name)
        labels = self._group(self.tr("Labels"))
        keys = self._keys.label_keys(self._session.labels)
        for label in self._session.labels:
            if label.name in keys:
                QTreeWidgetItem(labels, [label.name, shown(keys[label.name])])
        self._filter("")
        self.tree.expandAll()

    def _group(self, title: str) -> QTreeWidgetItem:
        group = QTreeWidgetItem(self.tree, [title])
        bold = self.font()
        bold.setBold(True)
        group.setFont(0, bold)
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self._groups.append(group)
        return group

    def _arrange(self) -> None:
        self.tree.setIndentation(12)
        self.tree.setRootIsDecorated(False)
        self.tree.setItemsExpandable(False)
        self.tree.setHeaderHidden(True)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.setColumnWidth(1, 190)
        self.message.setMinimumHeight(2 * self.fontMetrics().height())
        buttons = QHBoxLayout()
        for control in self.change, self.clear, self.restore:
            buttons.addWidget(control)
        buttons.addStretch()
        buttons.addWidget(button(self.tr("Close"), self.accept, "primary"))
        column = QVBoxLayout(self)
        column.addWidget(self.search)
        column.addWidget(self.tree, 1)
        column.addWidget(self.message)
        column.addLayout(buttons)
        self.resize(660, 640)
