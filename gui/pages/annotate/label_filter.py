"""Which labels are shown, and the menu that chooses them."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from spanloom.core.setup import Task
from spanloom.db.operations.settings import recall, remember
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.plain import literal


class LabelFilter(QObject):
    """It keeps the ids of the hidden labels, so a rename changes nothing and a new label is shown."""

    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.offered = session.project.task is Task.SPANS  # the other tasks leave no word unmarked
        self._ids = set(recall(session.project, "hidden_labels", ()))

    @property
    def hidden(self) -> frozenset[str]:
        """Never all of them, which would leave nothing to confirm."""
        names = frozenset(label.name for label in self._session.labels if label.id in self._ids)
        return names if len(names) < len(self._session.labels) else frozenset()

    def show_all(self) -> None:
        self._hide(frozenset())

    def show_only(self, name: str) -> None:
        self._hide(frozenset(label.name for label in self._session.labels) - {name})

    def show_too(self, names: Iterable[str]) -> None:
        self._hide(self.hidden.difference(names))

    def toggle(self, name: str) -> None:
        self._hide(self.hidden ^ {name})

    def pick(self, name: str) -> None:
        """The first label picked is shown alone, and each further pick adds one or takes it away."""
        (self.toggle if self.hidden else self.show_only)(name)

    def _hide(self, names: frozenset[str]) -> None:
        if self.offered and names != self.hidden and not self._session.closed:
            self._ids = {label.id for label in self._session.labels if label.name in names}
            remember(self._session.project, "hidden_labels", sorted(self._ids))
            self.changed.emit()


class FilterMenu(QMenu):
    """It stays open while labels are ticked."""

    def __init__(self, session: Session, shown: LabelFilter, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shown = shown
        self.addAction(self.tr("Show all labels"), shown.show_all)
        self.addSeparator()
        self.addAction(self.tr("Show only:")).setEnabled(False)
        self._ticks = {
            label.name: self.addAction(literal(label.name), partial(self._tick, label.name))
            for label in session.labels
        }
        self._mark()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        action = self.actionAt(event.position().toPoint())
        if action and action.isCheckable():
            action.trigger()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self.activeAction()
        if event.key() == Qt.Key.Key_Space and action and action.isCheckable():
            action.trigger()
        else:
            super().keyPressEvent(event)

    def _tick(self, name: str) -> None:
        self._shown.pick(name)
        self._mark()

    def _mark(self) -> None:
        hidden = self._shown.hidden
        for name, action in self._ticks.items():
            action.setCheckable(True)
            action.setChecked(bool(hidden) and name not in hidden)
