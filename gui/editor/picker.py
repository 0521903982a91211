"""Choosing a label by typing part of its name."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from spanloom.core.text.folding import unaccent
from spanloom.db.store.labels import Label
from spanloom.gui.shell.keys import key_of
from spanloom.gui.shell.theme import icon, swatch

_ROWS = 7
_LISTED = 60
_NAME, _IS_NEW = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


def ranked(names: Sequence[str], typed: str) -> list[str]:
    """The names that hold the typed letters in order, whatever the case and accents; the closest first."""
    query = unaccent(typed).strip()

    def rank(name: str) -> tuple[int, int] | None:
        plain = unaccent(name)
        words, letters = re.split(r"[\W_]+", plain), iter(plain)
        ways = (
            name == typed.strip(),
            plain.startswith(query),
            "".join(word[:1] for word in words).startswith(query),
            any(word.startswith(query) for word in words),
            query in plain,
            all(letter in letters for letter in query.replace(" ", "")),
        )
        return (ways.index(True), len(plain)) if any(ways) else None

    ranks = {name: found for name in names if (found := rank(name))}
    return sorted(ranks, key=ranks.__getitem__) if query else list(names)


class LabelPicker(QFrame):
    """A child of the editor and not a pop-up window, so it opens at once and no keystroke is lost."""

    picked = Signal(str)
    invented = Signal(str)  # the name of a label to create
    entered = Signal()  # after either, if Enter chose it

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._labels: dict[str, Label] = {}
        self._latin = ""  # what the same keys would have typed on a US keyboard
        self._anchor = QRect()
        self.setProperty("role", "card")
        self.field = QLineEdit(placeholderText=self.tr("Type a label's name"))
        self.field.setAccessibleName(self.tr("Label"))
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Matching labels"))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 6, 6, 6)
        column.setSpacing(4)
        column.addWidget(self.field)
        column.addWidget(self.list)
        self.field.textChanged.connect(self._fill)
        self.field.installEventFilter(self)
        self.list.itemClicked.connect(self._choose)
        self.hide()

    def open(self, labels: Sequence[Label], anchor: QRect, typed: str = "", latin: str = "") -> None:
        self._labels, self._anchor, self._latin = {label.name: label for label in labels}, anchor, latin
        self.show()
        self.field.setText(typed)
        self._fill()
        self.field.setFocus()

    def dismiss(self) -> None:
        if self.field.hasFocus() and (editor := self.parentWidget()):
            editor.setFocus()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and not self.field.hasFocus():
            self.hide()
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        key = key_of(event)
        if key in ("Up", "Down"):
            row = self.list.currentRow() + (1 if key == "Down" else -1)
            self.list.setCurrentRow(min(max(row, 0), self.list.count() - 1))
        elif key in ("Return", "Tab"):
            if item := self.list.currentItem():
                self._choose(item)
                if key == "Return":
                    self.entered.emit()
        elif key == "Esc":
            self.dismiss()
        else:
            self._latin = self._latin[:-1] if key == "Backspace" else self._latin + letter_of(key)
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()  # what the field leaves unused must not reach the editor's commands

    def _fill(self) -> None:
        typed = self.field.text().strip()
        names = ranked(list(self._labels), typed)
        if not names and not typed.isascii() and len(self._latin) >= len(typed):
            names = ranked(list(self._labels), self._latin)
        self.list.clear()
        for name in names[: _LISTED if typed else None]:
            item = QListWidgetItem(swatch(self._labels[name].colour), name, self.list)
            item.setData(_NAME, name)
        # Creating is never preselected while there are labels, so a slip of the finger makes none.
        if typed and typed not in self._labels:
            item = QListWidgetItem(
                icon("mdi6.plus"), self.tr("New label “{name}”").format(name=typed), self.list
            )
            item.setData(_NAME, typed)
            item.setData(_IS_NEW, True)
        self.list.setCurrentRow(0 if names or not self._labels else -1)
        self._place()

    def _place(self) -> None:
        rows = min(self.list.count(), _ROWS)
        self.list.setVisible(rows > 0)
        self.list.setFixedHeight(rows * max(self.list.sizeHintForRow(0), 0) + 8)
        self.resize(20 * self.fontMetrics().height() * 3 // 4, self.sizeHint().height())
        editor = self.parentWidget()
        assert editor
        below = self._anchor.bottom() + 6
        above = self._anchor.top() - self.height() - 6
        self.move(
            max(min(self._anchor.left(), editor.width() - self.width() - 4), 0),
            below if below + self.height() <= editor.height() else max(above, 0),
        )

    def _choose(self, item: QListWidgetItem) -> None:
        self.dismiss()
        (self.invented if item.data(_IS_NEW) else self.picked).emit(item.data(_NAME))


def letter_of(key: str) -> str:
    """The character on a key pressed alone or with Shift; "" for any other."""
    key = key.removeprefix("Shift+")
    return key if len(key) == 1 else ""
